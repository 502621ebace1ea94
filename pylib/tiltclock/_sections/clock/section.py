"""The clock section for one time control."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._games.clocks import TROUBLE_SHARE, MoveTimes, describe_left_out, describe_unstated
from tiltclock._games.multiple_testing import how_sure
from tiltclock._games.recent import Control, controls
from tiltclock._games.selection import Selection
from tiltclock._sections.clock import flags
from tiltclock._sections.clock.assessment import Period, assess_clock
from tiltclock._sections.clock.games import ControlGames, games_of
from tiltclock._sections.clock.pace import pace_claims
from tiltclock._sections.clock.target import CHECKPOINT, TimeLeft, lead, time_left
from tiltclock._sections.clock.trouble import count_trouble
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import MISSING, count, percent, rate
from tiltclock._text.shapes import Table
from tiltclock._text.times import clock_face

_CHART_MOVES = (1, *range(5, 61, 5))


@dataclass(frozen=True, slots=True)
class Clock:
    control: str
    basis: str
    recent: flags.Flags
    claims: list[Claim]
    time_left: list[TimeLeft]
    trouble: str | None
    swindles: flags.Swindles | None
    tables: list[Table]
    left_out: str | None
    target: str
    can_track: bool  # the target has a figure, and this is the current time control
    how_sure: str


def clock(selection: Selection, control: Control) -> Job[Clock]:
    whole = games_of(selection, control)
    assessment = yield from assess_clock(whole)
    (read, times), (now, now_times) = assessment.read, assessment.lately
    periods = [period for period in (assessment.lately, assessment.earlier) if period[1]]
    return Clock(
        control=control.label,
        basis=f"From {count(len(now.games), 'game')} of {control.label}, {now.months()}.",
        recent=flags.count_flags(whole, whole.lately),
        claims=[
            assessment.balance,
            flags.trend(whole),
            lead(now, now_times),
            *pace_claims(read, times),
            assessment.trouble,
        ],
        time_left=[left for move in _CHART_MOVES if (left := time_left(now_times, move))],
        trouble=_trouble_sentence(now, now_times),
        swindles=(yield from flags.swindles(whole)),
        tables=[*([_then_and_now(periods)] if any(game.own_s for game in times) else []), flags.by_period(whole)],
        left_out=" ".join(filter(None, [describe_left_out(times), describe_unstated(whole.games)])) or None,
        target=assessment.advice,
        can_track=assessment.target is not None and control == controls(selection.games)[0],
        how_sure=how_sure(selection.games),
    )


def _trouble_sentence(played: ControlGames, times: Sequence[MoveTimes]) -> str | None:
    trouble = count_trouble(played, times)
    if not trouble.games:
        return None
    there = f" When it was you, you scored {percent(trouble.points / trouble.own)}." if trouble.own else ""
    return (
        f"You got into time trouble (under {clock_face(TROUBLE_SHARE * played.control.base_s)}) in {trouble.own:,} "
        f"of {count(trouble.games, 'game')}, and your opponents in {trouble.opponent:,}.{there}"
    )


def _then_and_now(periods: Sequence[Period]) -> Table:
    def column(played: ControlGames, times: Sequence[MoveTimes]) -> list[str]:
        left, trouble = time_left(times, CHECKPOINT), count_trouble(played, times)
        return [
            f"{clock_face(left.own_s)} against {clock_face(left.opponent_s)} ({left.games} games)" if left else MISSING,
            rate(trouble.own, trouble.games),
            rate(trouble.opponent, trouble.games),
            rate(trouble.points, trouble.own),
        ]

    headings = [f"Clocks at move {CHECKPOINT}", "You in time trouble", "Opponent in time trouble", "Your score in it"]
    rows = list(zip(headings, *(column(*period) for period in periods), strict=True))
    return Table("Your clock, lately and before", ["Figure", *(played.months() for played, _ in periods)], rows)
