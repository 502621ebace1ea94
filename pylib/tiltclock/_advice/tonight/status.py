"""Go or stop: the session under way against the limit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._advice.tonight.entries import Entry
from tiltclock._advice.tonight.limit import Limit, describe, format_limit, has_hours, parts_of
from tiltclock._advice.tonight.meters import Meter, meter
from tiltclock._advice.tonight.questions import EntryQuestion
from tiltclock._advice.tonight.session import CurrentSession, session_at
from tiltclock._advice.tonight.session_words import how_usual, score_line, shown_session
from tiltclock._games.selection import next_game, select_rows
from tiltclock._games.timeline import Timeline
from tiltclock._sections.sessions import listing as sessions
from tiltclock._text.numbers import count
from tiltclock._text.times import duration, zone_name

BAD_RUN = 3  # losses in a row, after which a player with no limit is asked about stopping
_MOST_REASONS = 2
_DUE_FOR_GAMES, _DUE_AT_LEAST_S = 3, 900
_JUST_NOW_S = 60


@dataclass(frozen=True, slots=True)
class Rule:
    label: str
    text: str
    code: str  # as kept in links


@dataclass(frozen=True, slots=True)
class Status:
    state: Literal["within", "stop", "no_limit"]
    word: str  # to be read across a room
    headline: str  # stands alone, as on a button or in the tab's title
    reason: str
    rule: Rule | None
    meters: list[Meter]
    offers_break: bool
    games: int  # in the session under way, entries included
    score: str
    how_usual: str
    entered: int  # entries that are being counted
    entries_note: str
    question: EntryQuestion | None
    session: sessions.Session | None  # the one under way, or else the latest
    age: str
    newest_s: float  # when the newest real game ended
    due: tuple[float, float] | None  # when a game that could reach the limit is likely to end


def status(
    games: Timeline, zone: ZoneInfo, now_s: float, own: Limit | None, found: Limit | None, entries: Sequence[Entry] = ()
) -> Status:
    """The player's own limit, where there is one, replaces the one that was found."""
    session, limit = session_at(games, now_s, entries), own or found
    reason, meters = _judge(limit, session, games, zone, now_s) if limit else ("", [])
    if limit and session.question and not reason:  # in doubt, the reading that stops
        fuller = session_at(games, now_s, entries, count_all=True)
        if (judged := _judge(limit, fuller, games, zone, now_s))[0]:
            session, (reason, meters) = fuller, judged
    tonight, due, is_bad = session.games, None, limit is None and session.run_of(0) >= BAD_RUN
    state: Literal["within", "stop", "no_limit"]
    if is_bad:
        state, word, headline = "no_limit", "Stop?", "Time to stop?"
        reason = f"You have lost {session.run_of(0):,} in a row."
    elif limit is None:
        state, word, headline, reason = "no_limit", "Go", "Go, but pick a limit", "But pick a limit first."
    elif reason:
        state, word, headline = "stop", "Stop", "Stop"
    else:
        state, word, headline, due = "within", "Go", "Go: within your limit", _due(meters, session)
        reason = "You are within your limit." if len(tonight) else "No session is under way."
    return Status(
        state=state,
        word=word,
        headline=headline,
        reason=reason,
        meters=meters,
        rule=rules(own, found, zone)[0] if limit else None,
        offers_break=is_bad or state == "stop",
        games=len(tonight),
        score=score_line(session) if len(tonight) else "",
        how_usual=how_usual(session),
        entered=session.entered,
        entries_note=_entries_note(session, entries, now_s),
        question=session.question,
        session=shown_session(session, zone),
        age=_age(session.latest, now_s),
        newest_s=float(session.latest.end_s.max(initial=0)),
        due=due,
    )


def rules(own: Limit | None, found: Limit | None, zone: ZoneInfo) -> list[Rule]:
    """The limits that there are, each marked with where it came from. The first one applies."""
    limits = {"Your own limit": own, "Found in your games": found}
    return [
        Rule(label, describe(limit) + (f" That is {zone_name(zone)}." if has_hours(limit) else ""), format_limit(limit))
        for label, limit in limits.items()
        if limit
    ]


def _judge(
    limit: Limit, session: CurrentSession, everything: Timeline, zone: ZoneInfo, now_s: float
) -> tuple[str, list[Meter]]:
    """Why to stop, and what is left. There is no reason if one more game would keep the session within the limit."""
    games, parts = session.games, list(parts_of(limit))
    upcoming = next_game(games if len(games) else everything.take(np.array([-1])), zone, now_s)
    played = select_rows(games, np.arange(len(games)), zone)
    meters = [meter(part, played, upcoming) for part in parts]
    if all(each.left for each in meters):
        return "", meters
    reasons = [part.reason for part in parts if part.reached(upcoming)[0]]
    return " ".join(reasons[:_MOST_REASONS]) or "You played past your limit earlier in this session.", meters


def _due(meters: Sequence[Meter], session: CurrentSession) -> tuple[float, float] | None:
    if not (len(session.games) and any(each.counts_games and each.left == 1 for each in meters)):
        return None
    last_s = float(session.games.end_s.max())
    return last_s + session.quick_s, last_s + max(_DUE_FOR_GAMES * session.quick_s, _DUE_AT_LEAST_S)


def _entries_note(session: CurrentSession, entries: Sequence[Entry], now_s: float) -> str:
    if session.last_is_listed and now_s - entries[-1].at_s < _JUST_NOW_S:
        return "That game is counted already."
    return f"{count(session.entered, 'game')} entered by you." if session.entered else ""


def _age(latest: Timeline, now_s: float) -> str:
    if not len(latest):
        return "None of these games has a time of day."
    ago_s = now_s - latest.end_s.max()
    newest = f"Your newest game here ended {duration(ago_s) + ' ago' if ago_s >= _JUST_NOW_S else 'just now'}."
    lags = any(account.startswith("chesscom:") for account in latest.accounts)
    return f"{newest} Chess.com can be slow to list new games, sometimes by hours." if lags else newest
