"""Turning what a line shows into a reason: its kind, its arrows and the facts for its sentences."""

from dataclasses import replace

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.blame import FORCED, NEXT_MOVE, Blame
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import LineAnalysis
from tiltclock._reasons.merits import idea
from tiltclock._reasons.motifs.attacks import MIN_GAIN, how_hung
from tiltclock._reasons.motifs.mates import Mate
from tiltclock._reasons.positional.king import was_shelter
from tiltclock._reasons.reason import Motif, Reason, ReasonKind, arrow, arrow_of
from tiltclock._reasons.static_exchange import cheapest_capture, worth
from tiltclock._text.shapes import Arrow

FOLLOW_UP = 4  # plies past the point in which a motif still counts as a theme


def of_mate(analysis: LineAnalysis, mate: Mate, *, missed: bool) -> Reason:
    line = analysis.line
    kind: ReasonKind = "backRankMate" if mate.back_rank else "mate"
    at = len(line) - 1 if mate.shown else 0
    text, themes = wording.mate(line, mate, missed=missed), analysis.themes(analysis.motifs(), len(line))
    return Reason(kind, themes, missed, text, len(line), _move_arrow(line, at), at)


def of_gain(lines: MoveLines, blame: Blame, *, missed: bool) -> Reason:
    analysis, motif = blame.analysis, blame.point
    line, gain, exchanged = analysis.ledger.line, analysis.gain, analysis.exchanged
    assert gain
    plies = min(gain.plies, len(analysis.line))
    themes = analysis.themes(analysis.motifs(), plies + FOLLOW_UP)
    piece = chess.piece_name(exchanged.won[0]) if exchanged else None
    # Where both moves take the same man the gain is counted from after that, but a line loses what it loses in all.
    net = gain.value if missed else line.lost_since(lines.before, gain.plies)
    found = Reason("material", themes, missed, "", plies, _move_arrow(line, 0), 0, piece, None, max(net, 0))
    found = replace(found, line=tuple(line.moves[: gain.plies]))
    was_taken = missed and motif and motif.at == 0 and motif.targets == (lines.played.to_square,)
    if motif is None or was_taken:
        themes = ("captureOrder",) if was_taken else themes
        return replace(found, themes=themes, text=wording.material(line, gain.plies, exchanged, missed=missed))
    how, theme = None, motif.theme or motif.kind
    if motif.kind == "hangingPiece" or motif.theme == "hangingPawn":
        piece = wording.man(line.boards[0], motif.targets[0])
        how = None if missed else how_hung(lines.before, line.boards[0], chess.Move(motif.actor, motif.targets[0]))
        theme = motif.theme or ("hangingPiece" if "hangingPiece" in themes else "enPrise")
    elif motif.form == "guard" and theme not in themes:
        theme = "pinnedPiece"
    text = wording.tactic(line, motif, gain.plies, exchanged, how, missed=missed)
    if motif.theme == "hangingPawn" and not missed and was_shelter(lines, motif.targets[0]):
        text, themes = f"{text} {sentences.KING_OPENED}", (*themes, "exposedKing")
    return replace(
        found,
        kind=motif.kind,
        themes=tuple(dict.fromkeys([*themes, theme, *["ignoredThreat"] * (how == "ignored_threat")])),
        text=text,
        arrows=_arrows(line, motif),
        arrows_at=motif.at,
        piece=piece,
        how=how,
    )


def of_second_best(lines: MoveLines) -> Reason | None:
    """The right man was taken, but in a way that gives up more than it had to."""
    reply, instead, square = lines.reply, lines.instead, lines.played.to_square
    other = instead.moves[0] if instead.moves else cheapest_capture(lines.before, square)
    if not other or other.to_square != square or reply.victims[:1] != [square] or not lines.before.piece_at(square):
        return None
    is_retaken = instead.retakes(1) or not instead.moves
    if is_retaken and worth(lines.after, square) <= worth(lines.before, other.from_square):
        return None
    dearer, cheaper = wording.man(lines.after, square), wording.man(lines.before, other.from_square)
    text = sentences.WRONG_CAPTURE[is_retaken].format(first=reply.san(1), dearer=dearer, cheaper=cheaper)
    plies = reply.at_rest(1)
    net = max(0, reply.lost_since(lines.before, plies))
    return Reason("badTrade", ("captureOrder",), False, text, plies, _move_arrow(reply, 0), 0, dearer, None, net)


