"""Which games are set beside which. Nothing here looks at how a game went."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from tiltclock._base.arrays import Bools, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import DAY_S, day_number, day_of
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import session_ids
from tiltclock._stats.sessions import is_enough
from tiltclock._text.times import date_of

DAYS = 30
_AMPLE = 45  # games: enough even when some have no clocks or cannot be scanned


@dataclass(frozen=True)
class Periods:
    """Both periods' games of one pool, so that a move from bullet to rapid does not pass for progress."""

    selection: Selection
    later: Bools
    is_cut: bool  # a period had more games than are taken

    @property
    def sitting(self) -> Ints:
        return session_ids(self.selection.games)


def periods(selection: Selection, since: date | None) -> Periods:
    """The days from `since`, or else the 30 that end with the newest game, and as many before them.

    The earlier period is at least 30 days, and reaches further back if that gives it enough games to judge.
    """
    if not len(selection.games):
        raise InputError("The filters leave no games to compare.", "no_games")
    day, pool = day_number(selection.local_s), selection.games.pool
    last_day = int(day.max())
    first_day = last_day - DAYS + 1 if since is None else day_of(since)
    if first_day > last_day:
        message = f"There is no game since then: your newest here is from {date_of(last_day * DAY_S)}."
        raise InputError(message, "no_games")
    is_later = day >= first_day
    before, after = (np.bincount(pool[side], minlength=pool.max() + 1) for side in (~is_later, is_later))
    chosen = pool == np.lexsort((after, np.minimum(before, after)))[-1]
    later, earlier = np.flatnonzero(chosen & is_later), np.flatnonzero(chosen & ~is_later)
    taken = int(np.count_nonzero(day[earlier] >= first_day - max(DAYS, last_day - first_day + 1)))
    is_cut = max(taken, len(later)) > SCANNED_GAMES
    earlier, later = earlier[-SCANNED_GAMES:], later[-SCANNED_GAMES:]
    sitting = session_ids(selection.games)[earlier]
    if not (taken and is_enough(sitting[-taken:])):
        taken = next((n for n in range(max(taken, _AMPLE), len(earlier)) if is_enough(sitting[-n:])), SCANNED_GAMES)
    rows = np.concatenate([earlier[-taken:], later])
    return Periods(selection.take(rows), is_later[rows], is_cut)
