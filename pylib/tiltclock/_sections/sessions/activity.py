"""When the player plays, and for how long."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Ints
from tiltclock._base.localtime import WEEKDAYS, hour_of, weekday_of
from tiltclock._games.selection import Selection
from tiltclock._text.numbers import count
from tiltclock._text.times import zone_name

_SPAN_HOURS = 3


@dataclass(frozen=True, slots=True)
class Activity:
    games_by_hour: list[list[int]]  # Monday to Sunday, each from 00:00 to 23:00
    text: str


def activity(selection: Selection) -> Activity | None:
    """None when no game has a time of day."""
    timed = selection.games.session >= 0
    if not timed.any():
        return None
    grid = _grid(selection, timed)
    day = int(grid.sum(axis=1).argmax())
    hours, share = _busiest_hours(grid)
    text = f"You play most {hours} {zone_name(selection.zone)}: {share}. Your busiest day is {WEEKDAYS[day]}."
    return Activity(grid.tolist(), text)


def _grid(selection: Selection, which: Bools) -> Ints:
    local_s = selection.local_s[which]
    return np.bincount(24 * weekday_of(local_s) + hour_of(local_s), minlength=7 * 24).reshape(7, 24)


def _busiest_hours(grid: Ints) -> tuple[str, str]:
    """The three hours with the most games, and how many those are."""
    by_hour = grid.sum(axis=0)
    spans = np.sum([np.roll(by_hour, -shift) for shift in range(_SPAN_HOURS)], axis=0)
    first, total = int(np.where(by_hour > 0, spans, 0).argmax()), int(grid.sum())
    hours = f"from {first:02}:00 to {(first + _SPAN_HOURS) % 24:02}:00"
    return hours, f"{spans[first]:,} of {count(total, 'game')}"
