"""What the worker holds between calls: the games of one search, and their analysis."""

from collections.abc import Callable, Collection
from datetime import UTC, tzinfo
from typing import TYPE_CHECKING, Any, TypeVar

from tiltclock._base.errors import InputError
from tiltclock._base.localtime import find_zone
from tiltclock._games.history import History, build_history
from tiltclock._games.table import Gap
from tiltclock._records.readers.capacity import check_games
from tiltclock._records.record import Batch
from tiltclock._report.analysis import Analysis

if TYPE_CHECKING:
    from tiltclock._board.reviews import Reviews

T = TypeVar("T")


class Workspace:
    def __init__(self) -> None:
        self.batches: dict[str, Batch] = {}  # keys are a source, a slash, and a name within it
        self.gaps: dict[str, Gap] = {}
        self._zone: tzinfo = UTC
        self.clear()

    def clear(self, keep: Collection[str] = ()) -> None:
        """Forget everything but the games of these sources."""
        self.players: list[str] = []
        self.batches = {key: batch for key, batch in self.batches.items() if key.partition("/")[0] in keep}
        self.gaps = {key: gap for key, gap in self.gaps.items() if key.partition("/")[0] in keep}
        self._history: History | None = None
        self._analysis: Analysis | None = None
        self.reviews: Reviews | None = None
        self._kept: dict[Callable[[], Any], Any] = {}

    def put(self, key: str, batch: Batch) -> None:
        """Add games. They replace whatever had the same key, be it an older copy or a gap."""
        check_games(self.game_count - len(self.batches.get(key, ())) + len(batch))
        self.batches[key] = batch
        self.gaps.pop(key, None)
        self._history = None

    def put_gap(self, key: str, gap: Gap) -> None:
        if key not in self.batches:
            self.gaps[key] = gap
            self._history = None

    def use_zone(self, name: str) -> None:
        """Read local dates in this time zone. The history is built again only if it has any."""
        zone = find_zone(name)
        if zone != self._zone and self._history and self._history.notes:
            self._history = None
        self._zone = zone

    @property
    def game_count(self) -> int:
        return sum(map(len, self.batches.values()))

    def state(self, kind: Callable[[], T]) -> T:
        """The one instance of a feature's own state. It lasts until the next search."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        kept: T = self._kept[kind]
        return kept

    @property
    def history(self) -> History:
        if self._history is None:
            self._history = build_history(self.batches.values(), self.players, list(self.gaps.values()), self._zone)
        return self._history

    @property
    def analysis(self) -> Analysis:
        """The one that the page is showing. Every later section is about the same games."""
        if self._analysis is None:
            raise InputError("No games are loaded.", "no_report")
        self._analysis.reviews = self.reviews
        return self._analysis

    @analysis.setter
    def analysis(self, analysis: Analysis) -> None:
        self._analysis = analysis
