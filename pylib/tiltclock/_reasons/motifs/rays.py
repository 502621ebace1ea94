"""Motifs along a rank, file or diagonal: pins, skewers and discovered attacks."""

from collections.abc import Iterator

import chess

from tiltclock._board.replay import PIECE_VALUES
from tiltclock._reasons.line import Line
from tiltclock._reasons.reason import Motif
from tiltclock._reasons.static_exchange import exchange, is_target, threat, worth

MINOR = PIECE_VALUES[chess.BISHOP]  # a pin needs more than this behind it


def pins(line: Line) -> Iterator[Motif]:
    """A man shields a dearer one, so it cannot take the man that has just moved, run away or parry a check."""
    for index in line.attacks():
        at, landed = index + 1, line.moves[index].to_square
        board = line.boards[at]
        for pinner, front, back in lined_up(board, line.attacker):
            if worth(board, back) <= max(worth(board, front), MINOR) or not is_target(board, pinner, back):
                continue
            if not line.retakes(at) and _cannot_take(board, front, back, landed):
                cashed = index if line.victims[index] is not None else _next_capture(line, at, landed)
                yield Motif("pin", at, pinner, (front, back), cashed, "guard")
            elif (fall := line.fate(at, front, within=4)) is not None and _is_held(line, at, pinner, front, fall):
                is_piled = pinner != landed and front in board.attacks(landed)
                yield Motif("pin", at, pinner, (front, back), fall, "piled" if is_piled else "")
            elif back == board.king(board.turn) and _would_parry(board, front):
                yield Motif("pin", at, pinner, (front, back), None, "guard")


def pinned_guard(line: Line, index: int) -> tuple[chess.Square, chess.Square, chess.Square] | None:
    """The pinner, a man that would take the mover at this index but for its pin, and the man behind it."""
    board, landed = line.boards[index + 1], line.moves[index].to_square
    if line.retakes(index + 1) and line.lost_since(line.boards[index], line.at_rest(index + 1)) <= 0:
        return None  # another man does as well
    for pinner, front, back in lined_up(board, line.attacker):
        is_taken_by_it = line.retakes(index + 1) and line.moves[index + 1].from_square == front
        if (
            worth(board, back) > max(worth(board, front), MINOR)
            and not is_taken_by_it
            and _cannot_take(board, front, back, landed)
        ):
            return pinner, front, back
    return None


def _cannot_take(board: chess.Board, guard: chess.Square, back: chess.Square, square: chess.Square) -> bool:
    """Whether it would pay a man to take on `square`, but that it would expose the king or lose more behind it."""
    reach = board.attacks_mask(guard) & ~chess.ray(guard, back)
    if not reach & chess.BB_SQUARES[square] or not is_target(board, guard, square):
        return False
    capture = chess.Move(guard, square)
    if not board.is_legal(capture):
        return back == board.king(board.turn)
    after = board.copy(stack=False)
    after.push(capture)
    return threat(after, back) > worth(board, square)


def _would_parry(board: chess.Board, guard: chess.Square) -> bool:
    """Whether a man could take the one checking piece, or block its check with support, but for its pin."""
    king, checkers = board.king(board.turn), board.checkers_mask()
    if king is None or checkers.bit_count() != 1:
        return False
    squares = checkers | chess.between(king, chess.lsb(checkers))
    parries = board.generate_pseudo_legal_moves(chess.BB_SQUARES[guard], squares)
    return any(
        board.is_capture(move) or board.attackers_mask(board.turn, move.to_square) & ~chess.BB_SQUARES[guard]
        for move in parries
    )


def _is_held(line: Line, at: int, pinner: chess.Square, front: chess.Square, fall: int) -> bool:
    """Whether a pinned man is under threat, and stays on the line of the pin until it is taken."""
    board, square = line.boards[at], line.moves[fall].to_square
    if board.piece_type_at(front) == chess.PAWN and not any(board.generate_pseudo_legal_moves(chess.BB_SQUARES[front])):
        return False  # it could not have run anyway
    if board.is_check() or (line.retakes(at) and line.victims[at - 1] is not None and square != pinner):
        return False
    return bool(chess.ray(pinner, front) & chess.BB_SQUARES[square]) and threat(board, front) > 0


def _next_capture(line: Line, at: int, square: chess.Square) -> int | None:
    """The index of the attacker's next move, if the man on `square` takes something with it."""
    index = at + 1
    takes = index < len(line) and line.moves[index].from_square == square and line.victims[index] is not None
    return index if takes else None


def skewers(line: Line) -> Iterator[Motif]:
    """An attacked man steps aside, and the lesser one behind it is taken."""
    for index in line.attacks()[:-1]:
        at = index + 1
        board, capture = line.boards[at], line.moves[at + 1]
        men = capture.from_square, line.moves[at].from_square, capture.to_square
        if line.victims[at + 1] is None or men not in lined_up(board, line.attacker):
            continue
        actor, front, back = men
        if worth(board, front) <= worth(board, back) or line.takes(at + 1) == chess.PAWN:
            continue
        if is_target(board, actor, front) and exchange(line.boards[at + 1], capture) > 0:
            yield Motif("skewer", at, actor, (front, back), at + 1)


def discovered_attacks(line: Line) -> Iterator[Motif]:
    """A move opens the way for another piece, which gives check or goes on to take its target."""
    for index in line.attacks():
        at, move = index + 1, line.moves[index]
        board = line.boards[at]
        if line.boards[index].is_castling(move):
            continue
        for actor in chess.scan_forward(_sliders(board, line.attacker) & ~chess.BB_SQUARES[move.to_square]):
            opened = board.attacks_mask(actor) & ~line.boards[index].attacks_mask(actor)
            for target in chess.scan_forward(opened & board.occupied_co[board.turn]):
                if target == board.king(board.turn):
                    cashed = _next_capture(line, at, move.to_square)
                    cashed = index if cashed is None and line.victims[index] is not None else cashed
                    yield Motif("discoveredAttack", at, actor, (target,), cashed, "check")
                elif (fall := _taken_by(line, at, actor, target)) is not None:
                    yield Motif("discoveredAttack", at, actor, (target,), fall)


def _taken_by(line: Line, at: int, actor: chess.Square, target: chess.Square) -> int | None:
    """The index of the move by which one man takes another where it stands: the next, or the one after a check."""
    fall = line.fate(at, target, within=4)
    if fall is None or (line.moves[fall].from_square, line.victims[fall]) != (actor, target):
        return None
    return fall if fall == at + 1 or line.boards[fall - 1].is_check() else None


def is_uncovered(board: chess.Board, move: chess.Move, square: chess.Square) -> bool:
    """Whether the move that led to `board` has opened a line for another man to that square."""
    others = board.attackers(not board.turn, square) - chess.BB_SQUARES[move.to_square]
    return any(chess.between(each, square) & chess.BB_SQUARES[move.from_square] for each in others)


def _sliders(board: chess.Board, colour: chess.Color) -> chess.Bitboard:
    return (board.bishops | board.rooks | board.queens) & board.occupied_co[colour]


def lined_up(board: chess.Board, colour: chess.Color) -> Iterator[tuple[chess.Square, chess.Square, chess.Square]]:
    """Each piece of `colour` that attacks an enemy man with another next behind it, and those two."""
    enemies = board.occupied_co[not colour]
    for actor in chess.scan_forward(_sliders(board, colour)):
        for front in chess.scan_forward(board.attacks_mask(actor) & enemies):
            for back in chess.scan_forward(chess.ray(actor, front) & enemies):
                if chess.between(actor, back) & board.occupied == chess.BB_SQUARES[front]:
                    yield actor, front, back
