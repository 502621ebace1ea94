"""Pieces that are tied down, let in or driven back, and pawns that are broken up."""

from dataclasses import replace

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.motifs.rays import lined_up
from tiltclock._reasons.positional.features import is_doubled, is_isolated, is_slight, king_of, rank_for, shown
from tiltclock._reasons.reason import Reason, arrow
from tiltclock._reasons.static_exchange import is_target, threat, worth

HORIZON = 6  # plies
DEEP = 6  # a rank


def pin(lines: MoveLines) -> Reason | None:
    """The reply, or the move after a trade, pins a piece to the king or the queen and puts it under real pressure."""
    line = lines.reply
    index = 2 if line.retakes(1) else 0
    if index >= len(line) or line.retakes(index + 1):
        return None
    board, landed = line.boards[index + 1], line.moves[index].to_square
    for pinner, front, back in lined_up(board, line.attacker):
        is_piece = board.piece_type_at(front) != chess.PAWN and worth(board, front) < worth(board, back)
        if pinner != landed or not is_piece or board.piece_type_at(back) not in (chess.QUEEN, chess.KING):
            continue
        if any((pinner, front, back) in lined_up(other, line.attacker) for other in lines.instead.boards[2:5:2]):
            continue
        attackers = len(board.attackers(line.attacker, front))
        if is_target(board, pinner, back) and (attackers > 1 or threat(board, front)):
            name, men = (
                "pin_again" if attackers > 1 else "pin",
                (wording.man_on(board, front), wording.man(board, back)),
            )
            found = shown(name, line, index, index + 1, front=men[0], back=men[1])
            if men[1] == "king":  # Lichess's key is for one that the line makes use of
                found = replace(found, themes=("pinnedPiece",))
            return replace(found, arrows=(arrow(pinner, back),), arrows_at=index + 1)
    return None


def rook_let_in(lines: MoveLines) -> Reason | None:
    """A rook settles on the seventh rank, among the player's pawns."""
    line, colour = lines.reply, not lines.player
    seventh = chess.BB_RANK_7 if colour else chess.BB_RANK_2
    if not seventh & lines.after.pieces_mask(chess.PAWN, lines.player):
        return None
    if any(board.pieces_mask(chess.ROOK, colour) & seventh for board in lines.instead.boards[: HORIZON + 1]):
        return None
    for index in line.moves_by(colour, 3):
        square = line.moves[index].to_square
        if line.mover(index) == chess.ROOK and rank_for(colour, square) == 7:
            return shown("rook_let_in", line, index, index + 1) if line.fate(index + 1, square, 4) is None else None
    return None


def piece_let_in(lines: MoveLines) -> Reason | None:
    """The queen or a knight comes deep into the player's camp with a threat, as it does not in the other line."""
    line, colour = lines.reply, not lines.player
    if not line.moves or not lines.instead.moves or line.takes(0) or line.mover(0) not in (chess.QUEEN, chess.KNIGHT):
        return None
    move, board = line.moves[0], line.boards[1]
    if not rank_for(colour, move.from_square) < DEEP <= rank_for(colour, move.to_square):
        return None
    if move in lines.instead.moves[:HORIZON] or line.fate(1, move.to_square, within=4) is not None:
        return None
    hit = board.attacks(move.to_square) & board.occupied_co[lines.player]
    targets = [square for square in hit if square != board.king(lines.player) and threat(board, square)]
    if not targets:
        return None
    target = wording.man_on(board, max(targets, key=lambda square: worth(board, square)))
    return shown("piece_let_in", line, 0, 1, actor=wording.man(board, move.to_square), front=target)


def pawns_broken(lines: MoveLines) -> Reason | None:
    """Taking back leaves doubled pawns with no neighbours."""
    line, player = lines.reply, lines.player
    if not line.retakes(1) or not line.takes(0) or line.mover(1) != chess.PAWN or line.retakes(2):
        return None
    square = line.moves[1].to_square
    if not _is_broken(line.boards[2], player, square):
        return None
    if any(_is_broken(board, player, square) for board in lines.instead.boards[: HORIZON + 1]):
        return None
    is_shelter = chess.square_distance(line.moves[1].from_square, king_of(lines.after, player)) == 1
    name = "shelter_broken" if is_shelter and line.boards[2].queens else "pawns_broken"
    return shown(name, line, 0, 2, file=chess.FILE_NAMES[chess.square_file(square)])


def _is_broken(board: chess.Board, colour: chess.Color, square: chess.Square) -> bool:
    return is_doubled(board, colour, square) and is_isolated(board, colour, square)


def driven_back(lines: MoveLines) -> Reason | None:
    """A lesser man attacks a piece, which has to retreat."""
    line = lines.reply
    if not is_slight(lines):
        return None
    if len(line) < 2 or line.takes(0) or line.takes(1) or line.moves[0] in lines.instead.moves[:4]:
        return None
    board, landed, retreat = line.boards[1], line.moves[0].to_square, line.moves[1]
    square = retreat.from_square
    if board.is_check() or square not in board.attacks(landed) or worth(board, landed) >= worth(board, square):
        return None
    if rank_for(lines.player, retreat.to_square) >= rank_for(lines.player, square) or threat(lines.after, square):
        return None
    found = shown("driven_back", line, 0, 2, front=wording.man_on(board, square))
    return replace(found, arrows=(arrow(landed, square),), arrows_at=1)
