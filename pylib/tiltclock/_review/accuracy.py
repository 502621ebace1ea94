"""How accurately each side played, by Lichess's formula (lichess.org/page/accuracy). Chess.com's is another."""

from collections.abc import Sequence
from math import exp, sqrt

import chess

from tiltclock._review.thresholds import win_percent

START_CP = 15  # the usual starting position


def move_accuracy(lost: float) -> float:
    """0 to 100, from the win% lost."""
    return max(0.0, min(100.0, 103.1668 * exp(-0.043544 * lost) - 2.1669))


def game_accuracy(centipawns: Sequence[int], first: chess.Color) -> dict[chess.Color, float]:
    """From the value of every position, for each side that moved. `first` moved first.

    It is the mean of two means of a side's moves: the harmonic one, and one weighted by how much the game was swinging.
    """
    chances = [win_percent(cp, first) for cp in centipawns]
    plies = len(chances) - 1
    size = max(2, min(8, plies // 10))
    starts = (max(0, ply + 2 - size) for ply in range(plies))  # a window ends on the position after its move
    weights = [max(0.5, min(12.0, _spread(chances[start : start + size]))) for start in starts]
    accuracies = [move_accuracy((chances[ply] - chances[ply + 1]) * (-1) ** ply) for ply in range(plies)]
    return {
        colour: _blend(accuracies[offset::2], weights[offset::2])
        for offset, colour in enumerate((first, not first)[:plies])
    }


def _blend(accuracies: Sequence[float], weights: Sequence[float]) -> float:
    weighted = sum(accuracy * weight for accuracy, weight in zip(accuracies, weights, strict=True)) / sum(weights)
    harmonic = len(accuracies) / sum(1 / max(1.0, accuracy) for accuracy in accuracies)
    return (weighted + harmonic) / 2


def _spread(values: Sequence[float]) -> float:
    """The standard deviation. `statistics.pstdev` is exact, and many times slower."""
    mean = sum(values) / len(values)
    return sqrt(sum((value - mean) ** 2 for value in values) / len(values))
