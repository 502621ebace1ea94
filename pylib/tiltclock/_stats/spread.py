"""Intervals for figures that are counted by move but vary by game."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from tiltclock._stats.intervals import Z95, Estimate, student_t, wilson

MIN_GAMES = 5  # for any interval


def mean_per_game(values: Sequence[float], z: float = Z95) -> Estimate:
    """A mean with Student's t interval. Losses are lopsided, so with few games it errs on the low side."""
    n = len(values)
    mean, half = fmean(values), student_t(z, n - 1) * stdev(values) / sqrt(n)
    return Estimate(mean, mean - half, mean + half, n)


def rate_per_move(games: Sequence[tuple[int, int]], z: float = Z95) -> Estimate:
    """A rate from each game's events and moves.

    Blunders come in bunches, so Wilson's interval is taken on the number of independent moves that the games are
    worth (Kish's design effect), and never on more than there were.
    """
    n, moves = len(games), sum(moves for _, moves in games)
    rate = sum(events for events, _ in games) / moves
    variance = n / (n - 1) * sum((events - rate * length) ** 2 for events, length in games) / moves**2
    worth = max(1, round(min(moves, rate * (1 - rate) / variance))) if variance else moves
    interval = wilson(rate * worth, worth, student_t(z, n - 1))
    return Estimate(rate, interval.low, interval.high, n)
