"""The plain method: raw score rates, with intervals widened by the number of comparisons made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from tiltclock._intervals import Estimate, critical_z, newcombe, wilson
from tiltclock._verdict.groups import Group
from tiltclock._views import VIEWS
from tiltclock._views.view import Comparison

MIN_GAMES = 30
MIN_GAP = 0.05
_ROUNDING = 1e-12  # so that a gap of exactly five points counts


@dataclass(frozen=True, slots=True)
class Outcome:
    """One comparison, judged. A drop is negative."""

    comparison: Comparison
    inside: Estimate  # the score rate of the games that it covers
    reference: Estimate  # what they are held against: the other games for a rule, all games otherwise
    gap: Estimate  # with its 95% interval
    widened: Estimate  # the same gap with the interval that decides
    z: float

    @property
    def real(self) -> bool:
        is_drop = self.widened.high < 0
        is_rise = self.widened.low > 0 and self.comparison.stop_after is None
        return (is_drop or is_rise) and abs(self.gap.value) >= MIN_GAP - _ROUNDING

    @property
    def strength(self) -> float:
        """How much results change, in standard errors. For a rule only a drop counts."""
        return abs(self.z) if self.comparison.stop_after is None else -self.z


def judge(groups: Mapping[str, Sequence[Group]], baseline: Estimate) -> dict[str, list[Outcome]]:
    """Make every comparison that has enough games, by view."""
    made = {view.name: [c for c in view.comparisons if _has_enough(c, groups[view.name])] for view in VIEWS}
    z = critical_z(sum(map(len, made.values())))
    return {name: [_compare(c, groups[name], baseline, z) for c in comparisons] for name, comparisons in made.items()}


def strongest(outcomes: Sequence[Outcome]) -> Outcome | None:
    """The real outcome where results change most or, with no real one, the nearest miss."""
    return max(outcomes, key=lambda outcome: (outcome.real, outcome.strength), default=None)


def _sides(comparison: Comparison, groups: Sequence[Group]) -> list[tuple[float, int]]:
    """Points and games of the covered groups and, for a rule, of the others."""
    at = comparison.group
    parts = [groups[at : at + 1]] if comparison.stop_after is None else [groups[at:], groups[:at]]
    return [(sum(g.wins + g.draws / 2 for g in part), sum(g.games for g in part)) for part in parts]


def _has_enough(comparison: Comparison, groups: Sequence[Group]) -> bool:
    return all(games >= MIN_GAMES for _, games in _sides(comparison, groups))


def _compare(comparison: Comparison, groups: Sequence[Group], baseline: Estimate, wide_z: float) -> Outcome:
    sides = _sides(comparison, groups)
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
