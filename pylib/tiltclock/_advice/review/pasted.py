"""Opening a game from its PGN alone."""

import chess

from tiltclock._advice.review.opened import OpenedGame
from tiltclock._base.validation import one_of
from tiltclock._records.readers.pgn.single import read_single
from tiltclock._records.record import Ending


def open_pgn(pgn: str, colour: str) -> OpenedGame:
    """A game that the rules ended needs no stated result. Raises InputError if the text is no game."""
    side, (record, has_result) = one_of("colour", colour, ("white", "black")) == "white", read_single(pgn)
    opened = OpenedGame(record, side, has_result=has_result)
    last = None if opened.problem else opened.boards[-1]
    if last and last.is_checkmate():
        return OpenedGame(record._replace(white_score=float(last.turn == chess.BLACK), ending=Ending.MATE), side)
    return OpenedGame(record, side) if last and not has_result and last.is_game_over() else opened
