"""One bar for the largest of many related statistics."""

from functools import cache
from math import sqrt
from random import Random
from statistics import NormalDist

import numpy as np

from tiltclock._base.arrays import Floats

_DRAWS = 128
_NORMAL = NormalDist()


def correlations(influence: Floats) -> Floats:
    """Between rows, shrunk by a hair so that two identical comparisons still give a usable matrix."""
    products: Floats = np.einsum("is,js->ij", influence, influence)
    scale = np.sqrt(products.diagonal() + 1e-12)
    matrix: Floats = 0.9999 * products / scale / scale[:, None]
    np.fill_diagonal(matrix, 1)
    return matrix


def joint_threshold(correlation: Floats, two_sided: bool, false_alarms: float) -> float:
    """The value that the largest of these normal statistics passes with this chance, if none has a true effect.

    Bonferroni counts a false alarm once for every statistic that joins in it. Seeded draws in which each statistic
    in turn is made to fire show how many do, and the count of tails is cut to match (Owen, Maximov and Chertkov
    2019). Unlike waiting for alarms in plain draws, this is precise with very few.
    """
    share = false_alarms / (len(correlation) * (1 + two_sided))
    bar = -_NORMAL.inv_cdf(share)
    noise = np.einsum("ij,jd->id", _cholesky(correlation), _normals(len(correlation)))
    given = noise + correlation[:, :, None] * (_tail(share) - noise)[:, None, :]  # by who fired, statistic and draw
    joining = np.count_nonzero((np.abs(given) if two_sided else given) > bar, axis=1)
    return -_NORMAL.inv_cdf(share / float((1 / joining).mean()))


@cache
def _tail(share: float) -> Floats:
    """Evenly spread values from the top `share` of a normal distribution."""
    return np.array([-_NORMAL.inv_cdf(share * (draw + 0.5) / _DRAWS) for draw in range(_DRAWS)])


@cache
def _normals(rows: int) -> Floats:
    """The same on every platform, and without numpy.random, which is slow to load in the browser."""
    uniform = Random(0).random
    return np.array([[_NORMAL.inv_cdf(uniform()) for _ in range(_DRAWS)] for _ in range(rows)])


def _cholesky(matrix: Floats) -> Floats:
    """Spares the browser numpy.linalg."""
    lower = np.zeros_like(matrix)
    for k in range(len(matrix)):
        column = matrix[k:, k] - (lower[k:, :k] * lower[k, :k]).sum(axis=1)
        lower[k:, k] = column / sqrt(column[0])
    return lower
