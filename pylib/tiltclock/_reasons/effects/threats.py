"""What a move threatens, as the engine shows when the other side passes."""

from collections.abc import Iterator
from functools import partial

from tiltclock._reasons import wording
from tiltclock._reasons.effects.ply import Effect, Ply
from tiltclock._reasons.forcing import is_forcing
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.motifs.attacks import MIN_GAIN, forks, trapped_pieces
from tiltclock._reasons.punishment import punishment
from tiltclock._reasons.static_exchange import exchange, threat
from tiltclock._reasons.variations import threat_after
from tiltclock._reasons.wording import SPELLED_OUT

BORNE_OUT = 0.6  # of the evaluation, for each pawn's worth that is threatened, up to a piece


def threats(ply: Ply, lines: MoveLines, *, missed: bool) -> Iterator[Effect]:
    """Other than a mate in one or a plain capture, which need no engine."""
    found = threat_after(lines, ply.index + 1, missed=missed)
    if not found or not found[0].moves or not lines.swing:
        return
    line, pawns = found
    if line.mates(ply.colour):
        if len(line) > 1:
            moves = str(len(line.attacks()))
            yield ply.effect("threatens_long_mate", 2.2, threatens=line.moves[:1], threat=line.san(1), moves=moves)
        return
    is_fork = any(motif.at == 1 for motif in forks(line))
    if not is_fork and any(
        line.fate(0, square, within=3) is not None and threat(ply.after, square) >= MIN_GAIN
        for square in ply.endangered
    ):
        return
    if line.victims[0] in ply.endangered or (line.takes(0) == ply.man and line.moves[0].from_square == ply.landed):
        return
    standing = None if missed else threat_after(lines, 0, missed=True)
    if standing and standing[0].moves[:1] == line.moves[:1] and line.takes(0):
        return  # it was there before
    gained = pawns - lines.swing.pawns_before if missed else lines.swing.pawns_after - pawns
    if (square := line.victims[0]) is None or not threat(ply.before, square):  # else the move has no part in it
        yield from _material(ply, line, gained)


def _material(ply: Ply, line: Line, gained: float) -> Iterator[Effect]:
    shown = punishment(line, line.boards[0], 0, 1)
    if not shown or gained < BORNE_OUT * min(shown.value, MIN_GAIN):
        return
    is_carried_out = line.moves[0] in ply.line.moves[ply.index : ply.index + SPELLED_OUT : 2]
    weight = 1.6 + 0.4 * is_carried_out if shown.value >= MIN_GAIN else 1.2 if is_carried_out else 0.6
    effect = partial(ply.effect, weight=weight, threatens=line.moves[:1], threat=line.san(1))
    trap = next((motif for motif in trapped_pieces(line) if motif.at == 1), None)
    is_clear = not line.takes(0) or line.retakes(1) or exchange(line.boards[0], line.moves[0]) > 0
    if shown.value >= MIN_GAIN and any(motif.at == 1 and motif.cashed for motif in forks(line)):
        yield effect("threatens_fork")
    elif shown.value >= MIN_GAIN and trap:
        yield effect("threatens_trap", man=wording.man(line.boards[1], trap.targets[0]))
    elif not shown.won:
        if shown.plies <= 3:
            yield effect("threatens_queen")
    elif is_clear and all(is_forcing(line, at) for at in line.moves_by(ply.colour, shown.plies)):
        yield effect("threatens" if shown.plies <= 2 else "threatens_slowly", won=shown.won)
