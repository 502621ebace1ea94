"""Time of day: the four-hour block in which a game started."""

import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._base.localtime import hour_of
from tiltclock._games.selection import Selection
from tiltclock._games.view import Comparison, View
from tiltclock._records.record import Timing
from tiltclock._stats.shrinkage import Spread

BLOCK_HOURS = 4
_BLOCKS = [(f"{hour:02}:00", f"{hour + BLOCK_HOURS:02}:00") for hour in range(0, 24, BLOCK_HOURS)]


def _block_of(selection: Selection) -> Ints:
    return np.where(selection.games.timing == Timing.DATE_ONLY, -1, hour_of(selection.local_s) // BLOCK_HOURS)


VIEW = View(
    name="hour",
    order=3,
    limit_part="block",
    title="Time of day",
    topic="at certain hours",
    labels=tuple(f"{start}–{end}" for start, end in _BLOCKS),
    ticks=tuple(f"{start[:2]}–{end[:2]}" for start, end in _BLOCKS),
    comparisons=tuple(
        Comparison(
            index,
            f"{start}–{end}",
            f"from {start} to {end}",
            "at other hours",
            now=f"It is between {start} and {end}.",
            among_players=Spread(0, 0.014),
        )
        for index, (start, end) in enumerate(_BLOCKS)
    ),
    group_of=_block_of,
    names_hours=True,
)
