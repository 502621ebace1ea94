"""Sessions, streaks and rating changes. They come from all of a player's games, before any filter."""

from dataclasses import dataclass, fields

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.localtime import day_number
from tiltclock._games.table import Games
from tiltclock._records.record import TIME_CLASSES, Timing

SESSION_GAP_S = 3600
DAILY = TIME_CLASSES.index("daily")

_JUMP = 200  # rating points
_NEW_FOR_GAMES = 10
_GLICKO_SLACK = 1.25  # the opponent's rating is listed after the game


@dataclass(frozen=True)
class Timeline(Games):
    """The game table with each game's place in time. Daily games and those with no time of day have -1 throughout."""

    session: Ints
    games_before: Ints  # in the same session: 0 for its first game
    losses_before: Ints  # in a row, in the same session
    rating_change: Floats  # NaN where it cannot be known


def build_timeline(games: Games, session_gap_s: float = SESSION_GAP_S) -> Timeline:
    """A game joins the session when it starts less than `session_gap_s` after the latest end so far."""
    live = np.flatnonzero((games.time_class != DAILY) & (games.timing != Timing.DATE_ONLY))
    opens = np.ones(len(live), dtype=np.bool_)
    opens[1:] = games.start_s[live][1:] - np.maximum.accumulate(games.end_s[live])[:-1] >= session_gap_s
    resets = opens.copy()
    resets[1:] |= games.score[live][:-1] != 0

    def spread(values: Ints) -> Ints:
        column = np.full(len(games), -1, dtype=np.intp)
        column[live] = values
        return column

    return Timeline(
        **{field.name: getattr(games, field.name) for field in fields(Games)},
        session=spread(np.cumsum(opens, dtype=np.intp) - 1),
        games_before=spread(steps_since(opens)),
        losses_before=spread(steps_since(resets)),
        rating_change=_rating_changes(games),
    )


def only_daily(games: Games) -> bool:
    """Daily games are scored only for a player who has no others. Nothing that needs sessions is said of them."""
    return bool(len(games) and np.all(games.time_class == DAILY))


def steps_since(marks: Bools) -> Ints:
    """For each position, how far back the latest mark is: 0 on a mark."""
    position = np.arange(len(marks), dtype=np.intp)
    return position - np.maximum.accumulate(np.where(marks, position, 0))


def _rating_changes(games: Games) -> Floats:
    """As stated, or else the step from the pool's previous rated game. Ratings move when games end, so order by end."""
    change = games.stated_rating_change.copy()
    rows = np.flatnonzero(games.rated & games.listed_after & ~np.isnan(games.rating))
    rows = rows[np.lexsort((games.end_s[rows], games.pool[rows]))]
    earlier, later = rows[:-1], rows[1:]
    joined = games.pool[earlier] == games.pool[later]
    for gap in games.gaps:
        if gap.account in games.accounts:
            across = (games.end_s[earlier] < gap.to_s) & (games.end_s[later] >= gap.from_s)
            joined &= ~(across & (games.account[later] == games.accounts.index(gap.account)))
    step = games.rating[later] - games.rating[earlier]
    joined &= _is_a_result(games, later, step)
    change[later[joined]] = step[joined]
    return change


def _is_a_result(games: Games, rows: Ints, step: Floats) -> Bools:
    """Whether each game could have moved the rating so. A refund, a reset or a missing game is no result.

    The rows are in order within each pool. Only a new rating moves by hundreds, and at most as Glicko (1999) allows
    at its widest deviation: K |score − E| / (1 + q K E (1 − E)), where K = q × 350² and q = ln(10) / 400.
    """
    score, q = games.score[rows], np.log(10) / 400
    expected = 1 / (1 + np.exp(q * (games.opponent_rating[rows] - games.rating[rows] + step)))
    widest_k = q * 350**2
    newcomers = widest_k * np.abs(score - expected) / (1 + q * widest_k * expected * (1 - expected))
    is_new = steps_since(np.diff(games.pool[rows], prepend=-1) != 0) < _NEW_FOR_GAMES
    largest = np.fmax(_JUMP, np.where(is_new, _GLICKO_SLACK * newcomers, 0))
    possible: Bools = (step * (score - 0.5) >= 0) & (np.abs(step) < largest)
    return possible


def session_ids(games: Timeline) -> Ints:
    """Each game's session, from 0. Games with no time of day share one with the rest of their date."""
    untimed = games.session < 0
    if not untimed.any():
        return games.session
    day = day_number(games.start_s)
    return np.where(untimed, games.session.max() + 1 + day - day.min(), games.session)


def worst_first(games: Timeline, sessions: list[int]) -> list[int]:
    """These sessions by wins less losses among `games`, then by rating change. Equals keep their order."""
    timed = games.take(games.session >= 0)
    net, change = (
        np.bincount(timed.session, values).tolist()
        for values in (timed.score - 0.5, np.nan_to_num(timed.rating_change))
    )
    return sorted(sessions, key=lambda session: (net[session], change[session]))
