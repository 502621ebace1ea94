"""This week's plan, and the page to hand over."""

from datetime import date

from tiltclock._advice.mistakes import Mistake
from tiltclock._advice.plan import handout as handouts
from tiltclock._advice.plan.evidence import Evidence
from tiltclock._advice.plan.weaknesses import weaknesses
from tiltclock._advice.plan.week import Plan, plan
from tiltclock._base.jobs import Job
from tiltclock._report import scan, sections
from tiltclock._report.analysis import Analysis
from tiltclock._sections.calculator.inputs import read_hours
from tiltclock._sections.calculator.ratings import own_rating
from tiltclock._sections.openings.section import leading
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def week(workspace: Workspace, hours: str, ticked: list[str]) -> Job[Plan]:
    """`hours` is the week's, as typed."""
    wanted = read_hours(hours)
    return plan((yield from _evidence(workspace.analysis)), wanted, ticked)


@operation
def handout(workspace: Workspace, hours: str, today: str) -> Job[handouts.Handout | str]:
    """The page, or the id of a position that needs `scan.confirm` first."""
    evidence = yield from _evidence(workspace.analysis)
    found = weaknesses(evidence)
    if isinstance(found, Mistake):
        return found.id
    return handouts.handout(evidence, found, plan(evidence, read_hours(hours)), date.fromisoformat(today))


def _evidence(analysis: Analysis) -> Job[Evidence]:
    weak_lines = leading((yield from sections.openings(analysis)).lines, "fix")
    yield from scan.defeats(analysis)  # names the losses a few at a time
    repeats = yield from scan.repeats(analysis)
    return Evidence(scan.reviewed(analysis), repeats, weak_lines, own_rating(analysis.selection))
