"""Choosing which games are scored. Sessions and streaks were fixed before, from all of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import day_number, find_zone, to_local_s
from tiltclock._games.filters import Filters as Filters
from tiltclock._games.filters import conditions
from tiltclock._games.history import History
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.timeline import Timeline, build_timeline
from tiltclock._records.record import TIME_CLASSES, Timing


@dataclass(frozen=True)
class Selection:
    """The scored games, and what they were chosen from. Every section of the report is a function of this."""

    games: Timeline  # the scored games
    local_s: Floats  # when each of them started, on the zone's wall clock
    everything: Timeline  # all of the player's games
    rows: Ints  # where the scored games are in `everything`
    zone: ZoneInfo
    skipped: Mapping[str, int]
    in_dates: Bools | bool = True  # which of `everything` the dates let through

    @cached_property
    def ids(self) -> list[str]:
        """Of the scored games."""
        return [record.id for record in self.games.record.tolist()]

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {game_id: row for row, game_id in enumerate(self.ids)}

    @cached_property
    def playable(self) -> Bools:
        """Which of the scored games can be replayed."""
        return standard_with_moves(self.games)

    def take(self, rows: Ints | Bools) -> "Selection":
        """The same, with only these of the scored games."""
        return replace(self, games=self.games.take(rows), local_s=self.local_s[rows], rows=self.rows[rows])


def select_rows(everything: Timeline, rows: Ints, zone: ZoneInfo) -> Selection:
    """These games, whatever the filters. They must have a time of day for their hours to mean anything."""
    games = everything.take(rows)
    return Selection(games, to_local_s(games.start_s, zone), everything, rows, zone, {})


def one_game(selection: Selection, game_id: str) -> Selection:
    """The game with this id, whatever the filters."""
    everything = selection.everything
    if game_id in selection.row_of:
        rows = selection.rows[[selection.row_of[game_id]]]
    else:
        rows = np.flatnonzero([record.id == game_id for record in everything.record])[:1]
    if not len(rows):
        raise InputError("That game is not among those on the page.", "no_such_game")
    one = select_rows(everything, rows, selection.zone)
    return replace(one, local_s=one.games.start_s) if one.games.timing[0] == Timing.DATE_ONLY else one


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
    spared = dict(conditions(everything, day_number(local_s), filters))
    for reason, passes in spared.items():
        skipped[reason] += int(np.count_nonzero(keep & ~passes))
        keep &= passes
    rows = np.flatnonzero(keep)
    return Selection(everything.take(rows), local_s[rows], everything, rows, zone, dict(+skipped), spared["date"])
