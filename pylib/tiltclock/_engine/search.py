"""What a task may ask of the engine, and what it gets back."""

from collections.abc import Callable, Generator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Any, NamedTuple, TypeAlias, TypeVar

import chess

QUICK_NODES = 1_000  # for every position: enough to count by
SCREEN_NODES = 2_000  # for a move that the player repeats
CLOSE_NODES = 12_000  # for the move that decided a loss: enough to name it by
REVIEW_NODES = 15_000  # for every position of a game that is opened
DEEP_NODES = 100_000  # for whatever goes on a board
LINE_PLIES, MATE_PLIES = 12, 20  # of a line that is kept, and of one that mates
MATE_CP = 100_000  # a mate in n is worth MATE_CP - n centipawns

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Search:
    """A list of these is run in order on one engine, from an empty hash table, so that its results repeat."""

    fen: str
    nodes: int
    moves: tuple[str, ...] = ()  # in UCI, from `fen` to the position that is searched
    lines: int = 1
    chess960: bool = False
    root_moves: tuple[str, ...] = ()  # in UCI; if there are any, only they are tried first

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


class SearchResult(NamedTuple):
    lines: list[Evaluation]  # best first. There may be fewer than were asked for, but never none
    depth: int = 0


@dataclass(frozen=True, slots=True)
class Update:
    """A task's result so far. The page gets the latest whenever the task has to wait for the engine."""

    value: object


@dataclass(frozen=True, slots=True)
class Deepening:
    search: Search
    show: Callable[[SearchResult], object]


# A `Job` that needs an engine. It asks through `yield from` the functions below, and may yield an `Update`.
Task: TypeAlias = Generator[float | Update | list[Search] | Deepening, Any, T]


def evaluate(boards: Sequence[chess.Board], nodes: int) -> Task[list[Evaluation]]:
    """The engine sees repetition on a board that has its moves."""
    return [result.lines[0] for result in (yield from best_lines(boards, nodes, lines=1))]


def best_lines(boards: Sequence[chess.Board], nodes: int, lines: int) -> Task[list[SearchResult]]:
    """The lines of a position share its nodes. Positions that the rules decide are not searched."""
    decided = [settled(board) for board in boards]
    searches = [Search.of(board, nodes, lines) for board, value in zip(boards, decided, strict=True) if value is None]
    return (yield from _search(decided, searches))


def evaluate_line(
    start: chess.Board, moves: Sequence[chess.Move], wanted: Set[int], nodes: int
) -> Task[dict[int, Evaluation]]:
    """The positions after these numbers of moves, the last first. It asks what `evaluate` would, for far fewer FENs."""
    board, search = start.copy(), Search.of(start, nodes)
    decided, searches = {}, []
    for at in range(max(wanted, default=-1) + 1):
        if at:
            board.push(move := moves[at - 1])
            may_repeat = board.halfmove_clock and move
            recent = (*search.moves, move.uci()) if may_repeat else ()
            search = Search(search.fen if may_repeat else board.fen(), nodes, recent, 1, board.chess960)
        if at in wanted:
            decided[at] = settled(board)
            searches += [] if decided[at] else [search]
    found = yield from _search(list(decided.values())[::-1], searches[::-1])
    return {at: result.lines[0] for at, result in zip(reversed(decided), found, strict=True)}


def evaluate_branches(
    start: chess.Board, branches: Sequence[tuple[Sequence[chess.Move], Sequence[chess.Move]]], nodes: int
) -> Task[list[Evaluation]]:
    """Each is some moves, which may hold a pass, and the root moves after them. Its line begins at `start`."""
    paths, searches = [], []
    for path, root_moves in branches:
        board = start.copy(stack=start.halfmove_clock)
        for move in path:
            board.push(move)
        if not settled(board):
            paths.append(" ".join(map(chess.Move.uci, path)))
            searches.append(replace(Search.of(board, nodes), root_moves=tuple(map(chess.Move.uci, root_moves))))
    found = (result.lines[0] for result in (yield from _search([None] * len(searches), searches)))
    return [each._replace(line=f"{path} {each.line}") for path, each in zip(paths, found, strict=True)]


def _search(decided: list[Evaluation | None], searches: list[Search]) -> Task[list[SearchResult]]:
    found = iter((yield searches) if searches else [])
    return [SearchResult([value]) if value else next(found) for value in decided]


def deepen(board: chess.Board, nodes: int, lines: int, show: Callable[[SearchResult], T]) -> Task[T]:
    """One long search. What `show` makes of each new depth is an update, and of the last the result."""
    if value := settled(board):
        return show(SearchResult([value]))
    (result,) = yield Deepening(Search.of(board, nodes, lines), show)
    return show(result)


def settled(board: chess.Board) -> Evaluation | None:
    """The value of a position that the rules decide, which needs no search."""
    if not any(board.generate_legal_moves()):
        return Evaluation((-MATE_CP if board.turn else MATE_CP) if board.is_check() else 0, DEEP_NODES)
    return Evaluation(0, DEEP_NODES) if board.is_insufficient_material() or board.is_repetition() else None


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
