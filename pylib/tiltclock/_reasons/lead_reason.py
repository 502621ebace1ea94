"""Choosing the reason: the biggest plain fact, and what was allowed before what was missed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

import chess

from tiltclock._base.errors import InputError
from tiltclock._reasons import compose, gains, sentences
from tiltclock._reasons.better import explain_better
from tiltclock._reasons.blame import (
    FORCED,
    NEXT_MOVE,
    Blame,
    blames,
    endures,
    is_lost_anyway,
    is_offered,
    is_vouched_for,
    taken_at_once,
)
from tiltclock._reasons.draws import drawn
from tiltclock._reasons.effects import effects_of
from tiltclock._reasons.effects.ply import Effect
from tiltclock._reasons.line import Line, MoveLines, Variation
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.narration import narrate
from tiltclock._reasons.plainest import plainest
from tiltclock._reasons.reason import Better, Reason, Swing
from tiltclock._reasons.story import Story, first_attack, mechanism, story_of, with_principle
from tiltclock._reasons.variations import HARM, NO_HARM, own_harm

SHORT_MATE = 4  # moves; a longer mate that was allowed is named, and then any piece that is lost on the way
MISSED_LEADS = 1.2  # times the weight of what was allowed
TOLD_FIRST, SPEAKS_FOR_ITSELF = 0.8, 1.0  # weights


def why(
    board: chess.Board,
    played: chess.Move,
    punishment: Sequence[chess.Move],
    better: Sequence[chess.Move] = (),
    *,
    allows_mate_in: int | None = None,
    had_mate_in: int | None = None,
    swing: Swing | None = None,
    variations: Sequence[Variation] = (),
) -> Reason:
    """Why `played` was a mistake in `board`, given the engine's line after it and its line instead of it.

    The lines are taken to be best play, and each is read up to its first illegal move. A mate is counted in moves.
    Repetition is seen on a board that has its moves. `variations` answer any of the `questions` about the lines.
    """
    if not board.is_legal(played):
        raise InputError(f"{played.uci()} is not a legal move in this position.")
    mates = allows_mate_in, had_mate_in
    lines, lost, forgone = plainest(MoveLines.of(board, [played, *punishment], list(better), swing, variations), *mates)
    reason = _lead(lines, lost, forgone)
    shown = () if reason.missed else reason.line or lines.reply.moves[: reason.plies]
    given = board.copy(stack=False), lines.whole.moves, lines.instead.moves, swing, variations

    def for_better() -> Better:
        """Reads the lines afresh: few reasons are ever shown, and their boards are too many to keep."""
        again = MoveLines.of(*given)
        return explain_better(again, reason, *blames(again, *mates))

    reason = replace(reason, line=(played, *shown), for_better=cache(for_better) if lines.instead.moves else None)
    return _joined(reason, board)


def _joined(reason: Reason, board: chess.Board) -> Reason:
    """A side line that carries on from the end of the line, and loses just as much, is the line."""
    side = reason.side_line
    if reason.missed or side[: len(reason.line)] != reason.line:
        return reason
    is_same_loss = max(0, -Line(board, side).lost_since(board, len(side))) == reason.material
    return replace(reason, line=side, side_line=()) if is_same_loss else reason


def _lead(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason:
    if lines.instead.mates(not lines.player) or lines.reply.mates(lines.player):
        return compose.of_nothing(lines)  # the player is mated anyway, or mates anyway
    if easy_win := compose.of_easy_win(lines):
        mate = forgone.analysis.mate
        return (
            compose.of_mate(lines, forgone.analysis, mate, missed=True)
            if mate and mate.moves < SHORT_MATE
            else easy_win
        )
    return (
        _mate(lines, lost, missed=False)
        or drawn(lines, missed=False)
        or _piece_lost(lines, lost, forgone)
        or _mate(lines, forgone, missed=True)
        or drawn(lines, missed=True)
        or _smaller(lines, lost, forgone)
    )


def _mate(lines: MoveLines, blame: Blame, *, missed: bool) -> Reason | None:
    mate = blame.analysis.mate
    wins_piece = blame.value >= MIN_GAIN and blame.is_plain and blame.is_piece and blame.plies <= NEXT_MOVE
    if mate and (missed or mate.shown or mate.moves <= SHORT_MATE or not wins_piece):
        return compose.of_mate(lines, blame.analysis, mate, missed=missed)
    return None


def _piece_lost(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason | None:
    """With a word first on any mate that was there instead, or that follows."""
    if not (lost.is_plain and lost.is_piece):
        taken = taken_at_once(lines, lost)
        if not taken or is_lost_anyway(lines, taken):
            return None
        lost = taken
    reason, mates = gains.of_gain(lines, lost, missed=False), (lost.analysis.mate, forgone.analysis.mate)
    said = [words.format(moves=mate.moves) for words, mate in zip(sentences.MATE_FIRST, mates, strict=True) if mate]
    return replace(reason, text=" ".join([*said, reason.text]))


def _smaller(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason:
    """A piece that was missed, any material that is enough to explain the fall, and then what wins nothing."""
    if forgone.is_plain and forgone.is_piece:
        return gains.of_second_best(lines) or _with_reply(lines, gains.of_gain(lines, forgone, missed=True))
    cost = lines.swing.cost if lines.swing else 0
    for blame in (lost, forgone):
        if blame.is_plain and cost <= compose.PAWN_AT_MOST * blame.value and not _is_by_the_way(lines, blame):
            return gains.of_gain(lines, blame, missed=blame is forgone)
    if not lines.instead.moves and lines.whole.takes(0):
        comeback = gains.of_comeback(lines)
        if found := comeback or gains.of_second_best(lines):
            return found
    if lines.instead.won(NEXT_MOVE) >= lines.whole.won(NEXT_MOVE) + MIN_GAIN and (found := gains.of_second_best(lines)):
        return found
    if lost.is_piece or _is_slow_gain(lines, lost, forgone):
        return gains.of_gain(lines, lost, missed=False)
    if _is_slow_gain(lines, forgone, lost):
        return gains.of_gain(lines, forgone, missed=True)
    if anyway := taken_at_once(lines, lost):
        reason = gains.of_gain(lines, anyway, missed=False)
        return replace(reason, text=f"{reason.text} {sentences.LOST_ANYWAY.format(piece=reason.piece)}")
    reason = _story(lines)
    return reason if lines.instead.moves else compose.with_pin(reason, lost.analysis)


def _is_slow_gain(lines: MoveLines, blame: Blame, other: Blame) -> bool:
    """Whether a piece that falls some moves down a line is vouched for by the engine, and comes of its first moves."""
    if not lines.swing or not endures(blame, other) or lines.swing.cost < 0.9 * min(blame.distant, 4):
        return False
    if blame.point and blame.point.at <= 1:
        return True
    if is_offered(blame.analysis.line, 2) and not is_vouched_for(lines, blame.distant):
        return False
    story = mechanism(lines, blame.plies, missed=blame.analysis.line is lines.instead)
    return blame.plies <= FORCED and any(not each.index for each in story.effects)


def _is_by_the_way(lines: MoveLines, pawn: Blame) -> bool:
    """Whether a pawn falls as a new queen, in a line that is not forced, or beside a larger blow of the reply's."""
    if not lines.swing:
        return False
    if lines.played.promotion and lines.whole.retakes(1):
        return True
    if pawn.point and gains.is_avoidable(pawn.analysis.line, pawn.point):
        return True
    if pawn.analysis.line is lines.reply and pawn.plies <= NEXT_MOVE:
        return False
    return any(each.weight > 1.3 * pawn.value for each in islice(effects_of(lines, missed=False, plies=1), 1))


