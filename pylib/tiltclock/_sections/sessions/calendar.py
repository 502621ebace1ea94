"""The days on which the player played. A session belongs to the day on which it began, even past midnight."""

from calendar import monthrange
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np

from tiltclock._base.localtime import DAY_S
from tiltclock._games.selection import Selection
from tiltclock._sections.sessions.listing import scored_sessions, session_days, tally
from tiltclock._text.times import date_of, month_of


@dataclass(frozen=True, slots=True)
class Day:
    date: str  # ISO
    net: int  # wins less losses
    text: str


@dataclass(frozen=True, slots=True)
class Month:
    name: str
    first_weekday: int  # 0 for Monday
    days: list[Day | None]  # None where no session began


def months_played(selection: Selection) -> list[Month]:
    """The months with a session, newest first."""
    games = selection.everything.take(np.isin(selection.everything.session, scored_sessions(selection)))
    days, scores = session_days(selection), defaultdict[int, list[float]](list)
    for session, score in zip(games.session.tolist(), games.score.tolist(), strict=True):
        scores[days[session]].append(score)
    months: dict[str, Month] = {}
    for day, results in sorted(scores.items(), reverse=True):
        when, name = datetime.fromtimestamp(day * DAY_S, UTC), month_of(day * DAY_S)
        first_weekday, length = monthrange(when.year, when.month)
        month = months.setdefault(name, Month(name, int(first_weekday), [None] * length))
        net, text = results.count(1) - results.count(0), f"{date_of(day * DAY_S)}: {tally(results)}"
        month.days[when.day - 1] = Day(when.date().isoformat(), net, text)
    return list(months.values())
