"""Naming a mistake. The engine says that a move was bad; a name is given only if the board bears it out."""

from typing import Literal

import chess

from tiltclock._board.engine import Evaluation, mate_in
from tiltclock._board.replay import PIECE_VALUES

Motif = Literal["allowed_mate", "missed_mate", "hanging_piece", "missed_capture", "fork"]

LONGEST_MATE = 4  # moves; nobody is blamed for missing a longer one
MIN_GAIN = 2  # pawns: a piece for a pawn, or a rook for a piece


def kind_of(board: chess.Board, played: chess.Move, before: Evaluation, after: Evaluation) -> Motif | None:
    """The first name that fits a mistake made in `board`."""
    mover, best, punishment = board.turn, moves_of(before), moves_of(after)
    next_board = _after(board, played)
    if _mates_soon(after, not mover):
        return "allowed_mate"
    if _mates_soon(before, mover):
        return "missed_mate"
    if punishment and _wins_piece(next_board, punishment[0], given=_taken(board, played)):
        return "hanging_piece"
    if best and best[0].to_square != played.to_square and _wins_piece(board, best[0]):
        return "missed_capture"
    if _forks(next_board, punishment) or _forks(board, best):
        return "fork"
    return None


def moves_of(evaluation: Evaluation) -> list[chess.Move]:
    return [chess.Move.from_uci(move) for move in evaluation.line.split()]


def _mates_soon(evaluation: Evaluation, colour: chess.Color) -> bool:
    moves = mate_in(evaluation.cp, colour)
    return moves is not None and moves <= LONGEST_MATE


def _wins_piece(board: chess.Board, capture: chess.Move, given: int = 0) -> bool:
    """Whether a move takes a piece and comes out ahead, after `given` pawns' worth has just gone the other way."""
    return _taken(board, capture) > 1 and _exchange(board, capture) - given >= MIN_GAIN


def _exchange(board: chess.Board, move: chess.Move) -> int:
    """The material that a move nets if both sides recapture on its square, cheapest man first, while it pays."""
    after = _after(board, move)
    replies = after.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    cheapest = min(replies, key=lambda reply: _value(after, reply.from_square), default=None)
    return _taken(board, move) - (max(0, _exchange(after, cheapest)) if cheapest else 0)


def _forks(board: chess.Board, line: list[chess.Move]) -> bool:
    """Whether the line's first move attacks two targets at once, and the same man then takes one of them."""
    if len(line) < 3:
        return False
    fork, _, capture = line[:3]
    after = _after(board, fork)
    attacked = after.attacks(fork.to_square) & after.occupied_co[after.turn] & ~after.pawns
    targets = [
        square
        for square in attacked
        if square == after.king(after.turn)
        or _value(after, square) > _value(after, fork.to_square)
        or not after.is_attacked_by(after.turn, square)
    ]
    return len(targets) >= 2 and capture.from_square == fork.to_square and capture.to_square in targets


def _after(board: chess.Board, move: chess.Move) -> chess.Board:
    after = board.copy(stack=False)
    after.push(move)
    return after


def _taken(board: chess.Board, move: chess.Move) -> int:
    return 1 if board.is_en_passant(move) else _value(board, move.to_square)


def _value(board: chess.Board, square: chess.Square) -> int:
    kind = board.piece_type_at(square)
    return PIECE_VALUES[kind] if kind else 0
