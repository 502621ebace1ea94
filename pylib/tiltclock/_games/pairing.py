"""What each pairing predicted, from ratings as they stood before the game."""

from math import log

import numpy as np

from tiltclock._base.arrays import Bools, Floats
from tiltclock._games.timeline import Timeline

ELO_PER_LOG_ODDS = 400 / log(10)
TYPICAL_K = 16
SETTLED_STEP = 2 * TYPICAL_K  # a rating that moves further in one game is still finding its level
MISMATCH = 300  # rating points


def elo_expectation(lead: Floats) -> Floats:
    """The score that a rating lead predicts."""
    odds_against: Floats = np.exp(np.clip(lead, -2000, 2000) / -ELO_PER_LOG_ODDS)
    return 1 / (1 + odds_against)


def ratings_before(games: Timeline) -> tuple[Floats, Floats]:
    """The player's and the opponent's rating before each game; NaN where none is listed.

    Chess.com lists both after the game, which leaks the result. The opponent is taken to have lost what the player
    gained. A typical step stands in where that is unknown, where it runs against the result (a refund, or games
    that are missing) and, for the opponent, where the player's own rating was still jumping.
    """
    typical = TYPICAL_K * (games.score - elo_expectation(games.rating - games.opponent_rating))
    typical[np.isnan(typical)] = 0
    own_step = np.where(games.rating_change * (games.score - 0.5) >= 0, games.rating_change, typical)
    opponent_step = np.where(np.abs(own_step) <= SETTLED_STEP, own_step, typical)
    moved = games.listed_after & games.rated
    return games.rating - moved * own_step, games.opponent_rating + moved * opponent_step


def expected_score(games: Timeline) -> Floats:
    """The score that the two ratings predicted for each game; NaN without both."""
    own, opponent = ratings_before(games)
    return elo_expectation(own - opponent)


def surplus(games: Timeline) -> Floats:
    """Each score minus what the pairing predicted. A pairing without ratings is taken as even."""
    return games.score - np.nan_to_num(expected_score(games), nan=0.5)


def rating_after(games: Timeline) -> Floats:
    return games.rating + np.where(games.listed_after, 0, np.nan_to_num(games.rating_change))


def mismatched(games: Timeline) -> Bools:
    """Games in which the opponent is no peer. Those without ratings get the benefit of the doubt."""
    own, opponent = ratings_before(games)
    return np.abs(own - opponent) > MISMATCH
