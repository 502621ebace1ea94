"""Plainer ways in which material falls. They are looked for only where no named tactic accounts for it."""

from collections.abc import Iterator

import chess

from tiltclock._reasons.line import Line
from tiltclock._reasons.motifs.rays import is_uncovered
from tiltclock._reasons.reason import Motif, ReasonKind
from tiltclock._reasons.static_exchange import (
    best_captures,
    can_flee,
    cheapest_capture,
    exchange,
    mate_in_one,
    mate_threat,
    takings,
    threat,
    threatened,
    worth,
)

EARLY = 3  # of the attacker's moves


def hanging_pawns(line: Line) -> Iterator[Motif]:
    move = line.moves[0]
    if line.takes(0) == chess.PAWN and line.victims[0] == move.to_square and exchange(line.boards[0], move) > 0:
        yield Motif("material", 0, move.from_square, (move.to_square,), 0, "pawn", "hangingPawn")


def dearer_pieces(line: Line, given: int) -> Iterator[Motif]:
    """A piece hangs to a lesser one, and is dearer than the `given` pawns' worth that has just been taken elsewhere."""
    board, move = line.boards[0], line.moves[0]
    if not line.takes_back(0) and takings(board, move) > max(1, given) and exchange(board, move) > 1:
        yield Motif("hangingPiece", 0, move.from_square, (move.to_square,), 0)


def failed_recaptures(line: Line) -> Iterator[Motif]:
    """A man only seems to be defended: taking back would allow mate, or lose as much elsewhere."""
    for index in line.attacks()[:2]:
        move, board = line.moves[index], line.boards[index + 1].copy(stack=False)
        if line.victims[index] != move.to_square or line.retakes(index + 1):
            continue
        if exchange(line.boards[index], move) > 0 or not (recapture := cheapest_capture(board, move.to_square)):
            continue
        regained, guarded = takings(board, recapture), board.attacks(recapture.from_square)
        board.push(recapture)
        found = Motif("material", index, move.from_square, (move.to_square,), index, "no_recapture")
        won, captures = best_captures(board, 3)
        if mate := mate_in_one(board):
            yield found._replace(theme="mateThreat", aside=(recapture, mate))
        elif captures and won + takings(line.boards[index], move) > regained:
            found = found._replace(aside=(recapture, captures[0]))
            if captures[0].to_square in guarded:
                yield found._replace(kind="capturingDefender", theme="overloading")
            else:
                yield found._replace(theme="doubleAttack")
        elif check := _forking_check(board, regained - takings(line.boards[index], move)):
            yield found._replace(form="no_recapture_fork", theme="doubleAttack", aside=(recapture, check))


def declined_recaptures(line: Line, *, is_tried: bool = False) -> Iterator[Motif]:
    """A defended piece is taken, and best play lets the taker get away, unless taking back `is_tried` and fails."""
    move = line.moves[0]
    gets_away = len(line) > 2 and line.moves[2].from_square == move.to_square and not line.retakes(3)
    if (gets_away or is_tried) and line.takes(0) not in (None, chess.PAWN):
        yield Motif("material", 0, move.from_square, (move.to_square,), 0, "declined", "enPrise")


def _forking_check(board: chess.Board, owed: int) -> chess.Move | None:
    """A safe check that also attacks a piece worth more than `owed`."""
    for move in [move for move in board.legal_moves if board.gives_check(move) and exchange(board, move) >= 0]:
        board.push(move)
        hit = board.attacks(move.to_square) & board.occupied_co[board.turn] & ~board.kings & ~board.pawns
        is_fork = any(threat(board, square) > max(1, owed) for square in hit)
        board.pop()
        if is_fork:
            return move
    return None


def deflections(line: Line) -> Iterator[Motif]:
    """A defender has to take back or to run, and what it guarded falls."""
    for index in line.attacks()[:-1][:EARLY]:
        board, guard, square = line.boards[index], line.moves[index + 1].from_square, line.victims[index + 2]
        if square is None or line.retakes(index + 2) or board.color_at(square) != (not line.attacker):
            continue
        if square not in board.attacks(guard) or threat(board, square):
            continue
        if square in line.boards[index + 2].attacks(line.moves[index + 1].to_square):
            continue
        landed, after = line.moves[index].to_square, line.boards[index + 1]
        if line.retakes(index + 1):
            is_piece = board.piece_type_at(guard) not in (chess.PAWN, chess.KING)
            words = ("overloaded", "overloading") if is_piece else ("drawn", "deflection")
            yield Motif("capturingDefender", index + 1, landed, (guard, square), index + 2, *words)
        elif guard in after.attacks(landed):
            yield Motif("capturingDefender", index + 1, landed, (guard, square), index + 2, "chased", "deflection")


def double_attacks(line: Line) -> Iterator[Motif]:
    """After one move two things are threatened, of which one may be a pawn, the king or mate."""
    for index in line.attacks()[:EARLY]:
        at, landed = index + 1, line.moves[index].to_square
        board = line.boards[at]
        if line.retakes(at):
            continue
        targets = threatened(board, board.turn)
        falls = [(fall, square) for square in targets if (fall := line.fate(at, square, within=4)) is not None]
        fresh = [square for square in targets if falls and not threat(line.boards[index], square)]
        if not falls or not (fresh or board.is_check()):
            continue
        fall, target = min(falls)
        others = [square for square in targets if square != target and (square in fresh or target in fresh)]
        if board.is_check() and target in fresh and (king := board.king(board.turn)) is not None:
            kind: ReasonKind = "fork" if landed in board.checkers() else "discoveredAttack"
            yield Motif(kind, at, landed, (king, target), fall, "double", "doubleAttack")
        elif target in fresh and (mate := mate_threat(board)):
            yield Motif("fork", at, landed, (target,), fall, "with_mate", "doubleAttack", threat=mate)
        elif others and worth(board, others[0]) > 1 and (index == 0 or line.moves[at].from_square == others[0]):
            pair = sorted((others[0], target), key=lambda square: -worth(board, square))
            hit, uncovered = (
                [square for square in pair if square in board.attacks(landed)],
                [square for square in pair if is_uncovered(board, line.moves[index], square)],
            )
            if len(hit) == len(uncovered) == 1 and hit != uncovered:
                yield Motif("discoveredAttack", at, landed, (*hit, *uncovered), fall, "two", "doubleAttack")
            else:
                yield Motif("fork", at, landed, tuple(pair), fall, "double", "doubleAttack")


