"""The games laid out for the adjusted method: in stretches of one pool, each with a slow-moving strength."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.localtime import day_number
from tiltclock._games.pairing import SETTLED_STEP, elo_expectation, ratings_before
from tiltclock._games.timeline import Timeline

STRETCH_GAMES = 250
_FEWEST_STRETCHES = 4
_SHORTEST_STRETCH = 50
_UNSETTLED_WEIGHT = 0.001  # a provisional rating shapes the line only where there is nothing better


@dataclass(frozen=True, slots=True)
class Runs:
    """Consecutive runs of columns in an array."""

    starts: Ints
    sizes: Ints

    @classmethod
    def where_changing(cls, *labels: Ints) -> "Runs":
        opens = np.ones(len(labels[0]), dtype=np.bool_)
        opens[1:] = np.logical_or.reduce([label[1:] != label[:-1] for label in labels])
        starts = np.flatnonzero(opens)
        return cls(starts, np.diff(starts, append=len(opens)))

    def index(self) -> Ints:
        """The run that each column is in."""
        return np.repeat(np.arange(len(self.starts), dtype=np.intp), self.sizes)

    def sums(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.starts, axis=-1)

    def spread(self, per_run: Floats | Ints) -> Floats:
        """A value for each run as a value for each column."""
        return np.repeat(np.asarray(per_run, dtype=np.float64), self.sizes, axis=-1)

    def centred(self, values: Floats) -> Floats:
        return values - self.spread(self.sums(values) / self.sizes)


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


def sittings(games: Timeline) -> Ints:
    """Each game's session, from 0. Games with no time of day share one with the rest of their date."""
    untimed = games.session < 0
    if not untimed.any():
        return games.session
    day = day_number(games.start_s)
    return np.where(untimed, games.session.max() + 1 + day - day.min(), games.session)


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
        rows, stretches, sittings(games)[rows], white, lead, elo_expectation(lead), elo_expectation(own - opponent)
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
