"""The adjusted method: each result is held against what its pairing predicted, and whole sessions are the evidence."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._games.view import Comparison, View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.outcome import Judgement, Outcome
from tiltclock._sections.verdict.regression import Regression
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import Z95, Estimate, wilson
from tiltclock._stats.sessions import t_interval
from tiltclock._stats.student import normal_score
from tiltclock._stats.threshold import correlations, joint_threshold

FALSE_ALARMS_PER_VIEW = 0.05 / len(VIEWS)
MIN_EFFECTIVE_SESSIONS = 6  # equally informative ones, behind one comparison


class _Measured(NamedTuple):
    comparison: Comparison
    inside: int
    outside: int
    mean: float  # the score rate of both sides together
    gap: float
    error: float
    sessions: float  # effective

    @property
    def is_enough(self) -> bool:
        return min(self.inside, self.outside) >= MIN_GAMES and self.sessions >= MIN_EFFECTIVE_SESSIONS


def judge_adjusted(score: Floats, groups: Mapping[str, Ints], regression: Regression) -> Judgement:
    """Make every comparison that has enough games and sessions. `groups` holds each game's group, by view."""
    outcomes, unjudged, thresholds = {}, {}, {}
    for view in VIEWS:
        measured, influence = _measure(view, score, groups[view.name], regression)
        if rows := [row for row, each in enumerate(measured) if each.is_enough]:
            correlation = correlations(influence[rows])
            thresholds[view.name] = joint_threshold(correlation, not view.has_rules, FALSE_ALARMS_PER_VIEW)
        outcomes[view.name] = [_outcome(measured[row], thresholds[view.name]) for row in rows]
        unjudged[view.name] = [] if rows else [_outcome(each, Z95) for each in measured]
    return Judgement("adjusted", outcomes, unjudged, thresholds)


def _measure(view: View, score: Floats, group_of: Ints, regression: Regression) -> tuple[list[_Measured], Floats]:
    """The comparisons that can be measured at all, and a row of the sessions' influence for each."""
    covers = np.array([comparison.covers(np.arange(len(view.labels))) for comparison in view.comparisons])
    games, points = view.totals(group_of, score)
    effects, total = regression.effects(group_of, covers), int(games.sum())
    inside = (covers * games).sum(axis=1)
    smaller = np.minimum(inside, total - inside)
    rows = np.flatnonzero((smaller > 0) & (effects.sessions >= 2))
    made = [
        _Measured(
            comparison=view.comparisons[row],
            inside=int(inside[row]),
            outside=total - int(inside[row]),
            mean=float(points.sum()) / total,
            gap=float(effects.gap[row]),
            # Results that never vary would give no error at all. The floor is about what Wilson's interval gives them.
            error=float(max(effects.error[row], 2 / smaller[row])),
            sessions=float(effects.sessions[row]),
        )
        for row in rows.tolist()
    ]
    return made, effects.influence[rows]


def _outcome(measured: _Measured, threshold: float) -> Outcome:
    """The two rates are what the sides would score against the same opposition: they average to the real one."""
    gap, games = measured.gap, measured.inside + measured.outside

    def interval(z: float) -> Estimate:
        return t_interval(gap, measured.error, measured.sessions, games, z)

    def rate(value: float, n: int) -> Estimate:
        return wilson(n * min(1.0, max(0.0, value)), n)

    outside = measured.mean - gap * measured.inside / games
    return Outcome(
        measured.comparison,
        rate(outside + gap, measured.inside),
        rate(outside, measured.outside),
        interval(Z95),
        interval(threshold),
        normal_score(gap / measured.error, measured.sessions - 1),
    )
