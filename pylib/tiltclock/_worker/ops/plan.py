"""This week's plan, and the page to hand over."""

from tiltclock._advice import plan as planning
from tiltclock._base.jobs import Job
from tiltclock._report import scan, sections
from tiltclock._sections.calculator.inputs import read_field, read_hours, read_rating
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@operation
def week(workspace: Workspace, hours: str, rating: str, experience: str) -> Job[planning.Plan]:
    """From the calculator's fields, as typed. The calculator itself says what is wrong with a rating."""
    repertoire = yield from sections.openings(workspace.analysis)
    usable_rating = read_field({"rating": rating}, "rating", read_rating, problems={})
    analysis = workspace.analysis
    commonest = (yield from scan.defeats(analysis)).commonest
    evidence = planning.Evidence(scan.reviewed(analysis), scan.findings(analysis), commonest, repertoire.lines)
    return planning.plan(evidence, read_hours(hours), usable_rating, experience)
