"""A limit on a session: the player's own, or the one that the verdict found."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import DAY_S, WEEKDAYS, hour_of, weekday_of
from tiltclock._games.views.hour import BLOCK_HOURS
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._text.numbers import count, listing
from tiltclock._text.times import time_of

NIGHT_S = 8 * 3600  # how long a bedtime lasts
_RANGES = {
    "games": (1, 999),
    "losses": (1, 999),
    "streak": (1, 999),
    "minutes": (1, 1440),
    "block": (0, 24 // BLOCK_HOURS - 1),
    "weekday": (0, 6),
}


@dataclass(frozen=True, slots=True)
class Limit:
    """Stop at whichever part is reached first."""

    games: int | None = None
    losses: int | None = None  # in the session
    streak: int | None = None  # losses in a row
    minutes: int | None = None
    bedtime: int | None = None  # seconds after midnight
    block: int | None = None  # a group of the time-of-day view to stay out of
    weekday: int | None = None  # likewise, 0 for Monday


class Moments(NamedTuple):
    """Moments at which a game might start, with the state of the session at each."""

    games: Ints
    losses: Floats
    streak: Ints
    elapsed_s: Floats
    local_s: Floats


class Part(NamedTuple):
    """One part of a limit. `reason` says that it has been reached."""

    rule: str
    reason: str
    reached: Bools


def parts_of(limit: Limit, at: Moments) -> Iterator[Part]:
    if n := limit.games:
        yield Part(f"after {count(n, 'game')}", f"You have played your {count(n, 'game')}.", at.games >= n)
    if n := limit.losses:
        yield Part(
            f"after {count(n, 'loss', 'losses')}", f"You have had your {count(n, 'loss', 'losses')}.", at.losses >= n
        )
    if limit.streak == 1:
        yield Part("after a loss", "You lost your last game.", at.streak >= 1)
    elif n := limit.streak:
        yield Part(f"after {n} losses in a row", f"You have lost {n} in a row.", at.streak >= n)
    if n := limit.minutes:
        yield Part(f"after {count(n, 'minute')}", f"You have had your {count(n, 'minute')}.", at.elapsed_s >= 60 * n)
    if limit.bedtime is not None:
        bedtime = time_of(limit.bedtime)
        yield Part(f"at {bedtime}", f"It is past {bedtime}.", (at.local_s - limit.bedtime) % DAY_S < NIGHT_S)
    if limit.block is not None:
        first, last = (f"{BLOCK_HOURS * block:02}:00" for block in (limit.block, limit.block + 1))
        inside = hour_of(at.local_s) // BLOCK_HOURS == limit.block
        yield Part(f"from {first} to {last}", f"It is between {first} and {last}.", inside)
    if limit.weekday is not None:
        day = WEEKDAYS[limit.weekday]
        yield Part(f"on {day}s", f"It is {day}.", weekday_of(at.local_s) == limit.weekday)


def describe(limit: Limit) -> str:
    """Stop after 5 games or at 23:30."""
    never = Moments(np.zeros(0, np.intp), np.zeros(0), np.zeros(0, np.intp), np.zeros(0), np.zeros(0))
    return f"Stop {listing([part.rule for part in parts_of(limit, never)], 'or')}."


def from_verdict(verdict: VerdictReport) -> Limit | None:
    """Every drop that was found, as one limit."""
    drops = {name: view.finding for name, view in verdict.views.items() if view.finding and view.finding.gap < 0}
    parts = {"session": "games", "losses": "streak", "hour": "block", "weekday": "weekday"}
    found = {parts[name]: drop.stop_after or drop.group for name, drop in drops.items() if name in parts}
    return Limit(**found) if found else None


def parse_limit(text: str) -> Limit:
    """Read "games:5,bedtime:23:30", the form kept in links."""
    limit = Limit()
    for name, value in split_parts(text).items():
        if name == "bedtime":
            limit = replace(limit, bedtime=_time_of_day_s(value))
        elif name in _RANGES:
            limit = replace(limit, **{name: whole_number(name, value, *_RANGES[name])})
        else:
            raise InputError(f"A limit has no part called {name!r}.", "bad_limit")
    return limit


def format_limit(limit: Limit) -> str:
    parts = {name: getattr(limit, name) for name in _RANGES}
    parts["bedtime"] = None if limit.bedtime is None else time_of(limit.bedtime)
    return ",".join(f"{name}:{value}" for name, value in parts.items() if value is not None)


def split_parts(text: str) -> Mapping[str, str]:
    return dict(part.partition(":")[::2] for part in text.split(","))


def whole_number(name: str, value: str, low: int, high: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,6}", value) and low <= int(value) <= high):
        raise InputError(f"“{name}” must be a whole number from {low} to {high:,}, not {value!r}.", "bad_limit")
    return int(value)


def _time_of_day_s(value: str) -> int:
    if not (time := re.fullmatch(r"([01][0-9]|2[0-3]):([0-5][0-9])", value)):
        raise InputError(f"A bedtime is written as 23:30, not {value!r}.", "bad_limit")
    return 3600 * int(time[1]) + 60 * int(time[2])