def _story(lines: MoveLines) -> Reason:
    """What the move allowed, unless that is slight and what it missed is not. Both may be too slight for the fall."""
    allowed, missed = (story_of(lines, missed=side) for side in (False, True))
    harm = own_harm(lines)
    if harm is not None and harm >= HARM and missed.weight < 2 * SPEAKS_FOR_ITSELF:
        missed = missed._replace(effects=[], why_not=None)  # there was little to miss
    is_slight = allowed.weight < max(TOLD_FIRST, missed.weight / 2)
    if harm is not None and harm < NO_HARM and all(each.weight < SPEAKS_FOR_ITSELF for each in allowed.effects):
        is_slight = True  # the move only let a chance go
    if is_slight:
        effects = [each for each in allowed.effects if each.role != "routine"] or first_attack(lines, missed=False)
        costly = allowed._replace(effects=effects)
        if costly.effects and compose.paid_after(lines, costly):
            return compose.of_story(lines, costly)
    is_bare_check = [each.name for each in missed.effects] == ["drives_king"] and not lines.whole.takes(0)
    story = missed if is_slight and not is_bare_check and missed.weight > MISSED_LEADS * allowed.weight else allowed
    is_small = lines.swing and lines.swing.cost <= compose.PAWN_AT_MOST and story.weight < SPEAKS_FOR_ITSELF
    if is_small and (broken := with_principle(lines, allowed)):
        return compose.of_story(lines, broken)
    least = min(0.6, 0.3 + lines.swing.cost / 10) if lines.swing else 0.7
    if story.weight >= least and (lines.swing or lines.instead.moves or _is_evident(story.effects[0])):
        return compose.of_story(lines, story)
    return compose.of_other_taker(lines) or compose.of_nothing(lines)


def _is_evident(effect: Effect) -> bool:
    """Whether it is harm in itself, where neither an evaluation nor a better line says that the move was bad."""
    kind = effect.phrase.kind
    return kind == "pawnStructure" or (kind != "badTrade" and effect.weight > compose.THREATENING)


def _with_reply(lines: MoveLines, reason: Reason) -> Reason:
    """After a chance that was missed, a word on any heavy blow that comes instead."""
    is_new = lines.whole.takes(0) in (None, chess.PAWN)  # after a capture, it matters what goes in return
    effect = next(effects_of(lines, missed=False, plies=1, is_new=is_new), None) if lines.swing else None
    if not effect or reason.side_line or effect.weight < compose.THREATENING or effect.name == "takes_pawn":
        return reason
    if lines.instead.san(2, 1) == lines.reply.san(1):
        return reason  # it comes either way
    story, side_line = Story(lines.reply, [effect], missed=False), tuple(lines.whole.moves[: effect.plies + 1])
    text = f"{reason.text} {narrate(story, 'instead')}"
    return replace(reason, text=text, side_line=side_line, aims=reason.aims + story.aims)