def of_comeback(analysis: LineAnalysis) -> Reason | None:
    """The tactic, if any, that wins back what the mistake took. `analysis` counts from after the mistake."""
    line, motifs = analysis.line, analysis.motifs()
    motif = analysis.point([motif for motif in motifs if motif.kind != "hangingPiece"])
    if motif is None or analysis.gain is None:
        return None
    plies = min(analysis.gain.plies, len(line))
    text = wording.tactic(analysis.ledger.line, motif, plies, None, missed=False)
    themes = tuple(theme for theme in analysis.themes(motifs, plies + FOLLOW_UP) if theme != "hangingPiece")
    return Reason(motif.kind, themes, False, text, plies, _arrows(line, motif), motif.at)


def of_easy_win(lines: MoveLines) -> Reason | None:
    """A trade that leaves a rook or a queen against the bare king is no mistake."""
    plies = 1 if lines.reply.victims[:1] == [lines.played.to_square] else 0
    board, end = lines.reply.boards[plies], lines.reply.boards[-1]
    if not plies or board.occupied_co[not lines.player].bit_count() > 1 or end.is_stalemate():
        return None
    if not (end.rooks | end.queens) & end.occupied_co[lines.player]:
        return None
    return Reason("none", (), False, sentences.EASY_WIN.format(first=lines.reply.san(1)), 1, (), 0)


def of_nothing(lines: MoveLines) -> Reason:
    """Its theme is any idea that the better move has."""
    theme = idea(lines) if lines.instead.moves else None
    return Reason("none", (theme,) if theme else (), False, wording.nothing(lines), 0, (), 0)


def of_lost_anyway(lines: MoveLines, lost: Blame) -> Reason | None:
    """The reply wins a piece at once, as it would have after the better move. Nothing smaller is worth naming."""
    gain, exchanged = lost.analysis.gain, lost.analysis.exchanged
    if not (gain and exchanged and lines.swing) or gain.plies > NEXT_MOVE or gain.value < MIN_GAIN:
        return None
    piece, other = exchanged.won[0], lines.instead
    if piece == chess.PAWN or piece not in (other.takes(at) for at in other.moves_by(not lines.player, FORCED)):
        return None
    if other.lost_since(lines.before, other.at_rest(FORCED)) > -MIN_GAIN:
        return None
    reason = of_nothing(lines)
    return replace(reason, text=f"{sentences.LOST_ANYWAY.format(piece=chess.piece_name(piece))} {reason.text}")


def with_pin(reason: Reason, allowed: LineAnalysis) -> Reason:
    """A pin to the king that the reply makes use of is a theme, as on Lichess, even if it wins nothing."""
    is_used = "pin" not in reason.themes and any(map(allowed.pins_to_king, allowed.motifs()))
    return replace(reason, themes=(*reason.themes, "pin")) if is_used else reason


def with_swing(reason: Reason, lines: MoveLines) -> Reason:
    """What wins nothing, or little, is weighed by what it does to the game."""
    swing = lines.swing
    if not swing or swing.before == swing.after or reason.kind == "none" or "pawnEndgame" in reason.themes:
        return reason
    return replace(reason, text=f"{reason.text} {wording.change(swing, missed=reason.missed)}")


def _move_arrow(line: Line, index: int) -> tuple[Arrow, ...]:
    return tuple(map(arrow_of, line.moves[index : index + 1]))


def _arrows(line: Line, motif: Motif) -> tuple[Arrow, ...]:
    if motif.form == "in_between":
        return _move_arrow(line, 0)
    if motif.form in ("double", "with_mate"):
        board = line.boards[motif.at]
        attackers = (board.attackers(line.attacker, target) for target in motif.targets)
        starts = (
            motif.actor if motif.actor in each else min(each, key=lambda s: worth(board, s)) for each in attackers
        )
        return tuple(map(arrow, starts, motif.targets))
    if motif.kind == "fork":
        return tuple(arrow(motif.actor, target) for target in motif.targets)
    if motif.form in ("overloaded", "drawn"):
        return arrow(motif.targets[0], motif.actor), arrow(*motif.targets)
    if motif.kind == "capturingDefender" and len(motif.targets) == 2:
        return arrow(motif.actor, motif.targets[0]), arrow(*motif.targets)
    return (arrow(motif.actor, motif.targets[-1]),)
