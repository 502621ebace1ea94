"""The one way in which tasks meet an engine. The page steps the queue from outside, and the library with `run_task`."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job, finish
from tiltclock._engine.protocol import Output, read_output
from tiltclock._engine.search import Deepening, Search, SearchResult, Task, Update

T = TypeVar("T")

Engine = Callable[[Sequence[Search]], list[Output]]


class ScanTask(NamedTuple):
    """A task that nobody is waiting for, not yet started."""

    key: Hashable  # the same whenever the same task is meant
    start: Callable[[], Task[None]]


@dataclass(frozen=True, slots=True)
class Step:
    """Where a task has got to. It is over when it has no searches."""

    value: Any  # its result or, until then, any update
    searches: list[Search] = field(default_factory=list)
    show: Callable[[SearchResult], object] | None = None  # for a search that is watched as it deepens


class TaskQueue:
    """The tasks under way, by their callers' ids. The player's start at once, and the scan's when it calls `take`."""

    def __init__(self) -> None:
        self._open: dict[int, tuple[Task[Any], Step]] = {}
        self._taken: set[Hashable] = set()
        self._failed: set[Hashable] = set()

    def take(self, tasks: Iterable[ScanTask]) -> Task[bool]:
        """Do the first that is not under way, if there is one. Any that failed comes last, so as to hold up nothing."""
        chosen = None
        for task in (each for each in tasks if each.key not in self._taken):
            if task.key not in self._failed:
                chosen = task
                break
            chosen = chosen or task
        if chosen is None:
            return False
        self._taken.add(chosen.key)
        try:
            yield from chosen.start()
        except InputError:
            self._failed.add(chosen.key)
            raise
        finally:
            self._taken.remove(chosen.key)
        return True

    def start(self, task_id: int, task: Task[Any]) -> Job[Step]:
        self._open[task_id] = task, Step(None)
        return self._advance(task_id, task, None)

    def resume(self, task_id: int, outputs: Sequence[Output]) -> Job[Step]:
        """Give the engine's output for each search of the last step."""
        task, step = self._find(task_id)
        return self._advance(task_id, task, [read_output(*pair) for pair in zip(step.searches, outputs, strict=True)])

    def peek(self, task_id: int, output: Output) -> object:
        """The update for a watched search's output so far. Its evaluations claim no nodes."""
        _, step = self._find(task_id)
        return step.show(read_output(replace(step.searches[0], nodes=0), output)) if step.show else None

    def drop(self, task_id: int, *, failed: bool) -> None:
        if task_id in self._open:
            task, _ = self._open.pop(task_id)
            if failed:
                with suppress(InputError, StopIteration):
                    task.throw(InputError("The engine failed.", "engine_failed"))
            task.close()

    def _find(self, task_id: int) -> tuple[Task[Any], Step]:
        if task_id not in self._open:
            raise InputError("These games are no longer the ones on the page.", "stale_task")
        return self._open[task_id]

    def _advance(self, task_id: int, task: Task[Any], results: list[SearchResult] | None) -> Job[Step]:
        update = None
        try:
            request = task.send(results)
            while not isinstance(request, list | Deepening):
                if isinstance(request, Update):
                    update = request.value
                else:
                    yield request
                request = next(task)
        except StopIteration as done:
            self._open.pop(task_id, None)
            return Step(done.value)
        step = Step(update, request) if isinstance(request, list) else Step(update, [request.search], request.show)
        self._open[task_id] = task, step
        return step


def run_task(task: Task[T], engine: Engine) -> T:
    """Run a task to its end, on an engine that answers in this thread."""
    queue = TaskQueue()
    step = finish(queue.start(0, task))
    while step.searches:
        step = finish(queue.resume(0, engine(step.searches)))
    result: T = step.value
    return result
