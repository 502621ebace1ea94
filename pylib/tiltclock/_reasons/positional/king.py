"""The safety of the kings."""

import chess

from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.positional.features import (
    is_slight,
    king_of,
    near_king,
    queens_come_off,
    rank_for,
    shown,
    stays,
)
from tiltclock._reasons.reason import Reason
from tiltclock._reasons.static_exchange import exchange, mate_threat

HORIZON = 7  # plies
CROWD = 3  # pieces
MIDDLE = chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F


def sacrifice(lines: MoveLines) -> Reason | None:
    """A piece is given for a pawn beside the king, and a check follows."""
    line = lines.reply
    if not line.moves or line.takes(0) != chess.PAWN:
        return None
    move = line.moves[0]
    if not line.retakes(1) or chess.square_distance(move.to_square, king_of(lines.after, lines.player)) > 1:
        return None
    checks = [index for index in line.checks_by(line.attacker, 5) if index]
    if not checks or exchange(lines.after, move) >= 0:
        return None
    return shown("sacrifice", line, checks[0], line.at_rest(checks[0] + 1))


def attack_traded(lines: MoveLines) -> Reason | None:
    """The queens come off, though the player's was at work beside the other king."""
    before, plies = lines.before, queens_come_off(lines.reply, 2)
    queens, king = before.pieces(chess.QUEEN, lines.player), king_of(before, not lines.player)
    if not plies or before.queens.bit_count() != 2 or not queens or queens_come_off(lines.instead, HORIZON):
        return None
    is_close = chess.square_distance(queens.pop(), king) <= 2
    if is_close or len(_blows(lines.instead, lines.player)) >= 2:
        name = (
            "attack_traded" if lines.played.from_square in before.pieces(chess.QUEEN, lines.player) else "attack_ended"
        )
        return shown(name, lines.reply, plies - 1, plies)
    return None


def shelter_opened(lines: MoveLines) -> Reason | None:
    """A pawn leaves its king, and a check comes through the gap."""
    start, line, king = lines.played.from_square, lines.reply, king_of(lines.before, lines.player)
    if lines.before.piece_type_at(start) != chess.PAWN or chess.square_distance(start, king) > 1:
        return None
    blows = _blows(line, line.attacker)
    if not blows or blows[0] > 2 or _blows(lines.instead, line.attacker) or not _has_queen(line, blows[0] + 2):
        return None
    checkers = line.boards[blows[0] + 1].checkers()
    if len(blows) < 2 and not any(start in chess.SquareSet(chess.between(each, king)) for each in checkers):
        return None
    return shown("shelter_opened", line, blows[0], line.at_rest(blows[0] + 1))


def pawn_storm(lines: MoveLines) -> Reason | None:
    """A pawn strikes at one beside the king, and the two are soon traded."""
    line, king = lines.reply, king_of(lines.after, lines.player)
    if not line.moves or line.mover(0) != chess.PAWN or line.takes(0) or line.moves[0] in lines.instead.moves[:4]:
        return None
    board, landed = line.boards[1], line.moves[0].to_square
    hit = board.attacks(landed) & board.pieces(chess.PAWN, lines.player) & chess.BB_KING_ATTACKS[king]
    is_traded = any(line.victims[at] in (landed, *hit) for at in range(1, min(len(line), HORIZON)))
    return shown("pawn_storm", line, 0, 1) if hit and is_traded and _has_queen(line, HORIZON) else None


def was_shelter(lines: MoveLines, pawn: chess.Square) -> bool:
    """Whether a pawn that is taken stood before its king, and the engine finds that much worse than a pawn."""
    king = king_of(lines.after, lines.player)
    is_close = chess.square_distance(pawn, king) <= 2 and abs(chess.square_file(pawn) - chess.square_file(king)) <= 1
    return is_close and not is_slight(lines) and _has_queen(lines.reply, 4)


def attack(lines: MoveLines, *, missed: bool) -> Reason | None:
    """Queen and pieces get at the king, with checks or a threat of mate that the other line does not have."""
    line, other = lines.sides(missed=missed)
    if not line.moves or not _has_queen(line, HORIZON):
        return None
    blows = _blows(line, line.attacker)
    if len(blows) >= 2 and blows[0] <= 2 and len(_blows(other, line.attacker)) < len(blows) - 1:
        return shown("attack", line, blows[0], line.at_rest(blows[1] + 1), missed=missed)
    return mate_threatened(lines, missed=missed, pieces=2)


