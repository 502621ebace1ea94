"""Did it work? The games since a commitment, against those before it."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._advice.tonight.commitment import describe_target
from tiltclock._advice.tonight.limit import Limit, broken_sessions, describe
from tiltclock._base.arrays import Bools
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import to_local_s
from tiltclock._games.clocks import left_at, read_times
from tiltclock._games.pairing import surplus
from tiltclock._games.selection import select_rows
from tiltclock._games.timeline import Timeline, build_timeline, session_ids
from tiltclock._records.record import Ending
from tiltclock._sections.clock.target import ClockTarget
from tiltclock._stats.evidence import MIN_GAMES, MIN_SESSIONS, direction
from tiltclock._stats.sessions import contrast
from tiltclock._text.numbers import count, gap_range, percent
from tiltclock._text.times import date_of, time_of, zone_name

GAMES_BEFORE = 300  # many more than one bad run
_MOST_SINCE = 2000
_MOST_DRAWN = 60
_FEWEST_CHANCES, _MOSTLY = 3, 0.75  # to say whether a player is keeping to it

_RESULTS = {1: "You have scored better since.", -1: "You have scored worse since.", 0: "No clear change in your score."}
_CAVEAT = "People commit after bad runs, which end anyway, so a rise need not be the commitment’s doing."


@dataclass(frozen=True, slots=True)
class Track:
    """The chances to keep to a commitment in one period."""

    kept: list[bool]  # the newest of them, oldest first
    figure: str  # of them all: "2 of 3"
    caption: str


@dataclass(frozen=True, slots=True)
class Outcome:
    commitment: str
    answer: str
    before: Track
    since: Track
    keeping: str  # the two in a sentence
    facts: list[str]
    caveat: str
    method: str


@dataclass(frozen=True, slots=True)
class _Period:
    games: Timeline
    met: Bools  # for each chance: whether a session was within a limit, say, or a game met a target

    @property
    def hits(self) -> int:
        return int(self.met.sum())

    @property
    def chances(self) -> int:
        return len(self.met)


def outcome(everything: Timeline, zone: ZoneInfo, commitment: Limit | ClockTarget, since_s: float) -> Job[Outcome]:
    """A commitment is about all that the player plays, whatever the filters. A game counts by when it began."""
    covered = everything.session >= 0 if isinstance(commitment, Limit) else commitment.control.covers(everything)
    later = np.flatnonzero(covered & (everything.start_s >= since_s))[-_MOST_SINCE:]
    earlier = np.flatnonzero(covered & (everything.start_s < since_s))[-GAMES_BEFORE:]
    if isinstance(commitment, Limit):
        since, before = (_within(everything.take(rows), zone, commitment) for rows in (later, earlier))
        what, keeping = describe(commitment), _compare("Sessions in which you kept to it: {}.", since, before)
        flags = ""
    else:
        since = yield from _on_target(everything.take(later), commitment)
        before = yield from _on_target(everything.take(earlier), commitment)
        what, keeping = describe_target(commitment), _compare("Games in which you met it: {}.", since, before)
        flags = _compare("Losses that were on time: {}.", _flags(since.games), _flags(before.games))
    local_s = to_local_s(np.array([since_s]), zone)[0]
    terms = f"From {date_of(local_s)}, {time_of(local_s)}. {what} Hours are {zone_name(zone)}."
    unit = "session" if isinstance(commitment, Limit) else "game"
    picture = _track(before, unit), _track(since, unit), keeping
    if not len(later):
        kind = "games" if isinstance(commitment, Limit) else f"{commitment.control.label} games"
        return Outcome(terms, "Too early to say.", *picture, [f"You have played no {kind} since."], "", "")

    facts = [fact for fact in (flags, _scores(since.games, before.games)) if fact]
    caveat = _CAVEAT if len(earlier) else ""
    both = everything.take(np.concatenate([earlier, later]))
    # The player named this one comparison beforehand, so its interval is not widened.
    if found := contrast(surplus(both), both.start_s >= since_s, both.start_s < since_s, session_ids(both)):
        method = (
            f"Allowing for your opponents’ ratings, the change is probably {gap_range(found.gap.low, found.gap.high)}."
        )
        return Outcome(terms, _RESULTS[direction(found.gap)], *picture, facts, caveat, method)
    method = f"Judging your score takes {MIN_GAMES} games from {MIN_SESSIONS} sessions, both before and since."
    return Outcome(terms, _keeping(since), *picture, facts, caveat, method)


def _within(games: Timeline, zone: ZoneInfo, limit: Limit) -> _Period:
    """Sessions are counted afresh, so that games from before a commitment use up none of it."""
    if not len(games):
        return _Period(games, np.zeros(0, dtype=np.bool_))
    alone = build_timeline(games)
    broken = broken_sessions(limit, select_rows(alone, np.arange(len(alone)), zone))
    return _Period(games, ~np.isin(np.unique(alone.session), list(broken)))


def _on_target(games: Timeline, target: ClockTarget) -> Job[_Period]:
    """Only games that got that far, with move times, had the chance."""
    left_s, _ = left_at((yield from read_times(games)), target.move)
    return _Period(games, left_s[~np.isnan(left_s)] >= target.seconds)


def _flags(games: Timeline) -> _Period:
    lost = (games.score == 0) & games.ending_stated
    return _Period(games, games.ending[lost] == Ending.TIME)


def _track(period: _Period, unit: str) -> Track:
    if not period.chances:
        return Track([], "", f"No {unit}s to judge.")
    caption = f"{unit}{'' if period.chances == 1 else 's'} kept to it"
    if period.chances > _MOST_DRAWN:
        caption += f" (the last {_MOST_DRAWN} are shown)"
    return Track(period.met[-_MOST_DRAWN:].tolist(), f"{period.hits:,} of {period.chances:,}", caption)


def _compare(sentence: str, since: _Period, before: _Period) -> str:
    now, then = (f"{period.hits:,} of {period.chances:,}" for period in (since, before))
    return sentence.format(f"{now}, against {then} before" if before.chances else now) if since.chances else ""


def _scores(since: Timeline, before: Timeline) -> str:
    now = f"{percent(since.score.mean())} in {count(len(since), 'game')}"
    if not len(before):
        return f"You have scored {now} since. There are no earlier games here to compare."
    return f"You have scored {now} since, against {percent(before.score.mean())} in the {len(before):,} before."


def _keeping(since: _Period) -> str:
    if since.chances < _FEWEST_CHANCES:
        return "Too early to say."
    if since.hits >= _MOSTLY * since.chances:
        return "You are keeping to it."
    return "You keep to it some of the time." if since.hits else "You have not kept to it yet."
