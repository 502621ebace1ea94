"""The rating after each game, as a chart draws it."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.localtime import DAY_S
from tiltclock._games.pairing import rating_after
from tiltclock._games.pools import pool_name, shown_rows
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import only_daily, session_ids
from tiltclock._sections.slump.drawdowns import current_pool
from tiltclock._text.numbers import count, signed
from tiltclock._text.times import date_of, short_date

_LATELY_S = 30 * DAY_S


@dataclass(frozen=True, slots=True)
class Curve:
    ratings: list[int]  # after each game
    sessions: list[tuple[int, str]]  # where each ends in `ratings`, and its description
    dates: list[tuple[int, str]]  # for the axis: a place in `ratings`, and its day
    text: str
    pool: str
    title: str  # "Blitz 1006"
    change: int  # in the 30 days up to the last game
    change_text: str


def curve(selection: Selection) -> Curve | None:
    """The ratings that `slump` judges or, where those are too few, the pool's since its last jump."""
    pool = current_pool(selection, shown_rows)
    if pool is None or len(pool.games) < 2:
        return None
    ends = np.flatnonzero(np.diff(session_ids(pool.games), append=-1)).tolist()
    sessions = []
    for first, last in zip([0, *(end + 1 for end in ends)], ends, strict=False):
        moved = signed(float(np.nansum(pool.games.rating_change[first : last + 1])))
        sessions.append((last, f"{date_of(pool.local_s[first])}: {count(last + 1 - first, 'game')}, {moved}"))
    name = pool_name(pool.games, 0)
    ratings = [round(rating) for rating in rating_after(pool.games).tolist()]
    played_in = "" if only_daily(pool.games) else f" in {count(len(sessions), 'session')}"
    text = (
        f"Your {name} rating over {count(len(ratings), 'game')}{played_in}: "
        f"from {ratings[0]} to {ratings[-1]}, with a low of {min(ratings)} and a high of {max(ratings)}."
    )
    lately = int(np.argmax(pool.local_s > pool.local_s[-1] - _LATELY_S))
    change = ratings[-1] - ratings[max(0, lately - 1)]
    since = f"{signed(change) if change else 'Level'} since {short_date(pool.local_s[lately])}"
    title = f"{name[0].upper()}{name[1:]} {ratings[-1]}"
    return Curve(ratings, sessions, _dates(pool.local_s), text, name, title, change, since)


def _dates(local_s: Floats) -> list[tuple[int, str]]:
    """Of the first game, the middle one and the last, each day once."""
    last = len(local_s) - 1
    places = {short_date(local_s[at]): at for at in (last // 2, last, 0)}
    return sorted((at, day) for day, at in places.items())
