"""The register of operations. The shell can call nothing else, and its types are generated from these signatures.

An operation takes the workspace, then its arguments by name (bytes arrive as `data`). It returns anything that
`_base.jsonable` can convert, or a `Job` of it, or a `Task` of it, which the shell runs with `runTask`.
"games.add_month" is `add_month` in `ops/games.py`.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

# A group is imported when it is first called, so that a verdict waits for no other.
GROUPS = (
    *("games", "files", "stored", "report", "export", "verdict", "news", "stop", "comparisons", "tonight"),
    *("scan", "mistakes", "practice", "browse", "plan", "progress", "calculator", "breaks", "tasks"),
    *("listing", "openings", "opponents", "review", "analysis"),
)

Operation = TypeVar("Operation", bound=Callable[..., object])

_registered: dict[str, Callable[..., object]] = {}


def operation(function: Operation) -> Operation:
    _registered[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def find(name: str) -> Callable[..., object]:
    """Raises KeyError for a name that is not registered."""
    if (group := name.partition(".")[0]) in GROUPS:
        import_module(f"tiltclock._worker.ops.{group}")
    return _registered[name]


def every_operation() -> dict[str, Callable[..., object]]:
    for group in GROUPS:
        import_module(f"tiltclock._worker.ops.{group}")
    return dict(sorted(_registered.items()))
