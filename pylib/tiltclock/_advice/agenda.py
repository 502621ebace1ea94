"""What the engine should look at next, so that the first board comes soon and the rest in order of use."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from tiltclock._advice.fix import Fix, best_repeat, best_single
from tiltclock._advice.mistakes import Mistake, from_game, key_mistake
from tiltclock._engine.queue import ScanTask
from tiltclock._games.selection import Selection
from tiltclock._records.record import Record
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
        yield from self._choose_fix()[1]
        yield from self._screens()
        yield from self._games(losses=True)
        yield from map(self._confirm, to_confirm(self.repeated_moves, self.cache, "inaccuracy"))
        yield from self._games(losses=False)

    def fix(self) -> Fix:
        """It has no mistake until all that the choice rests on has been searched."""
        return self._choose_fix()[0]

    def last_loss(self) -> Selection | None:
        """The newest that is not known to be unusable."""
        games = self.scanned.games
        rows = (
            row for row in np.flatnonzero(games.score == 0)[::-1] if games.record[row].id not in self.cache.unusable
        )
        return next((self.scanned.take(np.array([row])) for row in rows), None)

    def repeats_are_known(self) -> bool:
        return not (any(self._screens()) or to_confirm(self.repeated_moves, self.cache, "inaccuracy"))

    def _choose_fix(self) -> tuple[Fix, list[ScanTask]]:
        """The Fix so far, and what it waits for."""
        loss = None
        if lost := self.last_loss():
            if self.cache.needs_scan(record := lost.games.record[0], is_loss=True):
                return Fix(None), [self._scan(record, is_loss=True)]
            (loss,) = self.cache.among(lost)
            if marked := key_mistake(loss):
                if not marked.evaluation.is_deep:
                    return Fix(loss), [self._confirm(marked.evaluation.move)]
                if (mistake := from_game(loss, marked)).is_confirmed:
                    return Fix(loss, mistake), []
        found = self._other_mistake()
        return (Fix(loss), list(map(self._confirm, found))) if isinstance(found, list) else (Fix(loss, found), [])

    def _other_mistake(self) -> Mistake | list[PlayedMove]:
        """A repeat or an earlier blunder or, until there is one, the moves whose deep look it waits for."""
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
                yield self._scan(record, is_loss=losses)

    def _scan(self, record: Record, *, is_loss: bool) -> ScanTask:
        return ScanTask(record.id, partial(self.cache.scan, record, is_loss=is_loss))


def games_to_scan(selection: Selection, wanted: int, also: Iterable[str] = ()) -> Selection:
    """The newest `wanted` that have moves, and any others of those whose ids are in `also`."""
    rows = np.flatnonzero(selection.playable)
    asked = np.isin(rows, [selection.row_of[game_id] for game_id in also if game_id in selection.row_of])
    return selection.take(rows[asked | (np.arange(len(rows)) >= len(rows) - wanted)])
