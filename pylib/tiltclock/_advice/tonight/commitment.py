"""Did it work? A limit or a clock target, judged only on the games since the player committed to it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._advice.tonight.limit import Limit, describe, parse_limit, parts_of, split_parts, whole_number
from tiltclock._base.arrays import Bools
from tiltclock._base.errors import InputError
from tiltclock._base.given import quoted
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import to_local_s
from tiltclock._games.clocks import describe_left_out, describe_unstated, left_at, read_times
from tiltclock._games.pairing import surplus
from tiltclock._games.recent import Control
from tiltclock._games.selection import select_rows
from tiltclock._games.timeline import Timeline, sittings
from tiltclock._records.record import Ending
from tiltclock._sections.clock.target import ClockTarget
from tiltclock._sections.sessions.listing import rating_change
from tiltclock._stats.evidence import MIN_GAMES, MIN_SESSIONS
from tiltclock._stats.sessions import contrast, count_sessions
from tiltclock._text.claims import Claim, Question, answer
from tiltclock._text.numbers import MISSING, count, gap_range
from tiltclock._text.rates import rate
from tiltclock._text.times import clock_face, date_of, time_of

_MOST_READ = 2000
_TARGET_RANGES = {"base": (1, 86_400), "increment": (0, 3600), "move": (1, 200), "seconds": (1, 86_400)}

_QUESTION = Question(
    "promise",
    "Did it work?",
    "You do better when you don’t keep to it.",
    "You do better when you keep to it.",
    "No clear difference so far.",
)


@dataclass(frozen=True, slots=True)
class Progress:
    promise: str
    claim: Claim  # its gap is the games that broke the promise, less those that kept it
    facts: list[str]


def parse_promise(text: str) -> Limit | ClockTarget:
    """A limit, or "base:180,increment:0,move:20,seconds:105"."""
    parts = split_parts(text)
    if "move" not in parts:
        return parse_limit(text)
    base, increment, move, seconds = (whole_number(n, parts.get(n, ""), *span) for n, span in _TARGET_RANGES.items())
    return ClockTarget(Control(base, increment), move, seconds)


def format_target(target: ClockTarget) -> str:
    values = (*target.control, target.move, target.seconds)
    return ",".join(f"{name}:{value}" for name, value in zip(_TARGET_RANGES, values, strict=True))


def describe_target(target: ClockTarget) -> str:
    return f"Reach move {target.move} of {target.control.label} games with {clock_face(target.seconds)}."


def parse_start(text: str, zone: ZoneInfo) -> float:
    """A date, or a date and time, on the zone's wall clock unless it states an offset."""
    try:
        start = datetime.fromisoformat(text)
        if 1970 < start.year < 3000:
            return start.replace(tzinfo=start.tzinfo or zone).astimezone(UTC).timestamp()
    except ValueError:
        pass
    raise InputError(f"{quoted(text)} is not a start date: write it as 2025-03-31 or 2025-03-31T21:30.", "bad_limit")


def progress(games: Timeline, zone: ZoneInfo, promise: Limit | ClockTarget, since_s: float) -> Job[Progress]:
    """`games` are all of the player's: a promise is about what they play, whatever the filters."""
    local_s = to_local_s(np.array([since_s]), zone)[0]
    since = f"From {date_of(local_s)}, {time_of(local_s)}"
    if isinstance(promise, Limit):
        return Progress(f"{since}. {describe(promise)}", *_judge_limit(games, zone, promise, since_s))
    return Progress(f"{since}. {describe_target(promise)}", *(yield from _judge_target(games, promise, since_s)))


def _judge_limit(everything: Timeline, zone: ZoneInfo, limit: Limit, since_s: float) -> tuple[Claim, list[str]]:
    rows = np.flatnonzero((everything.start_s >= since_s) & (everything.session >= 0))
    if not len(rows):
        return _too_early("You have played no games since."), []
    since = select_rows(everything, rows, zone)
    games, over = since.games, np.any([part.reached(since) for part in parts_of(limit)], axis=0)
    sitting = sittings(games)
    sessions, broken = count_sessions(sitting), count_sessions(sitting[over])
    facts = [f"Sessions in which you kept to it: {rate(sessions - broken, sessions)}."]
    for side, which in (("Within", ~over), ("Past", over)):
        if which.any():
            change = rating_change(games.take(which))
            rating = "" if change == MISSING else f", rating {change}"
            facts.append(f"{side} the limit you scored {_score(games, which)}{rating}.")
    return _conclude(games, ~over, over, facts)


def _judge_target(everything: Timeline, target: ClockTarget, since_s: float) -> Job[tuple[Claim, list[str]]]:
    rows = np.flatnonzero((everything.start_s >= since_s) & target.control.covers(everything))
    if not len(rows):
        return _too_early(f"You have played no {target.control.label} games since."), []
    games = everything.take(rows[-_MOST_READ:])
    times = yield from read_times(games)
    left_s, _ = left_at(times, target.move)
    kept, missed = left_s >= target.seconds, left_s < target.seconds
    reached = int(kept.sum() + missed.sum())
    facts = [f"Of your last {count(len(games), 'game')}, {reached:,} got to move {target.move} and have move times."]
    if reached:
        facts.append(f"Games in which you met the target: {rate(int(kept.sum()), reached)}.")
    for side, which in (("met", kept), ("missed", missed)):
        if which.any():
            flagged = np.sum(which & (games.score == 0) & (games.ending == Ending.TIME))
            facts.append(f"When you {side} it you scored {_score(games, which)} and lost {flagged:,} on time.")
    if kept.any() and missed.any():
        facts.append("Hard positions cost both time and points, so not all of any difference is the target’s doing.")
    return _conclude(games, kept, missed, [*facts, *filter(None, [describe_left_out(times), describe_unstated(games)])])


def _score(games: Timeline, which: Bools) -> str:
    return rate(float(games.score[which].sum()), int(which.sum()))


def _conclude(games: Timeline, kept: Bools, broken: Bools, facts: list[str]) -> tuple[Claim, list[str]]:
    """The player named this one comparison beforehand, so its interval is not widened."""
    sitting = sittings(games)
    found = contrast(surplus(games), broken, kept, sitting)
    if found is None:
        is_habit = count_sessions(sitting[kept]) >= MIN_SESSIONS and 9 * broken.sum() <= kept.sum()
        needs = (
            f"Telling whether it helps takes {MIN_GAMES} games where you kept to it and {MIN_GAMES} where you did not, "
            f"each from {MIN_SESSIONS} sessions."
        )
        return (replace(_too_early(needs), answer="You are keeping to it.") if is_habit else _too_early(needs)), facts
    span = gap_range(found.gap.low, found.gap.high)
    return answer(
        _QUESTION, found.gap, 0, f"Allowing for opponents, not keeping to it changes your score by {span}."
    ), facts


def _too_early(why: str) -> Claim:
    return Claim(_QUESTION.key, _QUESTION.text, "too_few", "Too early to say.", why)
