"""What all formats share: checking one game's fields, so that nothing absurd reaches the table."""

import re
from collections.abc import Callable
from functools import lru_cache
from sys import intern
from typing import Any, TypeVar
from unicodedata import normalize

from tiltclock._base.errors import UnusableGame
from tiltclock._base.validation import printable
from tiltclock._records.record import STANDARD, Batch, Record, Side

T = TypeVar("T")

_YEAR_1971_S, _YEAR_2100_S = 31_536_000, 4_102_444_800  # seconds taken for milliseconds land in 1970
_WRONG_UNITS = {
    "chesscom": (0.001, "It has times in milliseconds where Chess.com’s end_time and start_time are in seconds."),
    "lichess": (1000, "It has times in seconds where Lichess’s createdAt and lastMoveAt are in milliseconds."),
}
_MAX_RATING = 9_999
_MAX_NAME_CHARS = 100
_CLOCK = re.compile(r"(\d{1,6})(?:\.0*)?(?:\+(\d{1,4})(?:\.\d*)?)?")
_VARIANT_ALIASES = {
    **dict.fromkeys(("", "chess", "normal", "standardchess"), STANDARD),
    **dict.fromkeys(("960", "frc", "fischerandom", "fischerrandom", "fischerrandomchess", "wildfr"), "chess960"),
    **dict.fromkeys(("freestyle", "freestylechess", "chess9lx"), "chess960"),
    "3check": "threecheck",
}


def add_game(batch: Batch, parse: Callable[[T], Record], game: T) -> bool:
    """Add one game to the batch and return True, or add it to the tally of those that cannot be used."""
    try:
        record = parse(game)
        if not (_YEAR_1971_S < record.start_s < _YEAR_2100_S and _YEAR_1971_S < record.end_s < _YEAR_2100_S):
            if batch.file and (fault := _wrong_unit(record)) and fault not in batch.faults:
                batch.faults.append(fault)
            raise UnusableGame("unreadable")
    except UnusableGame as problem:
        batch.skipped[problem.reason] += 1
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        batch.skipped["unreadable"] += 1
    else:
        batch.records.append(record)
        return True
    return False


def _wrong_unit(game: Record) -> str | None:
    """The cause of an impossible time, if it is one that a program which rewrites JSON brings about."""
    factor, fault = _WRONG_UNITS.get(game.site, (0, None))
    fits = any(_YEAR_1971_S < factor * time_s < _YEAR_2100_S for time_s in (game.start_s, game.end_s))
    return fault if fits and not game.from_pgn else None


def split_pgn(pgn: str) -> tuple[str, str]:
    """The tags and the move text of a PGN that comes inside JSON."""
    tags, _, move_text = pgn.partition("\r\n\r\n" if "\r" in pgn else "\n\n")
    return tags, move_text


@lru_cache(maxsize=1024)  # the player, and opponents in a match, come up again and again
def _name(name: str) -> str:
    if not (name.isascii() and name.isprintable()):
        name = printable(normalize("NFC", name))
    return intern(name.strip()[:_MAX_NAME_CHARS])


def side(name: str, rating: Any, rating_diff: Any = None, provisional: bool = False) -> Side:
    """One player. A rating that is absent or impossible is unknown; the game still counts."""
    diff = None if rating_diff is None else _number(rating_diff, -_MAX_RATING)
    return Side(_name(name), _number(rating, 1), diff, provisional)


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    return {"true": True, "1": True, "false": False, "0": False}[str(value).lower()]


def _number(value: Any, lowest: int) -> int | None:
    try:
        number = int(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if lowest <= number <= _MAX_RATING else None


@lru_cache(maxsize=256)
def clock_of(control: str) -> tuple[int, int]:
    """Base and increment in seconds from "180" or "180+2"; zeros for any other kind of time control."""
    found = _CLOCK.fullmatch(str(control).replace(" ", ""))
    return (int(found[1]), int(found[2] or 0)) if found else (0, 0)


@lru_cache(maxsize=256)
def variant_of(name: str) -> str:
    """One key for each site's spellings: "King of the Hill", "kingOfTheHill" and "kingofthehill"."""
    key = "".join(filter(str.isalnum, name.lower()))[:_MAX_NAME_CHARS]
    return _VARIANT_ALIASES.get(key, key)
