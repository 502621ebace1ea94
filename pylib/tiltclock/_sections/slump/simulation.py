"""What luck alone does to the rating of a player whose strength never changes."""

from math import log

import numpy as np

from tiltclock._base.arrays import Bools, Floats
from tiltclock._base.jobs import Job
from tiltclock._games.pairing import expected_score
from tiltclock._games.timeline import Timeline

_BLOCK = 50  # games that share one rating step
_MOST_PULL = 0.2


def steady_runs(
    games: Timeline, opens_session: Bools, runs: int, rng: np.random.Generator, form_sd: float = 0.0
) -> Job[Floats]:
    """Replay one pool's games with the same pairings, sessions, draw rate and size of rating steps.

    Returns three rows with a column for each run: the drop from the peak at the end, the worst such drop, and the
    longest losing streak inside a session. `form_sd` gives the player good and bad days: see `form_spread`.

    A rating that luck has lowered meets weaker opponents and is pulled back up. That pull is taken as linear, which
    lets a block of games be summed at once and holds within about 150 points of the player's strength.
    """
    expected = np.nan_to_num(expected_score(games), nan=0.5)
    surprise = games.score - expected
    chance = np.clip(expected + surprise.mean(), 0.01, 0.99)[:, None]
    half_draws = np.minimum(np.mean(games.score == 0.5) / 2, np.minimum(chance, 1 - chance))
    rating, peak, worst, streak, longest, form = np.zeros((6, runs))
    for first in range(0, len(games), _BLOCK):
        block = slice(first, first + _BLOCK)
        day = np.cumsum(opens_session[block])
        forms = np.vstack([form, rng.normal(0, form_sd, (day[-1], runs))])
        luck, form = rng.random((len(day), runs)) + forms[day], forms[-1]
        is_win, is_loss = luck < chance[block] - half_draws[block], luck >= chance[block] + half_draws[block]
        step = _step_size(games.rating_change[block], surprise[block])
        pull = min(_MOST_PULL, step * _slope(chance[block]))
        kept = (1 - pull) ** np.arange(1, len(luck) + 1)[:, None]
        score = 0.5 * (is_win.view(np.int8) - is_loss.view(np.int8) + 1)
        ratings = kept * (rating + np.cumsum((score - chance[block]) * (step / kept), axis=0))
        peaks = np.maximum(peak, np.maximum.accumulate(ratings))
        streaks = losing_streaks(is_loss, opens_session[block], streak)
        rating, peak, streak = ratings[-1], peaks[-1], streaks[-1]
        worst, longest = np.maximum(worst, (peaks - ratings).max(axis=0)), np.maximum(longest, streaks.max(axis=0))
        yield first / len(games)
    return np.array([peak - rating, worst, longest])


def form_spread(games: Timeline, opens_session: Bools) -> float:
    """How much the player's expected score varies from session to session, as a standard deviation.

    It comes from how alike the games of one session are, judged by the rating at its start. That rating's own error
    is counted too, so the figure errs on the high side.
    """
    expected, steps = np.nan_to_num(expected_score(games), nan=0.5), np.nan_to_num(games.rating_change)
    session, moved = np.cumsum(opens_session) - 1, np.cumsum(steps) - steps
    surprise = games.score - expected + _slope(expected) * (moved - moved[opens_session][session])
    surprise -= surprise.mean()
    sizes = np.bincount(session).astype(np.float64)
    alike = np.square(np.bincount(session, surprise)).sum() - np.square(surprise).sum()
    return float(np.sqrt(max(0.0, alike) / max(1.0, (sizes * (sizes - 1)).sum())))


def _slope(expected: Floats) -> float:
    """The expected score that one rating point is worth."""
    return log(10) / 400 * float(np.mean(expected * (1 - expected)))


def losing_streaks(is_loss: Bools, opens_session: Bools, carried: Floats | float = 0.0) -> Floats:
    """Losses in a row in one session, up to and including each game. A row a game, a column a run."""
    position = np.arange(1.0, len(is_loss) + 1)[:, None]
    before_session = np.where(opens_session[:, None], position - 1, -np.inf)
    last_break = np.maximum.accumulate(np.where(is_loss, before_session, position))
    streaks: Floats = position - np.maximum(last_break, -carried)
    return streaks


def _step_size(changes: Floats, surprises: Floats) -> float:
    """Elo's K: rating points for a whole point of surprise."""
    known = ~np.isnan(changes)
    return float(np.sqrt(np.square(changes[known]).sum() / max(1e-9, np.square(surprises[known]).sum())))
