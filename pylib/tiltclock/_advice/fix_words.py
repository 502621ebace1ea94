"""The Fix as Summary tells it: why the player lost last, and where the position on the board comes from."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess

from tiltclock._advice.agenda import Agenda
from tiltclock._advice.browse.decided import chances, decided
from tiltclock._advice.fix import Fix
from tiltclock._advice.mistakes import Mistake, against_on
from tiltclock._advice.practice.lesson import Lesson, lesson
from tiltclock._base.errors import UnusableGame
from tiltclock._board.notation import position_of
from tiltclock._board.replay import Colour, colour_name, replay
from tiltclock._games.selection import Selection
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes.repeats import RepeatedMove
from tiltclock._text.shapes import Bar, Frame

_WHY, _NO_LOSS = "Why you lost last", "A position to fix"
_FILTERED = "Your filters leave out a later loss."
_PASSED_OVER = "Your newest loss cannot be played through, so this is an earlier one."


@dataclass(frozen=True, slots=True)
class FixStory:
    title: str
    source: str  # against whom, when, and how long the move took
    why: str  # it does not give the better move away
    note: str  # on a position that is not that loss's turning point, or that has come up before
    game: str  # the one to review
    ply: int | None
    colour: Colour
    frame: Frame  # the lesson's first or, without a lesson, the end of the loss
    lesson: Lesson | None
    chances: Sequence[Bar] = ()  # the player's win% through the loss, if the lesson is from it


def fix_story(agenda: Agenda, selection: Selection) -> FixStory | None:
    """As much as is known so far. None with neither a loss nor a mistake to show."""
    fix, lost = agenda.fix(), agenda.last_loss()
    source = why = ""
    notes = []
    if lost:
        record, colour = lost.games.record[0], bool(lost.games.white[0])
        source = f"{against_on(record, colour, float(lost.local_s[0]))}."
        why = decided(fix.loss.review, colour) if fix.loss else ""
        notes += [_PASSED_OVER] * (selection.games.record[selection.games.score == 0][-1].id != record.id)
        played = selection.everything
        is_later = (played.score == 0) & (played.start_s > selection.games.start_s[selection.games.score == 0][-1])
        notes += [_FILTERED] * bool((is_later & (played.session >= 0)).any())
        if not fix.mistake:
            return FixStory(
                _WHY, source, why, " ".join(notes), record.id, None, colour_name(colour), _end_of(lost), None
            )
    if not (fix.mistake and fix.mistake.record):
        return None
    shown, course = lesson(fix.mistake), list[Bar]()
    if fix.loss and _is_from(fix.loss, fix.mistake):
        source, course = f"{source} {shown.history}".strip(), _course(fix.loss, fix.mistake)
        notes += [_in_the_game(fix.loss, fix.mistake), _played_before(fix.mistake, agenda.repeated_moves)]
    else:
        notes += [_elsewhere(fix), f"{shown.where}.", shown.history]
    note, where = " ".join(filter(None, notes)), (fix.mistake.record.id, fix.mistake.ply)
    return FixStory(_WHY if lost else _NO_LOSS, source, why, note, *where, shown.colour, shown.story[0], shown, course)


def _course(loss: ReviewedGame, mistake: Mistake) -> list[Bar]:
    first_ply = mistake.move.before().ply() - mistake.ply  # not 0 in a game from a set position
    return [
        Bar(f"Move {(ply + 1) // 2}" if ply else "Start", chance, f"{chance:.0f}%")
        for ply, chance in enumerate(chances(loss.review, loss.colour), first_ply)
    ]


def _end_of(lost: Selection) -> Frame:
    """The starting position, for moves that the scan has yet to find illegal."""
    try:
        board = replay(lost.games.record[0])
    except UnusableGame:
        board = chess.Board()
    return Frame(board.fen(), board.peek().uci() if board.move_stack else None)


def _is_from(loss: ReviewedGame, mistake: Mistake) -> bool:
    return not mistake.repeat and mistake.record is not None and mistake.record.id == loss.review.record.id


def _in_the_game(loss: ReviewedGame, mistake: Mistake) -> str:
    turn = loss.review.turning_point
    return "" if turn and turn.ply == mistake.ply else "No one move decided it, so here is your costliest mistake."


def _played_before(mistake: Mistake, repeated: Sequence[RepeatedMove]) -> str:
    position, played = position_of(mistake.move.fen), mistake.move.played
    same = (each for each in repeated if each.move.played == played and position_of(each.move.fen) == position)
    return next((f"You have played this move here in {each.games:,} games." for each in same), "")


def _elsewhere(fix: Fix) -> str:
    if not (fix.loss and fix.mistake):
        return ""
    instead = "a move that you keep playing" if fix.mistake.repeat else "one from another game"
    return f"That game has no clear mistake, so here is {instead}."
