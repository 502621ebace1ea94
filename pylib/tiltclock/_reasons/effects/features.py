"""Lasting features of a position."""

import chess

from tiltclock._reasons.line import Line

HOME_HALF = 4  # ranks
CROWD = 3  # pieces round a king


def rank_for(colour: chess.Color, square: chess.Square) -> int:
    """From 1, at that side's own end of the board."""
    return chess.square_rank(square) + 1 if colour else 8 - chess.square_rank(square)


def king_of(board: chess.Board, colour: chess.Color) -> chess.Square:
    return chess.lsb(board.pieces_mask(chess.KING, colour))


def files_beside(square: chess.Square) -> chess.Bitboard:
    file = chess.BB_FILES[chess.square_file(square)]
    return chess.shift_left(file) | chess.shift_right(file)


def is_passed(board: chess.Board, square: chess.Square) -> bool:
    return _is_past_pawns(board, square, files_beside(square) | chess.BB_FILES[chess.square_file(square)])


def is_open(board: chess.Board, file: int) -> bool:
    return not board.pawns & chess.BB_FILES[file]


def is_outpost(board: chess.Board, square: chess.Square) -> bool:
    """Whether no pawn of the other side can ever attack the man there."""
    return _is_past_pawns(board, square, files_beside(square))


def _is_past_pawns(board: chess.Board, square: chess.Square, files: chess.Bitboard) -> bool:
    """Whether the other side has no pawn ahead of the man there, on these files."""
    colour = board.color_at(square) == chess.WHITE
    rivals = chess.scan_forward(board.pieces_mask(chess.PAWN, not colour) & files)
    return all(rank_for(colour, rival) <= rank_for(colour, square) for rival in rivals)


def is_doubled(board: chess.Board, colour: chess.Color, square: chess.Square) -> bool:
    return (board.pieces_mask(chess.PAWN, colour) & chess.BB_FILES[chess.square_file(square)]).bit_count() > 1


def is_isolated(board: chess.Board, colour: chess.Color, square: chess.Square) -> bool:
    return not board.pieces_mask(chess.PAWN, colour) & files_beside(square)


def reach(board: chess.Board, square: chess.Square) -> int:
    """How many squares a piece bears on, other than those of its own men."""
    return (board.attacks_mask(square) & ~board.occupied_co[board.color_at(square) == chess.WHITE]).bit_count()


def undeveloped(board: chess.Board, colour: chess.Color) -> int:
    """How many knights and bishops are still on their first rank."""
    home = chess.BB_RANK_1 if colour else chess.BB_RANK_8
    return ((board.knights | board.bishops) & board.occupied_co[colour] & home).bit_count()


def is_pawn_ending(board: chess.Board) -> bool:
    return board.occupied == board.kings | board.pawns


def is_ending(board: chess.Board) -> bool:
    """No queens, and at most two pieces each on average: a king can come out."""
    return not board.queens and (board.occupied & ~board.kings & ~board.pawns).bit_count() <= 4


def has_opposition(board: chess.Board) -> bool:
    """Whether the kings face each other across one square. The side that has just moved then has it."""
    white, black = king_of(board, chess.WHITE), king_of(board, chess.BLACK)
    return chess.square_distance(white, black) == 2 == chess.square_manhattan_distance(white, black)


def near_king(board: chess.Board, colour: chess.Color) -> int:
    """How many of the other side's pieces bear on the squares round a king."""
    attackers = 0
    for square in chess.scan_forward(chess.BB_KING_ATTACKS[king_of(board, colour)]):
        attackers |= board.attackers_mask(not colour, square)
    return (attackers & ~board.pawns & ~board.kings).bit_count()


def queens_come_off(line: Line, plies: int) -> int | None:
    """After how many plies, if within that many."""
    return next((at for at, board in enumerate(line.boards[: plies + 1]) if not board.queens), None)


def file_of(square: chess.Square) -> str:
    return chess.FILE_NAMES[chess.square_file(square)]


def has_pair(board: chess.Board, colour: chess.Color) -> bool:
    return board.pieces_mask(chess.BISHOP, colour).bit_count() > 1


def has_queen(line: Line, plies: int) -> bool:
    """Whether the attacker still has one after so many plies."""
    return bool(line.boards[min(plies, len(line))].pieces_mask(chess.QUEEN, line.attacker))


def is_shelter(board: chess.Board, square: chess.Square) -> bool:
    """Whether a pawn stands before its king, at home with a queen to fear. In the middle, only the f-pawn does."""
    colour = board.color_at(square) == chess.WHITE
    king = king_of(board, colour)
    if (
        board.piece_type_at(square) != chess.PAWN
        or rank_for(colour, king) > 2
        or not board.pieces_mask(chess.QUEEN, not colour)
    ):
        return False
    if chess.square_file(king) in (3, 4):
        return chess.square_distance(square, king) == 1 and file_of(square) == "f"
    return abs(chess.square_file(square) - chess.square_file(king)) <= 1 and rank_for(colour, square) <= 3


def passes_through(start: chess.Square, end: chess.Square, square: chess.Square) -> bool:
    return bool(chess.between(start, end) & chess.BB_SQUARES[square])
