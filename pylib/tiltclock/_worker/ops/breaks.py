"""The break that Tonight offers. It is apart from `tonight`, so that go or stop never waits for python-chess."""

from tiltclock._advice.tonight import losses as loss_review
from tiltclock._advice.tonight.entries import parse_entries
from tiltclock._advice.tonight.session import session_at
from tiltclock._engine.search import Task
from tiltclock._games.selection import one_game
from tiltclock._report import scan
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def losses(workspace: Workspace, now_s: float, entries: str) -> loss_review.LostGames:
    everything = workspace.analysis.selection.everything
    return loss_review.lost_games(session_at(everything, now_s, parse_entries(entries)), everything)


@operation
def look_into(workspace: Workspace, game: str) -> Task[None]:
    """Search one loss, whatever the filters and the scan."""
    chosen, cache = one_game(workspace.analysis.selection, game), scan.evaluations(workspace.analysis)
    yield from cache.adopt(chosen.games.record)
    yield from loss_review.look_into(chosen, cache)


@operation
def decider(workspace: Workspace, game: str) -> loss_review.Decider:
    return loss_review.decider(one_game(workspace.analysis.selection, game), scan.evaluations(workspace.analysis))
