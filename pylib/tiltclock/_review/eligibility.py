"""Which positions are fair to practise. The scan's look nominates one, and the deep look must pass the same test."""

from collections.abc import Iterator
from typing import Literal

import chess

from tiltclock._board.replay import material_lead
from tiltclock._engine.search import mate_in, moves_of
from tiltclock._reasons import why
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation
from tiltclock._review.thresholds import is_crushing, is_losing, is_playable, is_sound, is_winning, is_worth_unlearning
from tiltclock._review.turning_point import winning_spells

# The blunder check is `check` when the move is a mistake, and `safe` when it is not.
Exercise = Literal["better", "check", "safe", "win"]

_LONGEST_POINT, _LONGEST_EXCHANGE, _LONGEST_CHECK = 5, 3, 3  # plies, to be found by the player
_LONGEST_SHOWN, _LONGEST_SHOWN_EXCHANGE = 7, 4  # and to be followed
_SHORT_MATE = 2  # moves
_VISIBLE_LEAD = 2  # pawns
_FEWEST_MEN = 8  # with fewer, the win is a matter of endgame theory
_OPENING = 10  # moves
_OUT_OF_THE_OPENING = 14  # plies; a safe move before that is known by heart


def is_plain(evaluation: MoveEvaluation) -> bool:
    """Whether a player who is shown the point can see it at once."""
    kind, plies = evaluation.gist.kind, evaluation.gist.plies
    return evaluation.gist.is_tactical and plies <= (_LONGEST_SHOWN_EXCHANGE if kind == "material" else _LONGEST_SHOWN)


def misses_short_mate(evaluation: MoveEvaluation) -> bool:
    return (evaluation.missed_mate or _SHORT_MATE + 1) <= _SHORT_MATE


def is_sideline(evaluation: MoveEvaluation) -> bool:
    """An opening move short of a blunder that leaves a playable game, and neither loses nor misses anything."""
    move = evaluation.move
    if evaluation.mark == "blunder" or not is_playable(evaluation.after.cp, move.colour):
        return False
    return move.number <= _OPENING and not evaluation.gist.is_tactical


def is_worth_correcting(evaluation: MoveEvaluation) -> bool:
    """A mistake that is no playable sideline, in a game that was not long lost."""
    was_lost = is_winning(evaluation.before.cp, not evaluation.move.colour)
    return evaluation.is_at_least("mistake") and not was_lost and not is_sideline(evaluation)


def is_worth_repairing(evaluation: MoveEvaluation) -> bool:
    """For a move that the player repeats, which need not be a whole mistake."""
    cps, colour = (evaluation.before.cp, evaluation.after.cp), evaluation.move.colour
    is_decided = is_winning(cps[0], not colour) or is_winning(cps[1], colour)
    return is_worth_unlearning(evaluation.lost) and not is_decided and not is_sideline(evaluation)


def can_be_put_right(evaluation: MoveEvaluation) -> bool:
    """The least that is asked: a mistake in a game that was still open."""
    was_open = not is_losing(evaluation.before.cp, evaluation.move.colour)
    return was_open and is_worth_correcting(evaluation) and bool(evaluation.better)


def is_fair_to_improve(evaluation: MoveEvaluation, *, repeated: bool = False) -> bool:
    """One clear point and a short line. A repeated mistake may be smaller than a blunder, and be about a pawn."""
    if misses_short_mate(evaluation):
        return True
    if not _matters(evaluation) or not (repeated or _is_big(evaluation)):
        return False
    return _is_clear(evaluation, _LONGEST_POINT) and (evaluation.gist.missed or not _has_second_point(evaluation))


def is_fair_to_check(evaluation: MoveEvaluation) -> bool:
    """A blunder that the very next moves punish."""
    if not (_matters(evaluation) and _is_big(evaluation)):
        return False
    return not evaluation.gist.missed and _is_clear(evaluation, _LONGEST_CHECK)


def safe_moves(game: EvaluatedGame, colour: chess.Color) -> Iterator[MoveEvaluation]:
    """Sound moves that give up nothing, though they leave a piece to be taken. Not those that take what just moved."""
    for ply in range(_OUT_OF_THE_OPENING, len(game.moves)):
        if game.boards[ply].turn == colour and game.moves[ply].to_square != game.moves[ply - 1].to_square:
            evaluation = game.move_evaluation(ply)
            if _is_safe(evaluation):
                yield evaluation


def win_to_replay(game: EvaluatedGame, colour: chess.Color) -> MoveEvaluation | None:
    """For a game that was thrown away, the last error that was made while the win was plain to see."""
    centipawns = game.centipawns()
    if is_winning(centipawns[-1], colour):
        return None
    plies = (ply for ply in reversed(winning_spells(centipawns, colour)) if game.boards[ply].turn == colour)
    return next((each for each in map(game.move_evaluation, plies) if each.mark and _is_plainly_winning(each)), None)


def _is_safe(evaluation: MoveEvaluation) -> bool:
    move, after = evaluation.move, evaluation.after
    if not is_sound(evaluation.lost) or not is_playable(after.cp, move.colour) or is_winning(after.cp, move.colour):
        return False
    before, board = move.before(), move.after()
    if before.is_check() or not any(board.generate_legal_captures(to_mask=board.occupied & ~board.pawns)):
        return False
    return bool(evaluation.better and after.line) and not why(before, move.played, moves_of(after)).is_tactical


def _is_plainly_winning(evaluation: MoveEvaluation) -> bool:
    """Whether the win before the move shows in the material, with play still in it."""
    cp, board = evaluation.before.cp, evaluation.move.before()
    if not is_winning(cp, board.turn) or is_crushing(cp, board.turn) or board.is_check():
        return False
    return board.occupied.bit_count() >= _FEWEST_MEN and material_lead(board, board.turn) >= _VISIBLE_LEAD


def _matters(evaluation: MoveEvaluation) -> bool:
    """Whether the game was still there to be played, and is not won all the same."""
    before, colour = evaluation.before, evaluation.move.colour
    return bool(before.line) and is_playable(before.cp, colour) and not is_winning(evaluation.after.cp, colour)


def _is_big(evaluation: MoveEvaluation) -> bool:
    """A blunder, with a reason that accounts for it, which a pawn does not."""
    return evaluation.mark == "blunder" and evaluation.gist.piece != "pawn"


def _is_clear(evaluation: MoveEvaluation, longest: int) -> bool:
    """A tactic with a name, or else a short exchange that begins with a capture or a check."""
    reason, move = evaluation.gist, evaluation.move
    if reason.kind != "material" or not reason.is_tactical:
        return reason.is_tactical and reason.plies <= longest
    board, line = (move.before(), evaluation.before) if reason.missed else (move.after(), evaluation.after)
    first = moves_of(line)[0]
    return reason.plies <= _LONGEST_EXCHANGE and (board.is_capture(first) or board.gives_check(first))


def _has_second_point(evaluation: MoveEvaluation) -> bool:
    """Whether seeing the danger is not enough, because the better move is a combination of its own."""
    move, best = evaluation.move, evaluation.before
    own = why(move.before(), move.played, (), moves_of(best), had_mate_in=mate_in(best.cp, move.colour))
    return own.missed and own.is_tactical and own.plies > 1
