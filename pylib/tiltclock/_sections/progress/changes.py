"""Whether anything has changed between two periods by more than chance."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._games.pairing import elo_expectation, rating_after, ratings_before
from tiltclock._games.timeline import Timeline
from tiltclock._sections.progress.periods import Periods
from tiltclock._stats.evidence import direction
from tiltclock._stats.intervals import Estimate, critical_z
from tiltclock._stats.sessions import contrast

Measure = Literal["rating", "blunders", "hanging", "trouble", "thrown", "repeats"]
MEASURES: tuple[Measure, ...] = get_args(Measure)

_HIGHER_IS_BETTER = ("rating", "repeats")


@dataclass(frozen=True, slots=True)
class Change:
    measure: Measure
    before: Floats  # a value for each game that has one
    after: Floats
    gap: Estimate | None  # later minus earlier, widened for all the measures. None with too few games
    verdict: int  # 1 for better, −1 for worse, 0 for neither


def changes(periods: Periods, by_game: Mapping[Measure, Floats]) -> list[Change]:
    """The rating's, then each of these. NaN leaves a game out of a measure."""
    return [_rating(periods), *(_change(periods, measure, values, values) for measure, values in by_game.items())]


def _change(periods: Periods, measure: Measure, shown: Floats, tested: Floats) -> Change:
    later, known = periods.later, ~np.isnan(shown)
    found = contrast(tested, later, ~later, periods.sitting, critical_z(len(MEASURES)))
    verdict = direction(found.gap) * (1 if measure in _HIGHER_IS_BETTER else -1) if found else 0
    return Change(measure, shown[known & ~later], shown[known & later], found.gap if found else None, verdict)


def _rating(periods: Periods) -> Change:
    """A rating wanders, and each one holds the last, so the test is of the results. The two must also agree."""
    games = periods.selection.games
    change = _change(periods, "rating", np.where(games.rated, rating_after(games), np.nan), _beyond_level(games))
    if change.verdict and change.verdict * (change.after[-1] - change.before[-1]) <= 0:
        return Change("rating", change.before, change.after, change.gap, 0)
    return change


def _beyond_level(games: Timeline) -> Floats:
    """Each score minus what one fixed strength predicts: the strength that fits all of these games."""
    opponent = np.where(games.rated & ~np.isnan(games.rating), ratings_before(games)[1], np.nan)
    low, high = -1000.0, 5000.0
    for _ in range(20):
        level = (low + high) / 2
        beyond = games.score - elo_expectation(level - opponent)
        low, high = (level, high) if np.nansum(beyond) > 0 else (low, level)
    return beyond
