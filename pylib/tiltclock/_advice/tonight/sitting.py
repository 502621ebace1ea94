"""The session under way, and the ones before it. Always from all of the player's games, whatever the filters."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._advice.tonight.entries import Entry, unlisted
from tiltclock._games.recent import FEWEST_RECENT
from tiltclock._games.table import tabulate
from tiltclock._games.timeline import SESSION_GAP_S, Timeline, build_timeline
from tiltclock._records.moves import MoveText
from tiltclock._records.record import STANDARD, Ending, Record, Side, Timing

PAST_SESSIONS = 100  # that tonight, and each preset, is set beside
_QUICK_SHARE = 0.25  # of games are over in `quick_s`
_QUICK_UNKNOWN_S = 180


@dataclass(frozen=True, slots=True)
class Sitting:
    games: Timeline  # those of the session under way, entries included; none if there is no session
    listed: Timeline  # those of them that are real
    latest: Timeline  # the newest real session, under way or not
    past: Timeline  # the latest sessions that are over
    quick_s: float  # how long a short game of the player's takes
    last_is_listed: bool  # the newest entry is of a game that is counted already

    @property
    def entered(self) -> int:
        return len(self.games) - len(self.listed)

    def run_of(self, score: float) -> int:
        """How many of the latest games in a row had this result."""
        return len(self.games) - 1 - int(np.flatnonzero(self.games.score != score).max(initial=-1))


def sitting_at(everything: Timeline, now_s: float, entries: Sequence[Entry] = ()) -> Sitting:
    live = everything.take(everything.session >= 0)
    newest = live.session.max(initial=0)
    latest = live.take(live.session == newest)
    lengths_s = (live.end_s - live.start_s)[-FEWEST_RECENT:]
    quick_s = float(np.sort(lengths_s)[int(_QUICK_SHARE * len(lengths_s))]) if len(live) else _QUICK_UNKNOWN_S
    waiting = unlisted(entries, live, quick_s)
    games = _with_entries(latest, waiting, quick_s) if waiting else latest
    is_on = len(games) > 0 and now_s - games.end_s.max() < SESSION_GAP_S
    games = games.take((games.session == games.session.max(initial=0)) & is_on)
    listed = latest.take(np.full(len(latest), any(record.id for record in games.record)))
    past = _last_sessions(live.take(live.session < newest) if len(listed) else live)
    return Sitting(games, listed, latest, past, quick_s, bool(entries) and entries[-1] not in waiting)


def _last_sessions(live: Timeline) -> Timeline:
    return live.take(live.session > live.session.max(initial=0) - PAST_SESSIONS)


def _with_entries(latest: Timeline, entries: Sequence[Entry], length_s: float) -> Timeline:
    """Each entry becomes a short game that ended when it was made, or just after the game before."""
    games = list(zip(latest.record, latest.white.tolist(), strict=True))
    end_s = float(latest.end_s.max(initial=0))
    for entry in entries:
        start_s, end_s = max(end_s, entry.at_s - length_s), max(end_s + 1, entry.at_s)
        games.append((_as_game(entry.score, start_s, end_s), True))
    return build_timeline(tabulate(games))


def _as_game(score: float, start_s: float, end_s: float) -> Record:
    """Only such a game has no id."""
    nobody = Side("", None)
    return Record(
        id="",
        site="other",
        white=nobody,
        black=nobody,
        white_score=score,
        ending=Ending.OTHER,
        start_s=start_s,
        end_s=end_s,
        timing=Timing.EXACT,
        time_class="blitz",
        base_s=0,
        increment_s=0,
        variant=STANDARD,
        rated=False,
        opening="",
        moves=MoveText(),
    )
