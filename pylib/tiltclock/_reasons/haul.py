"""Which men change hands in a line, as a player would count them."""

from itertools import product
from typing import NamedTuple

import chess

from tiltclock._board.replay import PIECE_VALUES
from tiltclock._reasons.line import Line


class Haul(NamedTuple):
    """What the attacker wins and gives, dearest first, less even trades."""

    won: list[chess.PieceType]
    given: list[chess.PieceType]


def haul_of(line: Line, plies: int, base: chess.Board) -> Haul | None:
    """Counts from `base`: the line's first board, or the one a move before or after it.

    None if a promoted man stays on the board.
    """
    start, attacker = line.boards[0], line.attacker
    taken = {index: kind for index in range(plies) if (kind := line.takes(index))}
    if base.occupied.bit_count() < start.occupied.bit_count():
        taken.pop(0, None)
    elif base.occupied.bit_count() > start.occupied.bit_count():
        taken[-1] = next(kind for kind in PIECE_VALUES if _men(base, kind, attacker) > _men(start, kind, attacker))
    if base.turn != attacker and _men(base, chess.PAWN, not attacker) > _men(start, chess.PAWN, not attacker):
        return None
    promotions = [index for index in range(plies) if line.moves[index].promotion]
    for index in promotions:
        if index + 1 == plies or not line.retakes(index + 1):
            return None
        taken[index + 1] = chess.PAWN
    pairs = product((index for index in taken if index % 2 == 0), (index for index in taken if index % 2))
    for ours, theirs in sorted(pairs, key=lambda pair: (abs(pair[0] - pair[1]), not line.retakes(max(pair)))):
        if ours in taken and theirs in taken and PIECE_VALUES[taken[ours]] == PIECE_VALUES[taken[theirs]]:
            del taken[ours], taken[theirs]
    return Haul(*(sorted((taken[index] for index in taken if index % 2 == side), reverse=True) for side in (0, 1)))


def _men(board: chess.Board, kind: chess.PieceType, colour: chess.Color) -> int:
    return board.pieces_mask(kind, colour).bit_count()
