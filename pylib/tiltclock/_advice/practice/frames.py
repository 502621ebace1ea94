"""Moves as the pictures that a board steps through."""

from collections.abc import Sequence
from dataclasses import replace

import chess

from tiltclock._board.notation import numbered
from tiltclock._reasons import Reason
from tiltclock._text.shapes import Arrow, Frame, Tone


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


def with_arrows(frame: Frame, reason: Reason) -> Frame:
    tone: Tone = "good" if reason.missed else "threat"
    return replace(frame, arrows=[replace(each, tone=tone) for each in reason.arrows])
