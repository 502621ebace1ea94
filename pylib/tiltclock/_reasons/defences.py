"""Why the defence that a player would try first fails."""

from typing import NamedTuple

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.forcing import is_forcing
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import analyse_line
from tiltclock._reasons.material import material_exchange
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.motifs.rays import pinned_guard
from tiltclock._reasons.static_exchange import threat, threatened
from tiltclock._reasons.variations import natural_defence
from tiltclock._reasons.wording import SPELLED_OUT

MARGIN, FAR_WORSE = 0.5, 1.5  # of the evaluation
FLIGHTS = ("runs", "steps_aside")


class Punishment(NamedTuple):
    moves: str
    won: str  # empty for a mate or a promotion, which the moves show
    value: int
    plies: int


def why_not(lines: MoveLines, index: int, *, missed: bool, at_stake: int = 0, may_run: bool = True) -> str:
    """A sentence on why the move at this index is not met in the natural way, if that can be shown.

    Either the man that would do it is pinned, or doing it loses no less than is `at_stake` in the line itself.
    """
    main = lines.sides(missed=missed)[0]
    if index < len(main) and (pin := pinned_guard(main, index)):
        board, takes = main.boards[index + 1], "take back" if main.takes(index) else "take it"
        return sentences.PINNED[missed].format(
            front=wording.man_on(board, pin[1]), back=wording.man(board, pin[2]), takes=takes
        )
    if not (swing := lines.swing) or not (tried := natural_defence(lines, index, missed=missed)):
        return ""
    name, variation = tried
    worse_by = variation.pawns - swing.pawns_before if missed else swing.pawns_after - variation.pawns
    line, start = Line(main.boards[0], variation.moves[not missed :]), index + 2
    if len(line) <= start or not _is_worth_asking(main, index, name, worse_by) or (name in FLIGHTS and not may_run):
        return ""
    is_double = name == "runs" and len(threatened(main.boards[index + 1], not main.attacker)) > 1
    is_pawn_enough = is_double or (main.takes(index) == chess.PAWN and not main.retakes(index + 1) and not at_stake)
    least = max(at_stake, 1 if is_pawn_enough else MIN_GAIN) + (max(0, lines.whole.won(1)) if missed else 0)
    shown = punishment(line, lines.before, start, least)
    if not shown and (at_stake or worse_by < FAR_WORSE or name in FLIGHTS or not is_forcing(line, start)):
        return ""
    man = wording.man(line.boards[start - 1], line.moves[start - 1].from_square)
    defence = sentences.DEFENCES["takes" if name == "runs" and line.retakes(index + 1) else name][missed]
    defence = defence.format(move=line.san(start, start - 1), man=man, side=wording.side(line.since(1)))
    if shown and shown.won and (shown.value > 1 or worse_by < FAR_WORSE):
        return sentences.REFUTED["material"].format(defence=defence, line=shown.moves, won=shown.won)
    if shown and not shown.won:
        return sentences.REFUTED["shown"].format(defence=defence, line=shown.moves)
    return sentences.REFUTED["worse"].format(defence=defence, line=shown.moves if shown else line.san(start + 1, start))


def _is_worth_asking(main: Line, index: int, name: str, worse_by: float) -> bool:
    """Not if it does better, or the line takes back as well, or the line's own way out costs nothing."""
    if worse_by < (MARGIN if main.retakes(index + 1) else -MARGIN):
        return False
    if name == "runs":
        square = threatened(main.boards[index + 1], not main.attacker)[0]
        return not threat(main.boards[index], square)
    return name != "steps_aside" or main.won(index + 3) >= MIN_GAIN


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
    kept = (at for at in range(start + 1, gain.plies) if min(leads[at : gain.plies + 1]) >= enough)
    plies = next((at for at in kept if not line.retakes(at)), gain.plies)
    if not start < plies <= start + SPELLED_OUT or sum(not is_forcing(line, at) for at in range(start, plies, 2)) > 1:
        return None
    if plies % 2 and plies + 1 < len(line) and line.takes(plies) and leads[plies + 2] == leads[plies]:
        plies += 2  # a counter-capture, which gets nothing back
    exchanged = material_exchange(line, plies, base)
    return Punishment(line.san(plies, start), wording.winnings(exchanged) if exchanged else "", leads[plies], plies)
