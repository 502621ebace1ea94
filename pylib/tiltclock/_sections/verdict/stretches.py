"""The games laid out for the adjusted method: in stretches of one pool, each with a slow-moving strength."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._games.pairing import SETTLED_STEP, elo_expectation, ratings_before
from tiltclock._games.timeline import Timeline, session_ids
from tiltclock._stats.runs import Runs

STRETCH_GAMES = 250
_FEWEST_STRETCHES = 4
_SHORTEST_STRETCH = 50
_UNSETTLED_WEIGHT = 0.001  # a provisional rating shapes the line only where there is nothing better


@dataclass(frozen=True, slots=True)
class Layout:
    """Columns are in stretch order. A game without both ratings counts as an even pairing, among others like it."""

    rows: Ints  # where each game is in the selection
    stretches: Runs
    session: Ints
    white: Floats
    lead: Floats  # slow-moving strength over the opponent, in Elo
    expected: Floats  # the score that this lead predicts
    paired: Floats  # the score that the two live ratings predicted


def has_ratings(games: Timeline) -> Bools:
    known: Bools = ~np.isnan(games.rating + games.opponent_rating)
    return known


def lay_out(games: Timeline) -> Layout:
    """Needs at least one game."""
    rated = has_ratings(games)
    kind = 4 * games.pool + 2 * rated + (games.session < 0)
    rows = np.argsort(kind, kind="stable")
    stretches = _cut(kind[rows])
    own, opponent = (np.where(rated, rating, 0)[rows] for rating in ratings_before(games))
    unsettled = games.provisional | (np.abs(games.rating_change) > SETTLED_STEP)
    lead = _line_through(own, np.where(unsettled, _UNSETTLED_WEIGHT, 1.0)[rows], stretches) - opponent
    white = games.white[rows].astype(np.float64)
    return Layout(
        rows, stretches, session_ids(games)[rows], white, lead, elo_expectation(lead), elo_expectation(own - opponent)
    )


def _cut(kind: Ints) -> Runs:
    """Split each kind of game into equal stretches of about STRETCH_GAMES.

    A short history is cut finer: it is often a new player's, whose strength moves faster than one line can follow.
    """
    kinds = Runs.where_changing(kind)
    fewest = np.clip(kinds.sizes // _SHORTEST_STRETCH, 1, _FEWEST_STRETCHES)
    pieces = np.maximum(fewest, np.round(kinds.sizes / STRETCH_GAMES))
    place = np.arange(len(kind)) - kinds.spread(kinds.starts)
    return Runs.where_changing(kind, (place * kinds.spread(pieces) / kinds.spread(kinds.sizes)).astype(np.intp))


def _line_through(rating: Floats, weight: Floats, stretches: Runs) -> Floats:
    """The weighted least-squares line through each stretch's ratings."""
    total = stretches.sums(weight)
    place = np.arange(len(rating), dtype=np.float64)
    place -= stretches.spread(stretches.sums(weight * place) / total)
    level = stretches.spread(stretches.sums(weight * rating) / total)
    slope = stretches.sums(weight * place * (rating - level)) / (stretches.sums(weight * place**2) + 1)
    return level + stretches.spread(slope) * place
