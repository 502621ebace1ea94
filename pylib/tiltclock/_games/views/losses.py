"""After losses: how many came in a row just before a game."""

import numpy as np

from tiltclock._games.view import Comparison, View
from tiltclock._stats.shrinkage import Spread

VIEW = View(
    name="losses",
    order=2,
    limit_part="streak",
    title="After losses",
    topic="after a loss",
    labels=("After 0 losses", "After 1 loss", "After 2 losses", "After 3+ losses"),
    ticks=("No loss", "1 loss", "2 losses", "3 or more"),
    comparisons=(
        Comparison(1, "Stop after a loss", "after a loss", "in other games", 1, among_players=Spread(-0.012, 0.018)),
        Comparison(
            2,
            "Stop after 2 losses in a row",
            "after 2 or more losses in a row",
            "in other games",
            2,
            among_players=Spread(-0.019, 0.02),
        ),
        Comparison(
            3,
            "Stop after 3 losses in a row",
            "after 3 or more losses in a row",
            "in other games",
            3,
            among_players=Spread(-0.015, 0.025),
        ),
    ),
    group_of=lambda selection: np.minimum(selection.games.losses_before, 3),
)
