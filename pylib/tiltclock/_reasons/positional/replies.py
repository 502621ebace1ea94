"""What the reply does in itself, where it wins nothing that can be counted and the better move would not allow it."""

from collections.abc import Iterator
from dataclasses import replace

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.positional.features import (
    HOME_HALF,
    is_doubled,
    is_open,
    is_outpost,
    is_slight,
    newly_attacked,
    rank_for,
    shown,
    stays,
)
from tiltclock._reasons.reason import Reason, arrow
from tiltclock._reasons.static_exchange import exchange, threat

SOON = 6  # plies
LATER = 9  # plies


def _telling(lines: MoveLines) -> Iterator[int]:
    """The index of the reply, or of the move after the trade that it begins, unless the other line has it too."""
    line = lines.reply
    is_retaking = line.victims[:1] == [lines.played.to_square] and lines.before.is_capture(lines.played)
    for index in (0, 2) if line.retakes(1) or is_retaking else (0,):
        is_own = index < len(line) and not line.retakes(index) and not (is_retaking and index == 0)
        if is_own and lines.instead.moves and line.moves[index] not in lines.instead.moves[1:SOON:2]:
            yield index


def pawn_hunted(lines: MoveLines) -> Reason | None:
    """A pawn is attacked and falls some moves later. The other line keeps it, and ends with more material."""
    line, other = lines.reply, lines.instead
    if not other.moves or line.lost_since(lines.before, len(line)) <= -other.lost_since(lines.before, len(other)):
        return None
    for index in _telling(lines):
        board, landed = line.boards[index + 1], line.moves[index].to_square
        for square in board.attacks(landed) & board.pieces(chess.PAWN, lines.player):
            fall = line.fate(index + 1, square, within=SOON)
            if fall is None or line.retakes(fall) or other.fate(0, square, LATER) is not None:
                continue
            if line.lost_since(lines.before, plies := line.at_rest(fall + 1)) > 0:
                front, hit = wording.man_on(board, square), line.san(index + 1)
                return replace(shown("pawn_hunted", line, index, plies, front=front, hit=hit), piece="pawn")
    return None


def pawn_taken(lines: MoveLines) -> Reason | None:
    """A pawn is taken with check."""
    line = lines.reply
    for index in _telling(lines):
        is_free = line.takes(index) == chess.PAWN and exchange(line.boards[index], line.moves[index]) > 0
        if is_free and line.boards[index + 1].is_check() and not line.retakes(index + 1):
            return replace(shown("pawn_with_check", line, index, index + 1), piece="pawn")
    return None


def tempo(lines: MoveLines) -> Reason | None:
    """A piece is attacked, and has to be seen to."""
    line = lines.reply
    for index in _telling(lines):
        board, landed = line.boards[index + 1], line.moves[index].to_square
        hit = [square for square in newly_attacked(line, index) if square in board.attacks(landed)]
        if hit and not line.retakes(index + 1) and not threat(board, landed) and not _is_mutual(board, landed, hit[0]):
            runs = hit[0] in (move.from_square for move in line.moves[index + 1 : index + 2])
            name = "tempo" if runs and is_slight(lines) else "attacked"
            found = shown(name, line, index, index + 1, front=wording.man_on(board, hit[0]))
            return replace(found, arrows=(arrow(landed, hit[0]),), arrows_at=index + 1)
    return None


def _is_mutual(board: chess.Board, attacker: chess.Square, square: chess.Square) -> bool:
    return board.piece_type_at(attacker) == board.piece_type_at(square)


def king_driven(lines: MoveLines) -> Reason | None:
    """A check makes the king move."""
    line = lines.reply
    for index in _telling(lines):
        if index + 1 < len(line) and line.boards[index + 1].is_check() and line.mover(index + 1) == chess.KING:
            return None if line.retakes(index + 1) else shown("king_driven", line, index, index + 2)
    return None


def knight_settles(lines: MoveLines) -> Reason | None:
    """A knight comes into the player's half and stays there."""
    line = lines.reply
    for index in _telling(lines):
        square, board = line.moves[index].to_square, line.boards[index + 1]
        if line.mover(index) != chess.KNIGHT or rank_for(line.attacker, square) <= HOME_HALF or line.takes(index):
            continue
        if stays(line, index) and square not in (move.from_square for move in line.moves[index + 1 : index + 3]):
            name = "outpost" if is_outpost(board, square) else "knight_in"
            return shown(name, line, index, index + 1, square=chess.square_name(square))
    return None


def file_taken(lines: MoveLines) -> Reason | None:
    """A rook is the first on an open file."""
    line = lines.reply
    for index in _telling(lines):
        move, board = line.moves[index], line.boards[index]
        file = chess.square_file(move.to_square)
        is_first = is_open(board, file) and not board.rooks & chess.BB_FILES[file]
        if line.mover(index) == chess.ROOK and is_first and stays(line, index) and not board.queens:
            return shown("file_taken", line, index, index + 1, file=chess.FILE_NAMES[file])
    return None


def pawn_break(lines: MoveLines) -> Reason | None:
    """A pawn strikes at one of the player's."""
    line = lines.reply
    if 0 not in _telling(lines) or line.mover(0) != chess.PAWN or line.takes(0):
        return None
    hit = line.boards[1].attacks(line.moves[0].to_square) & line.boards[1].pieces(chess.PAWN, lines.player)
    front = wording.man_on(line.boards[1], (hit & chess.BB_CENTER or hit).pop()) if hit else None
    return shown("pawn_break", line, 0, 1, front=front) if front else None


def harmful_trade(lines: MoveLines) -> Reason | None:
    """An even trade, which the better move avoids, doubles the player's pawns or costs them the bishop pair."""
    line, other = lines.reply, lines.instead
    if not other.moves or not line.retakes(1) or line.takes(0) in (None, chess.PAWN) or line.retakes(2):
        return None
    square, board = line.moves[0].to_square, line.boards[2]
    home = lines.played.from_square if square == lines.played.to_square else square
    if line.lost_since(lines.before, 2) or other.fate(0, home, SOON) is not None:
        return None
    if line.mover(1) == chess.PAWN and is_doubled(board, square):
        return shown("doubled", line, 0, 2, file=chess.FILE_NAMES[chess.square_file(square)])
    bishops = [board.pieces_mask(chess.BISHOP, colour).bit_count() for colour in (lines.player, line.attacker)]
    is_pair = line.takes(0) == chess.BISHOP and line.mover(0) == chess.KNIGHT and bishops[0] == 1
    return shown("pair_lost", line, 0, 2) if is_pair else None
