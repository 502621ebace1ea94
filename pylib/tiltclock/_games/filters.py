"""The filters: what each may be, and which games it lets through."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import numpy as np

from tiltclock._base.arrays import Bools, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import day_of
from tiltclock._base.validation import one_of, quoted, several
from tiltclock._games.timeline import DAILY, Timeline, only_daily
from tiltclock._records.readers.fields import variant_of
from tiltclock._records.record import LIVE_TIME_CLASSES, STANDARD, TIME_CLASSES, VARIANTS

Names = str | Collection[str] | None


@dataclass(frozen=True, slots=True)
class Filters:
    """`analyse` documents each one. None lets every game through."""

    time_class: Names = None
    since: date | str | None = None
    until: date | str | None = None
    colour: str | None = None
    rated: bool | None = True
    variant: Names = STANDARD
    account: Names = None


def own_accounts(games: Timeline, account: Names) -> Names:
    """The accounts, if all are the player's. The page does not ask this: an account's games may be on their way."""
    return None if account is None else _chosen("account", account, games.accounts)


def conditions(games: Timeline, day: Ints, filters: Filters) -> Iterator[tuple[str, Bools]]:
    """Each reason for leaving a game out, with the games that it spares."""
    yield "daily", (games.time_class != DAILY) | only_daily(games)
    if filters.account is not None:
        yield "account", _among(games.account, games.accounts, {str(key).lower() for key in several(filters.account)})
    if filters.variant is not None:
        wanted = _chosen("variant", filters.variant, dict.fromkeys([*VARIANTS, *games.variants]), variant_of)
        yield "variant", _among(games.variant, games.variants, wanted)
    if filters.rated is not None:
        if not (isinstance(filters.rated, int | np.bool_) and filters.rated in (True, False)):
            raise InputError(f"Unknown value {quoted(filters.rated)} for rated: use True, False or None.", "bad_filter")
        yield ("unrated", games.rated) if filters.rated else ("rated", ~games.rated)
    if filters.time_class is not None:
        wanted = _chosen("time class", filters.time_class, LIVE_TIME_CLASSES)
        yield "time_class", _among(games.time_class, TIME_CLASSES, wanted)
    if filters.colour is not None:
        yield "colour", games.white == (one_of("colour", filters.colour, ("white", "black"), "bad_filter") == "white")
    first, last = _date(filters.since, date.min), _date(filters.until, date.max)
    if first > last:
        raise InputError(f"The dates run backwards, from {first} to {last}.", "bad_filter")
    yield "date", (day_of(first) <= day) & (day <= day_of(last))


def _chosen(what: str, names: Names, choices: Collection[str], key: Callable[[str], str] = str.lower) -> set[str]:
    """One name or several, each as the choices spell it."""
    spelt = (key(name) if isinstance(name, str) and key(name) in choices else name for name in several(names))
    return {one_of(what, name, choices, "bad_filter") for name in spelt}


def _among(codes: Ints, labels: Sequence[str], wanted: set[str]) -> Bools:
    return np.array([label in wanted for label in labels], dtype=np.bool_)[codes]


def _date(value: object, default: date) -> date:
    with suppress(ValueError):
        if isinstance(value, date):
            return date.fromordinal(value.toordinal())  # a datetime loses its time
        if value is None or isinstance(value, str):
            return date.fromisoformat(value) if value else default
    raise InputError(f"{quoted(value)} is not a date: write it as 2025-03-31.", "bad_filter")
