"""What the engine should look at next, so that the first board comes soon and the rest in order of use."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from tiltclock._advice.fix import best_repeat, best_single
from tiltclock._advice.mistakes import Mistake
from tiltclock._engine.queue import ScanTask
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.move import PlayedMove
from tiltclock._sections.mistakes.repeats import RepeatedMove, repeats, to_confirm

_SCREENED_AT_ONCE = 24


@dataclass(frozen=True, slots=True)
class Agenda:
    """It keeps no state of its own: whatever the cache lacks is still to do, so a scan can stop anywhere."""

    cache: EvaluationCache
    repeated_moves: list[RepeatedMove]
    scanned: Selection  # the games to scan

    def tasks(self) -> Iterator[ScanTask]:
        """Everything that can be started now, most useful first. It is all done when there is none."""
        yield from self._screens()
        if isinstance(needed := self.fix(), list):
            yield from map(self._confirm, needed)
        yield from self._games(losses=True)
        yield from map(self._confirm, to_confirm(self.repeated_moves, self.cache, "inaccuracy"))
        yield from self._games(losses=False)

    def fix(self) -> Mistake | list[PlayedMove]:
        """The position to fix or, until there is one, the moves whose deep look it waits for."""
        if any(self._screens()):  # a costlier repeat may yet turn up, but an engine that is free can make a start
            return to_confirm(self.repeated_moves, self.cache, "mistake")
        if found := best_repeat(repeats(self.repeated_moves, self.cache)):
            return found
        if waiting := to_confirm(self.repeated_moves, self.cache, "mistake"):
            return waiting
        is_over = all(map(self.cache.has, self.scanned.games.record))
        single = best_single(self.cache.among(self.scanned), last_resort=is_over)
        if single is None:
            return []
        return single if single.evaluation.is_deep else [single.move]

    def repeats_are_known(self) -> bool:
        return not (any(self._screens()) or to_confirm(self.repeated_moves, self.cache, "inaccuracy"))

    def _screens(self) -> Iterator[ScanTask]:
        for first in range(0, len(self.repeated_moves), _SCREENED_AT_ONCE):
            batch = [each.move for each in self.repeated_moves[first : first + _SCREENED_AT_ONCE]]
            if unseen := [move for move in batch if move not in self.cache.moves]:
                yield ScanTask(("screen", batch[0]), partial(self.cache.screen, unseen))

    def _confirm(self, move: PlayedMove) -> ScanTask:
        return ScanTask(move, partial(self.cache.confirm, move))

    def _games(self, *, losses: bool) -> Iterator[ScanTask]:
        games = self.scanned.games
        for row in np.flatnonzero((games.score == 0) == losses)[::-1].tolist():
            if self.cache.needs_scan(record := games.record[row], is_loss=losses):
                yield ScanTask(record.id, partial(self.cache.scan, record, is_loss=losses))


def games_to_scan(selection: Selection, wanted: int, also: Container[str] = ()) -> Selection:
    """The newest `wanted` that have moves, and any others of those whose ids are in `also`."""
    rows = np.flatnonzero(standard_with_moves(selection.games))
    older, records = rows[: max(0, len(rows) - wanted)], selection.games.record
    return selection.take(np.setdiff1d(rows, [row for row in older.tolist() if records[row].id not in also]))
