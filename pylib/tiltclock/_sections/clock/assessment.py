"""One assessment of a time control, from which its section, its highlight and Tonight's target are all made."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._base.jobs import Job
from tiltclock._games.clocks import MoveTimes, read_times
from tiltclock._sections.clock.flags import balance
from tiltclock._sections.clock.games import ControlGames
from tiltclock._sections.clock.target import ClockTarget, target
from tiltclock._sections.clock.trouble import trouble_trend
from tiltclock._text.claims import Claim

MOST_READ = 800  # games decoded in one time control

Period = tuple[ControlGames, Sequence[MoveTimes]]


@dataclass(frozen=True, slots=True)
class ClockAssessment:
    read: Period
    lately: Period
    earlier: Period
    balance: Claim
    trouble: Claim
    advice: str
    target: ClockTarget | None


def assess_clock(whole: ControlGames) -> Job[ClockAssessment]:
    read = whole.take(np.arange(len(whole.games), dtype=np.intp)[-MOST_READ:])
    times = yield from read_times(read.games)
    split = len(times) - int(read.lately.sum())
    flags, trouble = balance(whole), trouble_trend(read, times)
    lately, earlier = (read.take(read.lately), times[split:]), (read.take(~read.lately), times[:split])
    advice, figure = target(whole.control, times[split:], flags, trouble)
    return ClockAssessment((read, times), lately, earlier, flags, trouble, advice, figure)
