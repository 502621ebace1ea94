"""The session under way, and whether the next game would be within the limit."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Literal
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._advice.tonight.limit import Limit, describe, format_limit, parts_of
from tiltclock._games.examples import RESULTS
from tiltclock._games.selection import Selection, next_game
from tiltclock._games.timeline import SESSION_GAP_S, Timeline
from tiltclock._sections.sessions import listing as sessions
from tiltclock._text.numbers import MISSING, count, halves
from tiltclock._text.shapes import Figure
from tiltclock._text.times import duration


@dataclass(frozen=True, slots=True)
class Rule:
    label: str
    text: str
    code: str  # as kept in links


@dataclass(frozen=True, slots=True)
class Status:
    state: Literal["within", "stop", "no_limit"]
    headline: str
    reason: str
    rule: Rule | None
    is_playing: bool
    figures: list[Figure]
    session: sessions.Session | None  # the one under way, or else the latest
    age: str


def status(games: Timeline, zone: ZoneInfo, now_s: float, own: Limit | None, found: Limit | None) -> Status:
    """The player's own limit, where there is one, replaces the one that was found."""
    latest = games.take((games.session >= 0) & (games.session == games.session.max(initial=0)))
    is_playing = bool(len(latest) and now_s - latest.end_s.max() < SESSION_GAP_S)
    tonight = latest.take(np.full(len(latest), is_playing))
    elapsed_s = max(now_s, tonight.end_s.max()) - tonight.start_s[0] if is_playing else 0.0
    limit = own or found
    state: Literal["within", "stop", "no_limit"]
    if limit is None:
        state, headline = "no_limit", "No limit set"
        reason = "Your games give no rule for when to stop. You can set one of your own."
    elif reasons := _reasons_to_stop(limit, next_game(games, zone, now_s)):
        state, headline, reason = "stop", "Stop", " ".join(reasons)
    else:
        state, headline, reason = "within", "Within your limit", _room_left(limit, tonight, elapsed_s)
    return Status(
        state=state,
        headline=headline,
        reason=reason,
        rule=rules(own, found)[0] if limit else None,
        is_playing=is_playing,
        figures=_figures(tonight, elapsed_s) if is_playing else [],
        session=sessions.describe(latest, zone) if len(latest) else None,
        age=_age(latest, now_s),
    )


def rules(own: Limit | None, found: Limit | None) -> list[Rule]:
    """The limits that there are, each marked with where it came from. The first one applies."""
    limits = {"Your own limit": own, "Found in your games": found}
    return [Rule(label, describe(limit), format_limit(limit)) for label, limit in limits.items() if limit]


def _run_of(score: float, tonight: Timeline) -> int:
    """How many of the latest games in a row had this result."""
    return len(list(takewhile(lambda result: result == score, tonight.score[::-1].tolist())))


def _reasons_to_stop(limit: Limit, upcoming: Selection) -> list[str]:
    return [part.reason for part in parts_of(limit) if part.reached(upcoming)[0]]


def _room_left(limit: Limit, tonight: Timeline, elapsed_s: float) -> str:
    if not len(tonight):
        return "No session is under way."
    used = [
        (limit.games, len(tonight), "games"),
        (limit.losses, int(np.sum(tonight.score == 0)), "losses"),
        (limit.streak, _run_of(0, tonight), "losses in a row"),
        (limit.minutes, int(elapsed_s // 60), "minutes"),
    ]
    parts = [f"{so_far} of {most} {noun}" for most, so_far, noun in used if most and most > 1]
    return f"So far: {', '.join(parts) or count(len(tonight), 'game')}."


def _figures(tonight: Timeline, elapsed_s: float) -> list[Figure]:
    points, last = float(tonight.score.sum()), float(tonight.score[-1])
    change = sessions.rating_change(tonight)
    return [
        Figure("Games", str(len(tonight)), ""),
        Figure("Score", f"{halves(points)} of {len(tonight)}", sessions.tally(tonight)),
        Figure("Rating", change, "not known" if change == MISSING else ""),
        Figure("Minutes", str(int(elapsed_s // 60)), ""),
        Figure("Streak", f"{RESULTS[last]} {_run_of(last, tonight)}", ""),
    ]


def _age(latest: Timeline, now_s: float) -> str:
    if not len(latest):
        return "None of these games has a time of day."
    ago_s = now_s - latest.end_s.max()
    newest = f"Your newest game here ended {duration(ago_s) + ' ago' if ago_s >= 60 else 'just now'}."
    lags = any(account.startswith("chesscom:") for account in latest.accounts)
    return f"{newest} Chess.com can be slow to list new games, sometimes by hours." if lags else newest
