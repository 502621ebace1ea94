"""Of punishments that do about as well, the one that a player would see. An engine may take the long way."""

from typing import NamedTuple

import chess

from tiltclock._reasons.blame import NEXT_MOVE, Blame, blames
from tiltclock._reasons.defences import MARGIN
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.line_analysis import LATEST_MOTIF
from tiltclock._reasons.reason import Swing
from tiltclock._reasons.variations import EARLY, natural_defence, other_move

ENOUGH = (0.85, 0.6)  # of the fall, for a reply that wins a pawn, or a piece, to stand for the best
MARGIN_SHARE = 0.15  # of the fall


class Reading(NamedTuple):
    lines: MoveLines
    lost: Blame
    forgone: Blame

    @property
    def plainness(self) -> tuple[bool, bool, int, bool]:
        lost = self.lost
        at = lost.point.at if lost.point and lost.is_plain else LATEST_MOTIF + 1
        return lost.is_plain and lost.is_piece, lost.is_plain, -at, not (lost.point and lost.point.aside)


def plainest(lines: MoveLines, allows_mate_in: int | None, had_mate_in: int | None) -> Reading:
    best = Reading(lines, *blames(lines, allows_mate_in, had_mate_in))
    if allows_mate_in or not (swing := lines.swing):
        return best
    return _by_force(best, swing, had_mate_in) or _naturally(best, swing, had_mate_in) or best


def _by_force(best: Reading, swing: Swing, had_mate_in: int | None) -> Reading | None:
    """With a capture or a check for the reply, if that wins something at once."""
    tried = other_move(best.lines, 0, missed=False)
    if not tried or (share := (swing.pawns_before - tried.pawns) / max(swing.cost, MARGIN)) < ENOUGH[True]:
        return None
    lines = best.lines.along(tried)
    found = Reading(lines, *blames(lines, None, had_mate_in))
    is_quick = found.lost.point is not None and found.lost.point.at <= NEXT_MOVE - 2 * (not lines.reply.retakes(1))
    return found if is_quick and share >= ENOUGH[found.lost.is_piece] and found.plainness > best.plainness else None


def _naturally(best: Reading, swing: Swing, had_mate_in: int | None) -> Reading | None:
    """With the natural defence, if it comes to about the same and shows more, or takes back a piece."""
    margin = max(MARGIN, MARGIN_SHARE * swing.cost)
    for index in EARLY:
        tried = None if best.lines.reply.retakes(index + 1) else natural_defence(best.lines, index, missed=False)
        if not tried or not -margin <= (gained := tried[1].pawns - swing.pawns_after) <= 2 * margin:
            continue
        lines = best.lines.along(tried[1])
        found = Reading(lines, *blames(lines, None, had_mate_in))
        if found.lost.analysis.mate:
            return None  # both evaluations are off the scale
        if lines.reply.retakes(index + 1) and gained > 0 and found.lost.is_plain:
            return found
        is_due = lines.reply.retakes(index + 1) and (found.lost.is_plain or lines.reply.takes(index) != chess.PAWN)
        return found if (found.plainness, is_due) > (best.plainness, False) else None
    return None
