"""Session length: a game's place in its session."""

import numpy as np

from tiltclock._games.view import Comparison, View
from tiltclock._stats.shrinkage import Spread

_LAST = 7
_FIRST_GAMES = {1: "in game 1", 2: "in games 1 and 2"}

VIEW = View(
    name="session",
    order=1,
    limit_part="games",
    title="Game in the session",
    topic="late in a session",
    labels=(*(f"Game {n}" for n in range(1, _LAST + 1)), f"Game {_LAST + 1}+"),
    ticks=("1st", "2nd", "3rd", *(f"{n}th" for n in range(4, _LAST + 1)), f"{_LAST + 1}th+"),
    comparisons=tuple(
        Comparison(
            n,
            f"Stop after game {n}",
            f"from game {n + 1} on",
            _FIRST_GAMES.get(n, f"in games 1 to {n}"),
            n,
            among_players=Spread(0, 0.03),
        )
        for n in range(1, _LAST + 1)
    ),
    group_of=lambda selection: np.minimum(selection.games.games_before, _LAST),
)
