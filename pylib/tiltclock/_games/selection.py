"""Choosing which games are scored. Sessions and streaks were fixed before, from all of them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import day_number, find_zone, to_local_s
from tiltclock._games.history import History
from tiltclock._games.timeline import DAILY, Timeline, build_timeline
from tiltclock._records.record import LIVE_TIME_CLASSES, STANDARD, TIME_CLASSES, Timing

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


@dataclass(frozen=True)
class Selection:
    """The scored games, and what they were chosen from. Every section of the report is a function of this."""

    games: Timeline  # the scored games
    local_s: Floats  # when each of them started, on the zone's wall clock
    everything: Timeline  # all of the player's games
    rows: Ints  # where the scored games are in `everything`
    zone: ZoneInfo
    skipped: Mapping[str, int]

    def take(self, rows: Ints | Bools) -> "Selection":
        """The same, with only these of the scored games."""
        return replace(self, games=self.games.take(rows), local_s=self.local_s[rows], rows=self.rows[rows])


def select_rows(everything: Timeline, rows: Ints, zone: ZoneInfo) -> Selection:
    """These games, whatever the filters. They must have a time of day for their hours to mean anything."""
    games = everything.take(rows)
    return Selection(games, to_local_s(games.start_s, zone), everything, rows, zone, {})


def next_game(everything: Timeline, zone: ZoneInfo, now_s: float) -> Selection:
    """A game that would begin now, with all that is known before it. Its other columns repeat the last game's."""
    last = len(everything)
    games = everything.take(np.minimum(np.arange(last + 1), last - 1))
    # The device's clock may be behind the site's.
    games.start_s[last] = games.end_s[last] = everything.end_s[everything.session >= 0].max(initial=now_s)
    games.timing[last], games.time_class[last] = Timing.EXACT, TIME_CLASSES.index("blitz")
    upcoming = select_rows(build_timeline(games), np.array([last]), zone)
    return replace(upcoming, local_s=to_local_s(np.array([now_s]), zone))


def select(history: History, filters: Filters, timezone: str = "UTC") -> Selection:
    """Apply the filters. A game that fails several is counted once, under the first."""
    everything, zone = history.timeline, find_zone(timezone)
    local_s = np.where(everything.timing == Timing.DATE_ONLY, everything.start_s, to_local_s(everything.start_s, zone))
    keep = np.ones(len(everything), dtype=np.bool_)
    skipped = Counter(history.skipped)
    for reason, passes in _conditions(everything, day_number(local_s), filters):
        skipped[reason] += int(np.count_nonzero(keep & ~passes))
        keep &= passes
    rows = np.flatnonzero(keep)
    return Selection(everything.take(rows), local_s[rows], everything, rows, zone, dict(+skipped))


def _conditions(games: Timeline, day: Ints, filters: Filters) -> Iterator[tuple[str, Bools]]:
    yield "daily", games.time_class != DAILY
    if filters.account is not None:
        yield "account", _among(games.account, games.accounts, _names(filters.account))
    if filters.variant is not None:
        yield "variant", _among(games.variant, games.variants, _names(filters.variant))
    if filters.rated is not None:
        yield ("unrated", games.rated) if filters.rated else ("rated", ~games.rated)
    if filters.time_class is not None:
        wanted = _names(filters.time_class)
        if unknown := sorted(wanted - set(LIVE_TIME_CLASSES)):
            raise InputError(f"Unknown time class {unknown[0]!r}: use {', '.join(LIVE_TIME_CLASSES)}.", "bad_filter")
        yield "time_class", _among(games.time_class, TIME_CLASSES, wanted)
    if filters.colour is not None:
        if filters.colour not in ("white", "black"):
            raise InputError(f"Unknown colour {filters.colour!r}: use white or black.", "bad_filter")
        yield "colour", games.white == (filters.colour == "white")
    first, last = _day(filters.since or date.min), _day(filters.until or date.max)
    if first > last:
        raise InputError(f"The dates run backwards, from {filters.since} to {filters.until}.", "bad_filter")
    yield "date", (first <= day) & (day <= last)


def _names(names: str | Collection[str]) -> set[str]:
    return {name.lower() for name in ([names] if isinstance(names, str) else names)}


def _among(codes: Ints, labels: Sequence[str], wanted: set[str]) -> Bools:
    return np.array([label in wanted for label in labels], dtype=np.bool_)[codes]


def _day(value: date | str) -> int:
    try:
        parsed = date.fromisoformat(value) if isinstance(value, str) else value
    except ValueError:
        raise InputError(f"{value!r} is not a date: write it as 2025-03-31.", "bad_filter") from None
    return parsed.toordinal() - date(1970, 1, 1).toordinal()
