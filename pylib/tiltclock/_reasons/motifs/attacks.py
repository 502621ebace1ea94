"""Motifs of direct attack: a hanging or trapped piece, a fork, a captured defender and a promotion."""

from collections.abc import Iterator

import chess

from tiltclock._reasons.line import Line
from tiltclock._reasons.reason import How, Motif
from tiltclock._reasons.static_exchange import exchange, is_loose, is_target, takings, threat, worth

MIN_GAIN = 2  # pawns: a piece for a pawn, or a rook for a piece


def hanging_pieces(line: Line, given: int) -> Iterator[Motif]:
    """A piece can be taken at a profit, though `given` pawns' worth has just gone the other way.

    The line takes it at once, or after a check or an even trade.
    """
    board = line.boards[0]
    for index in line.attacks()[:2]:
        move = line.moves[index]
        if index and not ((line.boards[1].is_check() or _is_even_trade(line)) and board.is_legal(move)):
            return
        if line.takes(index) in (None, chess.PAWN) or line.retakes(index):
            continue
        if (won := exchange(board, move)) >= MIN_GAIN and won > given:
            yield Motif("hangingPiece", 0, move.from_square, (move.to_square,), index)


def _is_even_trade(line: Line) -> bool:
    return line.retakes(1) and takings(line.boards[0], line.moves[0]) == takings(line.boards[1], line.moves[1])


def takes_free_piece(line: Line, base: chess.Board) -> bool:
    """Whether the first move takes an undefended piece, and is not just taking back what was lost since `base`."""
    if not line.moves or line.takes(0) in (None, chess.PAWN):
        return False
    board, move = line.boards[0], line.moves[0]
    recapture = base.color_at(move.to_square) == line.attacker and worth(base, move.to_square) >= takings(board, move)
    return not recapture and is_loose(board, move.from_square, move.to_square)


def forks(line: Line) -> Iterator[Motif]:
    """A man moves to attack two targets, and cannot be taken at a profit."""
    for index in line.attacks():
        at, square = index + 1, line.moves[index].to_square
        board = line.boards[at]
        if board.color_at(square) != line.attacker or at == len(line):
            continue
        attacked = chess.scan_forward(board.attacks_mask(square) & board.occupied_co[board.turn] & ~board.pawns)
        targets = sorted((t for t in attacked if is_target(board, square, t)), key=lambda t: -worth(board, t))
        if len(targets) < 2 or threat(board, square):
            continue
        if line.retakes(at) and worth(board, line.moves[at].from_square) <= worth(board, square):
            continue
        falls = [fall for target in targets if (fall := line.fate(at, target, within=4)) is not None]
        yield Motif("fork", at, square, tuple(targets), min(falls, default=None))


def trapped_pieces(line: Line) -> Iterator[Motif]:
    """An attacked piece has no safe square, and falls."""
    for index in line.attacks():
        at = index + 1
        board = line.boards[at]
        if board.is_check():
            continue
        for square in chess.scan_forward(board.occupied_co[board.turn] & ~board.pawns & ~board.kings):
            fall = line.fate(at, square, within=4)
            if fall is not None and is_trapped(board, square):
                hunter = min(board.attackers(line.attacker, square), key=lambda s: worth(board, s))
                yield Motif("trappedPiece", at, hunter, (square,), fall)


def is_trapped(board: chess.Board, square: chess.Square) -> bool:
    if board.is_pinned(board.turn, square) or threat(board, square) < MIN_GAIN:
        return False
    return all(exchange(board, move) < 0 for move in list(board.generate_legal_moves(chess.BB_SQUARES[square])))


def captured_defenders(line: Line, *, of_pawns: bool = False) -> Iterator[Motif]:
    """One capture removes the guard of a piece, or else a pawn, that was safe, and another man then takes it."""
    for index in line.attacks()[:-1]:
        board, guard, square = line.boards[index], line.victims[index], line.victims[index + 2]
        first, second = line.moves[index], line.moves[index + 2]
        if guard is None or square is None or second.from_square == first.to_square or line.retakes(index + 2):
            continue
        if (line.takes(index + 2) == chess.PAWN) != of_pawns or (of_pawns and line.takes(index) == chess.QUEEN):
            continue
        guarded = board.attacks_mask(guard) & board.occupied_co[not line.attacker] & chess.BB_SQUARES[square]
        later = line.boards[index + 2]
        if guarded and not threat(board, square) and exchange(later, second) == takings(later, second):
            theme = "removedGuard" if of_pawns else ""  # Lichess's key is for the defender of a piece
            yield Motif("capturingDefender", index, first.from_square, (guard, square), index + 2, theme=theme)


def promotions(line: Line) -> Iterator[Motif]:
    for index in line.attacks():
        move = line.moves[index]
        if move.promotion:
            yield Motif("promotion", index, move.from_square, (move.to_square,), index)


def how_hung(before: chess.Board, after: chess.Board, capture: chess.Move) -> How | None:
    """The boards are those either side of the mistake, and `capture` punishes it. None if no cause is plain."""
    player, square = before.turn, capture.to_square
    if before.piece_at(square) != after.piece_at(square):
        return "moved_into_attack"
    if not before.attackers_mask(not player, square) & chess.BB_SQUARES[capture.from_square]:
        return "uncovered"
    if threat(before, square):
        return "ignored_threat"
    if after.attackers_mask(player, square).bit_count() < before.attackers_mask(player, square).bit_count():
        return "lost_defender"
    return None
