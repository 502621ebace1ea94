"""The verdict and the views: the part of the report that is computed first."""

from dataclasses import dataclass

import numpy as np

from tiltclock._games.selection import Selection
from tiltclock._games.timeline import sittings
from tiltclock._games.view import View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict import bounds, wording
from tiltclock._sections.verdict.adjusted import judge_adjusted
from tiltclock._sections.verdict.bounds import Bound, Sample
from tiltclock._sections.verdict.charts import group_chart, rule_chart
from tiltclock._sections.verdict.differences import explain
from tiltclock._sections.verdict.groups import Group, group_table, tally
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, can_adjust, groups_of, usable_method
from tiltclock._sections.verdict.notes import threshold_note
from tiltclock._sections.verdict.outcome import Outcome
from tiltclock._sections.verdict.plain import judge_plain
from tiltclock._sections.verdict.price import Price, price
from tiltclock._sections.verdict.regression import Regression
from tiltclock._sections.verdict.stretches import has_ratings, lay_out
from tiltclock._stats.intervals import Estimate
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import count
from tiltclock._text.shapes import IntervalChart, Table


@dataclass(frozen=True, slots=True)
class Finding:
    label: str
    gap: float
    low: float  # this interval allows for the finding's having been picked as the strongest
    high: float
    games: int
    group: int  # the group that it covers or, for a rule, the first of them
    stop_after: int | None


@dataclass(frozen=True, slots=True)
class ViewReport:
    title: str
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
    leading_view: str | None  # whose price and difference belong with the verdict
    views: dict[str, ViewReport]


def verdict_section(selection: Selection, method: str = DEFAULT_METHOD) -> VerdictReport:
    analysis = _Analysis(selection, usable_method(selection.games, method))
    views = {view.name: analysis.view_report(view) for view in VIEWS}
    leading = [*analysis.judgement.findings(), *(name for name, view in views.items() if view.difference)]
    return VerdictReport(
        method=analysis.method,
        method_note=_method_note(selection, analysis.method),
        verdict=wording.overall(analysis.judgement, analysis.readings, analysis.sample),
        leading_view=leading[0] if leading else None,
        views=views,
    )


class _Analysis:
    """Both methods run whichever was asked for, so that the report can say where they differ."""

    def __init__(self, selection: Selection, method: str) -> None:
        self.method, self.games, self.group_of = method, selection.games, groups_of(selection)
        score = self.games.score
        sessions = count_sessions(sittings(self.games))
        self.sample = Sample(len(score), sessions, dates_only=bool(len(score) and self.games.session.max() < 0))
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
        self.groups = {view.name: tally(view, self.games, self.group_of[view.name]) for view in VIEWS}
        self.readings = {
            view.name: bounds.read(
                view, self.judgement.outcomes[view.name], [g.games for g in self.groups[view.name]], self.sample
            )
            for view in VIEWS
            if view.name not in self.judgement.sizes
        }

    def view_report(self, view: View) -> ViewReport:
        judgement, groups, group_of = self.judgement, self.groups[view.name], self.group_of[view.name]
        finding = cost = limit = None
        if focus := judgement.finding(view.name):
            size = judgement.sizes[view.name]
            finding, conclusion = _finding(focus, size), wording.found(judgement, view.name)
            cost = price(self.games, focus.comparison.covers(group_of), focus, size) if size.value < 0 else None
        else:
            reading = self.readings[view.name]
            focus, limit = reading.focus, reading.limit
            conclusion = wording.not_found(view, reading, self.method, self.sample)
        charts = [rule_chart(focus, self.method)] if focus and view.has_rules else []
        if len(self.games):
            charts.append(group_chart(view, judgement, self.charted_score, group_of, float(self.games.score.mean())))
        untimed = len(self.games) - sum(group.games for group in groups)
        return ViewReport(
            title=view.title,
            groups=groups,
            finding=finding,
            price=cost,
            limit=limit,
            conclusion=conclusion,
            difference=self.differences.get(view.name),
            note=threshold_note(view, judgement),
            left_out=f"{untimed:,} left out of this view: no time of day is recorded." if untimed else None,
            charts=charts,
            table=group_table(view, groups),
        )


def _finding(outcome: Outcome, size: Estimate) -> Finding:
    comparison = outcome.comparison
    return Finding(
        comparison.label, size.value, size.low, size.high, outcome.inside.games, comparison.group, comparison.stop_after
    )


def _method_note(selection: Selection, method: str) -> str | None:
    unrated = int(np.count_nonzero(~has_ratings(selection.games)))
    if not can_adjust(selection.games):
        return f"Ratings are missing from {count(unrated, 'game')}, so these are raw scores: opponents could fool them."
    if unrated and method == "adjusted":
        return f"Ratings are missing from {count(unrated, 'game')}, so opponents are not allowed for there."
    return None
