"""What the worker holds between calls: the games of one search, and the report on them."""

from collections.abc import Callable
from typing import Any, TypeVar

from tiltclock._errors import InputError
from tiltclock._games import Gap
from tiltclock._history import History, build_history
from tiltclock._records import Batch
from tiltclock._report import Report

T = TypeVar("T")


class Workspace:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.players: list[str] = []
        self.batches: dict[str, Batch] = {}
        self.gaps: dict[str, Gap] = {}
        self._history: History | None = None
        self._report: Report | None = None
        self._kept: dict[Callable[[], Any], Any] = {}

    def put(self, key: str, batch: Batch) -> None:
        """Add games. They replace whatever had the same key, be it an older copy or a gap."""
        self.batches[key] = batch
        self.gaps.pop(key, None)
        self._history = None

    def put_gap(self, key: str, gap: Gap) -> None:
        if key not in self.batches:
            self.gaps[key] = gap
            self._history = None

    def state(self, kind: Callable[[], T]) -> T:
        """The one instance of a feature's own state. It lasts until the next search."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        kept: T = self._kept[kind]
        return kept

    @property
    def history(self) -> History:
        if self._history is None:
            self._history = build_history(self.batches.values(), self.players, list(self.gaps.values()))
        return self._history

    @property
    def report(self) -> Report:
        """The report that the page is showing. Every later section is about the same games."""
        if self._report is None:
            raise InputError("No games are loaded.", "no_report")
        return self._report

    @report.setter
    def report(self, report: Report) -> None:
        self._report = report
