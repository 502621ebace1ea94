"""The reasons that count no material: a mate, a story, an easy win, or only what changed."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.blame import FORCED, LONGEST, is_offered, is_vouched_for
from tiltclock._reasons.defences import Refutation
from tiltclock._reasons.forcing import is_forcing
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import LineAnalysis
from tiltclock._reasons.material import material_exchange
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.motifs.mates import Mate
from tiltclock._reasons.narration import arrows_of, narrate
from tiltclock._reasons.reason import Reason, ReasonKind, arrow_of, merged
from tiltclock._reasons.story import Story
from tiltclock._reasons.variations import was_threatened

TACTICS = ("trappedPiece", "fork", "pin", "skewer", "discoveredAttack", "promotion", "exposedKing")  # say how it is won
THREATENING = 1.2  # a weight
PAWN_AT_MOST = 3.5  # of the evaluation; a larger fall has some other cause than a pawn


def of_mate(lines: MoveLines, analysis: LineAnalysis, mate: Mate, *, missed: bool) -> Reason:
    line = analysis.line
    kind: ReasonKind = "backRankMate" if mate.back_rank else "mate"
    forcing = list(takewhile(partial(is_forcing, line), line.attacks()))  # all that can be shown of a mate that is not
    at, plies = (len(line) - 1, len(line)) if mate.shown else (0, 1 + max(forcing, default=0))
    text, themes = wording.mate(line, mate, missed=missed), analysis.themes(analysis.motifs(), len(line))
    text = text if missed else f"{text} {_cause_of_mate(lines, line)}".strip()
    return Reason(kind, themes, missed, text, plies, (arrow_of(line.moves[at]),), at)


def _cause_of_mate(lines: MoveLines, line: Line) -> str:
    """For a short one: the man that has moved stands in its king's way, or no longer guards the first move's square."""
    move, end, square = lines.played, line.boards[-1], line.moves[0].to_square
    if not line.mates(line.attacker) or len(line) > wording.SPELLED_OUT or lines.whole.mover(0) == chess.KING:
        return ""
    facts = {"man": wording.man(lines.before, move.from_square), "square": chess.square_name(square)}
    freed = end.copy(stack=False)
    if freed.remove_piece_at(move.to_square) == lines.after.piece_at(move.to_square) and any(
        freed.generate_legal_moves(freed.kings, chess.BB_SQUARES[move.to_square])
    ):
        return sentences.MATE_CAUSES["blocks"].format(**facts)
    was_guard = square in lines.before.attacks(move.from_square) and square != move.to_square
    is_left = was_guard and square not in lines.after.attacks(move.to_square) and not line.retakes(1)
    return sentences.MATE_CAUSES["unguards"].format(**facts) if is_left else ""


def of_story(lines: MoveLines, story: Story) -> Reason:
    """With what it comes to in material, if anything, or else in the game."""
    lead, swing, missed = story.effects[0], lines.swing, story.missed
    is_blow = (lead.role == "capture" or (lead.role == "attack" and lead.weight >= THREATENING)) and story.told == 1
    is_ignored = is_blow and not missed and all(each.index >= 0 for each in story.effects) and was_threatened(lines)
    lead_in = _other_capture(lines) if missed else ""
    opening = "better" if lead_in else "missed" if missed else "ignores" if is_ignored else "allows"
    text = f"{lead_in} {narrate(story._replace(why_not=None), opening)}".strip()
    is_taken = (lead.role == "capture" and lead.name != "nets_pawn") or lead.name == "hunts_pawn"
    piece = lead.facts["man"].partition(" ")[0] if is_taken else None
    themes = merged(story.themes, ["ignoredThreat"] * is_ignored)
    found = Reason(lead.phrase.kind, themes, missed, text, story.plies, *arrows_of(story), piece, aims=story.aims)
    if (plies := paid_after(lines, story)) and (exchanged := material_exchange(story.line, plies, lines.before)):
        text = f"{text} {wording.outcome(story.line, story.told, plies, exchanged, missed=missed)}"
        piece = chess.piece_name(exchanged.won[0])
        kind = found.kind if found.kind in TACTICS else "material"
        found = replace(found, kind=kind, text=text, plies=plies, piece=piece, at_stake=story.line.won(plies))
        return with_refutation(found, story.why_not)
    found = with_refutation(found, story.why_not)
    is_changed = swing and (swing.before != swing.after or story.weight < 1)
    return (
        replace(found, text=f"{found.text} {wording.change(swing, missed=missed)}") if swing and is_changed else found
    )


def with_refutation(reason: Reason, refutation: Refutation | None) -> Reason:
    if not refutation:
        return reason
    text, side_line = f"{reason.text} {refutation.text}", refutation.moves or reason.side_line
    return replace(reason, text=text, side_line=side_line, aims=reason.aims + refutation.aims)


def paid_after(lines: MoveLines, story: Story) -> int | None:
    """After how many plies the line has won what the other would not have, if that is more than was told."""
    line, swing = story.line, lines.swing
    told, found = max(0, line.won(story.plies)), None
    if (
        (story.missed and (story.why_not or not story.is_cashed))
        or not swing
        or told >= MIN_GAIN
        or (story.why_not and told)
    ):
        return None
    for plies in sorted({line.at_rest(at) for at in range(story.plies + 1, min(len(line) - 1, story.told + 7))}):
        value = line.won(plies)
        is_kept = all(line.won(at) >= value for at in range(plies, plies + 5)) and line.won(len(line)) > 0
        if is_kept and plies <= LONGEST and told < MIN_GAIN and value > told + bool(told or story.why_not):
            told, found = value, plies
    if not found or told + lines.sides(missed=story.missed)[1].won(FORCED) <= 0 or swing.cost < 0.8 * min(told, 4):
        return None
    if story.why_not and story.told > 1:
        return None  # one more line would be one too many
    if (story.missed or told < MIN_GAIN) and found > FORCED:
        return None
    if told < MIN_GAIN and (story.missed or (swing.cost > PAWN_AT_MOST + 1 and found > story.plies + 1)):
        return None
    has_cause = story.why_not or any(
        each.role != "lasting" and each.phrase.kind != "activity" for each in story.effects
    )
    is_trusted = has_cause and told >= MIN_GAIN and (story.why_not or story.is_cashed or is_vouched_for(lines, told))
    return found if is_trusted or not is_offered(line, found) else None


def of_other_taker(lines: MoveLines) -> Reason | None:
    """For want of anything that the better way of taking does: with another man, or a move later."""
    line, is_same = lines.instead, lines.instead.victims[:1] == lines.whole.victims[:1]
    is_put_off = line.moves[2:3] == [lines.played] and is_forcing(line, 0)
    if not lines.swing or not (is_same or is_put_off) or not (said := _other_capture(lines)):
        return None
    if is_put_off:
        said = f"{said} {sentences.FIRST.format(line=line.san(2), played=line.san(3, 2))}"
    text, theme = f"{said} {wording.change(lines.swing, missed=True)}", "intermezzo" if is_put_off else "captureOrder"
    return Reason("badTrade", (theme,), True, text, 3 if is_put_off else 1, (arrow_of(line.moves[0]),), 0)


def _other_capture(lines: MoveLines) -> str:
    """The better line takes the same man, but with another, or a move later."""
    line, square = lines.instead, lines.whole.victims[0]
    if square is not None and line.victims[0] == square and line.mover(0) != lines.whole.mover(0):
        right, wrong = (wording.man(lines.before, move.from_square) for move in (line.moves[0], lines.played))
        return sentences.OTHER_TAKER.format(right=right, wrong=wrong) if right != wrong else ""
    if square is not None and line.victims[2:3] == [square] and not line.retakes(2):
        return sentences.COULD_WAIT.format(man=wording.man_on(lines.before, square))
    return ""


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
    return Reason("none", (), False, wording.nothing(lines), 0, (), 0)


def with_pin(reason: Reason, allowed: LineAnalysis) -> Reason:
    """A pin to the king that the reply makes use of is a theme, as on Lichess, even if it wins nothing."""
    is_used = "pin" not in reason.themes and any(map(allowed.pins_to_king, allowed.motifs()))
    return replace(reason, themes=(*reason.themes, "pin")) if is_used else reason
