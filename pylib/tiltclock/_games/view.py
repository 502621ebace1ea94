"""What a view is made of."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._games.selection import Selection
from tiltclock._stats.shrinkage import Spread


@dataclass(frozen=True, slots=True)
class Comparison:
    """Some of a view's groups against the rest: one group, or for a stopping rule every group from `group` on."""

    group: int
    label: str  # "Stop after game 3", "Friday"
    inside: str  # "from game 4 on", "on Fridays"
    outside: str  # "in games 1 to 3", "on other days"
    stop_after: int | None = None
    now: str = ""  # for a group, tells the player that they are in it: "It is Friday."
    among_players: Spread = Spread(0.0, 0.02)  # noqa: RUF009 - docs/methods.md has each view's source

    @property
    def code(self) -> int:
        """Its number in a limit."""
        return self.group if self.stop_after is None else self.stop_after

    def covers(self, groups: Ints) -> Bools:
        covered: Bools = groups == self.group if self.stop_after is None else groups >= self.group
        return covered


@dataclass(frozen=True, slots=True)
class View:
    name: str
    order: int  # among the views
    limit_part: str  # what Tonight's limit and its links call a finding here
    title: str
    topic: str  # completes "No sign of a dip ...": "late in a session"
    labels: tuple[str, ...]
    ticks: tuple[str, ...]  # the same, short enough for a phone's axis
    comparisons: tuple[Comparison, ...]
    # Each scored game's group, or -1 for none. It may depend only on what was known before the game began.
    group_of: Callable[[Selection], Ints]
    needs_time_of_day: bool = True
    names_hours: bool = False  # so that a time zone must be named with it

    @property
    def has_rules(self) -> bool:
        return self.comparisons[0].stop_after is not None

    def totals(self, group_of: Ints, values: Floats) -> tuple[Ints, Floats]:
        """Each group's number of games and sum of `values`."""
        slot, size = group_of + 1, len(self.labels) + 1
        return np.bincount(slot, minlength=size)[1:], np.bincount(slot, values, size)[1:].astype(np.float64)
