"""The one comparison that speaks for each view. Its headline, row, charts and exports are all made from this."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._games.view import Comparison, View
from tiltclock._sections.verdict.bounds import ENOUGH_SESSIONS, Bound, Sample, best_measured, bound, could_show
from tiltclock._sections.verdict.outcome import TYPICAL_DROP, Judgement, Outcome
from tiltclock._stats.evidence import direction
from tiltclock._stats.intervals import Estimate
from tiltclock._stats.shrinkage import shrink


@dataclass(frozen=True, slots=True)
class ViewResult:
    view: View
    comparison: Comparison
    measured: Outcome | None  # None where these games allow no comparison at all
    estimate: Estimate  # the best guess for the future, drawn towards what other players show
    limit: Bound | None  # None for a finding
    had_a_chance: bool | None  # whether a typical drop could have shown; None if nothing could be judged

    @property
    def is_finding(self) -> bool:
        return self.limit is None

    @property
    def judged(self) -> Outcome | None:
        """What was measured, if there were enough games and sessions to hold it to the bar."""
        return None if self.had_a_chance is None else self.measured

    @property
    def is_clear(self) -> bool:
        """More than chance, whatever its size."""
        return self.judged is not None and self.judged.clear

    @property
    def lean(self) -> int:
        """The sign of a gap that is clear or hinted at, or 0.

        The most suspect of many groups often looks odd by luck, so a hint must outlast the pull of other players too.
        """
        side = direction(self.judged.gap) if self.judged else 0
        return side if self.is_clear or side == direction(self.estimate) else 0


def view_result(view: View, judgement: Judgement, sample: Sample) -> ViewResult:
    if found := judgement.finding(view.name):
        return ViewResult(view, found.comparison, found, best_estimate(found, judgement.method), None, True)
    outcomes = judgement.outcomes[view.name]
    limit, focus = bound(view, outcomes, sample)
    if focus is None and (unjudged := judgement.unjudged[view.name]):
        focus = best_measured(unjudged)
    comparison = focus.comparison if focus else view.comparisons[0]
    estimate = shrink(focus.gap if focus else None, comparison.among_players)
    return ViewResult(view, comparison, focus, estimate, limit, _had_a_chance(outcomes, limit, sample))


def best_estimate(found: Outcome, method: str) -> Estimate:
    """A finding has settled which way its gap goes. The plain method's scores stay raw, with the widened interval."""
    if method == "plain":
        return found.widened
    return shrink(found.gap, found.comparison.among_players, direction(found.widened))


def is_fair_test(results: Sequence[ViewResult]) -> bool:
    """Some stopping rules could be judged, and a typical drop could have shown in all that were."""
    chances = [each.had_a_chance for each in results if each.view.has_rules and each.had_a_chance is not None]
    return bool(chances) and all(chances)


def _had_a_chance(outcomes: Sequence[Outcome], limit: Bound, sample: Sample) -> bool | None:
    if not outcomes:
        return None
    return sample.sessions >= ENOUGH_SESSIONS and (limit.settled or could_show(best_measured(outcomes)) <= TYPICAL_DROP)
