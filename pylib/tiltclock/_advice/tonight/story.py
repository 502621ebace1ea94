"""The session under way in two sentences: how it has gone, and how usual that is for this player."""

import numpy as np

from tiltclock._advice.tonight.session import CurrentSession
from tiltclock._base.arrays import Floats
from tiltclock._games.examples import results_of
from tiltclock._games.pools import changes_by_pool
from tiltclock._games.timeline import Timeline
from tiltclock._stats.evidence import MIN_SESSIONS
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.numbers import of_last, signed

_NOTABLE = 2  # losses in a row, or games down
_ONE_IN = dict(enumerate(("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 3))


def score_line(session: CurrentSession) -> str:
    """Won 1, lost 3, −17. The rating is left out where more than one has moved."""
    results, changes = results_of(session.games.score), list(changes_by_pool(session.listed).values())
    if len(changes) != 1 or not changes[0]:
        return f"{results}."
    return f"{results}, {signed(changes[0])} so far." if session.entered else f"{results}, {signed(changes[0])}."


def how_usual(session: CurrentSession) -> str:
    """For a session that is going badly, how many earlier ones got as bad. Otherwise nothing."""
    past, run, down = session.past, session.run_of(0), int(np.sum(1 - 2 * session.games.score))
    sessions = count_sessions(past.session)
    if sessions < MIN_SESSIONS or max(run, down) < _NOTABLE:
        return ""
    if run >= _NOTABLE:
        what = "That" if run == len(session.games) else f"Losing {run:,} in a row"
        as_bad = (past.score == 0) & (past.losses_before + 1 >= run)
    else:
        what, as_bad = f"Being {down:,} games down", _games_down(past) >= down
    times = count_sessions(past.session[as_bad])
    if not times:
        return f"{what} has not happened in your last {sessions:,} sessions."
    if times > 1 and (one_in := _ONE_IN.get(round(sessions / times))):
        return f"{what} happens in one of your sessions in {one_in}."
    return f"{what} happened in {of_last(times, sessions, 'session')}."


def _games_down(games: Timeline) -> Floats:
    """After each game, its session's losses less its wins."""
    total = np.concatenate([[0], np.cumsum(1 - 2 * games.score)])
    down: Floats = total[1:] - total[np.arange(len(games)) - games.games_before]
    return down
