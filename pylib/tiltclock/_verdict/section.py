"""The verdict and the four views: the part of the report that is computed first."""

from dataclasses import dataclass

from tiltclock._errors import InputError
from tiltclock._filters import Selection
from tiltclock._intervals import wilson
from tiltclock._present import IntervalChart, Table
from tiltclock._verdict import plain
from tiltclock._verdict.charts import group_chart, rule_chart
from tiltclock._verdict.groups import Group, group_table, tally
from tiltclock._verdict.wording import Verdict, conclusion, overall, threshold_note
from tiltclock._views import VIEWS

METHODS = ("plain",)
DEFAULT_METHOD = "plain"


@dataclass(frozen=True, slots=True)
class Finding:
    label: str
    gap: float
    low: float
    high: float
    games: int
    group: int  # the group that it covers or, for a rule, the first of them
    stop_after: int | None


@dataclass(frozen=True, slots=True)
class ViewReport:
    title: str
    groups: list[Group]
    finding: Finding | None
    conclusion: Verdict
    note: str
    left_out: str | None
    charts: list[IntervalChart]
    table: Table


@dataclass(frozen=True, slots=True)
class VerdictReport:
    method: str
    verdict: Verdict
    views: dict[str, ViewReport]


def verdict_section(selection: Selection, method: str = DEFAULT_METHOD) -> VerdictReport:
    if method not in METHODS:
        raise InputError(f"Unknown method {method!r}: use {' or '.join(METHODS)}.", "bad_filter")
    games = selection.games
    groups = {view.name: tally(view, games, view.group_of(selection)) for view in VIEWS}
    baseline = wilson(float(games.score.sum()), len(games)) if len(games) else None
    outcomes = plain.judge(groups, baseline) if baseline else {view.name: [] for view in VIEWS}
    best = {name: plain.strongest(made) for name, made in outcomes.items()}
    views = {}
    for view in VIEWS:
        top, own = best[view.name], groups[view.name]
        untimed = len(games) - sum(group.games for group in own)
        charts = [rule_chart(top)] if top and view.has_rules else []
        if baseline:
            charts.append(group_chart(view, own, outcomes[view.name], baseline))
        views[view.name] = ViewReport(
            title=view.title,
            groups=own,
            finding=_finding(top) if top and top.real else None,
            conclusion=conclusion(view, top),
            note=threshold_note(view, sum(map(len, outcomes.values()))),
            left_out=f"{untimed:,} left out of this view: no time of day is recorded." if untimed else None,
            charts=charts,
            table=group_table(view, own),
        )
    return VerdictReport(method, overall(best, len(games)), views)


def _finding(outcome: plain.Outcome) -> Finding:
    comparison, gap = outcome.comparison, outcome.widened
    return Finding(
        comparison.label, gap.value, gap.low, gap.high, outcome.inside.games, comparison.group, comparison.stop_after
    )
