"""The whole scan at once, on an engine of this machine's."""

from collections.abc import Sequence

from tiltclock._advice.agenda import Agenda
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import Engine, TaskQueue, run_task
from tiltclock._engine.uci import local_engine
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis


def scan_with(command: Sequence[str], analysis: Analysis, games: int) -> None:
    """Raises InputError if the engine fails. What it had found by then stays."""
    scan.reach(analysis).games = games
    with local_engine(command) as engine:
        run_scan(finish(scan.agenda(analysis)), engine)


def run_scan(agenda: Agenda, engine: Engine) -> None:
    queue = TaskQueue()
    while run_task(queue.take(agenda.tasks()), engine):
        pass
