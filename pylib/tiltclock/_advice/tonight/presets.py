"""Limits to take with one tap, each with how often it would have stopped this player."""

from collections.abc import Iterable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._advice.tonight.limit import Limit, broken_sessions, format_limit, has_hours, parts_of
from tiltclock._games.selection import Selection, select_rows
from tiltclock._games.timeline import Timeline
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.times import zone_name

_GAMES = (3, 5, 8, 10, 15, 20, 30, 50)
_MINUTES = (30, 45, 60, 90, 120, 180)
_BEDTIMES = (22, 23, 0, 1, 2)
_MOST_STOPPED = 1 / 3  # of sessions: a limit that bites more often is not kept
_UNTRIED = (Limit(games=5), Limit(minutes=60), Limit(bedtime=23 * 3600))


@dataclass(frozen=True, slots=True)
class Preset:
    label: str
    code: str
    stopped: str  # "23 of 100", or nothing without a past


@dataclass(frozen=True, slots=True)
class Presets:
    caption: str
    presets: list[Preset]


def presets(past: Timeline, zone: ZoneInfo) -> Presets:
    """`past` holds whole sessions. One was stopped if a game of it began past the limit."""
    at = select_rows(past, np.arange(len(past)), zone)
    games, minutes, bedtime = _fitted(at) if len(past) else _UNTRIED
    limits = (Limit(streak=2), Limit(streak=3), games, Limit(losses=3), minutes, bedtime)
    caption = "Sessions it would have stopped:" if len(past) else ""
    return Presets(caption, [_preset(limit, at) for limit in limits])


def _fitted(at: Selection) -> tuple[Limit, Limit, Limit]:
    return (
        _tightest((Limit(games=n) for n in _GAMES), at),
        _tightest((Limit(minutes=n) for n in _MINUTES), at),
        _tightest((Limit(bedtime=3600 * hour) for hour in _BEDTIMES), at),
    )


def _tightest(limits: Iterable[Limit], at: Selection) -> Limit:
    """The first that would have left most sessions alone, or else the last."""
    for limit in limits:
        if _stopped(limit, at) <= _MOST_STOPPED * count_sessions(at.games.session):
            break
    return limit


def _stopped(limit: Limit, at: Selection) -> int:
    return len(broken_sessions(limit, at))


def _preset(limit: Limit, at: Selection) -> Preset:
    rule = next(parts_of(limit)).rule.capitalize()
    stopped = f"{_stopped(limit, at):,} of {count_sessions(at.games.session):,}" if len(at.games) else ""
    return Preset(f"{rule} {zone_name(at.zone)}" if has_hours(limit) else rule, format_limit(limit), stopped)
