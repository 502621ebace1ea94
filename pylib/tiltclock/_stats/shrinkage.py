"""A best estimate of one player's gap, from what players show in general and what this one's games show."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from tiltclock._stats.intervals import Z95, Estimate

_GRID = 4001
_REACH = 8  # standard errors: no polynomial tail outweighs the normal likelihood further out
_LEAST_ERROR = 1e-6
_SCALE = 0.7  # of the deviation: the least at which ranges hold 95% of normal gaps that lie so far apart


class Spread(NamedTuple):
    """The true gaps of many players."""

    typical: float
    deviation: float  # the most that their standard deviation is likely to be


def shrink(measured: Estimate | None, spread: Spread, side: int = 0) -> Estimate:
    """The median and the central 95% of the posterior for a gap between two rates.

        p(δ) ∝ (1 + ((δ − typical) / scale)² / 3)⁻² · exp(−½ ((measured − δ) / error)²)

    The prior is Student's t on 3 degrees of freedom, whose heavy tail gives way to a large, well-measured gap. The
    error is read from `measured`'s 95% interval. A `side` of −1 or 1 takes the gap's sign as known.
    """
    seen, error = (0.0, np.inf) if measured is None else (measured.value, (measured.high - measured.low) / 2 / Z95)
    seen, error = min(1.0, max(-1.0, seen)), max(error, _LEAST_ERROR)
    least, most = (0 if side > 0 else -1), (0 if side < 0 else 1)
    edges = np.linspace(max(least, seen - _REACH * error), min(most, seen + _REACH * error), _GRID)
    gap = (edges[1:] + edges[:-1]) / 2
    likelihood = np.exp(-np.square((seen - gap) / (sqrt(2) * error)))
    prior = 1 / np.square(1 + np.square((gap - spread.typical) / (_SCALE * spread.deviation)) / 3)
    below = np.append(0, np.cumsum(prior * likelihood))
    low, value, high = np.interp([0.025, 0.5, 0.975], below / below[-1], edges).tolist()
    return Estimate(value, low, high, measured.games if measured else 0)
