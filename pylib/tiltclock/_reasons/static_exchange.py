"""What captures on one square come to, in pawns. Boards are left as they were found."""

import chess

from tiltclock._board.replay import PIECE_VALUES

KING_RANK = 100  # above any material


def worth(board: chess.BaseBoard, square: chess.Square) -> int:
    """The value of the man on a square, with the king above all; 0 if it is empty."""
    kind = board.piece_type_at(square)
    return 0 if kind is None else KING_RANK if kind == chess.KING else PIECE_VALUES[kind]


def victim(board: chess.Board, move: chess.Move) -> chess.Square | None:
    """The square of the man that a move takes."""
    if board.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return move.to_square if board.color_at(move.to_square) == (not board.turn) else None


def takings(board: chess.Board, move: chess.Move) -> int:
    """What a move gains at once, by capture and by promotion."""
    square = victim(board, move)
    return (0 if square is None else worth(board, square)) + (PIECE_VALUES[move.promotion] - 1 if move.promotion else 0)


def exchange(board: chess.Board, move: chess.Move) -> int:
    """What a move nets if both sides go on taking on its square, cheapest man first, while it pays."""
    taken = takings(board, move)
    board.push(move)
    reply = cheapest_capture(board, move.to_square)
    lost = max(0, exchange(board, reply)) if reply else 0
    board.pop()
    return taken - lost


def cheapest_capture(board: chess.Board, square: chess.Square) -> chess.Move | None:
    if not board.attackers_mask(board.turn, square):
        return None
    captures = board.generate_legal_moves(to_mask=chess.BB_SQUARES[square] & board.occupied_co[not board.turn])
    return min(captures, key=lambda move: worth(board, move.from_square) - takings(board, move), default=None)


def best_captures(board: chess.Board, depth: int) -> tuple[int, list[chess.Move]]:
    """What the side to move nets by captures anywhere on the board, and the play that gets it. Either side may stop."""
    best: tuple[int, list[chess.Move]] = 0, []
    for move in list(board.generate_legal_captures()) if depth else ():
        taken = takings(board, move)
        if taken > best[0] and exchange(board, move) > 0:
            board.push(move)
            lost, replies = best_captures(board, depth - 1)
            board.pop()
            if taken - lost > best[0]:
                best = taken - lost, [move, *replies]
    return best


def after_pass(board: chess.Board) -> chess.Board:
    passed = board.copy(stack=False)
    passed.push(chess.Move.null())
    return passed


def threat(board: chess.Board, square: chess.Square) -> int:
    """What the other side would net by taking the man on `square`, if it were to move."""
    if board.is_check():
        return _threat_with_check(board, square)
    if board.color_at(square) == board.turn:
        board = after_pass(board)
    capture = cheapest_capture(board, square)
    return max(0, exchange(board, capture)) if capture else 0


def _threat_with_check(board: chess.Board, square: chess.Square) -> int:
    """The check will have been answered by then, so it is taken to stop no capture. Pins are left out of account."""
    side, occupied, taken = not board.color_at(square), board.occupied, [worth(board, square)]
    while takers := board.attackers_mask(side, square, occupied) & occupied:
        taker = min(chess.scan_forward(takers), key=lambda each: worth(board, each))
        taken.append(worth(board, taker))
        side, occupied = not side, occupied & ~chess.BB_SQUARES[taker]
    net = 0
    for value in reversed(taken[:-1]):
        net = max(0, value - net)
    return net


def can_flee(board: chess.Board, square: chess.Square, loss: int = 0) -> bool:
    """Whether the mover's man has a move that allows no mate and costs a pawn at most or less than `loss`."""
    for move in list(board.generate_legal_moves(chess.BB_SQUARES[square])):
        taken = takings(board, move)
        board.push(move)
        is_safe = best_captures(board, 2)[0] - taken <= max(1, loss - 1) and not mate_in_one(board)
        board.pop()
        if is_safe:
            return True
    return False


def is_target(board: chess.Board, attacker: chess.Square, square: chess.Square) -> bool:
    """Whether an attacked man must be seen to: it outranks its attacker, or nothing defends it."""
    return worth(board, square) > worth(board, attacker) or is_loose(board, attacker, square)


def is_loose(board: chess.Board, attacker: chess.Square, square: chess.Square) -> bool:
    """Whether nothing defends a man, not even from behind its attacker."""
    return not board.attackers_mask(not board.color_at(attacker), square, board.occupied & ~chess.BB_SQUARES[attacker])


def threatened(board: chess.Board, colour: chess.Color) -> list[chess.Square]:
    """The men of one side that could be taken at a profit, dearest first."""
    men = chess.scan_forward(board.occupied_co[colour] & ~board.kings)
    found = [square for square in men if board.is_attacked_by(not colour, square) and threat(board, square)]
    return sorted(found, key=lambda square: -worth(board, square))


def mate_in_one(board: chess.Board) -> chess.Move | None:
    """Only a move that lands in sight of the king, or leaves a line to it, is tried."""
    king = chess.lsb(board.pieces_mask(chess.KING, not board.turn))
    probe = board.copy(stack=False)
    probe.set_piece_at(king, chess.Piece(chess.QUEEN, not board.turn))
    in_sight = probe.attacks_mask(king) | chess.BB_KNIGHT_ATTACKS[king]
    for move in [*board.generate_legal_moves(to_mask=in_sight), *board.generate_legal_moves(in_sight, ~in_sight)]:
        board.push(move)
        is_mate = board.is_checkmate()
        board.pop()
        if is_mate:
            return move
    return None


def mate_threat(board: chess.Board) -> chess.Move | None:
    """The mate that the side which has just moved would give if it could move again."""
    king = board.king(board.turn)
    if king is None or board.is_check():
        return None
    if not any(
        board.is_attacked_by(not board.turn, near) for near in chess.scan_forward(board.attacks_mask(king))
    ) and (not chess.BB_SQUARES[king] & chess.BB_BACKRANKS):
        return None
    return mate_in_one(after_pass(board))
