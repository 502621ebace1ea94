"""Who first got ahead in material, and whether they won."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import chess
import numpy as np

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.replay import material_lead, positions
from tiltclock._games.pairing import mismatched
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.timeline import Timeline
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Record
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import Estimate, newcombe, wilson

REPLAYED_GAMES = 300
LEAD_PAWNS = 3
HELD_PLIES = 4  # long enough for an exchange to finish


@dataclass(frozen=True, slots=True)
class Leads:
    """To save a deficit is to deny the other side its win, so the two rates tell both stories."""

    games: int
    unreadable: int
    own: Estimate | None  # wins, among games that the player led first
    opponents: Estimate | None
    gap: Estimate | None  # None with too few games


def leads(scored: Timeline) -> Job[Leads]:
    games = scored.take(np.flatnonzero(standard_with_moves(scored) & ~mismatched(scored))[-REPLAYED_GAMES:])
    led: Counter[bool] = Counter()  # by whether it was the player who led
    won: Counter[bool] = Counter()
    unreadable = 0
    for row, (record, white) in enumerate(zip(games.record, games.white.tolist(), strict=True)):
        yield row / len(games)
        try:
            leader = first_to_lead(record)
        except UnusableGame:
            unreadable += 1
            continue
        if leader is not None:
            led[leader == white] += 1
            won[leader == white] += record.white_score == float(leader)
    own, opponents = (wilson(won[side], led[side]) if led[side] else None for side in (True, False))
    gap = newcombe(own, opponents) if own and opponents and min(led.values()) >= MIN_GAMES else None
    return Leads(len(games) - unreadable, unreadable, own, opponents, gap)


def first_to_lead(record: Record) -> chess.Color | None:
    """The side that first held a clear material lead, if either did."""
    return _first_to_lead(record._replace(moves=MoveText(record.moves.packed, record.moves.fen)))


@lru_cache(maxsize=4 * REPLAYED_GAMES)
def _first_to_lead(record: Record) -> chess.Color | None:
    """Cached, since Summary, Improve and each change of filter replay much the same games. Clocks are not hashable."""
    leader, held, men = None, 0, (0, 0)
    for board in positions(record):
        before, men = men, (board.occupied.bit_count(), board.pawns.bit_count())
        if men != before:  # only a capture or a promotion changes the balance
            lead = material_lead(board, chess.WHITE)
            ahead = lead > 0 if abs(lead) >= LEAD_PAWNS else None
            if ahead != leader:
                leader, held = ahead, 0
        held += 1
        if leader is not None and held > HELD_PLIES:
            return leader
    return None
