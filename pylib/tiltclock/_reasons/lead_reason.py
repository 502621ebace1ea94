"""Choosing between what a move allowed and what it missed."""

from collections.abc import Sequence
from dataclasses import replace

import chess

from tiltclock._base.errors import InputError
from tiltclock._board.replay import PIECE_VALUES, material_lead
from tiltclock._reasons import compose
from tiltclock._reasons.line import Line
from tiltclock._reasons.line_analysis import LineAnalysis, analyse_line
from tiltclock._reasons.material import material_exchange
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.reason import Reason

SHORT_MATE = 4  # moves; a longer mate is the reason only if no piece is won on the way
LATER = 4  # plies; the other line counts against a gain only if it does the same at most this much later


def why(
    board: chess.Board,
    played: chess.Move,
    punishment: Sequence[chess.Move],
    better: Sequence[chess.Move] = (),
    *,
    allows_mate_in: int | None = None,
    had_mate_in: int | None = None,
) -> Reason:
    """Why `played` was a mistake in `board`, given the engine's line after it and its line instead of it.

    The lines are taken to be best play, and each is read up to its first illegal move. A mate is counted in moves.
    """
    reason = _lead(board, played, punishment, better, allows_mate_in, had_mate_in)
    line = Line(board, [played, *punishment[: 0 if reason.missed else reason.plies]])
    lost = material_lead(board, board.turn) - material_lead(line.boards[-1], board.turn)
    claims = not reason.missed and reason.kind not in ("none", "mate", "backRankMate")
    return replace(reason, line=tuple(line.moves), material=max(0, lost) if claims else 0)


def _lead(
    board: chess.Board,
    played: chess.Move,
    punishment: Sequence[chess.Move],
    better: Sequence[chess.Move],
    allows_mate_in: int | None,
    had_mate_in: int | None,
) -> Reason:
    mistake = Line(board, [played])
    if not mistake.moves:
        raise InputError(f"{played.uci()} is not a legal move in this position.")
    before, after = mistake.boards
    reply, instead = Line(after, punishment), Line(before, () if better and better[0] == played else better)
    if _both_take_back(mistake, reply, instead):
        allowed, missed = (
            analyse_line(reply, after, allows_mate_in),
            analyse_line(instead, instead.boards[1], had_mate_in),
        )
    else:
        allowed, missed = analyse_line(reply, before, allows_mate_in), analyse_line(instead, before, had_mate_in)
    if instead.mates(reply.attacker) or reply.mates(instead.attacker):
        return compose.of_nothing(allowed, instead)  # the player is mated anyway, or mates anyway

    lost, forgone = blame(allowed, missed, missed=False), blame(missed, allowed, missed=True)
    for analysis in (allowed, missed):
        if analysis.mate and analysis.mate.moves <= SHORT_MATE:
            return compose.of_mate(analysis, analysis.mate, missed=analysis is missed)
    for analysis, material in ((allowed, lost), (missed, forgone)):
        if analysis.mate and material < MIN_GAIN:
            return compose.of_mate(analysis, analysis.mate, missed=analysis is missed)
    if allowed.gain and lost and lost >= forgone:
        return compose.of_gain(allowed, allowed.gain, before=before, missed=False)
    if missed.gain and forgone:
        return compose.of_gain(missed, missed.gain, before=before, missed=True)
    if not instead.moves and mistake.takes(0) and (reason := compose.of_comeback(analyse_line(reply, after, None))):
        return reason
    return compose.of_nothing(allowed, instead)


def _both_take_back(mistake: Line, reply: Line, instead: Line) -> bool:
    """Whether both moves take the same man and keep it, so that the difference lies in what comes afterwards."""
    if mistake.victims[0] is None or instead.victims[:1] != mistake.victims:
        return False
    return reply.victims[:1] != [mistake.moves[0].to_square] and not instead.retakes(1)


def blame(analysis: LineAnalysis, other: LineAnalysis, *, missed: bool) -> int:
    """How many pawns' worth of a line's gain are down to the move.

    `other` is the line with the opposite attacker, counted from the same material.
    A loss is not blamed if the better line loses the same; a chance is not missed if the move played does as well.
    """
    if not analysis.gain:
        return 0
    value, also = analysis.gain.value, other.ledger.gain(-1)
    if also is None or also.plies > analysis.gain.plies + LATER:
        return value
    theirs = material_exchange(other.ledger.line, also.plies, other.ledger.base)
    if analysis.exchanged and theirs:
        dearest = PIECE_VALUES[analysis.exchanged.won[0]]
        if dearest == 1 and not missed and not _taken_on(analysis, analysis.gain.plies) & _taken_on(other, also.plies):
            return value
        if dearest == 1 or any(PIECE_VALUES[kind] == dearest for kind in theirs.given):
            excess = value - also.value
            return max(0, excess) if dearest == 1 or 2 * excess > value else 0
        if not missed:
            return value
    return max(0, value - also.value)


def _taken_on(analysis: LineAnalysis, plies: int) -> set[int]:
    return {square for square in analysis.ledger.line.victims[:plies] if square is not None}
