"""Lasting features of a position, and the reason that is made of a change in one."""

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.reason import Reason, arrow_of
from tiltclock._reasons.static_exchange import threat, threatened

SLIGHT_AT_MOST = 2.5  # of the evaluation
HOME_HALF = 4  # ranks


def shown(name: str, line: Line, at: int | None, plies: int, *, missed: bool = False, **facts: str) -> Reason:
    """The reason with this name in `sentences.POSITIONAL`. Its arrow is the move at index `at`."""
    kind, theme, template = sentences.POSITIONAL[name]
    text = (sentences.POSITIONAL_MISSED[name] if missed else template).format(
        first=line.san(1), line=line.san(plies), side=wording.side(line), **facts
    )
    return Reason(kind, (theme,), missed, text, plies, () if at is None else (arrow_of(line.moves[at]),), at or 0)


def is_slight(lines: MoveLines) -> bool:
    """Whether the fall is small enough for a tempo, a square or the like to explain it."""
    return not lines.swing or lines.swing.cost <= SLIGHT_AT_MOST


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


def stays(line: Line, index: int) -> bool:
    """Whether the man that moves is not soon taken."""
    return line.fate(index + 1, line.moves[index].to_square, within=4) is None


def newly_attacked(line: Line, index: int) -> list[chess.Square]:
    """The pieces that the move at this index puts in danger, dearest first."""
    before, after = line.boards[index : index + 2]
    return [s for s in threatened(after, after.turn) if threat(after, s) >= MIN_GAIN and not threat(before, s)]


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
