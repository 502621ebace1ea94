"""The player as they are now: their recent games, and the time controls that they play."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Bools, Floats
from tiltclock._base.localtime import DAY_S
from tiltclock._games.table import Games
from tiltclock._games.timeline import DAILY

RECENT_DAYS = 90
FEWEST_RECENT, MOST_RECENT = 100, 500
MOST_CONTROLS = 4
_FEWEST_IN_CONTROL = 20


class Control(NamedTuple):
    base_s: int
    increment_s: int

    @property
    def label(self) -> str:
        """3+2, 0.5+0 or 10s+0."""
        base = f"{self.base_s}s" if self.base_s % 15 else f"{self.base_s / 60:g}"
        return f"{base}+{self.increment_s}"

    def covers(self, games: Games) -> Bools:
        covered: Bools = (games.base_s == self.base_s) & (games.increment_s == self.increment_s)
        return covered


def recent(start_s: Floats) -> Bools:
    """Of games in order, those in the 90 days up to the last one, but at least 100 and at most 500."""
    in_days = int(np.count_nonzero(start_s > start_s.max(initial=0) - RECENT_DAYS * DAY_S))
    return np.arange(len(start_s)) >= len(start_s) - min(max(in_days, FEWEST_RECENT), MOST_RECENT)


def controls(games: Games) -> list[Control]:
    """The time controls to report on: the most played of the last 100 games, then the most played of all."""
    known = (games.base_s > 0) & (games.time_class != DAILY)
    played = list(zip(games.base_s[known].tolist(), games.increment_s[known].tolist(), strict=True))
    ever, lately = Counter(played), Counter(played[-FEWEST_RECENT:])
    current = [control for control, n in lately.most_common() if n >= _FEWEST_IN_CONTROL]
    current = current or [control for control, _ in lately.most_common(1)]
    others = [control for control, n in ever.most_common() if n >= _FEWEST_IN_CONTROL and control not in current]
    return [Control(*control) for control in (current + others)[:MOST_CONTROLS]]


def as_now(games: Games) -> Bools:
    """The recent games in the time control that the player now plays most."""
    current = controls(games)[:1]
    return recent(games.start_s) & (current[0].covers(games) if current else True)
