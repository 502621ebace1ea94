"""A mistake as a small board with its caption, on the page or on paper."""

from dataclasses import dataclass

import chess

from tiltclock._advice.mistakes import Mistake
from tiltclock._advice.practice.frames import arrow
from tiltclock._advice.practice.lesson import explanation
from tiltclock._advice.practice.turn import find_better, prompt_for
from tiltclock._board.notation import in_words, line_of
from tiltclock._board.replay import Colour, colour_name
from tiltclock._engine.search import moves_of
from tiltclock._review.move import MoveEvaluation
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Frame
from tiltclock._text.times import thought


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    game: str  # the id of its game, and
    ply: int  # its place there
    colour: Colour
    frame: Frame
    description: str  # for those who cannot see the board
    title: str  # "12...Nf6"
    kind: str
    where: str
    spent: str  # may be ""
    question: str | None = None  # None where there is no one move to put right
    answer: str | None = None


def tile_of(mistake: Mistake) -> Tile:
    """For a confirmed mistake, or a loss that no one move decided."""
    move, evaluation, defeat = mistake.move, mistake.evaluation, mistake.defeat
    place = mistake.id, mistake.record.id if mistake.record else "", mistake.ply, colour_name(mistake.colour)
    if defeat:
        return Tile(
            *place,
            frame=Frame(move.after().fen(), move.played.uci()),
            description=in_words(move.after()),
            title="The final position" if defeat.ended_level else "Where it slipped away",
            kind=CAUSES[defeat.cause].label,
            where=mistake.against,
            spent="",
        )
    spent = "" if mistake.spent_s is None else f"You took {thought(mistake.spent_s)}."
    return Tile(
        *place,
        frame=Frame(move.fen, None, arrows=[arrow(move.played, "bad")]),
        description=in_words(move.before()),
        title=move.name,
        kind=explanation(evaluation) if evaluation.kind == "none" else CAUSES[evaluation.kind].label,
        where=mistake.against,
        spent=f"Played {count(mistake.repeat.games, 'time')}." if mistake.repeat else spent,
        question=question(evaluation),
        answer=f"{line_of(move.before(), solution(evaluation))}, not {move.name}. {explanation(evaluation)}",
    )


def question(evaluation: MoveEvaluation) -> str:
    return prompt_for(find_better(evaluation)).text


def solution(evaluation: MoveEvaluation) -> list[chess.Move]:
    """As much of the better line as practice asks for. It always ends on the player's move."""
    line = moves_of(evaluation.before)[: 2 * find_better(evaluation)["left"] - 1]
    return line if len(line) % 2 else line[:-1]
