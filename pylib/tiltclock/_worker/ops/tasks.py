"""Running any operation that returns a `Task`. The shell's `runTask` is the only caller, and runs the searches."""

from dataclasses import dataclass
from typing import cast

from tiltclock._base.jobs import Job
from tiltclock._engine.protocol import Output, commands_for
from tiltclock._engine.queue import Step, TaskQueue
from tiltclock._engine.search import Task
from tiltclock._worker.registry import find, operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class SearchBatch:
    searches: list[list[str]]  # the UCI commands of each
    lines: int  # the most that any asks for
    is_watched: bool  # its output is wanted as it comes


@dataclass(frozen=True, slots=True)
class TaskStep:
    batch: SearchBatch | None  # None when the task is over
    value: object  # its result or, until then, any update


@operation
def start(workspace: Workspace, task: int, op: str, args: object) -> Job[TaskStep]:
    """The shell chooses the id, so that it can drop a task whose first answer it never waited for."""
    started = cast(Task[object], find(op)(workspace, **cast(dict[str, object], args)))
    return _for_shell((yield from workspace.state(TaskQueue).start(task, started)))


@operation
def resume(workspace: Workspace, task: int, outputs: list[Output]) -> Job[TaskStep]:
    return _for_shell((yield from workspace.state(TaskQueue).resume(task, outputs)))


@operation
def peek(workspace: Workspace, task: int, output: Output) -> object:
    return workspace.state(TaskQueue).peek(task, output)


@operation
def drop(workspace: Workspace, task: int, failed: bool) -> None:
    workspace.state(TaskQueue).drop(task, failed=failed)


def _for_shell(step: Step) -> TaskStep:
    if not step.searches:
        return TaskStep(None, step.value)
    lines = max(search.lines for search in step.searches)
    return TaskStep(SearchBatch(commands_for(step.searches), lines, step.show is not None), step.value)
