"""Moves as the pictures that a board steps through."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import chess

from tiltclock._board.notation import numbered
from tiltclock._engine.search import turn_in
from tiltclock._review.move import MoveEvaluation
from tiltclock._text.shapes import Arrow, Frame, Tone


class ReasonFrames(NamedTuple):
    """With their arrows. Each line begins with the position before the mistake."""

    line: list[Frame]
    point: int  # the frame of `line` that the text is about
    side_line: list[Frame]  # empty if the text spells out no other

    @property
    def detour(self) -> list[Frame]:
        """Back to where the side line leaves the line, and then along it."""
        shared = sum(
            1 for _ in takewhile(lambda pair: pair[0].fen == pair[1].fen, zip(self.line, self.side_line, strict=False))
        )
        return [replace(self.line[shared - 1], label="Or"), *self.side_line[shared:]] if shared else []


def arrow(move: chess.Move, tone: Tone) -> Arrow:
    return Arrow(chess.square_name(move.from_square), chess.square_name(move.to_square), tone)


def frames_of(start: chess.Board, moves: Sequence[chess.Move]) -> list[Frame]:
    board = start.copy(stack=False)
    frames: list[Frame] = []
    for move in moves:
        label = numbered(board, move) if board.turn or not frames else board.san(move)
        board.push(move)
        frames.append(Frame(board.fen(), move.uci(), label))
    return frames


def reason_frames(evaluation: MoveEvaluation) -> ReasonFrames:
    move, reason = evaluation.move, evaluation.reason
    board, start = move.before(), Frame(move.fen, move.previous.uci() if move.previous else None)

    def aimed(frame: Frame) -> Frame:
        tone: Tone = "threat" if turn_in(frame.fen) == move.colour else "good"
        return replace(frame, arrows=[replace(aim.arrow, tone=tone) for aim in reason.aims if aim.fen == frame.fen])

    line, side_line = ([start, *map(aimed, frames_of(board, each))] if each else [] for each in evaluation.told_lines)
    point = min(len(line) - 1, reason.arrows_at + (not reason.missed))
    main = [replace(each, tone="good" if reason.missed else "threat") for each in reason.arrows]
    line[point] = replace(line[point], arrows=list(dict.fromkeys([*main, *line[point].arrows])))
    return ReasonFrames(line, point, side_line)
