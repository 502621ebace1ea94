"""After losses: how many came in a row just before a game."""

import numpy as np

from tiltclock._games.view import Comparison, View

VIEW = View(
    name="losses",
    order=2,
    limit_part="streak",
    title="After losses",
    topic="after losing",
    labels=("After 0 losses", "After 1 loss", "After 2 losses", "After 3+ losses"),
    comparisons=(
        Comparison(1, "Stop after a loss", "after a loss", "in other games", 1),
        Comparison(2, "Stop after 2 losses in a row", "after 2 or more losses in a row", "in other games", 2),
        Comparison(3, "Stop after 3 losses in a row", "after 3 or more losses in a row", "in other games", 3),
    ),
    group_of=lambda selection: np.minimum(selection.games.losses_before, 3),
)