def mate_threatened(lines: MoveLines, *, missed: bool = False, pieces: int = 1) -> Reason | None:
    """By one of the first two moves, with at least so many pieces round the king."""
    line, other = lines.sides(missed=missed)
    for index in line.attacks()[:2]:
        board = line.boards[index + 1]
        is_new = not line.retakes(index + 1) and line.moves[index] not in other.moves[:HORIZON]
        if is_new and near_king(board, board.turn) >= pieces and (mate := mate_threat(board)):
            return shown("mate_threat", line, index, index + 1, missed=missed, mate=mate)
    return None


def pressure(lines: MoveLines) -> Reason | None:
    """More pieces gather round the king than the better move would have let near it, with the queen among them."""
    line, player = lines.reply, lines.player
    if not lines.instead.moves or not _has_queen(line, HORIZON):
        return None
    most = max(near_king(board, player) for board in lines.instead.boards[: HORIZON + 1])
    for index in line.moves_by(line.attacker, 5):
        near = near_king(line.boards[index + 1], player)
        if near >= max(CROWD, most + 1, near_king(line.boards[index], player) + 1) and stays(line, index):
            return shown("pressure", line, index, index + 1)
    return None


def castling_lost(lines: MoveLines) -> Reason | None:
    """The king has to move, or just does, while queens are on and it could still have castled."""
    line, player = lines.reply, lines.player
    if not lines.before.has_castling_rights(player) or lines.before.is_castling(lines.played):
        return None
    if not _has_queen(line, 4) or _king_walks(lines.instead, player) is not None or lines.before.is_check():
        return None
    if lines.before.piece_type_at(lines.played.from_square) == chess.KING:
        return shown("castling_given_up", line, None, 0)
    index = _king_walks(line, player)
    if index is None or not (line.boards[index].is_check() or line.retakes(index)):
        return None
    return shown("castling_lost", line, index - 1, index + 1)


def castled_into_attack(lines: MoveLines) -> Reason | None:
    """The king castles to where a second piece is at once brought to bear on it."""
    line, player = lines.reply, lines.player
    if not lines.before.is_castling(lines.played) or not line.moves or not _has_queen(line, HORIZON):
        return None
    most = max(near_king(board, player) for board in [lines.after, *lines.instead.boards[:3]])
    if (
        lines.instead.moves
        and not line.takes(0)
        and near_king(line.boards[1], player) > max(1, most)
        and stays(line, 0)
    ):
        return shown("castled_into_attack", line, 0, 1)
    return None


def king_walked(lines: MoveLines) -> Reason | None:
    """The king goes up the middle of its own accord while queens are on, and the better line leaves it where it is."""
    before, move, player = lines.before, lines.played, lines.player
    if move.from_square != king_of(before, player) or before.is_check() or before.is_capture(move):
        return None
    is_up = rank_for(player, move.to_square) > rank_for(player, move.from_square)
    if not is_up or not chess.BB_SQUARES[move.to_square] & MIDDLE or not _has_queen(lines.reply, 1):
        return None
    has_company = (before.occupied_co[not player] & ~before.pawns & ~before.kings).bit_count() >= CROWD
    is_left = lines.instead.moves and _king_walks(lines.instead, player) is None
    return shown("king_walked", lines.reply, None, 0) if has_company and is_left else None


def _king_walks(line: Line, colour: chess.Color) -> int | None:
    """The index of an early move of the king other than castling, while there is a queen to fear."""
    index = next((index for index in line.moves_by(colour, 5) if line.mover(index) == chess.KING), None)
    if index is None or not line.boards[index + 1].pieces_mask(chess.QUEEN, not colour):
        return None
    return None if line.boards[index].is_castling(line.moves[index]) else index


def _blows(line: Line, colour: chess.Color) -> list[int]:
    """The early checks that are not just one half of a trade."""
    return [index for index in line.checks_by(colour, HORIZON) if not line.retakes(index + 1)]


def _has_queen(line: Line, plies: int) -> bool:
    return bool(line.boards[min(plies, len(line))].pieces_mask(chess.QUEEN, line.attacker))
