"""Opening a game: one of the player's, or any from its PGN alone."""

from tiltclock._advice.review.annotated import RESULT_TAGS, tags_of
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._base.validation import one_of
from tiltclock._games.selection import Selection
from tiltclock._records.readers.pgn.single import read_single
from tiltclock._records.record import Ending
from tiltclock._review.cache import EvaluationCache


def open_own(one: Selection, cache: EvaluationCache) -> OpenedGame:
    """`one` holds just this game."""
    record = one.games.record[0]
    return OpenedGame(record, bool(one.games.white[0]), cache, tags=tags_of(record, one.local_s[0]))


def open_pgn(pgn: str, colour: str) -> OpenedGame:
    """A game that the rules ended needs no stated result. Raises InputError if the text is no game."""
    side = one_of("colour", colour, ("white", "black")) == "white"
    record, has_result, tags = read_single(pgn)
    played = OpenedGame(record, side)
    last = None if played.problem else played.boards[-1]
    if last and last.is_checkmate():
        record = record._replace(white_score=float(not last.turn), ending=Ending.MATE)
    has_result = has_result or bool(last and last.is_game_over())
    result = RESULT_TAGS[record.white_score] if has_result else "*"
    return OpenedGame(record, side, tags={**tags, "Result": result}, has_result=has_result)
