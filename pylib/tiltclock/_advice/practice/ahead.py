"""How practice will open on each of the coming days. It is stored, so that the next visit waits for nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tiltclock._advice.practice.preview import RoundPreview, preview
from tiltclock._advice.practice.puzzle import Puzzle, puzzle_for
from tiltclock._advice.practice.recurrences import Recurrence
from tiltclock._advice.practice.rounds import Pick, Picker
from tiltclock._advice.practice.today import Today, today
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import DAY_S

_DAYS = 15


@dataclass(frozen=True, slots=True)
class DayAhead:
    date: str  # 2025-03-09
    today: Today
    keys: list[str]  # what its round begins with: those that are due, or else one that is new
    preview: RoundPreview


@dataclass(frozen=True, slots=True)
class Ahead:
    days: list[DayAhead]
    puzzles: list[Puzzle]  # the first of each day
    unready: str | None  # a new position that needs its deep look before it can be among them


def ahead(picker: Picker, practised: set[int], met: Sequence[Recurrence]) -> Job[Ahead]:
    """If nothing more is answered meanwhile."""
    days: list[DayAhead] = []
    new: Pick | None = None
    for day in range(picker.today, picker.today + _DAYS):
        then = replace(picker, today=day)
        if not (keys := then.first_due()):
            new = new or (yield from then.pick({}))
            keys = [new.key] if new.key and new.is_ready else []
        standing = today(then, practised, met, has_positions=bool(keys or (new and new.key)), scanning=False)
        date = datetime.fromtimestamp(day * DAY_S, UTC).date().isoformat()
        days.append(DayAhead(date, standing, keys, preview(replace(then, taken=keys))))
        yield len(days) / _DAYS
    firsts = dict.fromkeys(key for day in days for key in day.keys[:1])
    puzzles = [puzzle for key in firsts if (puzzle := puzzle_for(picker.index, key))]
    return Ahead(days, puzzles, new.key if new and not new.is_ready else None)
