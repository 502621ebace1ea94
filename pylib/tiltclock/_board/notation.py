"""Moves and positions as the page shows them."""

import re
from collections.abc import Iterable

import chess

from tiltclock._base.errors import InputError
from tiltclock._base.given import shortened


def numbered(board: chess.Board, move: chess.Move) -> str:
    """12.Nf3 or 12...Nf6."""
    return f"{board.fullmove_number}{'.' if board.turn else '...'}{board.san(move)}"


def line_of(board: chess.Board, moves: Iterable[chess.Move]) -> str:
    """1.e4 e5 2.d4."""
    return board.variation_san(moves).replace(". ", ".")


def position_of(fen: str) -> str:
    """Without the counts of moves, in which a repeat differs from the games that make it up."""
    return fen.rsplit(" ", 2)[0]


def in_words(board: chess.Board) -> str:
    """Every man, for someone who cannot see the board."""
    return " ".join(_men(board, side) for side in chess.COLORS)


def read_move(board: chess.Board, text: str) -> chess.Move:
    """Nf3, nf3 or g1f3, with or without its number.

    Where both can make the move, "bxc4" is the pawn's and "bb3" the bishop's.
    """
    typed = text.strip().rpartition(".")[2].strip().rstrip("!?")
    first = typed.capitalize() if re.fullmatch(r"b[a-h][1-8][+#]?", typed) else typed
    for spelling in (first, typed, typed.capitalize(), typed.lower(), typed.upper()):
        try:
            if move := board.parse_san(spelling):
                return move
        except chess.AmbiguousMoveError:
            raise InputError(f"More than one piece can play {spelling}: add its file or rank.", "bad_move") from None
        except ValueError:
            continue
    raise InputError(f"“{shortened(typed, 20)}” is not a legal move here. Write it like Nf3, e8=Q or g1f3.", "bad_move")


def _men(board: chess.Board, colour: chess.Color) -> str:
    men = [
        f"{chess.piece_name(kind)} {chess.square_name(square)}"
        for kind in reversed(chess.PIECE_TYPES)
        for square in board.pieces(kind, colour)
    ]
    return f"{chess.COLOR_NAMES[colour].title()}: {', '.join(men)}."
