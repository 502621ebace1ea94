"""A reason that counts material: how it is won and what, and why the natural defence does not help."""

from dataclasses import replace

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.blame import LONGEST, SHORT, Blame
from tiltclock._reasons.compose import TACTICS, with_refutation
from tiltclock._reasons.defences import why_not
from tiltclock._reasons.forcing import is_forced_until
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import analyse_line
from tiltclock._reasons.material import PIECE, material_exchange
from tiltclock._reasons.motifs.attacks import how_hung
from tiltclock._reasons.narration import arrows_of, narrate
from tiltclock._reasons.reason import Motif, Reason, arrow, arrow_of, merged
from tiltclock._reasons.static_exchange import cheapest_capture, worth
from tiltclock._reasons.story import Story, follow_up, mechanism
from tiltclock._reasons.variations import EARLY, natural_defence, was_threatened
from tiltclock._text.shapes import Arrow

FOLLOW_UP = 4  # plies past the point in which a motif still counts as a theme
PAWN_ALONE = 1.9  # of the evaluation, for each pawn
SELF_EVIDENT = (
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "hangingPiece",
    "promotion",
    "exposedKing",
)  # that running does not help


def of_gain(lines: MoveLines, blame: Blame, *, missed: bool) -> Reason:
    analysis, motif = blame.analysis, blame.point
    line, gain, exchanged = analysis.ledger.line, analysis.gain, analysis.exchanged
    assert gain
    plies = min(gain.plies, len(analysis.line))
    themes = analysis.themes(analysis.motifs(), plies + FOLLOW_UP)
    piece = chess.piece_name(exchanged.won[0]) if exchanged else None
    # Where both moves take the same man the gain is counted from after that, but a line loses what it loses in all.
    net = gain.value if missed else line.lost_since(lines.before, gain.plies)
    text = wording.material(line, gain.plies, exchanged, missed=missed)
    found = Reason("material", themes, missed, text, plies, (arrow_of(line.moves[0]),), 0, piece, None, max(net, 0))
    found, told = replace(found, line=tuple(line.moves[: gain.plies])), plies
    motif = motif and _as_the_engine_has_it(lines, motif, missed=missed)
    if missed and motif and motif.at == 0 and motif.targets == (lines.played.to_square,):
        return replace(found, themes=("captureOrder",))
    if story := _in_place_of_motif(lines, blame, plies, missed=missed):
        found, told = _with_story(found, story, blame), story.told
    elif motif := motif or analysis.last_resort():
        found, told = _with_motif(found, lines, blame, motif), motif.at + 1
        if motif.aside or motif.form == "guard":
            told = 0  # its sentence has said why
    options = {"missed": missed, "may_run": found.kind not in SELF_EVIDENT}
    asked = (
        why_not(lines, index, at_stake=min(found.at_stake, PIECE), **options)
        for index in EARLY
        if told - 3 < index < told
    )
    longest = SHORT + 1 if found.kind == "hangingPiece" else LONGEST  # plies; a plain loss needs no long excuse
    refutation = next((each for each in asked if each and len(each.moves) <= longest), None)
    if not blame.is_piece and not found.arrows_at and lines.swing and lines.swing.cost > PAWN_ALONE * found.at_stake:
        more = follow_up(lines, plies, 0.6 if lines.swing.cost > 1.5 * PAWN_ALONE else 1.0, missed=missed)
        found = _with_follow_up(found, more, is_last=bool(refutation) or not told)
    return with_refutation(found, refutation)


def _as_the_engine_has_it(lines: MoveLines, motif: Motif, *, missed: bool) -> Motif:
    """Without the board's own answer to a recapture, if the engine was asked and has another."""
    tried = natural_defence(lines, motif.made_by, missed=missed) if motif.aside else None
    at = motif.made_by + 1 + (not missed)
    asked = tried[1].moves[at : at + 2] if tried else ()
    if asked[:1] != motif.aside[:1] or asked == motif.aside or motif.theme == "mateThreat":
        return motif
    return motif._replace(kind="material", form="declined", theme="enPrise", aside=())


def _in_place_of_motif(lines: MoveLines, blame: Blame, plies: int, *, missed: bool) -> Story | None:
    """Where there is no motif, or it comes of a defence that was not forced or of a threat of mate."""
    motif = blame.point
    if motif and not (lines.swing and (motif.at > 1 or plies > SHORT)):
        return None
    story = mechanism(lines, plies, missed=missed, on_trust=not motif)
    is_better = not motif or "mateThreat" in story.themes or is_avoidable(story.line, motif)
    return story if story.effects and is_better else None


def is_avoidable(line: Line, motif: Motif) -> bool:
    """Whether a tactic comes only after a defence that was not forced."""
    return motif.kind != "promotion" and not is_forced_until(line, motif.made_by)


