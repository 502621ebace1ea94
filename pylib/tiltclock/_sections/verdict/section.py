"""The verdict and the views: the part of the report that is computed first."""

from dataclasses import dataclass

import numpy as np

from tiltclock._games.selection import Selection
from tiltclock._games.timeline import sittings
from tiltclock._games.view import View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.adjusted import judge_adjusted
from tiltclock._sections.verdict.bounds import Bound, Sample
from tiltclock._sections.verdict.charts import group_chart, rule_chart
from tiltclock._sections.verdict.differences import explain
from tiltclock._sections.verdict.groups import Group, group_table, tally
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, can_adjust, groups_of, usable_method
from tiltclock._sections.verdict.notes import threshold_note
from tiltclock._sections.verdict.plain import judge_plain
from tiltclock._sections.verdict.price import Price, price
from tiltclock._sections.verdict.reading import Reading, read
from tiltclock._sections.verdict.regression import Regression
from tiltclock._sections.verdict.stretches import has_ratings, lay_out
from tiltclock._sections.verdict.wording import Wording
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import count
from tiltclock._text.shapes import IntervalChart, Table
from tiltclock._text.times import zone_name


@dataclass(frozen=True, slots=True)
class Finding:
    label: str
    gap: float  # these three are the view's best estimate
    low: float
    high: float
    games: int
    group: int  # the group that it covers or, for a rule, the first of them
    stop_after: int | None


@dataclass(frozen=True, slots=True)
class BestEstimate:
    label: str  # of the comparison, as a finding there would be named
    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class ViewReport:
    title: str
    estimate: BestEstimate
    groups: list[Group]
    finding: Finding | None
    price: Price | None  # of a finding that is a drop
    limit: Bound | None  # without a finding
    conclusion: Claim
    difference: str | None  # why the two methods disagree
    note: str
    left_out: str | None
    charts: list[IntervalChart]
    table: Table


@dataclass(frozen=True, slots=True)
class VerdictReport:
    method: str  # the one used, which is "plain" for a history without ratings
    method_note: str | None  # about games without ratings
    verdict: Claim
    leading_view: str | None  # the chief finding's, or else the first in which the two methods disagree
    views: dict[str, ViewReport]


def verdict_section(selection: Selection, method: str = DEFAULT_METHOD) -> VerdictReport:
    analysis = _Analysis(selection, usable_method(selection.games, method))
    views = {view.name: analysis.view_report(view) for view in VIEWS}
    findings = analysis.judgement.findings()
    leading = [*findings, *(name for name, view in views.items() if view.difference)]
    return VerdictReport(
        method=analysis.method,
        method_note=_method_note(selection, analysis.method),
        verdict=analysis.wording.overall([analysis.readings[name] for name in {**findings, **views}]),
        leading_view=leading[0] if leading else None,
        views=views,
    )


class _Analysis:
    """Both methods run whichever was asked for, so that the report can say where they differ."""

    def __init__(self, selection: Selection, method: str) -> None:
        self.method, self.games, self.group_of = method, selection.games, groups_of(selection)
        score = self.games.score
        sessions = count_sessions(sittings(self.games))
        sample = Sample(len(score), sessions, dates_only=bool(len(score) and self.games.session.max() < 0))
        self.judgement = raw = judge_plain(score, self.group_of)
        self.charted_score = score
        self.differences: dict[str, str | None] = {}
        if len(score) and can_adjust(self.games):
            regression = Regression(lay_out(self.games), score)
            fair = judge_adjusted(score, self.group_of, regression)
            for name, group_of in self.group_of.items():
                self.differences[name] = explain(name, raw, fair, score, group_of, regression.layout)
            if method == "adjusted":
                self.judgement, self.charted_score = fair, score.mean() + regression.surprise()
        self.readings = {view.name: read(view, self.judgement, sample) for view in VIEWS}
        self.wording = Wording(sample, method, zone_name(selection.zone))

    def view_report(self, view: View) -> ViewReport:
        judgement, reading, group_of = self.judgement, self.readings[view.name], self.group_of[view.name]
        measured, size, zone = reading.measured, reading.estimate, self.wording.zone
        groups, finding, cost = tally(view, self.games, group_of), None, None
        if measured and reading.is_finding:
            finding = _finding(reading, measured.inside.games)
            cost = price(self.games, reading.comparison.covers(group_of), measured, size) if size.value < 0 else None
        charts = [rule_chart(reading, measured, self.method)] if measured and view.has_rules else []
        if len(self.games):
            baseline = float(self.games.score.mean())
            charts.append(group_chart(view, judgement, self.charted_score, group_of, baseline, zone))
        untimed = len(self.games) - sum(group.games for group in groups)
        return ViewReport(
            title=view.title,
            estimate=BestEstimate(reading.comparison.label, size.value, size.low, size.high),
            groups=groups,
            finding=finding,
            price=cost,
            limit=reading.limit,
            conclusion=self.wording.conclusion(reading),
            difference=self.differences.get(view.name),
            note=threshold_note(view, judgement, reading.limit),
            left_out=f"{count(untimed, 'game')} left out here: no time of day is recorded." if untimed else None,
            charts=charts,
            table=group_table(view, groups, zone),
        )


def _finding(reading: Reading, games: int) -> Finding:
    comparison, size = reading.comparison, reading.estimate
    return Finding(comparison.label, size.value, size.low, size.high, games, comparison.group, comparison.stop_after)


def _method_note(selection: Selection, method: str) -> str | None:
    unrated = int(np.count_nonzero(~has_ratings(selection.games)))
    if not can_adjust(selection.games):
        return f"Ratings are missing from {count(unrated, 'game')}, so these are raw scores: opponents could fool them."
    if unrated and method == "adjusted":
        return f"Ratings are missing from {count(unrated, 'game')}, so opponents are not allowed for there."
    return None
