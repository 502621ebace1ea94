"""Times, dates and links as the story writes them."""

from datetime import UTC, datetime

import numpy as np

from tiltclock._base.arrays import Bools, Ints
from tiltclock._games.selection import Selection
from tiltclock._records.record import Record
from tiltclock._stats.intervals import wilson
from tiltclock._text.numbers import MISSING, count, month_of, percent, percent_range
from tiltclock._text.shapes import Link

RESULTS = {1.0: "Won", 0.5: "Drew", 0.0: "Lost"}
_EXAMPLES = 3


def clock_face(seconds: float) -> str:
    """1:45."""
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def duration(seconds: float) -> str:
    """40 seconds, 25 minutes, 3 hours or 12 days."""
    for unit, size_s, from_s in (("day", 86_400, 172_800), ("hour", 3600, 7200), ("minute", 60, 90)):
        if seconds >= from_s:
            return count(round(seconds / size_s), unit)
    return count(round(seconds), "second")


def date_of(local_s: float) -> str:
    """3 March 2025."""
    return f"{datetime.fromtimestamp(local_s, UTC).day} {month_of(local_s)}"


def time_of(local_s: float) -> str:
    """21:30."""
    return f"{datetime.fromtimestamp(local_s, UTC):%H:%M}"


def months_between(first_s: float, last_s: float) -> str:
    """March 2025, January to March 2025, or May 2024 to March 2025."""
    first, last = month_of(first_s), month_of(last_s)
    return last if first == last else f"{first.removesuffix(last[-5:])} to {last}"


def share(hits: int, total: int) -> str:
    """50 of 70 (71%, likely 60–81%)."""
    if not total:
        return MISSING
    rate = wilson(hits, total)
    return f"{hits:,} of {total:,} ({percent(rate.value)}, likely {percent_range(rate.low, rate.high)})"


def score_in(points: float, games: int) -> str:
    """41% over 88 games (likely 31–51%)."""
    if not games:
        return MISSING
    rate = wilson(points, games)
    return f"{percent(rate.value)} over {count(games, 'game')} (likely {percent_range(rate.low, rate.high)})"


def opponent_of(record: Record, white: bool) -> str:
    return (record.black if white else record.white).name


def examples(selection: Selection, which: Bools | Ints) -> list[Link]:
    """Links to the latest few of these scored games."""
    games, links = selection.games, []
    for row in np.arange(len(games))[which][::-1][:_EXAMPLES].tolist():
        record: Record = games.record[row]
        if record.url:
            rival = opponent_of(record, games.white[row]) or "an anonymous player"
            label = f"{RESULTS[games.score[row]]} against {rival}, {date_of(selection.local_s[row])}"
            links.append(Link(label, record.url))
    return links
