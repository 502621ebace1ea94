"""Choosing the reason: the biggest plain fact, and what was allowed before what was missed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import chess

from tiltclock._base.errors import InputError
from tiltclock._reasons import compose, positional, sentences
from tiltclock._reasons.better import better_text
from tiltclock._reasons.blame import NEXT_MOVE, Blame, blames, endures
from tiltclock._reasons.draws import drawn
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import analyse_line
from tiltclock._reasons.merits import is_forcing
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.positional.features import is_ending
from tiltclock._reasons.reason import Reason, Swing

SHORT_MATE = 4  # moves; a longer mate that was allowed is named, and then any piece that is lost on the way
PAWN_AT_MOST = 3.5  # of the evaluation; a larger fall has some other cause than a pawn


def why(
    board: chess.Board,
    played: chess.Move,
    punishment: Sequence[chess.Move],
    better: Sequence[chess.Move] = (),
    *,
    allows_mate_in: int | None = None,
    had_mate_in: int | None = None,
    swing: Swing | None = None,
    as_good: chess.Move | None = None,
) -> Reason:
    """Why `played` was a mistake in `board`, given the engine's line after it and its line instead of it.

    The lines are taken to be best play, and each is read up to its first illegal move. A mate is counted in moves.
    Repetition is seen on a board that has its moves. `as_good` is another move that would have done.
    """
    if not board.is_legal(played):
        raise InputError(f"{played.uci()} is not a legal move in this position.")
    given = played, tuple(punishment), tuple(() if better and better[0] == played else better), swing
    lines = _lines(board, *given)
    reason = _lead(lines, *blames(lines, allows_mate_in, had_mate_in))
    shown = () if reason.missed else reason.line or lines.reply.moves[: reason.plies]
    start = board.copy(stack=False)

    def for_better() -> str | None:
        """Reads the lines afresh: few reasons are ever shown, and their boards are too many to keep."""
        again = _lines(start, *given)
        return _for_better(again, reason, *blames(again, allows_mate_in, had_mate_in), as_good)

    return replace(reason, line=(played, *shown), for_better=cache(for_better) if lines.instead.moves else None)


def _lines(
    board: chess.Board,
    played: chess.Move,
    punishment: Sequence[chess.Move],
    better: Sequence[chess.Move],
    swing: Swing | None,
) -> MoveLines:
    return MoveLines(board, played, Line(Line(board, [played]).boards[1], punishment), Line(board, better), swing)


def _for_better(
    lines: MoveLines, reason: Reason, lost: Blame, forgone: Blame, as_good: chess.Move | None
) -> str | None:
    mates = forgone.analysis.mate and not lines.reply.mates(lines.player)
    is_gain = forgone.is_plain and (forgone.is_piece or not lost.is_piece)  # a pawn is no news beside a piece
    is_gain = is_gain and (reason.missed or not lines.before.is_capture(lines.played))  # the move took something too
    is_chance = mates or is_gain or (reason.missed and reason.at_stake)
    said = better_text(lines, reason, lost.analysis, forgone.analysis if is_chance else None)
    if not as_good or not lines.before.is_legal(as_good):
        return said
    also = sentences.AS_GOOD[bool(said)].format(first=lines.instead.san(1), other=lines.before.san(as_good))
    return f"{said} {also}" if said else also


def _lead(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason:
    if lines.instead.mates(not lines.player) or lines.reply.mates(lines.player):
        return compose.of_nothing(lines)  # the player is mated anyway, or mates anyway
    if easy_win := compose.of_easy_win(lines):
        mate = forgone.analysis.mate
        return compose.of_mate(forgone.analysis, mate, missed=True) if mate and mate.moves < SHORT_MATE else easy_win
    return (
        _mate(lost, missed=False)
        or drawn(lines, missed=False)
        or _piece_lost(lines, lost, forgone)
        or _mate(forgone, missed=True)
        or drawn(lines, missed=True)
        or _smaller(lines, lost, forgone)
    )


def _mate(blame: Blame, *, missed: bool) -> Reason | None:
    mate = blame.analysis.mate
    wins_piece = blame.value >= MIN_GAIN and blame.is_plain and blame.is_piece
    if mate and (missed or mate.moves <= SHORT_MATE or not wins_piece):
        return compose.of_mate(blame.analysis, mate, missed=missed)
    return None


def _piece_lost(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason | None:
    """With a word first on any mate that was there instead, or that follows."""
    if not (lost.is_plain and lost.is_piece):
        return None
    reason, mates = compose.of_gain(lines, lost, missed=False), (lost.analysis.mate, forgone.analysis.mate)
    said = [words.format(moves=mate.moves) for words, mate in zip(sentences.MATE_FIRST, mates, strict=True) if mate]
    return replace(reason, text=" ".join([*said, reason.text]))


def _smaller(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason:
    """A piece that was missed; a pawn, if that is enough to explain it; a piece in a longer line; what is no tactic."""
    if forgone.is_plain and forgone.is_piece:
        return compose.of_second_best(lines) or compose.of_gain(lines, forgone, missed=True)
    slight = next((blame for blame in (lost, forgone) if blame.is_plain), None)
    pawn = compose.of_gain(lines, slight, missed=slight is forgone) if slight else None
    falls = lines.swing.cost / max(1, pawn.at_stake) / PAWN_AT_MOST if pawn and lines.swing else 0
    if pawn and falls <= 1:
        is_by_the_way = lines.swing and lines.swing.cost > 2 and not pawn.missed and pawn.plies > 1
        return (positional.threats.double_attack(lines, missed=False) if is_by_the_way else None) or pawn
    if pawn and falls > (1 if pawn.missed else 2) and not is_ending(lines.before):
        pawn = None  # a side issue
    if not lines.instead.moves and lines.before.is_capture(lines.played):
        comeback = compose.of_comeback(analyse_line(lines.reply, lines.after, None))
        if found := positional.king.sacrifice(lines) or comeback or compose.of_second_best(lines):
            return found
    for blame in (lost, forgone):
        if blame.is_piece:
            return compose.of_gain(lines, blame, missed=blame is forgone)
    found = (
        (_distant(lines, lost, forgone) if lines.swing and lines.swing.cost > PAWN_AT_MOST else None)
        or compose.of_lost_anyway(lines, lost)
        or positional.first_of(positional.WEIGHTY, lines)
        or _distant(lines, lost, forgone)
        or (pawn and positional.trades.queens_traded(lines))
        or pawn
        or positional.first_of(positional.SLIGHT, lines)
        or _late_pawn(lines, lost, forgone)
        or _plain(lines)
    )
    reason = compose.with_swing(found, lines) if found else compose.of_nothing(lines)
    return reason if lines.instead.moves else compose.with_pin(reason, lost.analysis)


def _plain(lines: MoveLines) -> Reason | None:
    """What the reply does, or the move itself, unless more was given up by passing over a forcing move."""
    swing = lines.swing
    if not swing:
        return None
    gives_way = swing.pawns_before > -swing.pawns_after and is_forcing(lines)
    detectors = positional.FORCING + positional.QUIET * (swing.cost <= PAWN_AT_MOST)
    return (None if gives_way else positional.first_of(detectors, lines)) or positional.faults.wrong_taker(lines)


def _distant(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason | None:
    """A piece that falls some moves down a line. Only the engine's verdict can vouch for that."""
    for blame, other in ((lost, forgone), (forgone, lost)):
        if lines.swing and endures(blame, other):
            return compose.of_gain(lines, blame, missed=blame is forgone)
    return None


def _late_pawn(lines: MoveLines, lost: Blame, forgone: Blame) -> Reason | None:
    """A pawn that a motif wins late in a line, if a pawn is enough to explain the engine's verdict."""
    if not lines.swing or lines.swing.cost > PAWN_AT_MOST:
        return None
    blame = next(
        (blame for blame in (lost, forgone) if blame.value and blame.point and blame.point.at <= NEXT_MOVE), None
    )
    return compose.of_gain(lines, blame, missed=blame is forgone) if blame else None
