"""The pages of Stop, a section a call."""

from dataclasses import dataclass
from datetime import date

from tiltclock._base.jobs import Job
from tiltclock._games.recent import controls as controls_played
from tiltclock._report import sections
from tiltclock._sections.clock.section import Clock
from tiltclock._sections.habits.section import Habits
from tiltclock._sections.sessions import listing
from tiltclock._sections.sessions.activity import Activity
from tiltclock._sections.sessions.calendar import Month, months_played
from tiltclock._sections.sessions.listing import Order, Session, SessionPage, describe, session_page
from tiltclock._sections.slump.section import HOW_SURE, Slump
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class SlumpDetail:
    slump: Slump
    sessions: list[Session | None]  # the one that each claim names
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
    if (found := (yield from sections.slump(analysis))) is None:
        return None
    games, zone = analysis.selection.everything, analysis.selection.zone
    return SlumpDetail(
        found, [n if n is None else describe(games.take(games.session == n), zone) for n in found.sessions]
    )


@operation
def activity(workspace: Workspace) -> Job[Activity | None]:
    return sections.activity(workspace.analysis)


@operation
def sessions(workspace: Workspace, page: int, order: Order, day: str | None) -> SessionPage:
    return session_page(workspace.analysis.selection, page, order, date.fromisoformat(day) if day else None)


@operation
def worst_sessions(workspace: Workspace) -> list[Session]:
    return listing.worst_sessions(workspace.analysis.selection)


@operation
def calendar(workspace: Workspace) -> list[Month]:
    return months_played(workspace.analysis.selection)
