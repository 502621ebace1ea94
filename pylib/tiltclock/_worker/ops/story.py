"""The detail on Summary, a section a call."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._games.recent import controls as controls_played
from tiltclock._report import sections
from tiltclock._sections.clock.section import Clock
from tiltclock._sections.habits.section import Habits
from tiltclock._sections.sessions.activity import Activity
from tiltclock._sections.sessions.listing import SessionPage, session_page
from tiltclock._sections.slump.section import HOW_SURE, Curve, Slump, curve
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class SlumpDetail:
    slump: Slump
    curve: Curve
    how_sure: str = HOW_SURE


@operation
def habits(workspace: Workspace) -> Job[Habits]:
    return sections.habits(workspace.analysis)


@operation
def controls(workspace: Workspace) -> list[str]:
    """The time controls that `clock` can report on, the current one first."""
    return [control.label for control in controls_played(workspace.analysis.selection.games)]


@operation
def clock(workspace: Workspace, control: str | None) -> Job[Clock | None]:
    """For the time control with this label or, failing that, the current one."""
    played = sorted(controls_played(workspace.analysis.selection.games), key=lambda option: option.label != control)
    return (yield from sections.clock(workspace.analysis, played[0])) if played else None


@operation
def slump(workspace: Workspace) -> Job[SlumpDetail | None]:
    analysis = workspace.analysis
    found, drawn = (yield from sections.slump(analysis)), curve(analysis.selection)
    return SlumpDetail(found, drawn) if found and drawn else None


@operation
def activity(workspace: Workspace) -> Job[Activity | None]:
    return sections.activity(workspace.analysis)


@operation
def sessions(workspace: Workspace, page: int) -> SessionPage:
    return session_page(workspace.analysis.selection, page)
