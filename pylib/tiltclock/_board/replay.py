"""Playing through a game with python-chess. It takes about 6 ms a game in the browser: do it in a job, on few games."""

from collections.abc import Iterator
from typing import Literal

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._board.notation import drop_impossible_rights
from tiltclock._records.moves import sans
from tiltclock._records.record import Record

Colour = Literal["white", "black"]

PIECE_VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def colour_name(colour: chess.Color) -> Colour:
    return "white" if colour else "black"


def positions(record: Record, limit: int | None = None) -> Iterator[chess.Board]:
    """One board, at the start and again after each ply. An illegal move makes the game unusable when it is reached."""
    try:
        board = _starting_board(record)
        yield board
        for san in sans(record.moves, limit):
            if not board.push_san(san):  # "--", a pass
                raise UnusableGame("unreadable")
            yield board
    except ValueError:
        raise UnusableGame("unreadable") from None


def _starting_board(record: Record) -> chess.Board:
    board = chess.Board(record.moves.fen or chess.STARTING_FEN, chess960=record.variant == "chess960")
    drop_impossible_rights(board)
    return board


def replay(record: Record, limit: int | None = None) -> chess.Board:
    """The board after the first `limit` plies, or all; they are on its move stack."""
    *_, board = positions(record, limit)
    return board


def material_lead(board: chess.BaseBoard, colour: chess.Color) -> int:
    """How many pawns' worth of material `colour` is ahead."""
    return sum(
        value * (board.pieces_mask(kind, colour).bit_count() - board.pieces_mask(kind, not colour).bit_count())
        for kind, value in PIECE_VALUES.items()
    )
