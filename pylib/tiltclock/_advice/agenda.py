"""What the engine should look at next, so that the first board comes soon and the rest in order of use."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from tiltclock._advice.fix import best_repeat, best_single, repeats_to_confirm
from tiltclock._advice.practice.drills import Drill
from tiltclock._engine.queue import ScanTask
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection
from tiltclock._review.cache import Findings
from tiltclock._review.move import Choice, Look
from tiltclock._review.thresholds import INACCURACY, MISTAKE
from tiltclock._sections.mistakes.repeats import Habit

_SCREENED_AT_ONCE = 24


@dataclass(frozen=True, slots=True)
class Agenda:
    """It keeps no state of its own: whatever the findings lack is still to do, so a scan can stop anywhere."""

    findings: Findings
    habits: list[Habit]
    scanned: Selection  # the games to scan

    def tasks(self) -> Iterator[ScanTask]:
        """Everything that can be started now, most useful first. It is all done when there is none."""
        yield from self._screens()
        if isinstance(needed := self.fix(), list):
            yield from map(self._confirm, needed)
        yield from self._games(lost=True)
        yield from map(self._confirm, repeats_to_confirm(self.habits, self.findings, INACCURACY))
        yield from self._games(lost=False)

    def fix(self) -> tuple[Drill, Look] | list[Choice]:
        """The position to fix or, until there is one, the moves whose deep look it waits for."""
        if any(self._screens()):  # a costlier repeat may yet turn up, but an engine that is free can make a start
            return repeats_to_confirm(self.habits, self.findings, MISTAKE)
        if found := best_repeat(self.habits, self.findings):
            return found
        if waiting := repeats_to_confirm(self.habits, self.findings, MISTAKE):
            return waiting
        is_over = all(map(self.findings.has, self.scanned.games.record))
        single = best_single(self.findings.among(self.scanned), self.findings, last_resort=is_over)
        return [single] if isinstance(single, Choice) else single or []

    def repeats_are_known(self) -> bool:
        return not (any(self._screens()) or repeats_to_confirm(self.habits, self.findings, INACCURACY))

    def _screens(self) -> Iterator[ScanTask]:
        for first in range(0, len(self.habits), _SCREENED_AT_ONCE):
            batch = [habit.choice for habit in self.habits[first : first + _SCREENED_AT_ONCE]]
            if unseen := [choice for choice in batch if choice not in self.findings.looks]:
                yield ScanTask(("screen", batch[0]), partial(self.findings.screen, unseen))

    def _confirm(self, choice: Choice) -> ScanTask:
        return ScanTask(choice, partial(self.findings.confirm, choice))

    def _games(self, *, lost: bool) -> Iterator[ScanTask]:
        games = self.scanned.games
        for row in np.flatnonzero((games.score == 0) == lost)[::-1].tolist():
            if not self.findings.has(record := games.record[row]):
                yield ScanTask(record.id, partial(self.findings.scan, record, bool(games.white[row]) if lost else None))


def games_to_scan(selection: Selection, wanted: int, also: Container[str] = ()) -> Selection:
    """The newest `wanted` that have moves, and any others of those whose ids are in `also`."""
    rows = np.flatnonzero(standard_with_moves(selection.games))
    older, records = rows[: max(0, len(rows) - wanted)], selection.games.record
    return selection.take(np.setdiff1d(rows, [row for row in older.tolist() if records[row].id not in also]))
