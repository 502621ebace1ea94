"""Which games can be replayed on a board, and how many of them an engine looks at."""

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._games.timeline import Timeline
from tiltclock._records.record import STANDARD

SCANNED_GAMES = 300  # the newest, that an engine looks at


def standard_with_moves(games: Timeline) -> Bools:
    return np.array([r.variant == STANDARD and bool(r.moves.packed) for r in games.record], dtype=np.bool_)


def from_the_start(games: Timeline) -> Bools:
    """Standard games with moves, from the usual starting position."""
    return standard_with_moves(games) & np.array([not record.moves.fen for record in games.record], dtype=np.bool_)
