"""What a short, forcing line wins, for lines that are told beside the main one."""

from typing import NamedTuple

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.forcing import is_forcing, is_unfinished
from tiltclock._reasons.line import Line
from tiltclock._reasons.line_analysis import analyse_line
from tiltclock._reasons.material import material_exchange
from tiltclock._reasons.wording import SPELLED_OUT


class Punishment(NamedTuple):
    moves: str
    won: str  # empty for a mate or a promotion, which the moves show
    value: int
    plies: int


def punishment(line: Line, base: chess.Board, start: int, least: int) -> Punishment | None:
    """The moves from `start` on, if they are few and all but one are forcing, and what they win."""
    if line.mates(line.attacker):
        return Punishment(line.san(len(line), start), "", 0, len(line)) if len(line) <= start + SPELLED_OUT else None
    analysis = analyse_line(line, base, None)
    analysis = analysis.stopped_at(analysis.point(analysis.motifs()))
    line, leads, gain = analysis.ledger.line, analysis.ledger.leads, analysis.gain
    if not gain or gain.value < least:
        return None
    enough = max(least, (gain.value + 1) // 2)
    settled = [leads[line.at_rest(at)] for at in range(gain.plies + 1)]
    kept = (at for at in range(start + 1, gain.plies) if min(settled[at:]) >= enough)
    plies = next((at for at in kept if not line.retakes(at) and not is_unfinished(line, at)), gain.plies)
    quiet = sum(not is_forcing(line, at) for at in range(start, plies, 2))
    if not start < plies <= start + SPELLED_OUT or quiet > (gain.value > 1 or not start):
        return None
    if plies % 2 and plies + 1 < len(line) and line.takes(plies) and leads[plies + 2] == leads[plies]:
        plies += 2  # a counter-capture, which gets nothing back
    exchanged = material_exchange(line, plies, base)
    return Punishment(line.san(plies, start), wording.winnings(exchanged) if exchanged else "", leads[plies], plies)
