"""A view's charts: its two scores, and what was scored in each group."""

from collections.abc import Sequence
from dataclasses import replace

from tiltclock._base.arrays import Floats, Ints
from tiltclock._sections.verdict.outcome import Judgement, Outcome
from tiltclock._sections.verdict.scores import Scores
from tiltclock._sections.verdict.view_result import ViewResult
from tiltclock._stats.evidence import MIN_GAMES_FOR_INTERVAL, MIN_GAP
from tiltclock._stats.intervals import Estimate, wilson
from tiltclock._text.numbers import count, in_100, score_percent
from tiltclock._text.shapes import IntervalChart, Marker

_HOLLOW = f"Hollow markers have under {MIN_GAMES_FOR_INTERVAL} games."
_THIN_BAR = "Thick bars show how far luck can move one score; thin ones allow for every {} tried."


def before_and_after_chart(result: ViewResult, scores: Scores) -> IntervalChart:
    """The two scores. The gap's range is drawn about the second, so that it is read against one line."""
    before, judged, has_rules = scores.outside, result.judged, result.view.has_rules
    after = _score_marker(scores.inside_label.capitalize() if has_rules else result.comparison.label, scores.inside)
    if judged:
        after = replace(after, widened=_around(before.value, judged.widened), flagged=result.is_finding)
    markers = [_score_marker(scores.outside_label.capitalize(), before), after]
    caption = (
        _THIN_BAR.format("rule" if has_rules else "group") if judged else "Bars show how far luck can move a score."
    )
    return IntervalChart(
        title=f"{'Before and after' if has_rules else 'Side by side'}{_allowing(scores)}",
        caption=_with_hollow(caption, markers),
        reference=before.value,
        reference_label=f"{score_percent(before.value)} {scores.outside_label}",
        markers=markers,
    )


def group_chart(
    result: ViewResult,
    scores: Scores | None,
    judgement: Judgement,
    score: Floats,
    group_of: Ints,
    baseline: Estimate,
    zone: str,
) -> IntervalChart:
    """`score` is each game's result as `scores` sees it: raw, or evened out for its opponent."""
    view = result.view
    outcomes: Sequence[Outcome] = () if view.has_rules else judgement.outcomes[view.name]
    judged = {outcome.comparison.group: outcome for outcome in outcomes}
    games, scored = (column.tolist() for column in view.totals(group_of, score))
    markers = [
        _judged_marker(label, judged[index], baseline.value, judgement.method)
        if index in judged
        else _marker(label, scored[index], games[index])
        for index, label in enumerate(view.labels)
    ]
    if view.has_rules and scores and result.is_finding:
        markers = [replace(marker, flagged=index in scores.groups) for index, marker in enumerate(markers)]
    if view.has_rules:
        caption = "Bars show how far luck can move a score. One in twenty misses the line, so one decides nothing."
    else:
        others = "the line" if judgement.method == "plain" else "your other games"
        caption = (
            f"A group stands out only if its thin bar misses the dashed line and it lies {in_100(MIN_GAP)} or more "
            f"from {others}. {_THIN_BAR.format('group')}"
        )
    return IntervalChart(
        title=f"What you scored{f' ({zone})' if view.names_hours else ''}{_allowing(scores)}",
        caption=_with_hollow(caption, markers),
        reference=baseline.value,
        reference_label=f"Your usual: {score_percent(baseline.value)} ({count(baseline.games, 'game')})",
        markers=[replace(marker, tick=tick) for marker, tick in zip(markers, view.ticks, strict=True)],
    )


def _allowing(scores: Scores | None) -> str:
    return ", allowing for opponents" if scores and scores.as_played else ""


def _with_hollow(caption: str, markers: Sequence[Marker]) -> str:
    return f"{caption} {_HOLLOW}" if any(marker.games and not marker.interval for marker in markers) else caption


def _marker(label: str, scored: float, games: int) -> Marker:
    return _score_marker(label, wilson(min(games, max(0.0, scored)), games)) if games else Marker(label, 0, None)


def _score_marker(label: str, rate: Estimate) -> Marker:
    return Marker(
        label, rate.games, rate.value, (rate.low, rate.high) if rate.games >= MIN_GAMES_FOR_INTERVAL else None
    )


def _judged_marker(label: str, outcome: Outcome, baseline: float, method: str) -> Marker:
    """An adjusted gap is from the other games. The baseline includes the group, so it lies that much nearer."""
    scale = 1.0 if method == "plain" else outcome.reference.games / outcome.gap.games
    likely, widened = _around(baseline, outcome.gap, scale), _around(baseline, outcome.widened, scale)
    return Marker(label, outcome.inside.games, outcome.inside.value, likely, widened, outcome.real)


def _around(reference: float, gap: Estimate, scale: float = 1.0) -> tuple[float, float]:
    return _rate(reference + scale * gap.low), _rate(reference + scale * gap.high)


def _rate(value: float) -> float:
    return min(1.0, max(0.0, value))
