"""Turning what a line shows into a reason: its kind, its arrows and the facts for its sentences."""

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import Line
from tiltclock._reasons.line_analysis import LineAnalysis
from tiltclock._reasons.material import Gain
from tiltclock._reasons.motifs.attacks import how_hung
from tiltclock._reasons.motifs.mates import Mate
from tiltclock._reasons.reason import Motif, Reason, ReasonKind, arrow
from tiltclock._text.shapes import Arrow

FOLLOW_UP = 4  # plies past the point in which a motif still counts as a theme


def of_mate(analysis: LineAnalysis, mate: Mate, *, missed: bool) -> Reason:
    line = analysis.line
    kind: ReasonKind = "backRankMate" if mate.back_rank else "mate"
    at = len(line) - 1 if mate.shown else 0
    text, themes = wording.mate(line, mate, missed=missed), analysis.themes(analysis.motifs(), len(line))
    return Reason(kind, themes, missed, text, len(line), _move_arrow(line, at), at)


def of_gain(analysis: LineAnalysis, gain: Gain, *, before: chess.Board, missed: bool) -> Reason:
    """`before` is the board on which the mistake was made."""
    line, motifs = analysis.line, analysis.motifs()
    motif, exchanged = analysis.point(motifs), analysis.exchanged
    plies = min(gain.plies, len(line))
    themes = analysis.themes(motifs, plies + FOLLOW_UP)
    piece = chess.piece_name(exchanged.won[0]) if exchanged else None
    if motif is None:
        text = wording.material(analysis.ledger.line, gain.plies, exchanged, missed=missed)
        return Reason("material", themes, missed, text, plies, _move_arrow(line, 0), 0, piece)
    how = None
    if motif.kind == "hangingPiece":
        piece = wording.man(line.boards[0], motif.targets[0])
        how = None if missed else how_hung(before, line.boards[0], chess.Move(motif.actor, motif.targets[0]))
    text = wording.tactic(analysis.ledger.line, motif, exchanged, how, missed=missed)
    return Reason(motif.kind, themes, missed, text, plies, _arrows(motif), motif.at, piece, how)


def of_comeback(analysis: LineAnalysis) -> Reason | None:
    """The tactic, if any, that wins back what the mistake took. `analysis` counts from after the mistake."""
    line, motifs = analysis.line, analysis.motifs()
    motif = analysis.point([motif for motif in motifs if motif.kind != "hangingPiece"])
    if motif is None or analysis.gain is None:
        return None
    plies = min(analysis.gain.plies, len(line))
    text = wording.tactic(analysis.ledger.line, motif, None, None, missed=False)
    themes = tuple(theme for theme in analysis.themes(motifs, plies + FOLLOW_UP) if theme != "hangingPiece")
    return Reason(motif.kind, themes, False, text, plies, _arrows(motif), motif.at)


def of_nothing(allowed: LineAnalysis, instead: Line) -> Reason:
    """A pin to the king that the reply makes use of is a fact even so. The other themes claim a gain."""
    reply = allowed.line
    themes = ("pin",) if any(map(allowed.pins_to_king, allowed.motifs())) else ()
    return Reason("none", themes, False, wording.nothing(reply, instead), min(1, len(reply)), _move_arrow(reply, 0), 0)


def _move_arrow(line: Line, index: int) -> tuple[Arrow, ...]:
    return tuple(arrow(move.from_square, move.to_square) for move in line.moves[index : index + 1])


def _arrows(motif: Motif) -> tuple[Arrow, ...]:
    if motif.kind == "fork":
        return tuple(arrow(motif.actor, target) for target in motif.targets)
    if motif.kind == "capturingDefender":
        return arrow(motif.actor, motif.targets[0]), arrow(*motif.targets)
    return (arrow(motif.actor, motif.targets[-1]),)
