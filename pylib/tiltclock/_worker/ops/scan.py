"""The scan. The shell asks for work, runs its searches, and answers until it is done or drops it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from tiltclock._advice.agenda import Errand, games_to_scan
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._engine.search import Evaluation, Output, Search, Task, read_outputs
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._report import scan
from tiltclock._review.stored import StoredEvaluations
from tiltclock._sections.mistakes.coverage import Coverage, coverage
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace

_ENTRIES_AT_ONCE = 100
_ids = count(1)  # across searches, so that a late answer never meets another's work


@dataclass(frozen=True, slots=True)
class Work:
    id: int
    searches: list[Search]


@dataclass(slots=True)
class Desk:
    open: dict[int, tuple[Hashable, Task[None], list[Search]]] = field(default_factory=dict)
    failed: set[Hashable] = field(default_factory=set)

    def advance(self, key: Hashable, task: Task[None], answers: list[Evaluation] | None = None) -> Work | None:
        try:
            searches = next(task) if answers is None else task.send(answers)
        except StopIteration:
            return None
        work = Work(next(_ids), searches)
        self.open[work.id] = key, task, searches
        return work

    def pick(self, errands: Iterable[Errand]) -> Errand | None:
        """Work on which the engine has failed comes last, so that it cannot hold up the rest."""
        busy, failed = {key for key, _, _ in self.open.values()}, None
        for errand in errands:
            if errand.key not in busy:
                if errand.key not in self.failed:
                    return errand
                failed = failed or errand
        return failed


@operation
def take(workspace: Workspace) -> Job[Work | None]:
    """The most useful work that nobody else has. None when there is none just now."""
    desk = workspace.state(Desk)
    agenda = yield from scan.agenda(workspace.analysis)
    while errand := desk.pick(agenda.errands()):
        if work := desk.advance(errand.key, errand.start()):
            return work
        yield 0
    return None


@operation
def confirm(workspace: Workspace, drill: str) -> Job[Work | None]:
    """The deep look that a mistake needs before it goes on a board, unless it has had one."""
    for found in (yield from scan.drills(workspace.analysis, [drill])):
        return workspace.state(Desk).advance(found.choice, scan.findings(workspace.analysis).confirm(found.choice))
    return None


@operation
def answer(workspace: Workspace, work: int, outputs: list[Output]) -> Work | None:
    """Give the engine's output for each search, and get the next round of the same work, if it has one."""
    desk = workspace.state(Desk)
    if work not in desk.open:
        raise InputError("These games are no longer the ones on the page.", "stale_work")
    key, task, searches = desk.open[work]
    following = desk.advance(key, task, read_outputs(searches, outputs))
    del desk.open[work]  # only now, so that work which fails here can still be dropped
    return following


@operation
def drop(workspace: Workspace, work: int, failed: bool) -> None:
    desk = workspace.state(Desk)
    if (dropped := desk.open.pop(work, None)) and failed:
        desk.failed.add(dropped[0])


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
    findings = scan.findings(analysis)
    yield from findings.adopt(analysis.selection.games.record[::-1])
    reach = scan.reach(analysis)
    found = coverage(analysis.selection, games_to_scan(analysis.selection, reach.games, reach.also), findings)
    return replace(found, is_done=not (found.left or any((yield from scan.agenda(analysis)).errands())))


@operation
def restore(workspace: Workspace, kept: list[StoredEvaluations]) -> None:
    scan.findings(workspace.analysis).offer(kept)


@operation
def unsaved(workspace: Workspace) -> list[StoredEvaluations]:
    """Some of the findings that the store lacks; none once it has them all."""
    findings = scan.findings(workspace.analysis)
    return [entry for key, entry in findings.entries.items() if key not in findings.saved][:_ENTRIES_AT_ONCE]


@operation
def mark_saved(workspace: Workspace, ids: list[str] | None) -> None:
    """With None, the store has been emptied."""
    findings = scan.findings(workspace.analysis)
    findings.saved = set() if ids is None else findings.saved.union(ids)
