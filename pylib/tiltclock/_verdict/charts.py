"""A view's charts. They draw the very intervals that the verdict rests on, so that the two cannot disagree."""

from collections.abc import Sequence

from tiltclock._intervals import Estimate
from tiltclock._present import IntervalChart, Marker
from tiltclock._verdict.groups import MIN_GAMES_FOR_INTERVAL, Group
from tiltclock._verdict.plain import MIN_GAP, Outcome
from tiltclock._views.view import View
from tiltclock._words import count, percent, points

_HOLLOW = f"Hollow markers have under {MIN_GAMES_FOR_INTERVAL} games."


def rule_chart(outcome: Outcome) -> IntervalChart:
    """Before against after. The bars on "after" are those of the difference, so they are read against one line."""
    before, after, comparison = outcome.reference, outcome.inside, outcome.comparison
    return IntervalChart(
        title=f"{'The rule' if outcome.real else 'The closest rule'}: {comparison.label.lower()}",
        caption=f"The rule holds only if the thin bar stays below the dashed line and the drop is {points(MIN_GAP)} "
        "or more. The thick bar is the 95% range of the difference; the thin one allows for every pattern tried.",
        reference=before.value,
        reference_label=f"{percent(before.value)} {comparison.outside}",
        markers=[
            Marker(comparison.outside.capitalize(), before.games, before.value, (before.value, before.value)),
            Marker(
                comparison.inside.capitalize(),
                after.games,
                after.value,
                _around(before.value, outcome.gap),
                _around(before.value, outcome.widened),
                outcome.real,
            ),
        ],
    )


def group_chart(view: View, groups: Sequence[Group], outcomes: Sequence[Outcome], baseline: Estimate) -> IntervalChart:
    judged = {} if view.has_rules else {outcome.comparison.group: outcome for outcome in outcomes}
    markers = []
    for index, group in enumerate(groups):
        outcome = judged.get(index)
        interval = None if group.low is None or group.high is None else (group.low, group.high)
        widened = _around(baseline.value, outcome.widened) if outcome else None
        markers.append(Marker(group.label, group.games, group.score, interval, widened, bool(outcome and outcome.real)))
    if view.has_rules:
        caption = "Bars are 95% ranges. One in twenty misses the line by chance, so only the rule above decides."
    else:
        caption = (
            f"A group stands out only if its thin bar misses the dashed line and it lies {points(MIN_GAP)} or more "
            "away. Thick bars are 95% ranges; thin ones allow for every pattern tried."
        )
    return IntervalChart(
        title="Game by game" if view.has_rules else "Your score in each group",
        caption=f"{caption} {_HOLLOW}",
        reference=baseline.value,
        reference_label=f"Baseline {percent(baseline.value)} ({count(baseline.games, 'game')})",
        markers=markers,
    )


def _around(reference: float, gap: Estimate) -> tuple[float, float]:
    return max(0.0, reference + gap.low), min(1.0, reference + gap.high)
