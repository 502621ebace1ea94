"""What has happened since the player last looked or, failing that, in their last session."""

from dataclasses import dataclass

import numpy as np

from tiltclock._advice.tonight.limit import Limit, broken_sessions
from tiltclock._base.arrays import Ints
from tiltclock._games.examples import results_of
from tiltclock._games.pools import changes_by_pool
from tiltclock._games.selection import Selection, select_rows
from tiltclock._games.timeline import SESSION_GAP_S, Timeline
from tiltclock._sections.sessions.listing import GameLine, describe, scored_sessions
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.numbers import count, signed
from tiltclock._text.times import date_of

_LATEST = 10  # games, for a player who has no sessions
_MOST_IN_STRIP = 14


@dataclass(frozen=True, slots=True)
class News:
    title: str
    when: str
    games: list[GameLine]  # the newest few, oldest first
    earlier: int  # how many more there are
    results: str  # with the rating, and whether the limit was kept
    newest_s: float  # when the player's newest game ended: the next visit's `seen_s`


def new_games(selection: Selection, seen_s: float | None, now_s: float) -> tuple[str, Selection]:
    """A title and its games, whatever the filters. `seen_s` is when the newest game of the last visit ended."""
    games = selection.everything

    def titled(title: str, rows: Ints) -> tuple[str, Selection]:
        return title, select_rows(games, rows, selection.zone)

    if seen_s is not None and len(unseen := np.flatnonzero(games.end_s > seen_s)):
        return titled("Since your last visit", unseen)
    for title, number in zip(("Your last session", "The session before"), scored_sessions(selection), strict=False):
        rows = np.flatnonzero(games.session == number)
        if now_s - games.end_s[rows].max() >= SESSION_GAP_S:  # one that is under way has a card of its own
            return titled(title, rows)
    return "Your latest games", selection.take(np.arange(len(selection.games))[-_LATEST:])


def news(selection: Selection, seen_s: float | None, now_s: float, limit: Limit | None) -> News | None:
    title, new = new_games(selection, seen_s, now_s)
    games = new.games
    if not len(games):
        return None
    first, last = date_of(new.local_s[0]), date_of(new.local_s[-1])
    shown = games.take(np.arange(len(games))[-_MOST_IN_STRIP:])
    sentences = [f"{results_of(games.score)}.", _rating(games), _kept(new, limit, now_s) if limit else ""]
    return News(
        title=title,
        when=first if first == last else f"From {first}",
        games=describe(shown, selection.zone).games,
        earlier=len(games) - len(shown),
        results=" ".join(filter(None, sentences)),
        newest_s=float(selection.everything.end_s.max()),
    )


def _rating(games: Timeline) -> str:
    changes = changes_by_pool(games).items()
    moved = ", ".join(f"{name} rating {signed(change) if change else 'unchanged'}" for name, change in changes)
    return f"{moved[0].upper()}{moved[1:]}." if moved else ""


def _kept(new: Selection, limit: Limit, now_s: float) -> str:
    """Of the sessions that are over."""
    session = new.games.session
    live = new.take((session >= 0) & ~np.isin(session, session[now_s - new.games.end_s < SESSION_GAP_S]))
    if not len(live.games):
        return ""
    sessions, broken = count_sessions(live.games.session), len(broken_sessions(limit, live))
    if sessions == 1:
        return "You played past your limit." if broken else "You stayed within your limit."
    return f"You stayed within your limit in {sessions - broken:,} of {count(sessions, 'session')}."
