"""One move, with the engine's view from either side of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import chess

from tiltclock._base.errors import InputError
from tiltclock._engine.search import (
    LINE_PLIES,
    SCREEN_NODES,
    Evaluation,
    Task,
    evaluate,
    is_best,
    mate_in,
    moves_of,
    turn_in,
)
from tiltclock._reasons import Reason, why
from tiltclock._review.thresholds import win_percent

SHORT_LINE = 8  # plies; a line that the engine cuts off sooner may stop just before its point


class Choice(NamedTuple):
    """A move in a position."""

    fen: str
    played: chess.Move

    @property
    def colour(self) -> chess.Color:
        return turn_in(self.fen)

    def before(self) -> chess.Board:
        return chess.Board(self.fen)

    def after(self) -> chess.Board:
        board = self.before()
        board.push(self.played)
        return board


@dataclass(frozen=True)
class Look:
    choice: Choice
    before: Evaluation
    after: Evaluation

    @property
    def nodes(self) -> int:
        return min(self.before.nodes, self.after.nodes)

    @property
    def better(self) -> str:
        """The engine's move, in UCI."""
        return self.before.line.partition(" ")[0]

    @cached_property
    def lost(self) -> float:
        """In win%."""
        if is_best(self.choice.played, self.before):
            return 0
        return win_percent(self.before.cp, self.choice.colour) - win_percent(self.after.cp, self.choice.colour)

    @cached_property
    def reason(self) -> Reason:
        colour = self.choice.colour
        return why(
            self.choice.before(),
            self.choice.played,
            moves_of(self.after),
            moves_of(self.before),
            allows_mate_in=mate_in(self.after.cp, not colour),
            had_mate_in=mate_in(self.before.cp, colour),
        )


def look_at(choice: Choice, nodes: int) -> Task[Look]:
    """Search after the move and then before it, and play both lines far enough to show their point."""
    boards = [choice.after(), choice.before()]
    found = yield from evaluate(boards, nodes)
    short = [side for side in (0, 1) if 0 < len(found[side].line.split()) < SHORT_LINE]
    for board, evaluation in zip(boards, found, strict=True):
        _play(board, evaluation)
    for side, rest in zip(short, (yield from evaluate([boards[side] for side in short], nodes // 4)), strict=True):
        _play(boards[side], rest)
        found[side] = found[side]._replace(line=" ".join(f"{found[side].line} {rest.line}".split()[:LINE_PLIES]))
    return Look(choice, found[1], found[0])


def screen(choices: Sequence[Choice]) -> Task[list[Look]]:
    """A glance at many moves. The position after one is searched only if the engine would have played another."""
    fens = list(dict.fromkeys(choice.fen for choice in choices))
    befores = dict(zip(fens, (yield from evaluate([chess.Board(fen) for fen in fens], SCREEN_NODES)), strict=True))
    doubtful = [choice for choice in choices if not is_best(choice.played, befores[choice.fen])]
    afters = dict(zip(doubtful, (yield from evaluate([each.after() for each in doubtful], SCREEN_NODES)), strict=True))
    return [
        Look(choice, befores[choice.fen], afters.get(choice, befores[choice.fen]._replace(line="")))
        for choice in choices
    ]


def _play(board: chess.Board, evaluation: Evaluation) -> None:
    for move in moves_of(evaluation):
        if not board.is_legal(move):
            raise InputError("The engine gave an illegal move.", "engine_failed")
        board.push(move)
