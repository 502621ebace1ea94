"""The whole scan at once, on an engine of this machine's."""

from collections.abc import Sequence
from contextlib import suppress

from tiltclock._advice.agenda import Agenda
from tiltclock._base.jobs import finish
from tiltclock._engine.search import Task, read_outputs
from tiltclock._engine.uci import Run, local_engine
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis


def scan_with(command: Sequence[str], analysis: Analysis, games: int) -> None:
    """Raises InputError if the engine fails. What it had found by then stays."""
    scan.reach(analysis).games = games
    with local_engine(command) as run:
        work_through(finish(scan.agenda(analysis)), run)


def work_through(agenda: Agenda, run: Run) -> None:
    while errand := next(agenda.errands(), None):
        see_through(errand.start(), run)


def see_through(task: Task[None], run: Run) -> None:
    with suppress(StopIteration):
        searches = next(task)
        while True:
            searches = task.send(read_outputs(searches, run(searches)))
