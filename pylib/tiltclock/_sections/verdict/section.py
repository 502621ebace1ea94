"""The verdict and the views: the part of the report that is computed first."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import session_ids
from tiltclock._games.view import View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.adjusted import judge_adjusted
from tiltclock._sections.verdict.bounds import Bound, Sample
from tiltclock._sections.verdict.charts import before_and_after_chart, group_chart
from tiltclock._sections.verdict.groups import Group, group_table, tally
from tiltclock._sections.verdict.method_differences import explain
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, can_adjust, groups_of, usable_method
from tiltclock._sections.verdict.notes import threshold_note
from tiltclock._sections.verdict.outcome import Outcome
from tiltclock._sections.verdict.plain import judge_plain
from tiltclock._sections.verdict.rating_cost import RatingCost, rating_cost
from tiltclock._sections.verdict.regression import Regression
from tiltclock._sections.verdict.scores import Scores, evened_out, scores_of
from tiltclock._sections.verdict.stretches import has_ratings, lay_out
from tiltclock._sections.verdict.view_result import view_result
from tiltclock._sections.verdict.wording import Wording
from tiltclock._stats.intervals import Estimate, wilson
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import count
from tiltclock._text.shapes import IntervalChart, Table
from tiltclock._text.times import zone_name


@dataclass(frozen=True, slots=True)
class Finding:
    label: str
    gap: float  # as measured, with the widened interval that decided
    low: float
    high: float
    games: int
    group: int  # the group that it covers or, for a rule, the first of them
    stop_after: int | None


@dataclass(frozen=True, slots=True)
class BestEstimate:
    """The best guess at the gap in future, given what other players show. It is not what the player scored."""

    label: str  # of the comparison, as a finding there would be named
    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class ViewReport:
    title: str
    gist: str
    baseline: float | None  # the line on the chart of groups; None without games
    scores: Scores | None  # None without a game on each side
    estimate: BestEstimate
    groups: list[Group]
    finding: Finding | None
    price: RatingCost | None  # of a finding that is a drop
    limit: Bound | None  # without a finding
    conclusion: Claim
    difference: str | None  # why the two methods disagree
    note: str
    left_out: str | None
    charts: list[IntervalChart]  # the two scores, where there are any, and last the groups
    table: Table


@dataclass(frozen=True, slots=True)
class VerdictReport:
    method: str  # the one used, which is "plain" for a history without ratings
    method_note: str | None  # about games without ratings
    verdict: Claim
    leading_view: str  # whose two scores the verdict gives
    views: dict[str, ViewReport]


def verdict_section(selection: Selection, method: str = DEFAULT_METHOD) -> VerdictReport:
    builder = _Builder(selection, usable_method(selection.games, method))
    views = {view.name: builder.view_report(view) for view in VIEWS}
    results = [builder.results[name] for name in {**builder.judgement.findings(), **views}]
    return VerdictReport(
        method=builder.method,
        method_note=_method_note(selection, builder.method),
        verdict=builder.wording.overall(results),
        leading_view=builder.wording.lead(results).view.name,
        views=views,
    )


class _Builder:
    """Both methods run whichever was asked for, so that the report can say where they differ."""

    def __init__(self, selection: Selection, method: str) -> None:
        self.method, self.games, self.group_of = method, selection.games, groups_of(selection)
        score = self.games.score
        sessions = count_sessions(session_ids(self.games))
        sample = Sample(len(score), sessions, dates_only=bool(len(score) and self.games.session.max() < 0))
        self.judgement = raw = judge_plain(score, self.group_of)
        self.surprise = np.zeros(len(score))
        self.differences: dict[str, str | None] = {}
        if len(score) and can_adjust(self.games):
            regression = Regression(lay_out(self.games), score)
            fair = judge_adjusted(score, self.group_of, regression)
            for name, group_of in self.group_of.items():
                self.differences[name] = explain(name, raw, fair, score, group_of, regression.layout)
            if method == "adjusted":
                self.judgement, self.surprise = fair, regression.surprise()
        self.results = {view.name: view_result(view, self.judgement, sample) for view in VIEWS}
        self.scores = {name: scores_of(own, method, score, self.group_of[name]) for name, own in self.results.items()}
        self.wording = Wording(sample, method, zone_name(selection.zone), self.scores)

    def view_report(self, view: View) -> ViewReport:
        judgement, result, group_of = self.judgement, self.results[view.name], self.group_of[view.name]
        scores, guess, zone = self.scores[view.name], result.estimate, self.wording.zone
        groups, found = tally(view, self.games, group_of), judgement.finding(view.name)
        cost = (
            rating_cost(self.games, found.comparison.covers(group_of), found) if found and found.gap.value < 0 else None
        )
        charts = [before_and_after_chart(result, scores)] if scores else []
        if baseline := self._baseline(group_of):
            shown = evened_out(scores, self.surprise, group_of) if scores and scores.as_played else self.games.score
            charts.append(group_chart(result, scores, judgement, shown, group_of, baseline, zone))
        untimed = len(self.games) - sum(group.games for group in groups)
        return ViewReport(
            title=view.title,
            gist=self.wording.gist(result),
            baseline=baseline.value if baseline else None,
            scores=scores,
            estimate=BestEstimate(result.comparison.label, guess.value, guess.low, guess.high),
            groups=groups,
            finding=_finding(found) if found else None,
            price=cost,
            limit=result.limit,
            conclusion=self.wording.conclusion(result),
            difference=self.differences.get(view.name),
            note=threshold_note(view, judgement, result.limit),
            left_out=f"{count(untimed, 'game')} left out here: no time of day is recorded." if untimed else None,
            charts=charts,
            table=group_table(view, groups, zone),
        )

    def _baseline(self, group_of: Ints) -> Estimate | None:
        """What the method holds a group against. Only the plain one counts games that the view leaves out."""
        score, in_view = self.games.score, group_of >= 0
        score = score[in_view] if self.method == "adjusted" and in_view.any() else score
        return wilson(float(score.sum()), len(score)) if len(score) else None


def _finding(found: Outcome) -> Finding:
    comparison, gap, games = found.comparison, found.widened, found.inside.games
    return Finding(comparison.label, gap.value, gap.low, gap.high, games, comparison.group, comparison.stop_after)


def _method_note(selection: Selection, method: str) -> str | None:
    unrated = int(np.count_nonzero(~has_ratings(selection.games)))
    if not can_adjust(selection.games):
        return f"Ratings are missing from {count(unrated, 'game')}, so these are raw scores: opponents could fool them."
    if unrated and method == "adjusted":
        return f"Ratings are missing from {count(unrated, 'game')}, so opponents are not allowed for there."
    return None
