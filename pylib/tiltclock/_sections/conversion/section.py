"""How often a material lead becomes a win, for the player and for their opponents in the same games."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import chess
import numpy as np

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.replay import material_lead, positions
from tiltclock._games.peers import MISMATCH, mismatched, standard_with_moves
from tiltclock._games.timeline import Timeline
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Record
from tiltclock._stats.intervals import Estimate, newcombe, wilson
from tiltclock._text.numbers import MISSING, count, gap_range, percent, percent_range
from tiltclock._text.shapes import Table

NEWEST_GAMES = 300
LEAD_PAWNS = 3
HELD_PLIES = 4  # long enough for an exchange to finish
MIN_GAMES = 30
MIN_GAP = 0.05


@dataclass(frozen=True, slots=True)
class Conversion:
    """To save a deficit is to deny the other side its win, so the two rates tell both stories."""

    games: int
    unreadable: int
    own: Estimate | None  # wins, among games that the player led first
    opponents: Estimate | None
    gap: Estimate | None  # None with too few games
    finding: Literal["better", "worse"] | None
    conclusion: str
    evidence: str
    table: Table
    method: str


def conversion(scored: Timeline) -> Job[Conversion]:
    games = scored.take(np.flatnonzero(standard_with_moves(scored) & ~mismatched(scored))[-NEWEST_GAMES:])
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
    return _describe(len(games) - unreadable, unreadable, own, opponents)


def first_to_lead(record: Record) -> chess.Color | None:
    """The side that first held a clear material lead, if either did."""
    return _first_to_lead(record._replace(moves=MoveText(record.moves.packed, record.moves.fen)))


@lru_cache(maxsize=4 * NEWEST_GAMES)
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


def _describe(games: int, unreadable: int, own: Estimate | None, opponents: Estimate | None) -> Conversion:
    gap, evidence = None, ""
    finding: Literal["better", "worse"] | None = None
    conclusion = f"Too few games to compare yet: it takes {MIN_GAMES} with you ahead and {MIN_GAMES} with you behind."
    if own and opponents and min(own.games, opponents.games) >= MIN_GAMES:
        gap = newcombe(own, opponents)
        evidence = f"A piece ahead, you win {_rate(own)}. Your opponents win {_rate(opponents)}."
        conclusion = "No clear difference between you and your opponents in turning a lead into a win."
        if abs(gap.value) >= MIN_GAP and not gap.low <= 0 <= gap.high:
            finding = "better" if gap.value > 0 else "worse"
            conclusion = f"You turn a lead into a win {'more' if gap.value > 0 else 'less'} often than your opponents."
    table = Table(
        f"Leads and deficits in {count(games, 'recent game')}",
        ["A piece or more", "You", "Your opponents"],
        [
            ["Ahead, and won", _cell(own), _cell(opponents)],
            ["Behind, and drew or won", _cell(_saved(opponents)), _cell(_saved(own))],
        ],
    )
    return Conversion(
        games, unreadable, own, opponents, gap, finding, conclusion, evidence, table, _method(gap, unreadable)
    )


def _saved(won: Estimate | None) -> Estimate | None:
    return won and Estimate(1 - won.value, 1 - won.high, 1 - won.low, won.games)


def _rate(rate: Estimate) -> str:
    return f"{percent(rate.value)} of {count(rate.games, 'game')} ({percent_range(rate.low, rate.high)})"


def _cell(rate: Estimate | None) -> str:
    return _rate(rate).replace(" (", "\n(") if rate else MISSING


def _method(gap: Estimate | None, unreadable: int) -> str:
    sentences = [
        f"Up to {NEWEST_GAMES} of your newest games against opponents within {MISMATCH} rating points are replayed. "
        f"A game counts for the side that first stays {LEAD_PAWNS} pawns' worth ahead for {HELD_PLIES} half-moves. "
        "Material is not everything: a sound sacrifice counts as a deficit, and a loss on time as a lead let slip."
    ]
    if gap:
        sentences.append(f"Your rate minus theirs is {gap_range(gap.low, gap.high)} (95% Newcombe interval).")
    if unreadable:
        sentences.append(f"Left out for an illegal move: {count(unreadable, 'game')}.")
    return " ".join(sentences)
