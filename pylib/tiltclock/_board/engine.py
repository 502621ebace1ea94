"""What is asked of the engine, and how its answers are read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from typing import NamedTuple

import chess

from tiltclock._base.errors import InputError
from tiltclock._records.moves import MATE_CP

CHEAP_NODES = 10_000
DEEP_NODES = 150_000
INACCURACY, MISTAKE, BLUNDER = 5, 10, 15  # win% lost, as on Lichess
LINE_PLIES = 8

# A score marked as a bound comes from an unfinished iteration.
_INFO = re.compile(r"\bscore (cp|mate) (-?\d+) (?!\w+bound).*?\bpv (.+)")

Output = Sequence[str]  # the `info` lines of one search


@dataclass(frozen=True, slots=True)
class Search:
    """A list of these is run in order on one engine, from an empty hash table, so that its results repeat."""

    fen: str
    nodes: int


class Evaluation(NamedTuple):
    cp: int  # from White's side; see MATE_CP
    nodes: int
    line: str = ""  # the best moves, in UCI


def read_output(search: Search, output: Output) -> Evaluation:
    info = next(filter(None, map(_INFO.search, reversed(output))), None)
    if info is None:
        raise InputError("Stockfish gave no evaluation for a position.", "engine_failed")
    value = int(info[2])
    if info[1] == "mate":
        value = (MATE_CP if value > 0 else -MATE_CP) - value
    white_to_move = search.fen.split()[1] == "w"
    return Evaluation(value if white_to_move else -value, search.nodes, " ".join(info[3].split()[:LINE_PLIES]))


def settled(board: chess.Board) -> Evaluation | None:
    """The value of a position that the rules decide, which needs no search."""
    if board.is_checkmate():
        return Evaluation(-MATE_CP if board.turn else MATE_CP, DEEP_NODES)
    if board.is_stalemate() or board.is_insufficient_material():
        return Evaluation(0, DEEP_NODES)
    return None


def win_percent(cp: int, colour: chess.Color) -> float:
    """Lichess's scale of winning chances, 0 to 100. It was fitted to strong players and knows nothing of clocks."""
    return 100 / (1 + exp(-0.00368208 * max(-1000, min(1000, cp if colour else -cp))))


def mate_in(cp: int, colour: chess.Color) -> int | None:
    """In how many moves `colour` forces mate, if it does."""
    own = cp if colour else -cp
    return MATE_CP - own if own > MATE_CP / 2 else None
