"""Time trouble: how often each side gets into it, what the player scores there, and whether it is growing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._games.clocks import TROUBLE_SHARE, MoveTimes, Readings
from tiltclock._games.examples import examples
from tiltclock._games.recent import Control
from tiltclock._sections.clock.games import ControlGames
from tiltclock._stats.evidence import MIN_GAP
from tiltclock._stats.sessions import contrast
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import percent

_TREND = Question(
    "trouble_trend",
    "Is time trouble more common than before?",
    "You get into time trouble more than you used to.",
    "You get into time trouble less than you used to.",
    "No sign of a change in your time trouble.",
)


@dataclass(frozen=True, slots=True)
class Trouble:
    games: int  # with move times
    own: int
    opponent: int
    points: float  # that the player scored in their `own` games
    cost: float  # how much less they score there than in the others


def count_trouble(played: ControlGames, times: Sequence[MoveTimes]) -> Trouble:
    score, (timed, own, opponent) = played.games.score, in_trouble(played, times)
    spared = timed & ~own
    cost = float(score[spared].mean() - score[own].mean()) if own.any() and spared.any() else 0.0
    return Trouble(int(timed.sum()), int(own.sum()), int(opponent.sum()), float(score[own].sum()), cost)


def trouble_trend(played: ControlGames, times: Sequence[MoveTimes]) -> Claim:
    timed, own, _ = in_trouble(played, times)
    now, before = timed & played.lately, timed & ~played.lately
    found = contrast(own.astype(np.float64), now, before, played.session_id, played.z)
    if found is None:
        return unanswered(_TREND, f"Games with move times: {now.sum():,} recent and {before.sum():,} earlier.")
    evidence = f"You ran short in {percent(found.inside)} of your recent games, and {percent(found.outside)} before."
    shown = examples(played.selection, now & own)
    return answer(_TREND, found.gap, MIN_GAP, evidence, shown, played.describe_change(found, "games"))


def in_trouble(played: ControlGames, times: Sequence[MoveTimes]) -> tuple[Bools, Bools, Bools]:
    """Games timed to their end, and those in which each side ran low. A fallen flag counts, whatever it showed."""
    score, timed = played.games.score, np.array([game.reach_the_end for game in times], dtype=np.bool_)
    own = np.array([_ran_low(game.own_s, played.control) for game in times], dtype=np.bool_)
    opponent = np.array([_ran_low(game.opponent_s, played.control) for game in times], dtype=np.bool_)
    return timed, timed & (own | (played.on_time & (score == 0))), timed & (opponent | (played.on_time & (score == 1)))


def _ran_low(left_s: Readings, control: Control) -> bool:
    """A reading includes the increment, so the clock was that much lower as the move was made."""
    return any(left is not None and left - control.increment_s < TROUBLE_SHARE * control.base_s for left in left_s[1:])
