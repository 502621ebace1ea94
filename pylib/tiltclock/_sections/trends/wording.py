"""The trends, as the page tells them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tiltclock._base.arrays import Floats
from tiltclock._base.localtime import DAY_S, monday_of
from tiltclock._games.pools import pool_name
from tiltclock._games.selection import Selection
from tiltclock._sections.trends.series import FEWEST_IN_A_POINT, Metric, Period, Series, Unit, series
from tiltclock._stats.evidence import direction
from tiltclock._text.numbers import count, rate
from tiltclock._text.times import date_of, dates_between, month_of, months_between


class _Words(NamedTuple):
    title: str
    figure: str  # a format
    reading: str
    sign: int  # of a change for the better
    reach: float  # the axis goes at least this far either side of the mean, so that noise is not drawn as a cliff
    most: float


_WORDS: dict[Metric, _Words] = {
    "accuracy": _Words("Accuracy", "{:.0f}", "{figure} over {games}", 1, 8, 100),
    "blunders": _Words("Blunders a game", "{:.1f}", "{figure} a game over {games}", -1, 1, float("inf")),
    "converted": _Words("Won positions converted", "{:.0%}", "{rate}", 1, 0.25, 1),
}
_UNITS: dict[Unit, str] = {"month": "By month", "week": "By week", "run": "In runs of games"}


@dataclass(frozen=True, slots=True)
class TrendPoint:
    x: int
    y: float
    tick: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Trend:
    metric: Metric
    title: str
    figure: str  # "2.4 → 1.7" only for a change beyond chance
    verdict: int  # 1 for better, −1 for worse
    caption: str
    mean: float
    axis: list[float]  # values that it takes in
    points: list[TrendPoint]  # none, or two and more


@dataclass(frozen=True, slots=True)
class Trends:
    basis: str
    trends: list[Trend]  # empty with too few games for a line


def trends_section(selection: Selection, by_game: Mapping[Metric, Floats]) -> Trends:
    """`selection` is of one pool, and each of its games has been scanned."""
    if len(selection.games) < 2 * FEWEST_IN_A_POINT:
        return Trends(f"Trends begin at {2 * FEWEST_IN_A_POINT} scanned games of one time class.", [])
    games = count(len(selection.games), f"{pool_name(selection.games, 0)} game")
    found = {metric: series(selection, values) for metric, values in by_game.items()}
    trends = [_trend(metric, each) for metric, each in found.items() if len(each.values)]
    return Trends(f"{games}, {months_between(selection.local_s[0], selection.local_s[-1])}", trends)


def _trend(metric: Metric, found: Series) -> Trend:
    words, mean, halves = _WORDS[metric], float(found.values.mean()), found.halves
    verdict = words.sign * direction(halves.gap) if halves else 0
    figure, unit = words.figure.format(mean), _UNITS[found.unit]
    caption = f"{unit}. No clear change." if halves else f"{unit}. Too few to judge."
    if halves and verdict:
        figure = f"{words.figure.format(halves.outside)} → {words.figure.format(halves.inside)}"
        caption = f"{unit}. {'Better' if verdict > 0 else 'Worse'} in the newer half."
    if not found.periods:
        caption = f"{_reading(words, found.values)}. A line takes {2 * FEWEST_IN_A_POINT}."
    axis = [max(0.0, mean - words.reach), min(words.most, mean + words.reach)]
    points = [_point(words, found.unit, period) for period in found.periods]
    return Trend(metric, words.title, figure, verdict, caption, mean, axis, points)


def _point(words: _Words, unit: Unit, period: Period) -> TrendPoint:
    first_s, last_s = period.local_s[0], period.local_s[-1]
    monday = date_of(monday_of(int(first_s // DAY_S)) * DAY_S)
    month, year = month_of(first_s).split()
    title, tick = {
        "month": (f"{month} {year}", f"{month[:3]} {year}"),
        "week": (f"Week of {monday}", _short(monday)),
        "run": (dates_between(first_s, last_s), _short(date_of(last_s if period.place else first_s))),
    }[unit]
    return TrendPoint(period.place, float(period.values.mean()), tick, title, _reading(words, period.values))


def _reading(words: _Words, values: Floats) -> str:
    figure, games = words.figure.format(values.mean()), count(len(values), "game")
    return words.reading.format(figure=figure, games=games, rate=rate(values.sum(), len(values)))


def _short(date: str) -> str:
    """3 Mar."""
    day, month, _ = date.split()
    return f"{day} {month[:3]}"
