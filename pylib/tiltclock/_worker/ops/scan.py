"""The scan. The shell runs `next_task` on each of its engines until none is left."""

from dataclasses import dataclass, replace
from itertools import islice

from tiltclock._advice.agenda import games_to_scan
from tiltclock._base.jobs import Job
from tiltclock._engine.queue import TaskQueue
from tiltclock._engine.search import Task
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._report import scan
from tiltclock._review.derived import StoredReview
from tiltclock._review.stored import StoredEvaluations
from tiltclock._sections.mistakes.coverage import Coverage, coverage
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace

_ENTRIES_AT_ONCE, _GAMES_AT_ONCE = 100, 40


@dataclass(frozen=True, slots=True)
class CaughtUp:
    is_done: bool
    has_news: bool  # a review is new or may have changed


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
    """It first takes in the stored reviews of the scored games, and derives any that the scan's own games lack."""
    analysis = workspace.analysis
    cache, reach = scan.evaluations(analysis), scan.reach(analysis)
    to_scan = games_to_scan(analysis.selection, reach.games, reach.also)
    yield from cache.adopt(analysis.selection.games.record[::-1], may_replay=False)
    yield from cache.adopt(to_scan.games.record[::-1])
    found = coverage(analysis.selection, to_scan, cache)
    return replace(found, is_done=not (found.left or any((yield from scan.agenda(analysis)).tasks())))


@operation
def catch_up(workspace: Workspace) -> Job[CaughtUp]:
    """Work that nobody waits for, on a few games: reviews that are missing or outdated, and their reasons."""
    games, cache = workspace.analysis.selection.games, scan.evaluations(workspace.analysis)
    newest_first = zip(games.record[::-1].tolist(), games.white[::-1].tolist(), strict=True)
    waiting = list(islice((each for each in newest_first if not cache.is_complete(each[0])), _GAMES_AT_ONCE))
    changes = len(cache.changed)
    for record, colour in waiting:
        yield from cache.complete(record, colour)
    return CaughtUp(is_done=not waiting, has_news=len(cache.changed) > changes)


@operation
def restore(workspace: Workspace, data: bytes = b"") -> None:
    """Evaluations from the store, as the lines that `Entries.offer` takes."""
    scan.evaluations(workspace.analysis).offer(data)


@operation
def restore_reviews(workspace: Workspace, data: bytes = b"") -> None:
    scan.evaluations(workspace.analysis).reviews.offer(data)


@operation
def name_release(workspace: Workspace, code: str) -> None:
    """A stored review by any other is used until `catch_up` has derived it again."""
    scan.evaluations(workspace.analysis).code = code


@operation
def unstored(workspace: Workspace) -> list[StoredEvaluations]:
    """Some of the evaluations that the store lacks; none once it has them all."""
    return scan.evaluations(workspace.analysis).entries.unstored(_ENTRIES_AT_ONCE)


@operation
def unstored_reviews(workspace: Workspace) -> list[StoredReview]:
    return scan.evaluations(workspace.analysis).take_unwritten(_GAMES_AT_ONCE)


@operation
def mark_stored(workspace: Workspace, ids: list[str] | None) -> None:
    """With None, the store has been emptied."""
    cache = scan.evaluations(workspace.analysis)
    if ids is None:
        cache.store_afresh()
    else:
        cache.entries.mark_stored(ids)