def _with_story(found: Reason, story: Story, blame: Blame) -> Reason:
    analysis, kind = blame.analysis, story.effects[0].phrase.kind
    outcome = wording.outcome(analysis.ledger.line, story.told, blame.plies, analysis.exchanged, missed=found.missed)
    arrows, at = arrows_of(story)
    return replace(
        found,
        kind=kind if kind in TACTICS else "material",
        themes=merged(found.themes, story.themes),
        text=f"{narrate(story, 'missed' if found.missed else 'allows')} {outcome}",
        arrows=arrows,
        arrows_at=at,
        aims=story.aims,
    )


def _with_motif(found: Reason, lines: MoveLines, blame: Blame, motif: Motif) -> Reason:
    analysis, missed = blame.analysis, found.missed
    line, piece, how, theme = analysis.ledger.line, found.piece, None, motif.theme or motif.kind
    if motif.kind == "hangingPiece" or motif.theme == "hangingPawn":
        piece = wording.man(line.boards[0], motif.targets[0])
        how = None if missed else how_hung(lines.before, line.boards[0], chess.Move(motif.actor, motif.targets[0]))
        theme = motif.theme or ("hangingPiece" if "hangingPiece" in found.themes else "enPrise")
    elif motif.form == "guard" and theme not in found.themes:
        theme = "pinnedPiece"
    is_blocked = how == "lost_defender" and motif.targets[0] not in lines.before.attacks(lines.played.from_square)
    text = wording.tactic(line, motif, blame.plies, analysis.exchanged, "blocked" if is_blocked else how, missed=missed)
    is_plain_threat = motif.at == 1 and motif.kind in ("fork", "discoveredAttack", "exposedKing")
    is_ignored = not missed and is_plain_threat and text.startswith(sentences.ALLOWS) and was_threatened(lines)
    return replace(
        found,
        kind=motif.kind,
        themes=merged(found.themes, [theme], ["ignoredThreat"] * (is_ignored or how == "ignored_threat")),
        text=text.replace(sentences.ALLOWS, sentences.IGNORES, 1) if is_ignored else text,
        arrows=_arrows(line, motif),
        arrows_at=motif.at,
        piece=piece,
        how=how,
        side_line=(*[lines.played] * (not missed), *line.moves[: motif.made_by + 1], *motif.aside)
        if motif.aside
        else (),
    )


def _with_follow_up(found: Reason, story: Story, *, is_last: bool) -> Reason:
    """A pawn is seldom all of a large fall. The line goes on unless its move `is_last`, or more is taken."""
    line, plies = story.line, max(found.plies, story.plies)
    if not story.effects or (plies > found.plies and line.lost_since(line.boards[found.plies], plies)):
        return found
    if is_last and story.effects[0].index >= found.plies:
        return found
    return replace(
        found,
        text=f"{found.text} {narrate(story, told=found.plies)}",
        themes=merged(found.themes, story.themes),
        plies=plies,
        aims=found.aims + story.aims,
        line=found.line if plies == found.plies else tuple(line.moves[:plies]),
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
    plies = reply.gone_quiet(1)
    net = max(0, reply.lost_since(lines.before, plies))
    if net and not is_retaken and (exchanged := material_exchange(reply, plies, lines.before)):
        text = f"{text} {wording.outcome(reply, plies, plies, exchanged, missed=False)}"
    return Reason("badTrade", ("captureOrder",), False, text, plies, (arrow_of(reply.moves[0]),), 0, dearer, None, net)


def of_comeback(lines: MoveLines) -> Reason | None:
    """The tactic, if any, that wins back what the mistake took."""
    analysis = analyse_line(lines.reply, lines.after, None)
    line, motifs = analysis.line, analysis.motifs()
    motif = analysis.point([motif for motif in motifs if motif.kind != "hangingPiece"])
    if motif is None or analysis.gain is None:
        return None
    plies = min(analysis.gain.plies, len(line))
    text = wording.tactic(analysis.ledger.line, motif, plies, None, missed=False)
    themes = tuple(theme for theme in analysis.themes(motifs, plies + FOLLOW_UP) if theme != "hangingPiece")
    return Reason(motif.kind, themes, False, text, plies, _arrows(line, motif), motif.at)


def _arrows(line: Line, motif: Motif) -> tuple[Arrow, ...]:
    if motif.form == "in_between":
        return (arrow_of(line.moves[0]),)
    if motif.threat:
        others = _arrows(line, motif._replace(threat=None)) if motif.form == "with_mate" else ()
        return arrow_of(motif.threat), *others
    if motif.form == "piled":
        return arrow(line.moves[motif.made_by].to_square, motif.targets[0]), arrow(motif.actor, motif.targets[-1])
    if motif.form in ("double", "two", "with_mate"):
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
