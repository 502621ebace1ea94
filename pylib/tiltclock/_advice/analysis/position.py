"""All that a board shows of a position without an engine."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._base.validation import shortened
from tiltclock._board.notation import in_words, numbered, read_fen
from tiltclock._board.replay import Colour, colour_name, material_lead


@dataclass(frozen=True, slots=True)
class Material:
    """What one side has that the other has not."""

    pieces: list[str]  # "rook", "pawn", "pawn"
    lead: int  # in pawns; 0 for the side that is behind


@dataclass(frozen=True, slots=True)
class BoardPosition:
    """A position, and the move that led to it. At the start the move's fields are empty."""

    fen: str
    turn: Colour
    uci: str
    san: str  # Nf6
    label: str  # 12...Nf6
    is_capture: bool
    is_check: bool
    legal: list[str]  # castling is also there as the king taking its rook
    white: Material
    black: Material
    outcome: str | None  # how the rules have ended the game
    description: str


def board_after(start: str, moves: Sequence[str]) -> chess.Board:
    board = read_fen(start)
    for move in moves:
        board.push(legal_move(board, move))
    return board


def legal_move(board: chess.Board, uci: str) -> chess.Move:
    try:
        move = board.parse_uci(uci)
    except ValueError:
        move = chess.Move.null()
    if not move:
        raise InputError(f"“{shortened(uci, 20)}” is not a legal move here.", "bad_move")
    return move


def positions_along(start: str, moves: Sequence[str], first: int) -> Job[list[BoardPosition]]:
    """The position after `first` of the moves, and each one from there on."""
    known = max(0, first - 1)
    board = board_after(start, moves[:known])
    found = [] if first else [_position(board)]
    for ply, uci in enumerate(moves[known:], known):
        move = legal_move(board, uci)
        played = move.uci(), board.san(move), numbered(board, move), board.is_capture(move)
        board.push(move)
        found.append(_position(board, *played))
        yield ply / len(moves)
    return found


def outcome_of(board: chess.Board) -> str | None:
    if board.is_checkmate():
        return f"Checkmate. {colour_name(not board.turn).title()} wins."
    if board.is_stalemate():
        return "Stalemate. The game is drawn."
    if board.is_insufficient_material():
        return "Neither side can mate. The game is drawn."
    if board.is_repetition():
        return "This position has come up three times. The game is drawn."
    return (
        "Fifty moves have passed with no capture or pawn move. The game is drawn." if board.is_fifty_moves() else None
    )


def _position(board: chess.Board, uci: str = "", san: str = "", label: str = "", takes: bool = False) -> BoardPosition:
    onto_rook = (board.uci(move, chess960=True) for move in board.generate_castling_moves())
    return BoardPosition(
        fen=board.fen(),
        turn=colour_name(board.turn),
        uci=uci,
        san=san,
        label=label,
        is_capture=takes,
        is_check=board.is_check(),
        legal=list(dict.fromkeys([*(move.uci() for move in board.legal_moves), *onto_rook])),
        white=_material(board, chess.WHITE),
        black=_material(board, chess.BLACK),
        outcome=outcome_of(board),
        description=f"{colour_name(board.turn).title()} to move. {in_words(board)}",
    )


def _material(board: chess.Board, colour: chess.Color) -> Material:
    pieces = [
        chess.piece_name(kind)
        for kind in reversed(chess.PIECE_TYPES)
        for _ in range(len(board.pieces(kind, colour)) - len(board.pieces(kind, not colour)))
    ]
    return Material(pieces, max(0, material_lead(board, colour)))
