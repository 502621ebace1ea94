"""The detail on Summary, a section a call."""

from tiltclock._base.jobs import Job
from tiltclock._games.recent import controls as controls_played
from tiltclock._sections.clock import section as clock_section
from tiltclock._sections.habits import section as habits_section
from tiltclock._sections.sessions import activity as activity_section
from tiltclock._sections.sessions import listing as sessions_section
from tiltclock._sections.slump import section as slump_section
from tiltclock._worker.workspace import Workspace


def habits(workspace: Workspace) -> habits_section.Habits:
    return habits_section.habits(workspace.report.selection)


def controls(workspace: Workspace) -> list[str]:
    """The time controls that `clock` can report on, the current one first."""
    return [control.label for control in controls_played(workspace.report.selection.games)]


def clock(workspace: Workspace, control: str | None) -> Job[clock_section.Clock | None]:
    """For the time control with this label or, failing that, the current one."""
    selection = workspace.report.selection
    played = sorted(controls_played(selection.games), key=lambda option: option.label != control)
    return (yield from clock_section.clock(selection, played[0])) if played else None


def slump(workspace: Workspace) -> Job[dict[str, object] | None]:
    selection = workspace.report.selection
    found = yield from slump_section.slump(selection)
    return (
        {"slump": found, "curve": slump_section.curve(selection), "how_sure": slump_section.HOW_SURE} if found else None
    )


def activity(workspace: Workspace) -> activity_section.Activity | None:
    return activity_section.activity(workspace.report.selection)


def sessions(workspace: Workspace, page: int) -> sessions_section.SessionPage:
    return sessions_section.session_page(workspace.report.selection, page)
