"""Opening, middlegame and endgame, divided after Lichess's fashion."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import accumulate

import chess

_WHITE_HALF = chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3 | chess.BB_RANK_4
_MIXED_MEN = 4


class Phase(IntEnum):
    OPENING = 0
    MIDDLEGAME = 1
    ENDGAME = 2


def phases_of(boards: Iterable[chess.BaseBoard]) -> list[Phase]:
    """Of a game's positions. It never goes back to an earlier phase."""
    return list(accumulate(map(phase_of, boards), max))


def phase_of(board: chess.BaseBoard) -> Phase:
    """By the position alone. The armies count as mixed once four men stand in enemy halves."""
    pieces = (board.occupied & ~board.kings & ~board.pawns).bit_count()
    if pieces <= 6:
        return Phase.ENDGAME
    white, black = board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK]
    at_home = min((white & chess.BB_RANK_1).bit_count(), (black & chess.BB_RANK_8).bit_count())
    across = (white & ~_WHITE_HALF | black & _WHITE_HALF).bit_count()
    return Phase.MIDDLEGAME if pieces <= 10 or at_home < 4 or across >= _MIXED_MEN else Phase.OPENING
