"""What either method makes of the comparisons, and the bar that a finding must clear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tiltclock._games.view import Comparison
from tiltclock._stats.evidence import MIN_GAP, direction
from tiltclock._stats.intervals import Estimate

TYPICAL_DROP = 0.08  # the size of drop that the tool is built to find


@dataclass(frozen=True, slots=True)
class Outcome:
    """One comparison, judged. A drop is negative."""

    comparison: Comparison
    inside: Estimate  # the score rate of the games that it covers
    reference: Estimate  # what they are held against: the other games or, for a plain hour or weekday, all games
    gap: Estimate  # with its 95% interval
    widened: Estimate  # the same gap with the interval that decides
    z: float

    @property
    def clear(self) -> bool:
        """More than chance, whatever its size."""
        return self._counts(direction(self.widened))

    @property
    def real(self) -> bool:
        return self._counts(direction(self.widened, MIN_GAP))

    @property
    def strength(self) -> float:
        """How much results change, in standard errors. For a rule only a drop counts."""
        return abs(self.z) if self.comparison.stop_after is None else -self.z

    def _counts(self, sign: int) -> bool:
        return sign < 0 or (sign > 0 and self.comparison.stop_after is None)


@dataclass(frozen=True, slots=True)
class Judgement:
    """One method's answer for every view. The mappings are by view name."""

    method: str
    outcomes: Mapping[str, Sequence[Outcome]]
    unjudged: Mapping[str, Sequence[Outcome]]  # comparisons with too few games or sessions to be judged
    thresholds: Mapping[str, float]  # in standard errors, where a comparison was made

    def finding(self, view: str) -> Outcome | None:
        return strongest([outcome for outcome in self.outcomes[view] if outcome.real])

    def findings(self) -> dict[str, Outcome]:
        """By view name: drops before rises, and the clearest first."""
        found = [(view, outcome) for view in self.outcomes if (outcome := self.finding(view))]
        return dict(sorted(found, key=lambda item: (item[1].gap.value > 0, -item[1].strength)))

    def outcome(self, view: str, comparison: Comparison) -> Outcome | None:
        """None where the comparison had too few games or sessions to be made."""
        return next((outcome for outcome in self.outcomes[view] if outcome.comparison == comparison), None)


def strongest(outcomes: Sequence[Outcome]) -> Outcome | None:
    """The real outcome where results change most or, with no real one, the nearest miss."""
    # Rules that cover the very same games tie, and rounding noise must not choose between them.
    return max(outcomes, key=lambda outcome: (outcome.real, round(outcome.strength, 8)), default=None)
