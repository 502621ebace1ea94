"""The session under way in words: its games, how it has gone, and how usual that is for this player."""

from dataclasses import replace
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._advice.tonight.session import CurrentSession
from tiltclock._base.arrays import Floats
from tiltclock._games.examples import RESULTS, results_of
from tiltclock._games.pools import changes_by_pool
from tiltclock._games.timeline import Timeline
from tiltclock._sections.sessions.listing import GameLine, Session, describe
from tiltclock._stats.evidence import MIN_SESSIONS
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.numbers import count, of_last, signed

_NOTABLE = 2  # losses in a row, or games down
_ONE_IN = dict(enumerate(("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 3))


def shown_session(session: CurrentSession, zone: ZoneInfo) -> Session | None:
    """The session under way, in which an entry is a game with no id, or else the latest."""
    if not len(session.games):
        return describe(session.latest, zone) if len(session.latest) else None
    # Only the listed games know the rating that came before the session.
    listed = {line.id: line for line in describe(session.listed, zone).games} if len(session.listed) else {}
    whole = describe(session.games, zone)
    lines = [listed.get(line.id, line) if line.id else _entered(line.score) for line in whole.games]
    return replace(whole, summary=count(len(lines), "game"), games=lines)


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


def _entered(score: float) -> GameLine:
    return GameLine("", RESULTS[score], "", "", "", "", score, f"{RESULTS[score]}, entered by you")


def _games_down(games: Timeline) -> Floats:
    """After each game, its session's losses less its wins."""
    total = np.concatenate([[0], np.cumsum(1 - 2 * games.score)])
    down: Floats = total[1:] - total[np.arange(len(games)) - games.games_before]
    return down
