"""A move that the player tries, and what can be said of it."""

from dataclasses import dataclass
from typing import Literal

import chess

from tiltclock._advice.practice import words
from tiltclock._advice.practice.frames import frames_of, with_arrows
from tiltclock._advice.practice.lesson import assessment
from tiltclock._advice.practice.turn import WIN_MOVES, Prompt, Turn, board_at
from tiltclock._board.notation import numbered, read_move
from tiltclock._engine.search import Evaluation, mate_in, moves_of
from tiltclock._reasons import why
from tiltclock._text.shapes import Frame

State = Literal["right", "near", "wrong", "slipped", "unsure"]


@dataclass(frozen=True, slots=True)
class Attempt:
    """`near` is no fault, but the player is asked again. `slipped` ends a game that can no longer be won."""

    state: State
    message: str
    frames: list[Frame]  # the move and what follows. Those of a wrong one end on its reason
    next: Prompt | None = None  # when right, and there is more to play


@dataclass(frozen=True, slots=True)
class Try:
    turn: Turn
    board: chess.Board
    move: chess.Move

    @property
    def name(self) -> str:
        return numbered(self.board, self.move)

    @property
    def is_as_played(self) -> bool:
        return not self.turn["moves"] and self.move.uci() == self.turn["played"]

    def after(self) -> chess.Board:
        board = self.board.copy()
        board.push(self.move)
        return board

    def says(self, state: State, template: str) -> Attempt:
        return Attempt(state, template.format(move=self.name, moves=WIN_MOVES), frames_of(self.board, [self.move]))


def read_try(turn: Turn, text: str) -> Try:
    board = board_at(turn)
    return Try(turn, board, read_move(board, text))


def unsure(tried: Try) -> Attempt:
    return tried.says("unsure", words.THINKING if tried.turn["goal"] == "win" else words.CHECKING)


def refuted(tried: Try, found: Evaluation) -> Attempt:
    """What the other side does about a wrong move. It never names the right one."""
    turn, board, reply = tried.turn, tried.board, moves_of(found)
    best = [chess.Move.from_uci(move) for move in turn["line"]]
    reason = why(board, tried.move, reply, best, allows_mate_in=mate_in(found.cp, not board.turn))
    if reason.missed or reason.kind == "none" or turn["goal"] == "punish":
        reason = why(board, tried.move, reply[:1] if turn["goal"] == "punish" else reply)
    frames = frames_of(board, [tried.move, *reply[: reason.plies]])
    point = min(reason.arrows_at, len(frames) - 1)
    frames[point] = with_arrows(frames[point], reason)
    if turn["goal"] == "punish":
        template = words.HARMLESS if reply else words.NO_DANGER
        message = template.format(move=tried.name, reply=tried.after().san(reply[0]) if reply else "")
    else:
        reached = assessment(found.cp, board.turn)
        template = words.WEAKER if reached == assessment(turn["cp"], board.turn) else words.WORSE
        verdict = (words.AS_IN_THE_GAME if tried.is_as_played else template).format(move=tried.name, assessment=reached)
        message = f"{verdict} {reason.text}"
    return Attempt("wrong", message, frames if point == len(frames) - 1 else [*frames, frames[point]])
