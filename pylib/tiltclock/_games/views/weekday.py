"""Day of week: the day on which a game started."""

from tiltclock._base.localtime import WEEKDAYS, weekday_of
from tiltclock._games.views.view import Comparison, View

VIEW = View(
    name="weekday",
    title="Day of week",
    topic="on certain days",
    labels=WEEKDAYS,
    comparisons=tuple(Comparison(index, day, f"on {day}s", "on other days") for index, day in enumerate(WEEKDAYS)),
    group_of=lambda selection: weekday_of(selection.local_s),
    anywhere="on any of your usual days",
)
