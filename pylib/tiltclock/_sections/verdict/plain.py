"""The plain method: raw score rates, with intervals widened by the number of comparisons made."""

from collections.abc import Iterable, Mapping
from math import sqrt

from tiltclock._base.arrays import Floats, Ints
from tiltclock._games.view import Comparison, View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.outcome import Judgement, Outcome
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import Estimate, critical_z, newcombe, wilson

_Sides = list[tuple[float, int]]  # points and games of the covered groups and, for a rule, of the others


def judge_plain(score: Floats, groups: Mapping[str, Ints]) -> Judgement:
    """Make every comparison that has enough games. `groups` holds each game's group, by view."""
    sides = {view.name: _sides(view, score, groups[view.name]) for view in VIEWS}
    made = {name: [c for c in own if min(n for _, n in own[c]) >= MIN_GAMES] for name, own in sides.items()}
    z = critical_z(sum(map(len, made.values())))
    total = (float(score.sum()), len(score))

    def compare(name: str, comparisons: Iterable[Comparison]) -> list[Outcome]:
        return [_compare(comparison, sides[name][comparison], wilson(*total), z) for comparison in comparisons]

    outcomes = {name: compare(name, own) for name, own in made.items()}
    unjudged = {name: [] if made[name] else compare(name, own) for name, own in sides.items()}
    return Judgement("plain", outcomes, unjudged, dict.fromkeys(made, z))


def _sides(view: View, score: Floats, group_of: Ints) -> dict[Comparison, _Sides]:
    """Of the comparisons that have a game on each side."""
    games, points = (column.tolist() for column in view.totals(group_of, score))
    made = {}
    for comparison in view.comparisons:
        at = comparison.group
        parts = [slice(at, None), slice(at)] if view.has_rules else [slice(at, at + 1)]
        if all(sum(games[part]) for part in parts):
            made[comparison] = [(sum(points[part]), sum(games[part])) for part in parts]
    return made


def _compare(comparison: Comparison, sides: _Sides, baseline: Estimate, wide_z: float) -> Outcome:
    usual, wide = [wilson(*side) for side in sides], [wilson(*side, wide_z) for side in sides]
    if comparison.stop_after is None:
        exact = Estimate(baseline.value, baseline.value, baseline.value, 0)
        reference, pooled = baseline, baseline.value
        gap, widened = newcombe(usual[0], exact), newcombe(wide[0], exact)
    else:
        reference, gap, widened = usual[1], newcombe(*usual), newcombe(*wide)
        pooled = sum(points for points, _ in sides) / gap.games
    error = sqrt(pooled * (1 - pooled) * sum(1 / games for _, games in sides))
    return Outcome(comparison, usual[0], reference, gap, widened, gap.value / error if error else 0.0)
