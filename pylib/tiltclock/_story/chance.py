"""What luck alone does to the rating of a player whose strength never changes."""

from dataclasses import dataclass
from math import log

import numpy as np

from tiltclock._arrays import Bools, Floats
from tiltclock._jobs import Job
from tiltclock._pairing import expected_score
from tiltclock._timeline import Timeline

RUNS = 999  # beating every run has a chance of 1 in 1,000, which clears the bar for the largest family of claims
_BLOCK = 50  # games that share one rating step
_MOST_PULL = 0.2


@dataclass(frozen=True, slots=True)
class Lows:
    """Drops in rating points from the highest rating so far, and a streak inside one session. One value a run."""

    current_drop: Floats
    worst_drop: Floats
    longest_streak: Floats


def steady_runs(games: Timeline, opens_session: Bools, rng: np.random.Generator) -> Job[Lows]:
    """Replay one pool's games with the same pairings, sessions, draw rate and size of rating steps.

    A rating that luck has lowered meets weaker opponents and is pulled back up. That pull is taken as linear, which
    holds within about 150 points of the player's strength.
    """
    expected = np.nan_to_num(expected_score(games), nan=0.5)
    chance = np.clip(expected + (games.score - expected).mean(), 0.01, 0.99)
    half_draws = np.minimum(np.mean(games.score == 0.5) / 2, np.minimum(chance, 1 - chance))
    rating, peak, worst = np.zeros((3, RUNS))
    streak, longest = np.zeros((2, RUNS), dtype=np.int16)
    for first in range(0, len(games), _BLOCK):
        block = slice(first, first + _BLOCK)
        step = _step_size(games.rating_change[block], (games.score - expected)[block])
        pull = min(_MOST_PULL, step * log(10) / 400 * float(np.mean(chance[block] * (1 - chance[block]))))
        luck = rng.random((len(chance[block]), RUNS))
        lost = luck >= (chance + half_draws)[block, None]
        moves = step * (0.5 * (luck < (chance - half_draws)[block, None]) + 0.5 * ~lost - chance[block, None])
        for move, loss, opens in zip(moves, lost, opens_session[block].tolist(), strict=True):
            rating = (1 - pull) * rating + move
            np.maximum(peak, rating, out=peak)
            np.maximum(worst, peak - rating, out=worst)
            streak = loss * (np.int16(1) if opens else streak + 1)
            np.maximum(longest, streak, out=longest)
        yield first / len(games)
    return Lows(peak - rating, worst, longest.astype(np.float64))


def _step_size(changes: Floats, surprises: Floats) -> float:
    """Elo's K: rating points for a whole point of surprise."""
    known = ~np.isnan(changes)
    return float(np.sqrt(np.square(changes[known]).sum() / max(1e-9, np.square(surprises[known]).sum())))
