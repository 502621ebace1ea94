"""A reason from a FEN and moves in UCI, with the input checked."""

from collections.abc import Sequence

import chess

from tiltclock._base.errors import InputError
from tiltclock._board.notation import check_position
from tiltclock._reasons.lead_reason import why
from tiltclock._reasons.reason import Reason

MAX_PLIES = 200
MAX_ECHO = 20  # characters of a bad move that a message repeats


def explain_line(fen: str, line: str | Sequence[str], better: str | Sequence[str] | None = None) -> Reason:
    board = _position(fen)
    moves = _moves(board, line, "line")
    if not moves:
        raise InputError("The line is empty: it needs the mistake, and then its punishment.")
    return why(board, moves[0], moves[1:], () if better is None else _moves(board, better, "better line"))


def _position(fen: str) -> chess.Board:
    if not isinstance(fen, str):
        raise InputError(f"The FEN must be text, not {type(fen).__name__}.")
    try:
        board = chess.Board(fen)
    except ValueError:
        raise InputError("The FEN cannot be read.") from None
    board.chess960 = board.has_chess960_castling_rights()
    check_position(board)
    return board


def _moves(board: chess.Board, line: str | Sequence[str], name: str) -> list[chess.Move]:
    words = line.split() if isinstance(line, str) else line
    if not isinstance(words, Sequence) or not all(isinstance(word, str) for word in words):
        raise InputError(f"The {name} must be moves in UCI, as text or a list of text.")
    if len(words) > MAX_PLIES:
        raise InputError(f"The {name} is too long: it has {len(words):,} moves, and the limit is {MAX_PLIES}.")
    board = board.copy()
    for number, word in enumerate(words, 1):
        shown = repr(word[:MAX_ECHO] + "…" * (len(word) > MAX_ECHO))
        try:
            move = board.push_uci(word)
        except chess.IllegalMoveError:
            raise InputError(f"Move {number} of the {name}, {shown}, is illegal.") from None
        except ValueError:
            raise InputError(f"Move {number} of the {name}, {shown}, is not in UCI, such as e2e4.") from None
        if not move:
            raise InputError(f"Move {number} of the {name}, {shown}, is a null move.")
    return board.move_stack
