"""One game's PGN on its own, which may have no tags and no result. It joins no history, so it needs no date."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tiltclock._base.errors import InputError, UnusableGame
from tiltclock._base.validation import quoted
from tiltclock._records.moves import sans
from tiltclock._records.readers.limits import MAX_GAME_CHARS
from tiltclock._records.readers.pgn.game import WHITE_SCORES, PgnGame, parse_game, result_of
from tiltclock._records.readers.pgn.notation import closing_result
from tiltclock._records.readers.pgn.scanner import game_starts, read_game
from tiltclock._records.record import Record

_ANY_GAME = {"White": "", "Black": ""}
_TIMES = re.compile(r"(?:UTC|End|Start)?(?:Date|Time)")


class SingleGame(NamedTuple):
    record: Record  # a draw if it has no result. Its times mean nothing
    has_result: bool
    tags: Mapping[str, str]  # as given


def read_single(text: object) -> SingleGame:
    """Raises InputError unless the text is one game whose notation can be read."""
    if not isinstance(text, str):
        raise InputError(f"The PGN must be text, not {quoted(text)}.")
    if len(text) > MAX_GAME_CHARS:
        raise InputError(f"This passes the limit of {MAX_GAME_CHARS:,} characters for one game.", "too_large")
    text = text.removeprefix("\ufeff")
    starts = game_starts(text)
    if len(starts) > 1:
        raise InputError(f"This PGN holds {len(starts):,} games. Give one at a time.")
    tags, moves = read_game(starts[0][0], text[starts[0].end() :]) if starts else read_game("", text)
    if moves.unread:
        raise InputError(f"The moves cannot be read: they have {moves.unread}.")
    stated = (result_of(each) for each in (tags.get("Result", ""), closing_result(moves.text)))
    result = next((each for each in stated if each in WHITE_SCORES), None)
    timeless = {name: value for name, value in tags.items() if not _TIMES.fullmatch(name)}
    try:
        record = parse_game(PgnGame({**_ANY_GAME, **timeless, "Date": "2000.01.01", "Result": result or "1/2"}, moves))
    except UnusableGame:
        raise InputError("This game never started.") from None
    if not (tags or sans(record.moves, 1)):
        raise InputError("No moves were found. A PGN looks like 1. e4 e5 2. Nf3.")
    return SingleGame(record, result is not None, tags)
