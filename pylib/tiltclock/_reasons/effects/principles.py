"""Rules of thumb that a move breaks, and that the better move keeps."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.effects.attacks import pins_by
from tiltclock._reasons.effects.features import file_of, rank_for, undeveloped
from tiltclock._reasons.effects.ply import SOON, Effect, Ply, fault
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.static_exchange import threat

MIDDLE_FILES = "cdef"
LAST_OPENING_MOVE = 14


def broken(lines: MoveLines) -> Iterator[Effect]:
    if lines.reply.moves and lines.instead.moves:
        for detect in (_tension, _time_lost, _idle_check, _pin_released):
            yield from detect(lines)


def _tension(lines: MoveLines) -> Iterator[Effect]:
    """A pawn near the centre is traded for another, by taking or by advancing."""
    whole, square = lines.whole, lines.played.to_square
    if whole.mover(0) != chess.PAWN or not whole.retakes(1) or whole.won(1) or whole.takes(0) not in (None, chess.PAWN):
        return
    is_kept = lines.instead.victims[0] != square and lines.instead.fate(0, square, 2) is None
    if file_of(square) in MIDDLE_FILES and is_kept and lines.played not in lines.instead.moves[:3]:
        yield fault("tension_released" if whole.takes(0) else "early_break", 0.62, lines.reply.at_rest(1))


def _time_lost(lines: MoveLines) -> Iterator[Effect]:
    """In the opening, a man that was in no danger moves, where the better move brings out a piece or castles."""
    before, start, kind = lines.before, lines.played.from_square, lines.whole.mover(0)
    if before.fullmove_number > LAST_OPENING_MOVE or before.is_check() or lines.whole.takes(0) or threat(before, start):
        return
    better = [Ply(lines.instead, at) for at in lines.instead.moves_by(lines.player, 3)]
    is_due = (
        better[0].develops
        or before.is_castling(lines.instead.moves[0])
        or (kind == chess.QUEEN and better[-1].develops)
    )
    if not is_due or undeveloped(before, lines.player) < 2 or Ply(lines.whole, 0).develops:
        return
    if kind == chess.QUEEN:
        yield fault("queen_too_early", 0.75)
    elif kind in (chess.KNIGHT, chess.BISHOP):
        yield fault("moved_again", 0.75, man=wording.man(before, start))
    elif kind == chess.PAWN and file_of(start) not in MIDDLE_FILES:
        yield fault("wing_pawn", 0.7)


def _idle_check(lines: MoveLines) -> Iterator[Effect]:
    """The king steps aside, and no more checks or captures follow."""
    whole, line = lines.whole, lines.reply
    if not lines.after.is_check() or whole.takes(0) or whole.retakes(1) or len(whole) < SOON:
        return
    if (
        line.mover(0) == chess.KING
        and not lines.instead.boards[1].is_check()
        and not (whole.takes(2) or whole.boards[3].is_check())
    ):
        step = line.moves[0]
        is_up = rank_for(line.attacker, step.to_square) > rank_for(line.attacker, step.from_square)
        yield fault("idle_check", 0.6 + 0.15 * is_up, 1, square=chess.square_name(step.to_square))


def _pin_released(lines: MoveLines) -> Iterator[Effect]:
    """A pinned piece or its pinner is traded off, and the better move keeps it pinned."""
    held, kept = ({pin[1] for pin in pins_by(board, lines.player)} for board in (lines.after, lines.instead.boards[1]))
    for _, front, _ in pins_by(lines.before, lines.player):
        if front in kept - held and lines.whole.retakes(1) and not lines.whole.won(1):
            men = {
                "own": wording.man(lines.before, lines.played.from_square),
                "man": wording.man_on(lines.before, front),
            }
            yield fault("pin_released", 0.9, lines.reply.at_rest(1), **men)
