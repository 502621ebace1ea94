"""Time left against the opponents', and the target that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._games.clocks import MoveTimes, left_at
from tiltclock._games.examples import examples
from tiltclock._games.recent import Control
from tiltclock._sections.clock.games import ControlGames
from tiltclock._stats.sessions import is_enough, mean
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import count, span
from tiltclock._text.times import clock_face

CHECKPOINT, LATER_CHECKPOINT = 20, 30
FEWEST_AT_MOVE = 10
_MIN_LEAD = 0.05  # of the starting time
_ADDED_S = ((120, 1), (180, 2), (300, 3), (600, 5))  # the increments that the sites pair with each starting time

_LEAD = Question(
    "time_left",
    f"Who has more time at move {CHECKPOINT}?",
    f"You are ahead on the clock by move {CHECKPOINT}.",
    f"You are behind on the clock by move {CHECKPOINT}.",
    f"No sign that either side has more time at move {CHECKPOINT}.",
)


@dataclass(frozen=True, slots=True)
class TimeLeft:
    """Mean seconds left after a move, in the games where both sides made it."""

    move: int
    own_s: float
    opponent_s: float
    games: int


@dataclass(frozen=True, slots=True)
class ClockTarget:
    """Reach this move with this many seconds."""

    control: Control
    move: int
    seconds: int


def time_left(times: Sequence[MoveTimes], move: int) -> TimeLeft | None:
    own, opponent = left_at(times, move)
    reached = ~np.isnan(own)
    if reached.sum() < FEWEST_AT_MOVE:
        return None
    return TimeLeft(move, float(own[reached].mean()), float(opponent[reached].mean()), int(reached.sum()))


def lead(played: ControlGames, times: Sequence[MoveTimes]) -> Claim:
    own, opponent = left_at(times, CHECKPOINT)
    reached, left = ~np.isnan(own), time_left(times, CHECKPOINT)
    if left is None or not is_enough(played.session_id[reached]):
        return unanswered(_LEAD, f"Recent games with move times that got that far: {reached.sum():,}.")
    gap = mean((own - opponent)[reached], played.session_id[reached], played.z)
    evidence = f"You reach it with {clock_face(left.own_s)}, and your opponents with {clock_face(left.opponent_s)}."
    sure = f"Averages of {count(gap.games, 'game')}. The true difference could be {span(gap.low, gap.high)} seconds."
    shown = examples(played.selection, (own - opponent) * gap.value > 0)
    return answer(_LEAD, gap, _MIN_LEAD * played.control.base_s, evidence, shown, sure)


def target(
    control: Control, times: Sequence[MoveTimes], flags: Claim, trouble: Claim
) -> tuple[str, ClockTarget | None]:
    """Advice, and any figure in it.

    Only a player who runs out of time more than opponents do, or whose time trouble has grown, is asked to change.
    """
    early, later = time_left(times, CHECKPOINT), time_left(times, LATER_CHECKPOINT)
    if flags.direction > 0 or trouble.direction > 0:
        switch = _with_increment(control)
        for left in (early, later):
            if left and left.opponent_s - left.own_s >= _MIN_LEAD * control.base_s:
                seconds = _rounded(left.opponent_s, control)
                text = f"Reach move {left.move} with {clock_face(seconds)}, as your opponents do, or try {switch}."
                return text, ClockTarget(control, left.move, seconds)
        return f"Try {switch}, which leaves more time to finish a game.", None
    if flags.kind == "too_few":
        return "It takes more games to set you a target.", None
    text = "No sign that you run out of time more than your opponents do."
    if early is None:
        return text, None
    seconds = _rounded(early.own_s, control)
    text = f"{text} Keep reaching move {early.move} with about {clock_face(seconds)}."
    return text, ClockTarget(control, early.move, seconds)


def _rounded(seconds: float, control: Control) -> int:
    step = 1 if control.base_s < 120 else 5 if control.base_s < 600 else 15
    return max(step, step * round(seconds / step))


def _with_increment(control: Control) -> str:
    if control.increment_s:
        return "a slower time control"
    return Control(control.base_s, next((added for base_s, added in _ADDED_S if control.base_s <= base_s), 10)).label
