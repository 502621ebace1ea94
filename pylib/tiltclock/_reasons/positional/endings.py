"""Pawn endings, passed pawns, and kings in the ending."""

from dataclasses import replace

import chess

from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.positional.features import (
    has_opposition,
    is_ending,
    is_passed,
    is_pawn_ending,
    king_of,
    rank_for,
    shown,
)
from tiltclock._reasons.reason import Reason

HORIZON = 7  # plies
FAR = 6  # a pawn on this rank is a danger


def pawn_ending(lines: MoveLines) -> Reason | None:
    """The last pieces come off by force, and with them goes the game or the win."""
    line, swing = lines.reply, lines.swing
    plies = next((at for at, board in enumerate(line.boards[:HORIZON]) if is_pawn_ending(board)), None)
    if plies is None or is_pawn_ending(lines.before) or any(map(is_pawn_ending, lines.instead.boards[:HORIZON])):
        return None
    if not all(line.takes(at) or line.boards[at].is_check() or line.boards[at + 1].is_check() for at in range(plies)):
        return None
    if swing.after in ("better", "winning") if swing else not (lines.instead.moves and plies <= 1):
        return None
    name = {"lost": "lost_ending", "level": "drawn_ending"}.get(swing.after if swing else "", "pawn_ending")
    return shown(name, line, plies - 1 if plies else None, plies)


def opposition(lines: MoveLines) -> Reason | None:
    """With only pawns left, the other king takes the opposition, or the player's could have."""
    if not is_pawn_ending(lines.before):
        return None
    if _takes_opposition(lines.reply) and not has_opposition(lines.instead.boards[:3][-1]):
        return shown("opposition", lines.reply, 0, 1)
    if _takes_opposition(lines.instead) and not has_opposition(lines.after):
        return shown("opposition", lines.instead, 0, 1, missed=True)
    return None


def _takes_opposition(line: Line) -> bool:
    return bool(line.moves) and line.mover(0) == chess.KING and not line.takes(0) and has_opposition(line.boards[1])


def passed_pawn(lines: MoveLines, *, missed: bool) -> Reason | None:
    """A passed pawn gets far up the board and stays there, as it does not in the other line."""
    line, other = lines.sides(missed=missed)
    run = _run(line, line.attacker, HORIZON)
    if not run or run[0] > (0 if missed else 2) or any(line.takes(index) for index in run):
        return None
    square = line.moves[run[-1]].to_square
    rank, rival = rank_for(line.attacker, square), _run(other, line.attacker, HORIZON + 2)
    if rank < FAR or (rival and rank_for(line.attacker, other.moves[rival[-1]].to_square) >= FAR):
        return None
    file = chess.FILE_NAMES[chess.square_file(square)]
    return shown("passed_pawn", line, run[-1], run[-1] + 1, missed=missed, file=file)


def _run(line: Line, colour: chess.Color, plies: int) -> list[int]:
    """The moves of the passed pawn that gets furthest without being taken."""
    runs: dict[chess.Square, list[int]] = {}
    for index in line.moves_by(colour, plies):
        move = line.moves[index]
        if line.mover(index) == chess.PAWN:
            runs[move.to_square] = [*runs.pop(move.from_square, []), index]
    safe = [
        square
        for square, run in runs.items()
        if is_passed(line.boards[run[-1] + 1], square) and line.fate(run[-1] + 1, square, within=4) is None
    ]
    return runs[max(safe, key=lambda square: rank_for(colour, square))] if safe else []


def passer_lost(lines: MoveLines) -> Reason | None:
    """A passed pawn that was far up the board is taken, and the better move would have kept it."""
    line, before = lines.reply, lines.before
    for square in before.pieces(chess.PAWN, lines.player) if lines.instead.moves else ():
        if rank_for(lines.player, square) < FAR or not is_passed(before, square) or square == lines.played.from_square:
            continue
        fall = line.fate(0, square, within=3)
        if fall is not None and lines.instead.fate(0, square, within=HORIZON + 2) is None:
            file = chess.FILE_NAMES[chess.square_file(square)]
            return replace(shown("passer_lost", line, fall, line.at_rest(fall + 1), file=file), piece="pawn")
    return None


def king_let_in(lines: MoveLines) -> Reason | None:
    """In an ending the other king walks into the player's half, which the better move keeps it out of."""
    line, colour = lines.reply, not lines.player
    if not is_ending(lines.after) or not line.moves or line.mover(0) != chess.KING or lines.after.is_check():
        return None
    start = max(4, rank_for(colour, king_of(lines.after, colour)))
    if any(rank_for(colour, king_of(board, colour)) > start for board in lines.instead.boards[: HORIZON + 2]):
        return None
    for index in line.moves_by(colour, 5):
        if rank_for(colour, king_of(line.boards[index + 1], colour)) > start:
            return shown("king_let_in", line, index, index + 1)
    return None
