"""Moves and positions as the page shows them."""

import re
from collections.abc import Iterable, Iterator

import chess

from tiltclock._base.errors import InputError
from tiltclock._base.validation import shortened
from tiltclock._records.readers.fen import is_chess960

_SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞:×–—‑−", "KQRBNKQRBNxx----", "♙♟\ufe0e\ufe0f()/")  # noqa: RUF001
_AROUND_A_MOVE = re.compile(r"^(?:[1-9]\d*)?[.…]*|(?:e\.?p|[.,;!?+#]){1,8}$", re.IGNORECASE)
_CASTLING = re.compile(r"[o0](?:-?[o0]){1,2}", re.IGNORECASE)
_KING_MOVE = re.compile(r"k([a-h][18])?[x-]?([a-h][18])", re.IGNORECASE)
_OCCUPIED = str.maketrans({"/": "", **dict.fromkeys("pnbrqkPNBRQK", "1"), **{str(n): "0" * n for n in range(1, 9)}})

_MAX_FEN, _MAX_COUNTER = 200, 9_999  # characters; moves. Stockfish refuses much higher counts
_FAULTS = {
    chess.STATUS_EMPTY_BOARD: "the board is empty",
    chess.STATUS_MISSING_KING: "a king is missing",
    chess.STATUS_TOO_MANY_KINGS: "there are too many kings",
    chess.STATUS_TOO_MUCH_MATERIAL: "a side has too many men",
    chess.STATUS_PAWNS_ON_BACKRANK: "a pawn stands on a back rank",
    chess.STATUS_OPPOSITE_CHECK: "the side that is not to move is in check",
    chess.STATUS_IMPOSSIBLE_CHECK: "no move could have given this check",
    chess.STATUS_INVALID_CASTLING_RIGHTS: "the castling rights do not fit the kings and rooks",
    chess.STATUS_INVALID_EP_SQUARE: "the en passant square does not fit the pawns",
}


def numbered(board: chess.Board, move: chess.Move) -> str:
    """12.Nf3 or 12...Nf6."""
    return f"{board.fullmove_number}{'.' if board.turn else '...'}{board.san(move)}"


def line_of(board: chess.Board, moves: Iterable[chess.Move]) -> str:
    """1.e4 e5 2.d4."""
    return board.variation_san(moves).replace(". ", ".")


def position_of(fen: str) -> str:
    """Without the counts of moves, in which a repeat differs from the games that make it up."""
    return fen.rsplit(" ", 2)[0]


def occupied_in(fen: str) -> chess.Bitboard:
    """Many times as quick as setting up the board."""
    return chess.flip_horizontal(int(fen.partition(" ")[0].translate(_OCCUPIED), 2))


def in_words(board: chess.Board) -> str:
    """Every man, for someone who cannot see the board."""
    return " ".join(_men(board, side) for side in chess.COLORS)


def read_fen(text: str) -> chess.Board:
    """A position that an engine can search. Its spaces may be underscores, as in Lichess's addresses."""
    if len(text) > _MAX_FEN:
        raise InputError(f"This is too long to be a FEN: the limit is {_MAX_FEN} characters.", "bad_fen")
    fen = text.replace("_", " ").strip()
    try:
        board = chess.Board(fen, chess960=is_chess960(fen))
    except ValueError:
        raise InputError(f"“{shortened(fen, 40)}” cannot be read as a FEN.", "bad_fen") from None
    if max(board.halfmove_clock, board.fullmove_number) > _MAX_COUNTER:
        raise InputError(f"The FEN counts too many moves: the limit is {_MAX_COUNTER:,}.", "bad_fen")
    drop_impossible_rights(board)
    check_position(board)
    return board


def drop_impossible_rights(board: chess.Board) -> None:
    """A right to castle or to take en passant that the position cannot have is dropped, as the sites do."""
    board.castling_rights = board.clean_castling_rights()
    if board.ep_square is not None and board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None


def check_position(board: chess.Board) -> None:
    if status := board.status():
        fault = next((fault for flag, fault in _FAULTS.items() if status & flag), "it breaks the rules")
        raise InputError(f"The position is impossible: {fault}.", "bad_fen")


def read_move(board: chess.Board, text: str) -> chess.Move:
    """Nf3, nf3, ♘f3 or g1 f3, with or without its number and marks. Castling is O-O, 00, Kg1 or the like.

    Where both can make the move, "bxc4" is the pawn's and "bb3" the bishop's.
    """
    for spelling in _spellings(board, text):
        try:
            if move := board.parse_san(spelling):
                return move
        except chess.AmbiguousMoveError:
            raise InputError(f"More than one piece can play {spelling}: add its file or rank.", "bad_move") from None
        except ValueError:
            continue
    typed = shortened(text.strip(), 20)
    raise InputError(f"“{typed}” is not a legal move here. Write it like Nf3, e8=Q or g1f3.", "bad_move")


def _spellings(board: chess.Board, text: str) -> Iterator[str]:
    """What typed text may mean, in forms that python-chess reads, the likeliest first."""
    typed = _AROUND_A_MOVE.sub("", "".join(text.split()).translate(_SIGNS))
    if _CASTLING.fullmatch(typed):
        yield "-".join("O" * len(typed.replace("-", "")))
    if re.fullmatch(r"b[a-h][1-8]", typed):
        yield typed.capitalize()
    yield from (typed, typed.capitalize(), typed.lower().removeprefix("p"))
    if (found := _KING_MOVE.fullmatch(typed.lower())) and (king := board.king(board.turn)) is not None:
        start = chess.square_name(king)
        if found[1] in (None, start):
            yield start + found[2]


def _men(board: chess.Board, colour: chess.Color) -> str:
    men = [
        f"{chess.piece_name(kind)} {chess.square_name(square)}"
        for kind in reversed(chess.PIECE_TYPES)
        for square in board.pieces(kind, colour)
    ]
    return f"{chess.COLOR_NAMES[colour].title()}: {', '.join(men)}."
