"""A view's charts: its best estimate, and what was scored in each group."""

from collections.abc import Sequence

from tiltclock._base.arrays import Floats, Ints
from tiltclock._games.view import View
from tiltclock._sections.verdict.outcome import Judgement, Outcome
from tiltclock._sections.verdict.reading import Reading
from tiltclock._stats.evidence import MIN_GAMES_FOR_INTERVAL, MIN_GAP
from tiltclock._stats.intervals import Estimate, wilson
from tiltclock._text.numbers import count, in_100, percent
from tiltclock._text.shapes import IntervalChart, Marker

_HOLLOW = f"Hollow markers have under {MIN_GAMES_FOR_INTERVAL} games."
_ALLOWING = {"plain": "", "adjusted": ", allowing for opponents"}


def rule_chart(reading: Reading, measured: Outcome, method: str) -> IntervalChart:
    """Before against after. "After" is the best estimate with its range, so it is read against one line."""
    before, comparison, estimate = measured.reference, reading.comparison, reading.estimate
    likely = _around(before.value, estimate)
    return IntervalChart(
        title=f"Before and after{_ALLOWING[method]}",
        caption="The lower marker is our best estimate, and its bar the likely range.",
        reference=before.value,
        reference_label=f"{percent(before.value)} {comparison.outside}",
        markers=[
            Marker(comparison.outside.capitalize(), before.games, before.value, (before.value, before.value)),
            Marker(
                comparison.inside.capitalize(),
                measured.inside.games,
                _rate(before.value + estimate.value),
                likely,
                likely,  # it already allows for the best of many tries looking bigger than it is
                reading.is_finding,
            ),
        ],
    )


def group_chart(
    view: View, judgement: Judgement, score: Floats, group_of: Ints, baseline: float, zone: str
) -> IntervalChart:
    """`score` is each game's result as the method sees it: raw, or evened out for its opponent."""
    outcomes: Sequence[Outcome] = () if view.has_rules else judgement.outcomes[view.name]
    judged = {outcome.comparison.group: outcome for outcome in outcomes}
    games, scored = (column.tolist() for column in view.totals(group_of, score))
    markers = [
        _judged_marker(label, judged[index], baseline, judgement.method)
        if index in judged
        else _marker(label, scored[index], games[index])
        for index, label in enumerate(view.labels)
    ]
    if view.has_rules:
        caption = "Bars show how far luck can move a score. One in twenty misses the line, so one decides nothing."
    else:
        others = "the line" if judgement.method == "plain" else "your other games"
        caption = (
            f"A group stands out only if its thin bar misses the dashed line and it lies {in_100(MIN_GAP)} or more "
            f"from {others}. Thick bars show how far luck can move one score; thin ones allow for every group tried."
        )
    return IntervalChart(
        title=f"What you scored{f' ({zone})' if view.names_hours else ''}{_ALLOWING[judgement.method]}",
        caption=f"{caption} {_HOLLOW}" if any(m.games and not m.interval for m in markers) else caption,
        reference=baseline,
        reference_label=f"Baseline {percent(baseline)} ({count(len(score), 'game')})",
        markers=markers,
    )


def _marker(label: str, scored: float, games: int) -> Marker:
    if not games:
        return Marker(label, 0, None)
    rate = wilson(min(games, max(0.0, scored)), games)
    return Marker(label, games, rate.value, (rate.low, rate.high) if games >= MIN_GAMES_FOR_INTERVAL else None)


def _judged_marker(label: str, outcome: Outcome, baseline: float, method: str) -> Marker:
    """An adjusted gap is from the other games. The baseline includes the group, so it lies that much nearer."""
    scale = 1.0 if method == "plain" else outcome.reference.games / outcome.gap.games
    likely, widened = _around(baseline, outcome.gap, scale), _around(baseline, outcome.widened, scale)
    value = _rate(baseline + scale * outcome.gap.value)
    return Marker(label, outcome.inside.games, value, likely, widened, outcome.real)


def _around(reference: float, gap: Estimate, scale: float = 1.0) -> tuple[float, float]:
    return _rate(reference + scale * gap.low), _rate(reference + scale * gap.high)


def _rate(value: float) -> float:
    return min(1.0, max(0.0, value))
