"""What is asked of the engine, and how its answers are read."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple, TypeAlias, TypeVar

import chess

from tiltclock._base.errors import InputError

QUICK_NODES = 1_000  # for every position: enough to count by
SCREEN_NODES = 2_000  # for a move that the player repeats
CLOSE_NODES = 12_000  # for the move that decided a loss: enough to name it by
DEEP_NODES = 100_000  # for whatever goes on a board
LINE_PLIES = 12
MATE_CP = 100_000  # a mate in n is worth MATE_CP - n centipawns

_INFO = re.compile(
    r"^info (?=.*?\bscore (cp|mate) ([+-]?\d+)( \w+bound)?).*?\bpv((?: +[a-h][1-8][a-h][1-8][qrbn]?\b)+)"
)

Output = Sequence[str]  # the `info` lines of one search
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Search:
    """A list of these is run in order on one engine, from an empty hash table, so that its results repeat."""

    fen: str
    nodes: int
    moves: tuple[str, ...] = ()  # in UCI, from `fen` to the position that is searched
    lines: int = 1
    chess960: bool = False

    @classmethod
    def of(cls, board: chess.Board, nodes: int, lines: int = 1) -> "Search":
        """With the moves since the last capture, pawn move or pass: no position before those can come again."""
        recent = list(takewhile(bool, islice(reversed(board.move_stack), board.halfmove_clock)))[::-1]
        start = board.copy(stack=len(recent)).root() if recent else board
        return cls(start.fen(), nodes, tuple(move.uci() for move in recent), lines, board.chess960)

    @property
    def turn(self) -> chess.Color:
        return turn_in(self.fen) == (len(self.moves) % 2 == 0)


class Evaluation(NamedTuple):
    cp: int  # from White's side; see MATE_CP
    nodes: int
    line: str = ""  # the best moves, in UCI


# Work for an engine: it yields searches, is sent their evaluations, and returns its result.
Task: TypeAlias = Generator[list[Search], list[Evaluation], T]


def evaluate(boards: Sequence[chess.Board], nodes: int) -> Task[list[Evaluation]]:
    """The engine sees repetition on a board that has its moves. Positions that the rules decide are not searched."""
    decided = [settled(board) for board in boards]
    searches = [Search.of(board, nodes) for board, value in zip(boards, decided, strict=True) if value is None]
    found = iter((yield searches) if searches else [])
    return [value or next(found) for value in decided]


def replayed(task: Task[T], rounds: Sequence[Sequence[Output]]) -> T | list[Search]:
    """A task's result, given the output of each round so far, or else the searches that it needs next."""
    try:
        searches = next(task)
        for outputs in rounds:
            searches = task.send(read_outputs(searches, outputs))
    except StopIteration as done:
        result: T = done.value
        return result
    return searches


def read_outputs(searches: Sequence[Search], outputs: Sequence[Output]) -> list[Evaluation]:
    return [read_output(search, output) for search, output in zip(searches, outputs, strict=True)]


def read_output(search: Search, output: Output) -> Evaluation:
    """The last finished iteration. A score marked as a bound comes from an unfinished one, and is the last resort."""
    bound = None
    for info in filter(None, map(_INFO.search, reversed(output))):
        if not info[3]:
            return _evaluation(search, info)
        bound = bound or info
    if bound is None:
        raise InputError("The engine gave no evaluation for a position.", "engine_failed")
    return _evaluation(search, bound)


def settled(board: chess.Board) -> Evaluation | None:
    """The value of a position that the rules decide, which needs no search."""
    if not any(board.generate_legal_moves()):
        return Evaluation((-MATE_CP if board.turn else MATE_CP) if board.is_check() else 0, DEEP_NODES)
    return Evaluation(0, DEEP_NODES) if board.is_insufficient_material() else None


def moves_of(evaluation: Evaluation) -> list[chess.Move]:
    return [chess.Move.from_uci(move) for move in evaluation.line.split()]


def is_best(move: chess.Move, evaluation: Evaluation) -> bool:
    """A fall after the engine's own choice is the engine seeing further, and no fault of the player's."""
    return evaluation.line.partition(" ")[0] == move.uci()


def mate_in(cp: int, colour: chess.Color) -> int | None:
    """In how many moves `colour` forces mate, if it does."""
    own = cp if colour else -cp
    return MATE_CP - own if own > MATE_CP / 2 else None


def turn_in(fen: str) -> chess.Color:
    return " w " in fen


def _evaluation(search: Search, info: re.Match[str]) -> Evaluation:
    value = int(info[2])
    if info[1] == "mate":
        value = (MATE_CP if value > 0 else -MATE_CP) - value
    return Evaluation(value if search.turn else -value, search.nodes, " ".join(info[4].split()[:LINE_PLIES]))
