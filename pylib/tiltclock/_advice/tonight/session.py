"""The session under way, and the ones before it. Always from all of the player's games, whatever the filters."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._advice.tonight.entries import Entry, Reply, played_before, unlisted
from tiltclock._advice.tonight.questions import EntryQuestion, same_game, same_session
from tiltclock._games.recent import FEWEST_RECENT
from tiltclock._games.table import tabulate
from tiltclock._games.timeline import SESSION_GAP_S, Timeline, build_timeline
from tiltclock._records.moves import MoveText
from tiltclock._records.record import STANDARD, Ending, Record, Side, Timing

PAST_SESSIONS = 100  # that tonight, and each preset, is set beside
_QUICK_SHARE = 0.25  # of games are over in `quick_s`
_QUICK_UNKNOWN_S = 180


@dataclass(frozen=True, slots=True)
class CurrentSession:
    games: Timeline  # those of the session under way, entries included; none if there is no session
    listed: Timeline  # those of them that are real
    latest: Timeline  # the newest real session, under way or not
    past: Timeline  # the latest sessions that are over
    quick_s: float  # how long a short game of the player's takes
    last_is_listed: bool  # the newest entry is of a game that is counted already
    question: EntryQuestion | None  # about the oldest of its entries that is in doubt

    @property
    def entered(self) -> int:
        return len(self.games) - len(self.listed)

    def run_of(self, score: float) -> int:
        """How many of the latest games in a row had this result."""
        return len(self.games) - 1 - int(np.flatnonzero(self.games.score != score).max(initial=-1))


def session_at(
    everything: Timeline, now_s: float, entries: Sequence[Entry] = (), *, count_all: bool = False
) -> CurrentSession:
    """An entry that may be a listed game counts as one more if it is a loss, or with `count_all`."""
    live = everything.take(everything.session >= 0)
    latest = live.take(live.session == live.session.max(initial=0))
    lengths_s = (live.end_s - live.start_s)[-FEWEST_RECENT:]
    quick_s = float(np.sort(lengths_s)[int(_QUICK_SHARE * len(lengths_s))]) if len(live) else _QUICK_UNKNOWN_S
    waiting = unlisted(entries, live, quick_s)
    counted = [entry for entry, twin in waiting if count_all or not twin or entry.score == 0]
    longest_s = float(lengths_s.max(initial=SESSION_GAP_S))
    games, bridges = _with_entries(live, counted, quick_s, longest_s) if counted else (latest, [])
    is_on = len(games) > 0 and now_s - games.end_s.max() < SESSION_GAP_S
    games = games.take((games.session == games.session.max(initial=0)) & is_on)
    began_s = games.start_s.min(initial=np.inf)
    questions = [same_game(entry, twin) for entry, twin in waiting if twin and entry.at_s >= began_s]
    questions += [same_session(entry) for entry in bridges if entry.at_s >= began_s]
    return CurrentSession(
        games=games,
        listed=live.take(live.start_s >= began_s),
        latest=latest,
        past=_last_sessions(live.take(live.start_s < began_s)),
        quick_s=quick_s,
        last_is_listed=bool(entries) and all(entry != entries[-1] for entry, _ in waiting),
        question=next(iter(questions), None),
    )


def _last_sessions(live: Timeline) -> Timeline:
    return live.take(live.session > live.session.max(initial=0) - PAST_SESSIONS)


def _with_entries(
    live: Timeline, entries: Sequence[Entry], quick_s: float, longest_s: float
) -> tuple[Timeline, list[Entry]]:
    """Each entry becomes a short game that ended when it was made, or just after the game before.

    One that would carry on a session had it been a long game does so, unless the player says otherwise. Those of them
    that they have not been asked about come second.
    """
    live = live.take(live.session >= live.session[played_before(entries[0], live)].max(initial=0))
    games, bridges, end_s = list(zip(live.record, live.white.tolist(), strict=True)), [], 0.0
    for entry in entries:
        before_s = float(live.end_s[played_before(entry, live)].max(initial=end_s))
        start_s, end_s = max(before_s, entry.at_s - quick_s), max(before_s + 1, entry.at_s)
        if end_s - longest_s < before_s + SESSION_GAP_S <= start_s and Reply.NEW_SESSION not in entry.replies:
            start_s = before_s + SESSION_GAP_S - 1
            if Reply.SAME_SESSION not in entry.replies:
                bridges.append(entry)
        games.append((_as_game(entry.score, start_s, end_s), True))
    return build_timeline(tabulate(games)), bridges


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
