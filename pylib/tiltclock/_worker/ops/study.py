"""The Improve tab's sections: those that need no engine, and the plan."""

from dataclasses import dataclass

from tiltclock._advice import plan as planning
from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._sections.calculator.inputs import read_field, read_hours, read_rating
from tiltclock._sections.conversion import section as leads
from tiltclock._sections.openings import section as lines
from tiltclock._worker.ops.review import reviewed
from tiltclock._worker.workspace import Workspace


@dataclass
class _Latest:
    """The plan is made again after every reviewed game; the openings in it need not be."""

    found: tuple[Selection, lines.Openings] | None = None


def openings(workspace: Workspace) -> Job[lines.Openings]:
    latest, selection = workspace.state(_Latest), workspace.report.selection
    if latest.found is None or latest.found[0] is not selection:
        latest.found = selection, (yield from lines.openings(selection.games))
    return latest.found[1]


def conversion(workspace: Workspace) -> Job[leads.Conversion]:
    return leads.conversion(workspace.report.selection.games)


def plan(workspace: Workspace, hours: str, rating: str, experience: str) -> Job[planning.Plan]:
    """From the calculator's fields, as typed. The calculator itself says what is wrong with a rating."""
    repertoire = yield from openings(workspace)
    usable_rating = read_field({"rating": rating}, "rating", read_rating, problems={})
    return planning.plan(reviewed(workspace), repertoire.lines, read_hours(hours), usable_rating, experience)
