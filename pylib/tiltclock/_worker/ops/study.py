"""The Improve tab's sections: those that need no engine, and the plan."""

from tiltclock._advice import plan as planning
from tiltclock._base.jobs import Job
from tiltclock._report import sections
from tiltclock._sections.calculator.inputs import read_field, read_hours, read_rating
from tiltclock._sections.conversion.section import Conversion
from tiltclock._sections.openings.section import Openings
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@operation
def openings(workspace: Workspace) -> Job[Openings]:
    return sections.openings(workspace.analysis)


@operation
def conversion(workspace: Workspace) -> Job[Conversion]:
    return sections.conversion(workspace.analysis)


@operation
def plan(workspace: Workspace, hours: str, rating: str, experience: str) -> Job[planning.Plan]:
    """From the calculator's fields, as typed. The calculator itself says what is wrong with a rating."""
    repertoire = yield from openings(workspace)
    usable_rating = read_field({"rating": rating}, "rating", read_rating, problems={})
    return planning.plan(
        sections.reviewed(workspace.analysis), repertoire.lines, read_hours(hours), usable_rating, experience
    )
