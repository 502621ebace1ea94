"""Score regressed on the expected score, colour and a group, within stretches, with errors by whole session.

Opponents are picked near the live rating, so they too carry the player's recent luck, and least squares would overrate
their effect. The slope on the expected score is therefore learnt only from the gap between the two live ratings (an
instrumental variable).

For game i, in stretch s and session g:

    yᵢ = αₛ + γ·whiteᵢ + β·eᵢ + δ·xᵢ + εᵢ

y is the score, e the score expected from the slow-moving strength, p its instrument (the score that the live ratings
predicted), and x is 1 if the comparison covers the game. δ is the gap. A tilde marks what is left of a column after α
and γ, and ẋ is x less its mean in the stretch. The prior β = 1 ± SLOPE_DOUBT enters as one more observation, of weight
λ = var(y) / SLOPE_DOUBT². With the names in the code:

    slope_weight  W  = |ẽ·p̃| + λ
    surprise      r  = (ỹ − ẽ) − ẽ · ((ỹ − ẽ)·p̃) / W      the residual with no group in the model
    lean          L  = (x·ẽ) / W
    exposure      D  = x̃·x̃ − L · (x·p̃)
    gap           δ  = (ẋ·r) / D
    share         h  = Σ ẋᵢ² over the session / ẋ·ẋ         which gives the effective number of sessions
    influence     u  = (Σ (ẋᵢ − L·p̃ᵢ)·rᵢ over the session + absorbed) / D, less h · Σu

`absorbed` puts back what a session's own results took from its stretch's mean, which brings the error close to that of
leaving out each session in turn. The doubt about the slope adds (SLOPE_DOUBT · λ · L / D)² to the variance.
"""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._sections.verdict.stretches import Layout
from tiltclock._stats.runs import Runs
from tiltclock._stats.sessions import effective_sessions, error_by_session

SLOPE_DOUBT = 0.3  # before the games speak, the slope on the expected score is taken as 1, give or take this
_LEAST_SHARE = 0.9  # of the variance of independent games: sessions that seem steadier than this were lucky
_TINY = 1e-9


@dataclass(frozen=True, slots=True)
class Effects:
    """A row for each group that was asked about."""

    gap: Floats
    error: Floats
    sessions: Floats  # how many equally informative sessions the gap is worth; 0 where it cannot be estimated
    influence: Floats  # each session's share of the gap's error, a column each


class Regression:
    """Everything but the group is fitted once; `effects` then adds one group at a time (Frisch–Waugh–Lovell)."""

    def __init__(self, layout: Layout, score: Floats) -> None:
        self.layout, stretches = layout, layout.stretches
        self._colour = stretches.centred(layout.white)
        self._colour /= sqrt(_dot(self._colour, self._colour) + _TINY)
        self._expected, self._paired = self._within(layout.expected), self._within(layout.paired)
        self._prior = float(score.var()) / SLOPE_DOUBT**2 + _TINY
        self._slope_weight = abs(_dot(self._expected, self._paired)) + self._prior
        beyond_elo = self._within(score[layout.rows]) - self._expected
        self._surprise = beyond_elo - _dot(beyond_elo, self._paired) / self._slope_weight * self._expected

        # A cell is the part of one session that lies in one stretch.
        self._cells = cells = Runs.where_changing(stretches.index(), layout.session)
        self._cell_of = cells.index()
        self._stretches = Runs.where_changing(stretches.index()[cells.starts])
        rest = self._stretches.spread(stretches.sizes) - cells.sizes
        self._own_weight = (rest > 0) / np.maximum(rest, 1)
        self._by_session = np.argsort(layout.session[cells.starts], kind="stable")
        self._sessions = Runs.where_changing(layout.session[cells.starts][self._by_session])
        self._cell_surprise = cells.sums(self._surprise)
        self._cell_slope_pull = cells.sums(self._surprise * self._paired)
        self._game_variance = float(self._surprise.var())

    def surprise(self) -> Floats:
        """Each game's score beyond what its opponent, colour and stretch predict, in the selection's order."""
        surprise = np.empty_like(self._surprise)
        surprise[self.layout.rows] = self._surprise
        return surprise

    def effects(self, group_of: Ints, covers: Bools) -> Effects:
        """The gap between covered games and the others. `covers` has a row per comparison and a column per group."""
        group, members = group_of[self.layout.rows] + 1, np.insert(covers, 0, False, axis=1).astype(np.float64)
        moved, exposed, absorbed = self._by_cell(group, members)
        colour, expected, paired = (
            members @ np.bincount(group, column, members.shape[1])
            for column in (self._colour, self._expected, self._paired)
        )
        lean = expected / self._slope_weight  # how far the gap depends on the slope
        spread = exposed.sum(axis=1) + _TINY
        exposure = spread - colour**2 - lean * paired
        usable = exposure > 1
        exposure = np.maximum(exposure, 1)
        gap = moved.sum(axis=1) / exposure

        share = self._per_session(exposed) / spread[:, None]
        sessions = usable * effective_sessions(share)
        influence = self._per_session(moved + absorbed - lean[:, None] * self._cell_slope_pull) / exposure[:, None]
        influence -= share * influence.sum(axis=1, keepdims=True)
        from_slope = (SLOPE_DOUBT * self._prior * lean / exposure) ** 2
        by_game = _LEAST_SHARE * self._game_variance / exposure
        return Effects(gap, error_by_session(influence, sessions, by_game, from_slope), sessions, influence)

    def _by_cell(self, group: Ints, members: Floats) -> tuple[Floats, Floats, Floats]:
        """Each cell's sums of x × surprise and of x², where x is "covered" less its mean in the stretch.

        The third is the part of the first that the stretch's mean absorbs, which matters where sessions are long.
        """
        sizes, groups = self._cells.sizes, members.shape[1]
        slot = group * len(sizes) + self._cell_of
        games, surprise = (
            members @ np.bincount(slot, column, groups * len(sizes)).reshape(groups, -1).astype(np.float64)
            for column in (None, self._surprise)
        )
        mean = self._stretches.spread(self._stretches.sums(games) / self.layout.stretches.sizes)
        excess = games - mean * sizes
        moved, exposed = surprise - mean * self._cell_surprise, games * (1 - mean) - mean * excess
        return moved, exposed, excess * self._cell_surprise * self._own_weight

    def _per_session(self, by_cell: Floats) -> Floats:
        return self._sessions.sums(by_cell[:, self._by_session])

    def _within(self, values: Floats) -> Floats:
        """What is left after each stretch's mean and the effect of colour."""
        centred = self.layout.stretches.centred(values)
        return centred - _dot(centred, self._colour) * self._colour


def _dot(first: Floats, second: Floats) -> float:
    return float((first * second).sum())
