"""The numbers behind the habits: two groups of games side by side, over all the scored games and lately."""

from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Bools, Floats
from tiltclock._games.context import context_of
from tiltclock._games.multiple_testing import family_z
from tiltclock._games.pairing import surplus
from tiltclock._games.recent import as_now
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import session_ids
from tiltclock._stats.evidence import worth
from tiltclock._stats.intervals import Estimate
from tiltclock._stats.sessions import Contrast, contrast

_FEWEST_LATELY = 10


class Side(NamedTuple):
    rate: float
    games: int


@dataclass(frozen=True, slots=True)
class Compared:
    sizes: tuple[int, int]  # of the two groups
    found: Contrast | None  # None with too few games or sessions
    lately: tuple[Side, Side] | None = None  # None with too few recent games
    still: bool = False  # recent games show a third of the gap or more


@dataclass(frozen=True, slots=True)
class Pauses:
    """Medians after a loss, after a win and in all. What is compared is the share of pauses that are `quick`."""

    after_loss_s: float
    after_win_s: float
    usual_s: int
    quick: Bools
    compared: Compared


class HabitComparisons:
    """What every habit question needs of one selection."""

    def __init__(self, selection: Selection) -> None:
        self.selection, self.games = selection, selection.games
        self.context = context_of(selection.everything).take(selection.rows)
        self.session_id, self.surplus = session_ids(self.games), surplus(self.games)
        self.z, self.now = family_z(self.games), as_now(self.games)

    def playing_on(self) -> Compared:
        """After a loss, against after a win."""
        return self._compare(self.context.played_on, self.games.score == 0, self.games.score == 1)

    def pauses(self) -> Pauses:
        pause_s, timed = self.context.pause_s, ~np.isnan(self.context.pause_s)
        after_loss, after_win = (timed & (self.context.previous_score == score) for score in (0, 1))
        loss_s, win_s, all_s = (median(pause_s[group].tolist() or [0]) for group in (after_loss, after_win, timed))
        quick = pause_s <= round(all_s)
        return Pauses(
            loss_s, win_s, round(all_s), quick, self._compare(quick.astype(np.float64), after_loss, after_win)
        )

    def results(self, inside: Bools, outside: Bools) -> Compared:
        return self._compare(self.surplus, inside, outside, shown=self.games.score)

    def evened_scores(self, both: Bools, found: Contrast) -> tuple[float, float]:
        """The two groups' scores, evened out for opponents so that they differ by the gap that is judged."""
        outside = float(self.games.score[both].mean()) - found.gap.value * found.inside_games / found.gap.games
        return min(1, max(0, outside + found.gap.value)), min(1, max(0, outside))

    def stake(self, gap: Estimate, games: Bools) -> float:
        """What a gap is worth, by how often these games now come up."""
        return worth(gap, float(games[self.now].mean()))

    def _compare(self, values: Floats, inside: Bools, outside: Bools, shown: Floats | None = None) -> Compared:
        """`shown` stands for `values` in the recent figures."""
        inside, outside = inside & ~np.isnan(values), outside & ~np.isnan(values)
        sizes, found = (
            (int(inside.sum()), int(outside.sum())),
            contrast(values, inside, outside, self.session_id, self.z),
        )
        recent = inside & self.now, outside & self.now
        if found is None or min(group.sum() for group in recent) < _FEWEST_LATELY:
            return Compared(sizes, found)
        gap, shown = values[recent[0]].mean() - values[recent[1]].mean(), values if shown is None else shown
        first, second = (Side(float(shown[group].mean()), int(group.sum())) for group in recent)
        return Compared(sizes, found, (first, second), bool(gap * found.gap.value >= found.gap.value**2 / 3))
