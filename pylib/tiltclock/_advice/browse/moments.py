"""The key moments of one game. A move is one only when a deep look has confirmed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import chess

from tiltclock._advice.mistakes import costliest_first, move_id
from tiltclock._advice.practice.frames import arrow
from tiltclock._advice.practice.lesson import explanation
from tiltclock._board.notation import numbered, position_of
from tiltclock._engine.search import moves_of
from tiltclock._review.marks import MarkedMove
from tiltclock._review.move import MoveEvaluation
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import ErrorMark, assessment
from tiltclock._sections.mistakes.repeat_words import describe_repeat, repeat_id
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._text.shapes import Arrow

_SYMBOLS: dict[ErrorMark | None, str] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}


@dataclass(frozen=True, slots=True)
class Moment:
    ply: int
    own: bool  # the player's mistake, rather than their chance
    mark: str  # "??", "?" or "?!"
    title: str
    text: str
    before: list[Arrow]  # on the board before the move,
    after: list[Arrow]  # and after it
    mistake: str | None  # its id, if it can be practised


def key_moves(review: GameReview, colour: chess.Color) -> list[MarkedMove]:
    """The player's mistakes and the opponent's blunders, costliest first."""
    return costliest_first([*review.errors_of(colour, "mistake"), *review.errors_of(not colour, "blunder")])


def moments(
    review: GameReview, played: Sequence[str | None], colour: chess.Color, repeats: Sequence[RepeatedMistake]
) -> list[Moment]:
    """`played` has the game's moves, in UCI."""
    found = {moment.ply: moment for moment in _repeated(review, colour, repeats)}
    deciding = review.defeat and review.defeat.blunder
    for marked in filter(_is_confirmed, key_moves(review, colour)):
        ply = marked.ply
        if marked.colour != colour:
            found[ply] = _chance(marked.evaluation, played[ply + 1 : ply + 2])
        elif ply not in found or marked is deciding:
            note = "This decided the game." if marked is deciding else ""
            found[ply] = _mistake(marked.evaluation, note, move_id(review.record, ply))
    return [found[ply] for ply in sorted(found)]


def _is_confirmed(marked: MarkedMove) -> bool:
    return marked.evaluation.is_deep and bool(marked.evaluation.better)


def _repeated(review: GameReview, colour: chess.Color, repeats: Sequence[RepeatedMistake]) -> Iterator[Moment]:
    known = {(position_of(each.move.fen), each.move.played): each for each in repeats if each.status != "chosen"}
    for marked in filter(_is_confirmed, review.errors_of(colour, "inaccuracy")):
        move = marked.evaluation.move
        if repeat := known.get((position_of(move.fen), move.played)):
            yield _mistake(marked.evaluation, describe_repeat(repeat), repeat_id(repeat))


def _mistake(evaluation: MoveEvaluation, note: str, mistake_id: str) -> Moment:
    move, best, mark = evaluation.move, moves_of(evaluation.before)[0], _SYMBOLS[evaluation.mark]
    told = evaluation.reason.missed or evaluation.reason.kind == "none"  # such a reason names the better move itself
    better = "" if told else f"Better was {numbered(move.before(), best)}."
    return Moment(
        *(move.ply, True, mark, f"{move.name}{mark}", " ".join(filter(None, [explanation(evaluation), better, note]))),
        before=[arrow(move.played, "bad"), arrow(best, "good")],
        after=[] if told else [arrow(reply, "threat") for reply in moves_of(evaluation.after)[:1]],
        mistake=mistake_id,
    )


def _chance(evaluation: MoveEvaluation, answered: Sequence[str | None]) -> Moment:
    move, replies, mark = evaluation.move, moves_of(evaluation.after)[:1], _SYMBOLS[evaluation.mark]
    was, now = (assessment(side.cp, not move.colour) for side in (evaluation.before, evaluation.after))
    said = [f"Your opponent’s slip takes you from {was} to {now}." if was != now else "Your opponent slips."]
    for reply in replies:
        name = numbered(move.after(), reply)
        said.append(f"You found {name}." if reply.uci() in answered else f"The best reply is {name}.")
    return Moment(
        *(move.ply, False, mark, f"{move.name}{mark}", " ".join(said)),
        before=[arrow(move.played, "bad")],
        after=[arrow(reply, "good") for reply in replies],
        mistake=None,
    )
