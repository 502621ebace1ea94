"""The break that Tonight offers. It is apart from `tonight`, so that go or stop never waits for python-chess."""

from tiltclock._advice.tonight import losses as lost
from tiltclock._advice.tonight.entries import parse_entries
from tiltclock._advice.tonight.session import session_at
from tiltclock._engine.search import Task
from tiltclock._games.selection import one_game
from tiltclock._report import scan
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@operation
def losses(workspace: Workspace, now_s: float, entries: str) -> lost.LostGames:
    everything = workspace.analysis.selection.everything
    return lost.lost_games(session_at(everything, now_s, parse_entries(entries)), everything)


@operation
def look_into(workspace: Workspace, game: str) -> Task[None]:
    """Search one loss, whatever the filters and the scan."""
    chosen, findings = one_game(workspace.analysis.selection, game), scan.findings(workspace.analysis)
    yield from findings.adopt(chosen.games.record)
    yield from lost.look_into(chosen, findings)


@operation
def decider(workspace: Workspace, game: str) -> lost.Decider:
    return lost.decider(one_game(workspace.analysis.selection, game), scan.findings(workspace.analysis))
