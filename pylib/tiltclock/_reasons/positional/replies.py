"""What the reply does in itself, where it wins nothing that can be counted and the better move would not allow it."""

from collections.abc import Iterator
from dataclasses import replace

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.positional.features import (
    HOME_HALF,
    is_doubled,
    is_outpost,
    newly_attacked,
    rank_for,
    shown,
    stays,
)
from tiltclock._reasons.reason import Reason, arrow
from tiltclock._reasons.static_exchange import threat, worth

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
    if line.moves and lines.before.is_capture(lines.played) and line.takes(0) not in (None, chess.PAWN):
        return None  # the trade of pieces is the larger fact
    if not other.moves or line.lost_since(lines.before, len(line)) <= -other.lost_since(lines.before, len(other)):
        return None
    for index in _telling(lines):
        board, landed = line.boards[index + 1], line.moves[index].to_square
        for square in () if line.takes(index) else board.attacks(landed) & board.pieces(chess.PAWN, lines.player):
            fall = line.fate(index + 1, square, within=SOON)
            if fall is None or line.retakes(fall) or other.fate(0, square, LATER) is not None:
                continue
            if line.lost_since(lines.before, plies := line.at_rest(fall + 1)) > 0:
                front = wording.man_on(board, square)
                return replace(shown("pawn_hunted", line, index, plies, front=front), piece="pawn")
    return None


def pawn_taken(lines: MoveLines) -> Reason | None:
    """A pawn is taken with check."""
    line = lines.reply
    for index in _telling(lines):
        is_kept = index + 1 < len(line) and not line.retakes(index + 1)
        if is_kept and line.takes(index) == chess.PAWN and line.boards[index + 1].is_check():
            return replace(shown("pawn_with_check", line, index, index + 1), piece="pawn")
    return None


def tempo(lines: MoveLines) -> Reason | None:
    """A piece is attacked, and something comes of it: it falls, or it runs and the next move is forcing too."""
    line, other = lines.reply, lines.instead
    if len(line) < 3 or not other.moves or line.moves[0] in other.moves[1:2] or line.takes(0) or line.retakes(1):
        return None
    board, landed = line.boards[1], line.moves[0].to_square
    if (hit := next(iter(newly_attacked(line, 0)), None)) is None or threat(board, landed):
        return None
    attacker = min(board.attackers(line.attacker, hit), key=lambda square: worth(board, square))
    if attacker == landed and board.piece_type_at(landed) == board.piece_type_at(hit):
        return None  # it offers a trade
    fall, front = line.fate(1, hit, SOON), wording.man_on(board, hit)
    if fall is not None and line.lost_since(lines.before, line.at_rest(fall + 1)) >= MIN_GAIN:
        found = shown("no_answer", line, 0, 1, front=front) if other.fate(0, hit, SOON) is None else None
    elif line.moves[1].from_square != hit or line.takes(1):
        found = None
    elif newly_attacked(line, 2) or line.boards[3].is_check():
        found = shown("two_threats", line, 0, line.at_rest(3), front=front)
    else:
        found = shown("tempo", line, 0, 2, front=front) if line.mover(0) == chess.PAWN else None
    return found and replace(found, arrows=(arrow(attacker, hit),), arrows_at=1)


def king_driven(lines: MoveLines) -> Reason | None:
    """A check makes the king move."""
    line = lines.reply
    for index in _telling(lines):
        if index + 1 < len(line) and line.boards[index + 1].is_check() and line.mover(index + 1) == chess.KING:
            return None if line.retakes(index + 1) else shown("king_driven", line, index, index + 2)
    return None


def outpost(lines: MoveLines) -> Reason | None:
    """A knight comes into the player's half, out of reach of their pawns, and stays there."""
    line = lines.reply
    for index in _telling(lines):
        square = line.moves[index].to_square
        if line.mover(index) != chess.KNIGHT or rank_for(line.attacker, square) <= HOME_HALF or line.takes(index):
            continue
        moves_on = square in (move.from_square for move in line.moves[index + 1 : index + 3])
        if is_outpost(line.boards[index + 1], square) and stays(line, index) and not moves_on:
            return shown("outpost", line, index, index + 1, square=chess.square_name(square))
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
    if line.mover(1) == chess.PAWN and is_doubled(board, lines.player, square):
        return shown("doubled", line, 0, 2, file=chess.FILE_NAMES[chess.square_file(square)])
    bishops = [board.pieces_mask(chess.BISHOP, colour).bit_count() for colour in (lines.player, line.attacker)]
    is_pair = line.takes(0) == chess.BISHOP and line.mover(0) == chess.KNIGHT and bishops[0] == 1
    return shown("pair_lost", line, 0, 2) if is_pair else None
