"""What the worker holds between calls: the games of one search, and their analysis."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import UTC, tzinfo
from typing import TypeVar

from tiltclock._base.errors import InputError
from tiltclock._base.localtime import find_zone
from tiltclock._games.history import History, build_history
from tiltclock._records.readers.limits import check_games
from tiltclock._records.record import Batch
from tiltclock._report.analysis import Analysis, FeatureState
from tiltclock._worker.missing import Missing, describe, gaps
from tiltclock._worker.player_names import place_names

T = TypeVar("T")


class Workspace:
    def __init__(self) -> None:
        self.batches: dict[str, Batch] = {}  # keys are a source, a slash, and a name within it
        self._zone: tzinfo = UTC
        self.clear()

    def clear(self, keep: Collection[str] = ()) -> None:
        """Forget everything but the games of these sources."""
        self.accounts: list[str] = []
        self.names: list[str] = []  # given for the files
        loses_games = any(batch.records for key, batch in self.batches.items() if key.partition("/")[0] not in keep)
        self.batches = {key: batch for key, batch in self.batches.items() if key.partition("/")[0] in keep}
        self.game_count = sum(map(len, self.batches.values()))
        self._missing: Mapping[str, Missing] = {}
        self._history: History | None = None
        self._analysis: Analysis | None = None
        self._state = FeatureState()
        if loses_games or not keep:  # findings go with their games, and outlast the adding of a source
            self._player_state = FeatureState()

    def put(self, key: str, batch: Batch) -> None:
        """Add games. They replace whatever had the same key."""
        games = self.game_count - len(self.batches.get(key, ())) + len(batch)
        check_games(games)
        self.batches[key], self.game_count, self._history = batch, games, None

    def remove(self, key: str) -> None:
        gone = self.batches.pop(key, Batch())
        self.game_count -= len(gone)
        if gone.records:
            self._player_state = FeatureState()
        self._history = None

    def note_missing(self, by_source: Mapping[str, Missing]) -> None:
        if by_source != self._missing:
            self._missing, self._history = by_source, None

    def use_zone(self, name: str) -> None:
        """Read local dates in this time zone. The history is built again only if it has any."""
        zone = find_zone(name)
        if zone != self._zone and self._history and self._history.notes:
            self._history = None
        self._zone = zone

    @property
    def players(self) -> list[str]:
        return place_names(self.accounts, self.names, self.batches.values())

    @property
    def missing(self) -> dict[str, str]:
        """In words, for each source that lacks something."""
        said = {source: describe(source, missing, self.batches) for source, missing in self._missing.items()}
        return {source: words for source, words in said.items() if words}

    def state(self, kind: Callable[[], T]) -> T:
        """The one instance of a feature's own state. It lasts until the next search."""
        return self._state.of(kind)

    @property
    def history(self) -> History:
        if self._history is None:
            holes = [gap for source, missing in self._missing.items() for gap in gaps(source, missing, self.batches)]
            history = build_history(self.batches.values(), self.players, holes, self._zone)
            self._history = replace(history, missing=tuple(self.missing.values()))
        return self._history

    @property
    def analysis(self) -> Analysis:
        """The one that the page is showing. Every later section is about the same games."""
        if self._analysis is None:
            raise InputError("No games are loaded.", "no_report")
        return self._analysis

    @analysis.setter
    def analysis(self, analysis: Analysis) -> None:
        self._analysis = analysis
        analysis.player_state = self._player_state