def mate_threats(line: Line) -> Iterator[Motif]:
    """Mate is threatened, and stopping it costs material."""
    for index in line.attacks()[:2]:
        board = line.boards[index + 1]
        cashed = next((at for at in line.moves_by(line.attacker, index + 5) if at > index and line.takes(at)), None)
        if cashed and not line.retakes(index + 1) and (mate := mate_threat(board)):
            king = board.pieces(chess.KING, board.turn).pop()
            landed = line.moves[index].to_square
            yield Motif("exposedKing", index + 1, landed, (king,), cashed, "", "mateThreat", threat=mate)


def in_between_moves(line: Line) -> Iterator[Motif]:
    """A capture that was there at once is put off for a check or another capture, and so gains more."""
    if len(line) < 3 or (square := line.victims[2]) is None or line.retakes(2):
        return
    board, first = line.boards[0], line.moves[0]
    is_forcing = line.boards[1].is_check() or line.victims[0] is not None
    if is_forcing and board.color_at(square) == (not line.attacker) and threat(board, square) > 1:
        yield Motif("material", 0, first.from_square, (square,), 2, "in_between", "intermezzo")


def outnumbered_men(line: Line) -> Iterator[Motif]:
    """A pawn is attacked once more than it can be defended, and falls where it stands."""
    if len(line) < 3 or line.takes(2) != chess.PAWN or (square := line.victims[2]) is None or line.retakes(1):
        return
    board, landed = line.boards[1], line.moves[0].to_square
    if board.color_at(square) != board.turn or not threat(board, square):
        return
    if landed in board.attacks(square):
        return  # the pawn could have taken first
    if square in board.attacks(landed) or not threat(line.boards[0], square):
        yield Motif("material", 1, landed, (square,), 2, "outnumbered", "weakPawn")


def underdefended_men(line: Line) -> Iterator[Motif]:
    """Both sides take on one square, and the defenders run out first."""
    move = line.moves[0]
    if line.victims[0] == move.to_square and line.retakes(1) and line.retakes(2) and exchange(line.boards[0], move) > 0:
        for cashed in range(0, line.at_rest(1), 2):
            yield Motif("material", 0, move.from_square, (move.to_square,), cashed, "underdefended", "underdefended")


def after_trades(line: Line) -> Iterator[Motif]:
    """A man falls straight after a trade or a threat, which opens a line to it or leaves no time to save it."""
    if len(line) < 3 or (square := line.victims[2]) is None or line.retakes(2):
        return
    board, capture = line.boards[0], line.moves[2]
    if board.color_at(square) != (not line.attacker) or exchange(line.boards[2], capture) <= 0:
        return
    if capture.from_square == line.moves[0].to_square:
        return
    if chess.between(capture.from_square, square) & board.occupied:
        yield Motif("discoveredAttack", 2, capture.from_square, (square,), 2, "traded", "clearance")
    elif worth(board, capture.from_square) < worth(board, square) and threat(board, square):
        yield Motif("material", 2, capture.from_square, (square,), 2, "left", "enPrise")
    elif line.moves[1].from_square != square:
        yield Motif("material", 2, capture.from_square, (square,), 2, "after_trade", "underdefended")


def exposed_men(line: Line) -> Iterator[Motif]:
    """A man that was safe falls where it stands, once the play has opened a line to it or cost it a defender."""
    start = line.boards[0]
    for index in line.attacks()[1:EARLY]:
        board, capture, square = line.boards[index], line.moves[index], line.victims[index]
        if square is None or line.fate(0, square, index + 1) != index or start.color_at(square) != (not line.attacker):
            continue
        if threat(start, square) or exchange(board, capture) <= 0:
            continue
        found = Motif("material", index, capture.from_square, (square,), index)
        if chess.between(capture.from_square, square) & (start.occupied | line.boards[index - 1].occupied):
            yield found._replace(kind="discoveredAttack", form="traded", theme="clearance")
        elif len(board.attackers(not line.attacker, square)) < len(start.attackers(not line.attacker, square)):
            yield found._replace(kind="capturingDefender", form="unguarded", theme="removedGuard")


def cornered_pieces(line: Line, *, on_trust: bool) -> Iterator[Motif]:
    """A piece is attacked and each of its moves loses more than a pawn, so that best play gives it up.

    What a flight loses may lie too deep to count here, and then it is taken `on_trust`.
    """
    for index in line.attacks()[:2]:
        at, landed = index + 1, line.moves[index].to_square
        board = line.boards[at]
        if board.is_check() or line.retakes(at):
            continue
        for square in board.attacks(landed) & board.occupied_co[board.turn] & ~board.pawns:
            fall = line.fate(at, square, within=2)
            is_new = fall is not None and threat(board, square) > 1 and not threat(line.boards[index], square)
            if is_new and ((on_trust and not index) or not can_flee(board, square)):
                yield Motif("trappedPiece", at, landed, (square,), fall, "cornered", "corneredPiece")
