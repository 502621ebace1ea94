"""When the player plays, and for how long."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Ints
from tiltclock._base.localtime import WEEKDAYS, hour_of, weekday_of
from tiltclock._games.context import context_of
from tiltclock._games.recent import recent
from tiltclock._games.selection import Selection
from tiltclock._text.numbers import count, percent
from tiltclock._text.shapes import Highlight
from tiltclock._text.times import duration

ANCHOR = "sessions"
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
    hours, share = _busiest_hours(grid, "your")
    text = f"You play most {hours}: {share}. Your busiest day is {WEEKDAYS[day]}, with {grid[day].sum():,}."
    return Activity(grid.tolist(), text)


def activity_highlights(selection: Selection) -> list[Highlight]:
    """Plain counts of recent play, for a player about whom there is little else to say."""
    games = selection.games
    lately = recent(games.start_s) & (games.session >= 0)
    if not lately.any():
        return []
    rows = selection.rows[lately]
    openers = rows[np.diff(games.session[lately], prepend=-1) != 0]
    everything = selection.everything
    sizes = np.sort(np.bincount(everything.session[everything.session >= 0])[everything.session[openers]])
    lengths_s = np.sort(context_of(everything).session_length_s[openers])
    middle = len(openers) // 2
    usual = f"your usual session is {count(int(sizes[middle]), 'game')}"
    sessions = (
        f"Over your last {count(len(openers), 'session')}, the usual one took {duration(lengths_s[middle])} and the "
        f"longest ran to {count(int(sizes[-1]), 'game')}."
    )
    hours, share = _busiest_hours(_grid(selection, lately), "your last")
    return [
        Highlight("know", usual, sessions, 0.0, "summary", ANCHOR),
        Highlight("know", f"you play most {hours}", f"That is {share}.", 0.0, "summary", ANCHOR),
    ]


def _grid(selection: Selection, which: Bools) -> Ints:
    local_s = selection.local_s[which]
    return np.bincount(24 * weekday_of(local_s) + hour_of(local_s), minlength=7 * 24).reshape(7, 24)


def _busiest_hours(grid: Ints, whose: str) -> tuple[str, str]:
    """The three hours with the most games, and how many those are."""
    by_hour = grid.sum(axis=0)
    spans = np.sum([np.roll(by_hour, -shift) for shift in range(_SPAN_HOURS)], axis=0)
    first, total = int(np.where(by_hour > 0, spans, 0).argmax()), int(grid.sum())
    hours = f"from {first:02}:00 to {(first + _SPAN_HOURS) % 24:02}:00"
    return hours, f"{spans[first]:,} of {whose} {count(total, 'game')} ({percent(spans[first] / total)})"
