"""Intervals for rates and for differences between them."""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure with its interval and the number of games behind it."""

    value: float
    low: float
    high: float
    games: int

    def less(self, exact: float) -> "Estimate":
        """The gap from a figure that has no error of its own."""
        return Estimate(self.value - exact, self.low - exact, self.high - exact, self.games)


def critical_z(comparisons: int = 1) -> float:
    """Half the width, in standard errors, of intervals that all hold together 95% of the time (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons))


Z95 = critical_z()


def wilson(points: float, games: int, z: float = Z95) -> Estimate:
    """A rate with its Wilson (1927) interval, which stays inside 0 to 1.

    Assumes independent games. Draws count half, which makes the interval a little wider than it need be.
    """
    if games <= 0 or not 0 <= points <= games:
        raise ValueError(f"need 0 <= points <= games and a game, got {points} of {games}")
    rate, pull = points / games, z * z / games
    centre = (rate + pull / 2) / (1 + pull)
    half = z * sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return Estimate(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)), games)


def newcombe(first: Estimate, second: Estimate) -> Estimate:
    """First minus second, from the Wilson intervals of two separate groups (Newcombe 1998, method 10)."""
    gap = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above, first.games + second.games)
