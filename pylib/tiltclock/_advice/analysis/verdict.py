"""What a move that the player tries does to the position, and why it fails or that it works."""

from dataclasses import dataclass

import chess

from tiltclock._advice.analysis.lines import EngineLine, Score, engine_line, score_of
from tiltclock._advice.analysis.position import outcome_of
from tiltclock._advice.practice.frames import arrow, frames_of
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES, Task, Update, is_best, moves_of
from tiltclock._reasons import merit_text
from tiltclock._reasons.sentences import STANDING
from tiltclock._reasons.wording import change
from tiltclock._review.move import MoveEvaluation, TriedMove, evaluate_move
from tiltclock._review.thresholds import Mark, assessment, swing
from tiltclock._text.shapes import Arrow, Frame

_CHANCE = "You have something stronger here."
_TITLES: dict[Mark | None, str] = {
    "best": "{move} is the best move",
    "inaccuracy": "{move} is an inaccuracy",
    "mistake": "{move} is a mistake",
    "blunder": "{move} is a blunder",
    None: "{move} works",
}


@dataclass(frozen=True, slots=True)
class MoveVerdict:
    """Its sentences address the side that moved."""

    title: str
    mark: Mark | None
    works: bool  # it loses less than an inaccuracy, and misses no short mate
    text: str
    discreet_text: str  # gives no better move away
    before: Score
    reply: EngineLine  # its score is that of the position after the move
    better: EngineLine | None  # in place of a move that does not work
    side_lines: list[list[Frame]]  # that `text` spells out, other than those two. They begin before the move
    arrows: list[Arrow]


def judge_last_move(after: chess.Board) -> Task[MoveVerdict]:
    """A quick verdict is the update, so that a slow device has one within a second."""
    before = after.copy()
    played = before.pop()
    move = TriedMove.on(before, played)
    yield Update(_verdict((yield from evaluate_move(move, CLOSE_NODES)), after))
    return _verdict((yield from evaluate_move(move, DEEP_NODES)), after)


def _verdict(evaluation: MoveEvaluation, after: chess.Board) -> MoveVerdict:
    move, works = evaluation.move, not (evaluation.mark or evaluation.missed_mate)
    mark: Mark | None = "best" if is_best(move.played, evaluation.before) or after.is_checkmate() else evaluation.mark
    text, discreet_text = (_praise(evaluation, after),) * 2 if works else _fault(evaluation)
    told = () if works else evaluation.reason.line[1:]
    return MoveVerdict(
        title=_title(evaluation, mark).format(move=move.name),
        mark=mark,
        works=works,
        text=text,
        discreet_text=discreet_text,
        before=score_of(evaluation.before.cp),
        reply=engine_line(after, evaluation.after),
        better=None if works or not evaluation.better else engine_line(move.before(), evaluation.before),
        side_lines=[] if works else _side_lines(evaluation),
        arrows=[arrow(reply, "threat") for reply in (told or moves_of(evaluation.after))[:1]],
    )


def _side_lines(evaluation: MoveEvaluation) -> list[list[Frame]]:
    move = evaluation.move
    shown = [move.played, *moves_of(evaluation.after)], moves_of(evaluation.before)
    told = dict.fromkeys(map(tuple, (*evaluation.told_lines, evaluation.better_line)))
    return [frames_of(move.before(), line) for line in told if all(tuple(each[: len(line)]) != line for each in shown)]


def _title(evaluation: MoveEvaluation, mark: Mark | None) -> str:
    """Where all is lost, every move loses next to nothing, and none can be said to work."""
    if mark is None and evaluation.missed_mate:
        return "{move} misses a mate"
    if mark is None and assessment(evaluation.after.cp, evaluation.move.colour) == "lost":
        return "{move} does not save the game"
    return _TITLES[mark]


def _praise(evaluation: MoveEvaluation, after: chess.Board) -> str:
    move = evaluation.move
    merit = merit_text(move.before(), [move.played, *moves_of(evaluation.after)])
    return outcome_of(after) or _joined(merit, f"You are {STANDING[assessment(evaluation.after.cp, move.colour)]}.")


def _fault(evaluation: MoveEvaluation) -> tuple[str, str]:
    """In full, and without the better move. A reason that is no tactic says for itself what changed."""
    reason = evaluation.reason
    effect = change(swing(evaluation.before.cp, evaluation.after.cp, evaluation.move.colour), missed=False)
    said = _joined(reason.text, effect if reason.is_tactical else None)
    return (
        (said, _joined(effect, _CHANCE if reason.missed else None))
        if reason.names_better
        else (_joined(said, reason.better_next(is_named=False)), said)
    )


def _joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
