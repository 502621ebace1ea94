"""Time trouble: how often each side gets into it, and what the player scores there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._games.clocks import TROUBLE_SHARE, MoveTimes
from tiltclock._games.recent import Control
from tiltclock._sections.clock.games import ControlGames


@dataclass(frozen=True, slots=True)
class Trouble:
    games: int  # with move times
    own: int
    opponent: int
    points: float  # that the player scored in their `own` games


def count_trouble(played: ControlGames, times: Sequence[MoveTimes]) -> Trouble:
    """A side whose flag fell was in time trouble, whatever its clock last showed."""
    score, timed = played.games.score, np.array([not game.problem for game in times], dtype=np.bool_)
    own = np.array([_ran_low(game.own_s, played.control) for game in times], dtype=np.bool_)
    opponent = np.array([_ran_low(game.opponent_s, played.control) for game in times], dtype=np.bool_)
    own |= timed & played.on_time & (score == 0)
    opponent |= timed & played.on_time & (score == 1)
    return Trouble(int(timed.sum()), int(own.sum()), int(opponent.sum()), float(score[own].sum()))


def _ran_low(left_s: Sequence[float], control: Control) -> bool:
    """A reading includes the increment, so the clock was that much lower as the move was made."""
    return any(left - control.increment_s < TROUBLE_SHARE * control.base_s for left in left_s[1:])
