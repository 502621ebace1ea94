"""Day of week: the day on which a game started."""

from tiltclock._base.localtime import WEEKDAYS, weekday_of
from tiltclock._games.view import Comparison, View
from tiltclock._stats.shrinkage import Spread

VIEW = View(
    name="weekday",
    order=4,
    limit_part="weekday",
    title="Day of the week",
    topic="on certain days",
    labels=WEEKDAYS,
    ticks=tuple(day[:3] for day in WEEKDAYS),
    comparisons=tuple(
        Comparison(index, day, f"on {day}s", "on other days", now=f"It is {day}.", among_players=Spread(0, 0.009))
        for index, day in enumerate(WEEKDAYS)
    ),
    group_of=lambda selection: weekday_of(selection.local_s),
    needs_time_of_day=False,
)
