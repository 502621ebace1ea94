"""One history under one set of filters, with every section that has been worked out for it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tiltclock._base.jobs import Job
from tiltclock._games.filters import Filters
from tiltclock._games.history import History
from tiltclock._games.selection import select
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, usable_method

P = ParamSpec("P")
T = TypeVar("T")


class FeatureState(dict[Callable[[], Any], Any]):
    """State that each feature keeps for itself, by class, so that its holder need not import the feature."""

    def of(self, kind: Callable[[], T]) -> T:
        """The one instance of this class, made when it is first asked for."""
        if kind not in self:
            self[kind] = kind()
        state: T = self[kind]
        return state


class Analysis:
    def __init__(self, history: History, filters: Filters, timezone: str = "UTC", method: str = DEFAULT_METHOD) -> None:
        self.history = history
        self.selection = select(history, filters, timezone)
        self.method = usable_method(self.selection.games, method)
        self.player_state = FeatureState()  # what outlasts a change of filters, such as an engine's findings
        self._running: dict[Hashable, Job[Any]] = {}
        self._done: dict[Hashable, Any] = {}

    def once(self, key: Hashable, start: Callable[[], Job[T]]) -> Job[T]:
        """Callers share one job, so whichever is stepped moves it on, and one that is dropped loses nothing."""
        while key not in self._done:
            job = self._running.pop(key, None) or start()
            try:
                progress = next(job)
            except StopIteration as done:
                self._done[key] = done.value
            else:
                self._running[key] = job
                yield progress
        result: T = self._done[key]
        return result


def section(work: Callable[Concatenate[Analysis, P], Job[T]]) -> Callable[Concatenate[Analysis, P], Job[T]]:
    """Do this work once for each analysis and set of arguments."""

    @wraps(work)
    def cached(analysis: Analysis, /, *args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return analysis.once((work, args, *kwargs.items()), lambda: work(analysis, *args, **kwargs))

    return cached
