"""The two scores that a view sets side by side. Its sentences and both of its charts show these and no others."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._sections.verdict.view_result import ViewResult
from tiltclock._stats.intervals import Estimate, wilson

OVERALL = "overall"  # the plain method holds an hour or a day against all games, its own included


@dataclass(frozen=True, slots=True)
class Scores:
    """Score rates with Wilson intervals. In a view that was judged, they differ by the gap that was held to the bar."""

    inside: Estimate
    outside: Estimate
    inside_label: str  # "after a loss"
    outside_label: str  # "in other games", or OVERALL
    groups: list[int]  # those that `inside` covers
    as_played: tuple[float, float] | None  # the raw scores, where the two above allow for opponents


def scores_of(result: ViewResult, method: str, score: Floats, group_of: Ints) -> Scores | None:
    """None without a game on each side. Games too few to judge are too few to allow for opponents, so they stay raw."""
    comparison, judged = result.comparison, result.judged
    covered = comparison.covers(group_of)
    groups = np.flatnonzero(comparison.covers(np.arange(len(result.view.labels)))).tolist()
    if judged and method == "plain" and not covered.all():
        others = comparison.outside if result.view.has_rules else OVERALL
        return Scores(judged.inside, judged.reference, comparison.inside, others, groups, None)
    sides = score[covered], score[~covered & (group_of >= 0)]
    if not all(map(len, sides)):
        return None
    inside, outside = (wilson(float(side.sum()), len(side)) for side in sides)
    if judged is None:
        return Scores(inside, outside, comparison.inside, comparison.outside, groups, None)
    as_played = inside.value, outside.value
    return Scores(judged.inside, judged.reference, comparison.inside, comparison.outside, groups, as_played)


def evened_out(scores: Scores, surprise: Floats, group_of: Ints) -> Floats:
    """Each game's result allowing for its opponent, so that the groups on each side average to its score."""
    covered, evened = np.isin(group_of, scores.groups), surprise.copy()
    for side, rate in ((covered, scores.inside), (~covered & (group_of >= 0), scores.outside)):
        evened[side] += rate.value - surprise[side].mean()
    return evened
