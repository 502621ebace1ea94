"""When the player plays, and for how long."""

from dataclasses import dataclass
from math import ceil
from statistics import median_low

import numpy as np

from tiltclock._base.arrays import Bools, Ints
from tiltclock._base.localtime import WEEKDAYS, hour_of, weekday_of
from tiltclock._games.selection import Selection
from tiltclock._sections.sessions.listing import scored_sessions
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Bar
from tiltclock._text.times import duration, zone_name

_SPAN_HOURS = 3
_MOST_COLUMNS = 12


@dataclass(frozen=True, slots=True)
class Activity:
    games_by_hour: list[list[int]]  # Monday to Sunday, each from 00:00 to 23:00
    busiest_hours: list[int]
    text: str
    lengths: list[Bar]  # sessions, by their number of games
    length_text: str


def activity(selection: Selection) -> Activity | None:
    """None when no game has a time of day."""
    timed = selection.games.session >= 0
    if not timed.any():
        return None
    grid = _grid(selection, timed)
    day = int(grid.sum(axis=1).argmax())
    busiest, total = _busiest_hours(grid), count(int(grid.sum()), "game")
    hours, share = f"from {busiest[0]:02}:00 to {busiest[-1] + 1:02}:00", f"{grid[:, busiest].sum():,} of {total}"
    text = f"You play most {hours} {zone_name(selection.zone)}: {share}. Your busiest day is {WEEKDAYS[day]}."
    return Activity(grid.tolist(), busiest, text, *_lengths(selection))


def _grid(selection: Selection, which: Bools) -> Ints:
    local_s = selection.local_s[which]
    return np.bincount(24 * weekday_of(local_s) + hour_of(local_s), minlength=7 * 24).reshape(7, 24)


def _busiest_hours(grid: Ints) -> list[int]:
    """The three hours running with the most games."""
    by_hour = grid.sum(axis=0)
    spans = np.sum([np.roll(by_hour, -shift) for shift in range(_SPAN_HOURS)], axis=0)
    first = int(np.where(by_hour > 0, spans, 0).argmax())
    return [(first + shift) % 24 for shift in range(_SPAN_HOURS)]


def _lengths(selection: Selection) -> tuple[list[Bar], str]:
    """A session is measured whole, whichever of its games are scored."""
    games = selection.everything.take(np.isin(selection.everything.session, scored_sessions(selection)))
    _, firsts, sizes = np.unique(games.session, return_index=True, return_counts=True)
    spans_s = np.maximum.reduceat(games.end_s, firsts) - games.start_s[firsts]
    usual = f"{count(median_low(sizes.tolist()), 'game')} and {duration(median_low(spans_s.tolist()))}"
    longest = int(sizes.argmax())
    text = f"Your usual session is {usual}."
    if len(sizes) > 1:
        text += f" Your longest was {count(int(sizes[longest]), 'game')}, in {duration(spans_s[longest])}."
    # Each column holds `width` lengths, and the last the longest tenth or so.
    width = ceil(sorted(sizes.tolist())[int(0.9 * len(sizes))] / _MOST_COLUMNS)
    columns = np.bincount(np.minimum((sizes - 1) // width, _MOST_COLUMNS - 1), minlength=_MOST_COLUMNS).tolist()
    labels = [
        f"{column * width + 1}{'+' * (width > 1 or column == _MOST_COLUMNS - 1)}" for column in range(len(columns))
    ]
    return [Bar(label, n, count(n, "session")) for label, n in zip(labels, columns, strict=True)], text
