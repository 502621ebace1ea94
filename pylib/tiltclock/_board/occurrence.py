"""Whether given moves were played from given positions in some games, with few games replayed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.replay import positions
from tiltclock._records.moves import sans
from tiltclock._records.record import Record

_Sign = tuple[int, int, str]  # what move text shows of a move: its ply, the captures before it and its piece and square


def unplayed(wanted: Sequence[str], games: Iterable[Record]) -> Job[list[str]]:
    """Those of `wanted`, each a FEN and a move in UCI, that no game has at that ply. A damaged one is in no game."""
    keys: dict[str, tuple[int, str, str]] = {}
    signs: dict[tuple[int, str, str], _Sign] = {}
    for text in wanted:
        with suppress(ValueError):
            fen, _, uci = text.rpartition(" ")
            board = chess.Board(fen)
            key = keys[text] = board.ply(), board.board_fen(), uci
            signs[key] = (-1, -1, "")  # stands if the move is legal only in Chess960
            san = board.san(board.parse_uci(uci))
            signs[key] = board.ply(), 32 - board.occupied.bit_count(), _landing(san.rstrip("+#"))
    sought = set(signs.values())
    for game in games:
        yield 0
        if signs and (plies := _plies_to_replay(game, sought)) and (found := _played(game, plies) & signs.keys()):
            signs = {key: sign for key, sign in signs.items() if key not in found}
            sought = set(signs.values())
    return [text for text in wanted if text not in keys or keys[text] in signs]


def _landing(san: str) -> str:
    """The piece and its square: Nf3 for Ngxf3, and d8 for cxd8=Q."""
    return (san[0] if san[0].isupper() else "") + san.rstrip("=NBRQ")[-2:]


def _plies_to_replay(game: Record, sought: set[_Sign]) -> set[int]:
    moves = sans(game.moves)
    if game.moves.fen or game.site == "other":  # its text does not tell how many pieces are left
        return set(range(len(moves)))
    plies, captures = set(), 0
    for ply, san in enumerate(moves):
        if (ply, captures, _landing(san)) in sought:
            plies.add(ply)
        captures += "x" in san
    return plies


def _played(game: Record, plies: set[int]) -> set[tuple[int, str, str]]:
    found, before = set(), None
    with suppress(UnusableGame):
        for ply, board in enumerate(positions(game, max(plies) + 1)):
            if before:
                found.add((*before, board.peek().uci()))
            before = (board.ply(), board.board_fen()) if ply in plies else None
    return found
