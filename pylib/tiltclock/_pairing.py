"""What each pairing predicted, from ratings as they stood before the game."""

import numpy as np

from tiltclock._arrays import Floats
from tiltclock._timeline import Timeline

TYPICAL_K = 16


def elo_expectation(lead: Floats) -> Floats:
    """The score that a rating lead predicts."""
    odds_against: Floats = 10 ** (-np.clip(lead, -2000, 2000) / 400)
    return 1 / (1 + odds_against)


def ratings_before(games: Timeline) -> tuple[Floats, Floats]:
    """The player's and the opponent's rating before each game; NaN where none is listed.

    Chess.com lists both after the game, which leaks the result. The opponent is taken to have lost what the player
    gained; where that is unknown, a typical step stands in.
    """
    typical = TYPICAL_K * (games.score - elo_expectation(games.rating - games.opponent_rating))
    step = np.where(np.isnan(games.rating_change), typical, games.rating_change)
    step = np.where(games.listed_after & games.rated, step, 0)
    return games.rating - step, games.opponent_rating + step


def expected_score(games: Timeline) -> Floats:
    """The score that the two ratings predicted for each game; NaN without both."""
    own, opponent = ratings_before(games)
    return elo_expectation(own - opponent)
