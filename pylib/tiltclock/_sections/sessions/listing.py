"""The list of sessions, and the games of one. A session is shown whole, whichever of its games are scored."""

from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Literal
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._base.localtime import WEEKDAYS, day_number, day_of, to_local_s, weekday_of
from tiltclock._games.examples import RESULTS, opponent_of
from tiltclock._games.pools import changes_by_pool
from tiltclock._games.recent import Control
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline, worst_first
from tiltclock._records.record import Ending
from tiltclock._text.numbers import MISSING, count, signed
from tiltclock._text.times import date_of, duration, time_of, zone_name

Order = Literal["worst", "newest"]

PAGE_SIZE = 9
_WORST_SHOWN = 3
HOW = {
    Ending.TIME: " on time",
    Ending.MATE: " by mate",
    Ending.RESIGNATION: " by resignation",
    Ending.ABANDONED: " by abandonment",
    Ending.OTHER: "",
}


@dataclass(frozen=True, slots=True)
class GameLine:
    time: str
    result: str
    opponent: str
    control: str
    rating_change: str
    id: str
    score: float
    description: str  # all of the above in a line


@dataclass(frozen=True, slots=True)
class Session:
    start_s: float
    when: str
    summary: str
    games: list[GameLine]


@dataclass(frozen=True, slots=True)
class SessionPage:
    sessions: list[Session]
    page: int
    pages: int
    position: str


def scored_sessions(selection: Selection) -> list[int]:
    """The sessions that hold a scored game, newest first."""
    scored = selection.games.session
    return [int(number) for number in np.flatnonzero(np.bincount(scored[scored >= 0]))[::-1]]


def session_days(selection: Selection) -> dict[int, int]:
    """The `day_number` on which each session began."""
    numbers, firsts = np.unique(selection.everything.session, return_index=True)
    days = day_number(to_local_s(selection.everything.start_s[firsts], selection.zone))
    return dict(zip(numbers.tolist(), days.tolist(), strict=True))


def worst_sessions(selection: Selection) -> list[Session]:
    """The few in which losses most outnumbered wins."""
    games = selection.everything
    worst = [games.take(games.session == n) for n in worst_first(games, scored_sessions(selection))[:_WORST_SHOWN]]
    return [describe(session, selection.zone) for session in worst if session.score.mean() < 0.5]


def session_page(selection: Selection, page: int, order: Order = "worst", until: date | None = None) -> SessionPage:
    """Sessions with a scored game, begun by `until`. Pages count from 0, and one past the end gives the last."""
    everything, numbers = selection.everything, scored_sessions(selection)
    if until:
        days = session_days(selection)
        numbers = [number for number in numbers if days[number] <= day_of(until)]
    if order == "worst":
        numbers = worst_first(everything, numbers)
    pages = ceil(len(numbers) / PAGE_SIZE)
    page = max(0, min(page, pages - 1))
    first = page * PAGE_SIZE
    shown = [describe(everything.take(everything.session == n), selection.zone) for n in numbers[first:][:PAGE_SIZE]]
    position = count(len(numbers), "session") if shown else ""
    if pages > 1:
        position = f"{first + 1:,} to {first + len(shown):,} of {position}"
    return SessionPage(shown, page, pages, position)


def describe(games: Timeline, zone: ZoneInfo) -> Session:
    """`games` are those of one session."""
    local_s = to_local_s(games.start_s, zone)
    when = f"{WEEKDAYS[weekday_of(local_s)[0]][:3]} {date_of(local_s[0])}, {time_of(local_s[0])} {zone_name(zone)}"
    parts = [count(len(games), "game"), tally(games.score.tolist()), duration(games.end_s.max() - games.start_s[0])]
    if changes := changes_by_pool(games):
        names = changes if len(changes) > 1 else ["rating"]
        moved = zip(names, changes.values(), strict=True)
        parts.append(", ".join(f"{name}\N{NO-BREAK SPACE}{signed(by) if by else 'unchanged'}" for name, by in moved))
    lines = [game_line(games, row, local_s[row]) for row in range(len(games))]
    return Session(float(games.start_s[0]), when, " · ".join(parts), lines)


def tally(scores: list[float]) -> str:
    """3 won, 1 drawn, 2 lost."""
    counts = {word: scores.count(score) for word, score in (("won", 1), ("drawn", 0.5), ("lost", 0))}
    return ", ".join(f"{n} {word}" for word, n in counts.items() if n)


def game_line(games: Timeline, row: int, local_s: float) -> GameLine:
    record, rating, change = games.record[row], games.opponent_rating[row], games.rating_change[row]
    name = opponent_of(record, games.white[row]) or "Anonymous"
    control = Control(record.base_s, record.increment_s).label if record.base_s else record.time_class
    result = RESULTS[games.score[row]] + HOW[record.ending]
    opponent = name if np.isnan(rating) else f"{name} ({rating:.0f})"
    return GameLine(
        time=time_of(local_s),
        result=result,
        opponent=opponent,
        control=control,
        rating_change=MISSING if np.isnan(change) else signed(change),
        id=record.id,
        score=float(games.score[row]),
        description=f"{result} against {opponent}, {control}, at {time_of(local_s)}",
    )
