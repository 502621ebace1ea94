"""The scan. The shell runs `next_task` on each of its engines until none is left."""

from dataclasses import replace

from tiltclock._advice.agenda import games_to_scan
from tiltclock._base.jobs import Job
from tiltclock._engine.queue import TaskQueue
from tiltclock._engine.search import Task
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._report import scan
from tiltclock._review.stored import StoredEvaluations
from tiltclock._sections.mistakes.coverage import Coverage, coverage
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace

_ENTRIES_AT_ONCE = 100


@operation
def next_task(workspace: Workspace) -> Task[bool]:
    """Do the most useful thing that is not under way. False when there is none just now."""
    agenda = yield from scan.agenda(workspace.analysis)
    return (yield from workspace.state(TaskQueue).take(agenda.tasks()))


@operation
def confirm(workspace: Workspace, mistake: str) -> Task[None]:
    """The deep look that a mistake needs before it goes on a board, unless it has had one."""
    index = yield from scan.mistakes(workspace.analysis)
    for found in index.scored([mistake]):
        if not found.defeat:
            yield from index.cache.confirm(found.move)


@operation
def widen(workspace: Workspace) -> Job[None]:
    """Go on to as many older games again as a scan first takes, beyond any that are done."""
    analysis = workspace.analysis
    done = len((yield from scan.agenda(analysis)).scanned.games)
    scan.reach(analysis).games = max(done, len(scan.reviewed(analysis))) + SCANNED_GAMES


@operation
def progress(workspace: Workspace) -> Job[Coverage]:
    """It first reviews any of the scored games whose evaluations the store gave."""
    analysis = workspace.analysis
    cache = scan.evaluations(analysis)
    yield from cache.adopt(analysis.selection.games.record[::-1])
    reach = scan.reach(analysis)
    found = coverage(analysis.selection, games_to_scan(analysis.selection, reach.games, reach.also), cache)
    return replace(found, is_done=not (found.left or any((yield from scan.agenda(analysis)).tasks())))


@operation
def restore(workspace: Workspace, entries: list[StoredEvaluations]) -> None:
    scan.evaluations(workspace.analysis).offer(entries)


@operation
def unstored(workspace: Workspace) -> list[StoredEvaluations]:
    """Some of the evaluations that the store lacks; none once it has them all."""
    cache = scan.evaluations(workspace.analysis)
    return [entry for key, entry in cache.entries.items() if key not in cache.stored][:_ENTRIES_AT_ONCE]


@operation
def mark_stored(workspace: Workspace, ids: list[str] | None) -> None:
    """With None, the store has been emptied."""
    cache = scan.evaluations(workspace.analysis)
    cache.stored = set() if ids is None else cache.stored.union(ids)
