"""Short games with one famous blunder each."""

from support.games import DAY, MONDAY_NOON, game
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Ending

# 3...Nf6 allows mate in one; 3...g6, 3...Qe7 and 3...Qf6 all hold.
SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"
# 3.Qxe5+ gives the queen for a pawn.
HUNG_QUEEN = "e4 e5 Qh5 Nc6 Qxe5 Nxe5 d4 Ng6"


def lost(moves, *, white, day=0, **fields):
    return game("L", MONDAY_NOON + DAY * day, white=white, moves=MoveText(moves), **fields)


def mated_as_black(day=0):
    return lost(SCHOLARS_MATE, white=False, day=day, ending=Ending.MATE)


def hung_queen_as_white(day=0):
    return lost(HUNG_QUEEN, white=True, day=day)
