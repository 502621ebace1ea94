"""A limit on a session: the player's own, or the one that the verdict found."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import DAY_S
from tiltclock._base.validation import quoted
from tiltclock._games.context import Context, context_of
from tiltclock._games.selection import Selection
from tiltclock._games.view import Comparison, View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._text.numbers import count, listing
from tiltclock._text.times import time_of

NIGHT_S = 8 * 3600  # how long a bedtime lasts
_COUNTS = {"games": (1, 999), "losses": (1, 999), "streak": (1, 999), "minutes": (1, 1440)}
_VIEWS = {view.limit_part: view for view in VIEWS if view.limit_part not in _COUNTS}


@dataclass(frozen=True, slots=True)
class Limit:
    """Stop at whichever part is reached first."""

    games: int | None = None
    losses: int | None = None  # in the session
    streak: int | None = None  # losses in a row
    minutes: int | None = None
    bedtime: int | None = None  # seconds after midnight
    avoid: Mapping[str, Comparison] = field(default_factory=dict)  # games to stay out of, by their view's `limit_part`


class Allowance(NamedTuple):
    """So many games or minutes. `used` gives how many had gone as each game began."""

    label: str
    most: int
    used: Callable[[Selection], Floats | Ints]
    in_minutes: bool = False
    until: str = ""  # the time of day at which it runs out, if that is fixed


class Part(NamedTuple):
    """One part of a limit. `reached` marks the games that began past it, and `reason` says so to the player."""

    rule: str
    reason: str
    reached: Callable[[Selection], Bools]
    allowance: Allowance | None = None  # none for hours or days to stay out of


def parts_of(limit: Limit) -> Iterator[Part]:
    if games := limit.games:
        size, allowance = count(games, "game"), Allowance("Games", games, lambda at: at.games.games_before)
        yield _spending(f"after {size}", f"You have played your {size}.", allowance)
    if losses := limit.losses:
        size = count(losses, "loss", "losses")
        allowance = Allowance("Losses", losses, lambda at: _context(at).session_losses)
        yield _spending(f"after {size}", f"You have had your {size}.", allowance)
    if streak := limit.streak:
        rule, reason = f"after {streak} losses in a row", f"You have had your {streak} losses in a row."
        if streak == 1:
            rule, reason = "after a loss", "You lost your last game."
        yield _spending(rule, reason, Allowance("Losses in a row", streak, lambda at: at.games.losses_before))
    if minutes := limit.minutes:
        size = count(minutes, "minute")
        allowance = Allowance("Time", minutes, lambda at: _context(at).elapsed_s / 60, in_minutes=True)
        yield _spending(f"after {size}", f"You have had your {size}.", allowance)
    if (bedtime := limit.bedtime) is not None:
        time, morning_s, waking = time_of(bedtime), bedtime + NIGHT_S, (DAY_S - NIGHT_S) // 60
        day = Allowance(
            "Bedtime", waking, lambda at: (at.local_s - morning_s) % DAY_S / 60, in_minutes=True, until=time
        )
        yield _spending(f"at {time}", f"It is past {time}.", day)
    for name, comparison in limit.avoid.items():
        reason = comparison.now or f"You do worse {comparison.inside}."
        yield Part(comparison.inside, reason, partial(_covered, _VIEWS[name], comparison))


def describe(limit: Limit) -> str:
    """Stop after 5 games or at 23:30."""
    return f"Stop {listing([part.rule for part in parts_of(limit)], 'or')}."


def has_hours(limit: Limit) -> bool:
    """Whether it depends on the time zone."""
    return limit.bedtime is not None or bool(limit.avoid)


def broken_sessions(limit: Limit, at: Selection) -> set[int]:
    """The sessions in which one of these games began past the limit. Nothing later in a session undoes that."""
    return set(at.games.session[np.any([part.reached(at) for part in parts_of(limit)], axis=0)].tolist())


def from_verdict(verdict: VerdictReport) -> Limit | None:
    """Every drop that was found, as one limit."""
    findings = {view.limit_part: verdict.views[view.name].finding for view in VIEWS}
    drops = [f"{name}:{f.stop_after or f.group}" for name, f in findings.items() if f and f.gap < 0]
    return parse_limit(",".join(drops)) if drops else None


def parse_limit(text: str) -> Limit:
    """Read "games:5,bedtime:23:30", the form kept in links."""
    parts = split_parts(text)
    if unknown := [name for name in parts if name not in (*_COUNTS, *_VIEWS, "bedtime")]:
        raise InputError(f"A limit has no part called {quoted(unknown[0])}.", "bad_limit")
    return Limit(
        **{name: whole_number(name, parts[name], *span) for name, span in _COUNTS.items() if name in parts},
        bedtime=_time_of_day_s(parts["bedtime"]) if "bedtime" in parts else None,
        avoid={name: _comparison(view, parts[name]) for name, view in _VIEWS.items() if name in parts},
    )


def format_limit(limit: Limit) -> str:
    parts = {name: getattr(limit, name) for name in _COUNTS}
    parts |= {name: comparison.code for name, comparison in limit.avoid.items()}
    parts["bedtime"] = None if limit.bedtime is None else time_of(limit.bedtime)
    return ",".join(f"{name}:{value}" for name, value in parts.items() if value is not None)


def split_parts(text: str) -> Mapping[str, str]:
    return dict(part.partition(":")[::2] for part in text.split(","))


def whole_number(name: str, value: str, low: int, high: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,6}", value) and low <= int(value) <= high):
        raise InputError(f"“{name}” must be a whole number from {low} to {high:,}, not {quoted(value)}.", "bad_limit")
    return int(value)


def _spending(rule: str, reason: str, allowance: Allowance) -> Part:
    return Part(rule, reason, lambda at: allowance.used(at) >= allowance.most, allowance)


def _time_of_day_s(value: str) -> int:
    if not (time := re.fullmatch(r"([01][0-9]|2[0-3]):([0-5][0-9])", value)):
        raise InputError(f"A bedtime is written as 23:30, not {quoted(value)}.", "bad_limit")
    return 3600 * int(time[1]) + 60 * int(time[2])


def _comparison(view: View, value: str) -> Comparison:
    by_code = {comparison.code: comparison for comparison in view.comparisons}
    return by_code[whole_number(view.limit_part, value, min(by_code), max(by_code))]


def _covered(view: View, comparison: Comparison, at: Selection) -> Bools:
    return comparison.covers(view.group_of(at))


def _context(at: Selection) -> Context:
    return context_of(at.everything).take(at.rows)
