"""Choosing between what a move allowed and what it missed."""

from collections.abc import Sequence

import chess

from tiltclock._base.errors import InputError
from tiltclock._reasons import telling
from tiltclock._reasons.attacks import MIN_GAIN
from tiltclock._reasons.blame import blame
from tiltclock._reasons.finding import find
from tiltclock._reasons.line import Line
from tiltclock._reasons.reason import Reason

SHORT_MATE = 4  # moves; a longer mate is the reason only if no piece is won on the way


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
    mistake = Line(board, [played])
    if not mistake.moves:
        raise InputError(f"{played.uci()} is not a legal move in this position.")
    before, after = mistake.boards
    reply, instead = Line(after, punishment), Line(before, () if better and better[0] == played else better)
    if _both_take_back(mistake, reply, instead):
        allowed, missed = find(reply, after, allows_mate_in), find(instead, instead.boards[1], had_mate_in)
    else:
        allowed, missed = find(reply, before, allows_mate_in), find(instead, before, had_mate_in)
    if instead.mates(reply.attacker) or reply.mates(instead.attacker):
        return telling.of_nothing(allowed, instead)  # the player is mated anyway, or mates anyway

    lost, forgone = blame(allowed, missed, missed=False), blame(missed, allowed, missed=True)
    for finding in (allowed, missed):
        if finding.mate and finding.mate.moves <= SHORT_MATE:
            return telling.of_mate(finding, finding.mate, missed=finding is missed)
    for finding, material in ((allowed, lost), (missed, forgone)):
        if finding.mate and material < MIN_GAIN:
            return telling.of_mate(finding, finding.mate, missed=finding is missed)
    if allowed.gain and lost and lost >= forgone:
        return telling.of_gain(allowed, allowed.gain, before=before, missed=False)
    if missed.gain and forgone:
        return telling.of_gain(missed, missed.gain, before=before, missed=True)
    if not instead.moves and mistake.takes(0) and (reason := telling.of_comeback(find(reply, after, None))):
        return reason
    return telling.of_nothing(allowed, instead)


def _both_take_back(mistake: Line, reply: Line, instead: Line) -> bool:
    """Whether both moves take the same man and keep it, so that the difference lies in what comes afterwards."""
    if mistake.victims[0] is None or instead.victims[:1] != mistake.victims:
        return False
    return reply.victims[:1] != [mistake.moves[0].to_square] and not instead.retakes(1)
