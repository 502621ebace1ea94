"""How much of what a line wins is down to the move, given what the other line does."""

from tiltclock._board.replay import PIECE_VALUES
from tiltclock._reasons.finding import Finding
from tiltclock._reasons.haul import haul_of

LATER = 4  # plies; the other line counts against a gain only if it does the same at most this much later


def blame(finding: Finding, other: Finding, *, missed: bool) -> int:
    """In pawns. `other` is the line with the opposite attacker, counted from the same material.

    A loss is not blamed if the better line loses the same; a chance is not missed if the move played does as well.
    """
    if not finding.gain:
        return 0
    value, also = finding.gain.value, other.ledger.gain(-1)
    if also is None or also.plies > finding.gain.plies + LATER:
        return value
    theirs = haul_of(other.ledger.line, also.plies, other.ledger.base)
    if finding.haul and theirs:
        dearest = PIECE_VALUES[finding.haul.won[0]]
        if dearest == 1 and not missed and not _taken_on(finding, finding.gain.plies) & _taken_on(other, also.plies):
            return value
        if dearest == 1 or any(PIECE_VALUES[kind] == dearest for kind in theirs.given):
            excess = value - also.value
            return max(0, excess) if dearest == 1 or 2 * excess > value else 0
        if not missed:
            return value
    return max(0, value - also.value)


def _taken_on(finding: Finding, plies: int) -> set[int]:
    return {square for square in finding.ledger.line.victims[:plies] if square is not None}
