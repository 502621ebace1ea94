"""What a player would ask about the engine's lines, and finding the answers again.

What does that move threaten? Why not take back, or move the piece? Does the reply work against the better move too?
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from tiltclock._reasons.line import Line, MoveLines, Variation
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.static_exchange import after_pass, exchange, mate_threat, threat, threatened

PASS = chess.Move.null()
NO_HARM, HARM = 0.3, 0.5  # shares of the fall
EARLY = (0, 2)  # the indices of the moves that are asked about


class Question(NamedTuple):
    path: Sequence[chess.Move]  # from the position before the mistake
    tries: Sequence[chess.Move] = ()  # the moves to choose from there, if not all


def questions(lines: MoveLines) -> Iterator[Question]:
    reply, instead = lines.reply, lines.instead
    if not lines.before.is_check() and reply.moves:
        yield Question([PASS])
    if reply.moves and not reply.mates(reply.attacker):
        if plainer := _forcing_replies(reply):
            yield Question([lines.played], plainer)
        yield from _about(reply, [lines.played])
    if instead.moves and not instead.mates(instead.attacker):
        yield from _about(instead, [])
        if reply.moves and instead.boards[1].is_legal(reply.moves[0]) and instead.moves[1:2] != reply.moves[:1]:
            yield Question(instead.moves[:1], reply.moves[:1])


def _about(line: Line, lead_in: list[chess.Move]) -> Iterator[Question]:
    for index in (index for index in EARLY if index < len(line)):
        path = [*lead_in, *line.moves[: index + 1]]
        if natural := natural_defences(line, index)[1]:
            yield Question(path, natural)
        is_first = index == 0 or line.boards[1].is_check() or line.retakes(1) or line.takes_back(0)
        if (
            is_first
            and not line.boards[index + 1].is_check()
            and (not line.retakes(index + 1) or _is_despair(line, index + 1))
        ):
            yield Question([*path, PASS])


def _forcing_replies(line: Line) -> list[chess.Move]:
    """A piece that is there for the taking, or else the checks and captures, where the engine prefers another move."""
    board, first = line.boards[0].copy(stack=False), line.moves[0]
    if line.takes_back(0) or exchange(board, first) > MIN_GAIN:
        return []
    nets = {
        move: exchange(board, move)
        for move in list(board.legal_moves)
        if board.is_capture(move) or board.gives_check(move)
    }
    nets.pop(first, None)
    pieces = [move for move, net in nets.items() if net >= MIN_GAIN]
    return pieces or [move for move, net in nets.items() if net >= 0 and not line.takes(0)]


def natural_defences(line: Line, index: int) -> tuple[str, list[chess.Move]]:
    """What most players would do about the move at this index, where the line does something else.

    It comes with its key in `sentences.DEFENCES`.
    """
    if index + 1 >= len(line):
        return "", []
    board, landed, chosen = line.boards[index + 1].copy(stack=False), line.moves[index].to_square, line.moves[index + 1]
    captures = list(board.generate_legal_captures(to_mask=chess.BB_SQUARES[landed]))
    if line.retakes(index + 1) and not _is_despair(line, index + 1):
        is_pawn_spoilt = line.mover(index + 1) == chess.PAWN and line.takes(index) not in (None, chess.PAWN)
        others = [move for move in captures if board.piece_type_at(move.from_square) != chess.PAWN]
        return "takes_back", [
            move for move in others if is_pawn_spoilt and exchange(board, move) >= exchange(board, chosen)
        ]
    if takers := [move for move in captures if exchange(board, move) >= (0 if line.takes(index) else 1)]:
        return "takes_back" if line.takes(index) else "takes", takers
    if board.is_check():
        return "steps_aside", list(board.generate_legal_moves(board.kings)) if line.retakes(index + 2) else []
    for square in threatened(board, board.turn)[:1]:
        is_left = chosen.from_square != square and threat(line.boards[index + 2], square) >= MIN_GAIN
        if threat(board, square) >= MIN_GAIN and (is_left or line.fate(index + 1, square, within=4) is not None):
            flights = list(board.generate_legal_moves(chess.BB_SQUARES[square]))
            return "runs", [move for move in flights if move != chosen and exchange(board, move) >= 0]
    return "", []


def _is_despair(line: Line, index: int) -> bool:
    """Whether the move at this index gives a piece for the lesser man that attacks it."""
    return not line.takes(index - 1) and exchange(line.boards[index].copy(stack=False), line.moves[index]) <= -MIN_GAIN


def branches(lines: MoveLines, plies: int, *, missed: bool) -> Iterator[Variation]:
    """The variations that leave the reply's line, or if `missed` the better one, after this many of its plies."""
    moves, at = (lines.instead.moves, plies) if missed else (lines.whole.moves, plies + 1)
    for variation in lines.variations:
        if list(variation.moves[:at]) == moves[:at] and list(variation.moves[at : at + 1]) not in (
            [],
            moves[at : at + 1],
        ):
            yield variation


def other_move(lines: MoveLines, plies: int, *, missed: bool, but: chess.Move = PASS) -> Variation | None:
    at = plies + (not missed)
    return next((each for each in branches(lines, plies, missed=missed) if each.moves[at] not in (PASS, but)), None)


def threat_after(lines: MoveLines, plies: int, *, missed: bool) -> tuple[Line, float] | None:
    """What would follow if the side to move there passed, and its evaluation for the player."""
    at, board = plies + (not missed), lines.sides(missed=missed)[0].boards[plies]
    found = next((each for each in branches(lines, plies, missed=missed) if each.moves[at] == PASS), None)
    if not found:
        return None
    return Line(after_pass(board), found.moves[at + 1 :]), found.pawns


def was_threatened(lines: MoveLines) -> bool:
    """Whether the reply would have come with much the same force, had the player passed."""
    found, swing = threat_after(lines, 0, missed=True), lines.swing
    if not found or not swing or not lines.reply.moves or lines.reply.victims[0] == lines.played.to_square:
        return False
    if found[0].moves[:1] != lines.reply.moves[:1] or found[1] > swing.pawns_after + swing.cost / 3:
        return False
    board = lines.reply.boards[1]
    if board.is_check():
        return True
    victims, reach = threatened(board, lines.player), board.attacks(lines.reply.moves[0].to_square)
    is_walked_into = victims[:1] == [lines.played.to_square] and lines.played.from_square not in reach
    return bool(mate_threat(board) if is_walked_into else lines.reply.takes(0) or victims)


def own_harm(lines: MoveLines) -> float | None:
    """How much of the fall a pass would have been spared: near 1 if the move did harm, near 0 if it only did nothing.

    None where that cannot be told, as when the move met a threat.
    """
    found, swing = threat_after(lines, 0, missed=True), lines.swing
    if not found or not swing or swing.cost <= 0:
        return None
    share = (found[1] - swing.pawns_after) / swing.cost
    return share if share > -NO_HARM else None


def natural_defence(lines: MoveLines, index: int, *, missed: bool) -> tuple[str, Variation] | None:
    """The variation with one of `natural_defences`."""
    tried = list(branches(lines, index + 1, missed=missed))
    name, moves = natural_defences(lines.sides(missed=missed)[0], index) if tried else ("", [])
    return next(((name, each) for each in tried if each.moves[index + 1 + (not missed)] in moves), None)
