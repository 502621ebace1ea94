"""Which positions make fair exercises. A quick look nominates one, and the same test is put to the deep look."""

import chess

from tiltclock._board.replay import material_lead
from tiltclock._engine.search import Evaluation, mate_in, moves_of
from tiltclock._reasons import why
from tiltclock._review.defeat import CLEARLY_WINNING
from tiltclock._review.move import Look
from tiltclock._review.thresholds import BLUNDER, INACCURACY, LOSING, win_percent
from tiltclock._sections.mistakes.repeats import REPEAT_LOSS

_ALIVE = LOSING + 5  # win%
_LONGEST_POINT, _LONGEST_EXCHANGE, _LONGEST_CHECK = 5, 3, 3  # plies
_SHORT_MATE = 2  # moves
_VISIBLE_LEAD = 2  # pawns
_FEWEST_MEN = 8  # with fewer, the win is a matter of endgame theory
_CRUSHING_CP = 1200  # beyond it there is nothing left to prove


def misses_mate(before: Evaluation, after: Evaluation, colour: chess.Color) -> bool:
    """Whether there was a mate in one or two, and the move did not bring it nearer."""
    had, has = mate_in(before.cp, colour), mate_in(after.cp, colour)
    return had is not None and had <= _SHORT_MATE and (has is None or has >= had)


def to_improve(look: Look, *, repeated: bool = False) -> bool:
    """One clear point and a short line, in a game that was still there to be played."""
    colour = look.choice.colour
    if misses_mate(look.before, look.after, colour):
        return look.better != look.choice.played.uci()
    if not _matters(look, REPEAT_LOSS if repeated else BLUNDER):
        return False
    if look.reason.piece == "pawn" and not repeated:  # a pawn does not account for a blunder
        return False
    return _is_clear(look, _LONGEST_POINT) and (look.reason.missed or not _has_second_point(look))


def to_check(look: Look) -> bool:
    """A mistake that the very next moves punish."""
    if not _matters(look, BLUNDER):
        return False
    return not look.reason.missed and look.reason.piece != "pawn" and _is_clear(look, _LONGEST_CHECK)


def is_safe(look: Look) -> bool:
    """A sound move that gives up nothing, though it leaves a piece to be taken."""
    colour, board = look.choice.colour, look.choice.after()
    if look.lost >= INACCURACY / 2 or not _ALIVE <= win_percent(look.after.cp, colour) <= CLEARLY_WINNING:
        return False
    before = look.choice.before()
    if before.is_check() or not any(board.generate_legal_captures(to_mask=board.occupied & ~board.pawns)):
        return False
    return why(before, look.choice.played, moves_of(look.after)).kind == "none"


def to_win(look: Look) -> bool:
    """A win that shows in the material, with play still in it, at the move that began to spoil it."""
    colour, board = look.choice.colour, look.choice.before()
    if look.lost < INACCURACY:
        return False
    if win_percent(look.before.cp, colour) < CLEARLY_WINNING or abs(look.before.cp) > _CRUSHING_CP:
        return False
    return (
        board.occupied.bit_count() >= _FEWEST_MEN
        and not board.is_check()
        and material_lead(board, colour) >= _VISIBLE_LEAD
    )


def _matters(look: Look, least_loss: float) -> bool:
    before, after = (win_percent(side.cp, look.choice.colour) for side in (look.before, look.after))
    return look.lost >= least_loss and before >= _ALIVE and after < CLEARLY_WINNING


def _is_clear(look: Look, longest: int) -> bool:
    """A tactic with a name, or else a short exchange that begins with a capture or a check."""
    reason = look.reason
    if reason.kind != "material":
        return reason.kind != "none" and reason.plies <= longest
    board, line = (look.choice.before(), look.before) if reason.missed else (look.choice.after(), look.after)
    first = moves_of(line)[0]
    return reason.plies <= _LONGEST_EXCHANGE and (board.is_capture(first) or board.gives_check(first))


def _has_second_point(look: Look) -> bool:
    """Whether seeing the danger is not enough, because the better move is a combination of its own."""
    board, colour = look.choice.before(), look.choice.colour
    own = why(board, look.choice.played, (), moves_of(look.before), had_mate_in=mate_in(look.before.cp, colour))
    return own.missed and own.plies > 1
