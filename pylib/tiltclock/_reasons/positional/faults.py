"""What is wrong with the move in itself, next to the better one."""

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.positional.features import is_doubled, is_isolated, king_of, rank_for, reach, shown
from tiltclock._reasons.reason import Reason


def wrong_order(lines: MoveLines) -> Reason | None:
    """The better line takes the same man, but after a check or a capture."""
    line, square = lines.instead, lines.played.to_square
    if len(line) < 3 or not lines.before.is_capture(lines.played) or line.victims[0] == square:
        return None
    if line.victims[2] != square or line.retakes(2) or not (line.takes(0) or line.boards[1].is_check()):
        return None
    return shown("wrong_order", line, 0, 3, missed=True, front=wording.man_on(lines.before, square))


def wrong_taker(lines: MoveLines) -> Reason | None:
    """Both moves take the same man, and with different kinds of their own."""
    line, before, move = lines.instead, lines.before, lines.played
    if line.victims[:1] != [move.to_square] or line.mover(0) == before.piece_type_at(move.from_square):
        return None
    men = {"right": wording.man(before, line.moves[0].from_square), "wrong": wording.man(before, move.from_square)}
    if men["wrong"] == "pawn" and lines.reply.victims[:1] != [move.to_square]:
        for flaw, has_it in (("doubled", is_doubled), ("isolated", is_isolated)):
            if has_it(lines.after, lines.player, move.to_square):
                return shown("wrong_pawn", lines.reply, None, 0, flaw=flaw)
    return shown("wrong_taker", line, 0, 1, missed=True, **men)


def promoted_too_soon(lines: MoveLines) -> Reason | None:
    if lines.played.promotion and lines.reply.victims[:1] == [lines.played.to_square]:
        return shown("promoted_too_soon", lines.reply, 0, lines.reply.at_rest(1))
    return None


def file_opened(lines: MoveLines) -> Reason | None:
    """A trade of the player's own making opens a file beside their king, for a rook that is already on it."""
    line, king = lines.reply, king_of(lines.before, lines.player)
    if not lines.before.is_capture(lines.played) or line.victims[:1] != [lines.played.to_square]:
        return None
    file, board = chess.square_file(line.moves[0].from_square), line.boards[1]
    own = board.occupied_co[line.attacker] & chess.BB_FILES[file]
    if line.mover(0) != chess.PAWN or abs(file - chess.square_file(king)) > 1 or own & board.pawns:
        return None
    if board.rooks & chess.BB_FILES[file] != own & board.rooks:
        return None  # the player has a rook there too
    if not own & board.rooks or not board.pieces_mask(chess.QUEEN, line.attacker):
        return None
    return shown("file_opened", line, 0, 1, file=chess.FILE_NAMES[file])


def retreat(lines: MoveLines) -> Reason | None:
    """A knight or a bishop goes back, or to the edge, and has far less to do there than after the better move."""
    before, move, line = lines.before, lines.played, lines.instead
    kind = before.piece_type_at(move.from_square)
    if kind not in (chess.KNIGHT, chess.BISHOP) or before.is_capture(move) or before.is_check() or not line.moves:
        return None
    is_back = rank_for(lines.player, move.to_square) < rank_for(lines.player, move.from_square)
    is_on_rim = kind == chess.KNIGHT and chess.square_file(move.to_square) in (0, 7)
    kept = line.moves[0].to_square if line.moves[0].from_square == move.from_square else move.from_square
    if not (is_back or is_on_rim) or 3 * reach(lines.after, move.to_square) > 2 * reach(line.boards[1], kept):
        return None
    name = "on_the_rim" if is_on_rim else "retreat"
    return shown(name, lines.reply, None, 0, front=wording.man(before, move.from_square))


def pawn_blocked(lines: MoveLines) -> Reason | None:
    """A piece stands in the way of the pawn that the better move pushes."""
    line, move = lines.instead, lines.played
    if not line.moves or line.mover(0) != chess.PAWN or line.takes(0) or lines.before.is_capture(move):
        return None
    push = line.moves[0]
    path = chess.between(push.from_square, push.to_square) | chess.BB_SQUARES[push.to_square]
    if lines.before.piece_type_at(move.from_square) == chess.PAWN or not path & chess.BB_SQUARES[move.to_square]:
        return None
    return shown("pawn_blocked", lines.reply, None, 0, file=chess.FILE_NAMES[chess.square_file(push.from_square)])


def shelter_loosened(lines: MoveLines) -> Reason | None:
    """A pawn leaves a castled king by choice, and the reply goes to that side of the board."""
    before, move, king = lines.before, lines.played, king_of(lines.before, lines.player)
    if before.piece_type_at(move.from_square) != chess.PAWN or chess.square_distance(move.from_square, king) > 1:
        return None
    if chess.square_file(king) in (3, 4) or not before.pieces_mask(chess.QUEEN, not lines.player):
        return None
    line, other = lines.reply, lines.instead
    if not other.moves or chess.square_distance(other.moves[0].from_square, king) == 1:
        return None
    for index in line.moves_by(line.attacker, 3):
        if chess.square_distance(line.moves[index].to_square, king) <= 2:
            return shown("shelter_loosened", line, index, line.at_rest(index + 1))
    return None
