"""The report on part of a download. It has no verdict: judging again at every refresh would raise false alarms."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import only_daily
from tiltclock._games.view import View
from tiltclock._games.views import VIEWS
from tiltclock._report.analysis import Analysis
from tiltclock._report.sections import overview
from tiltclock._sections.verdict.groups import tally
from tiltclock._text.numbers import count, percent
from tiltclock._text.shapes import Figure, IntervalChart, Marker


@dataclass(frozen=True, slots=True)
class PartialReport:
    headline: str
    detail: str
    figures: list[Figure]
    charts: list[IntervalChart]


def partial_report(analysis: Analysis) -> Job[PartialReport]:
    selection, counts = analysis.selection, (yield from overview(analysis))
    views = () if only_daily(selection.everything) else VIEWS
    return PartialReport(
        headline=f"{count(counts.games, 'game')} so far",
        detail="The verdict waits until the download ends or you stop it. Judged too often, luck passes for tilt.",
        figures=counts.figures,
        charts=[] if counts.baseline is None else [_chart(view, selection, counts.baseline) for view in views],
    )


def _chart(view: View, selection: Selection, baseline: float) -> IntervalChart:
    markers = [
        Marker(g.label, g.games, g.score, None if g.low is None or g.high is None else (g.low, g.high))
        for g in tally(view, selection.games, view.group_of(selection))
    ]
    caption = "Your score so far, with its likely range."
    return IntervalChart(view.title, caption, baseline, f"Baseline {percent(baseline)}", markers)
