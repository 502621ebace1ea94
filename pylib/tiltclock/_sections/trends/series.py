"""One measure over time, and whether it has moved by more than chance."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._base.localtime import day_number, monday_of
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import session_ids
from tiltclock._stats.intervals import critical_z
from tiltclock._stats.sessions import Contrast, contrast

Metric = Literal["accuracy", "blunders", "converted"]
METRICS: tuple[Metric, ...] = get_args(Metric)

Unit = Literal["month", "week", "run"]

FEWEST_IN_A_POINT = 10  # games
_FEWEST_POINTS = 3  # for a unit of the calendar
_MOST_RUNS = 8


@dataclass(frozen=True, slots=True)
class Period:
    place: int  # counted in its unit, so that a period that is left out leaves a gap
    local_s: Floats  # of each of its games
    values: Floats


@dataclass(frozen=True, slots=True)
class Series:
    values: Floats
    unit: Unit
    periods: list[Period]  # oldest first; none unless there are two
    halves: Contrast | None  # the newer half of the games against the older. None with too few


def series(selection: Selection, by_game: Floats) -> Series:
    """NaN leaves a game out. Neither the periods nor the halves depend on how a game went."""
    known = ~np.isnan(by_game)
    values, local_s = by_game[known], selection.local_s[known]
    newer = np.arange(len(values)) >= len(values) // 2
    halves = contrast(values, newer, ~newer, session_ids(selection.games)[known], critical_z(len(METRICS)))
    day = day_number(local_s)
    calendar: dict[Unit, Ints] = {
        "month": day.astype("datetime64[D]").astype("datetime64[M]").astype(np.intp),
        "week": np.array([monday_of(each) // 7 for each in day.tolist()], np.intp),
    }
    for unit, places in calendar.items():
        periods = _periods(places, local_s, values)
        if len(periods) >= _FEWEST_POINTS and 2 * sum(len(each.values) for each in periods) > len(values):
            return Series(values, unit, periods, halves)
    runs = min(_MOST_RUNS, len(values) // FEWEST_IN_A_POINT)
    periods = _periods(np.arange(len(values), dtype=np.intp) * runs // len(values), local_s, values) if runs > 1 else []
    return Series(values, "run", periods, halves)


def _periods(places: Ints, local_s: Floats, values: Floats) -> list[Period]:
    found = (Period(place, local_s[places == place], values[places == place]) for place in sorted(set(places.tolist())))
    return [period for period in found if len(period.values) >= FEWEST_IN_A_POINT]
