"""Win%, and every threshold on it."""

from math import exp

import chess

INACCURACY, MISTAKE, BLUNDER = 5, 10, 15  # win% lost, as on Lichess
LOSING, WINNING = 35, 65  # win%


def win_percent(cp: int, colour: chess.Color) -> float:
    """Lichess's scale of winning chances, 0 to 100. It was fitted to strong players and knows nothing of clocks."""
    return 100 / (1 + exp(-0.00368208 * max(-1000, min(1000, cp if colour else -cp))))
