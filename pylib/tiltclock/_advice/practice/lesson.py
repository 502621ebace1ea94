"""One mistake on a board: the bad move, its punishment, the better move and why."""

from dataclasses import dataclass, replace

from tiltclock._advice.mistakes import Mistake
from tiltclock._advice.practice.frames import arrow, frames_of, reason_frames
from tiltclock._advice.practice.turn import Prompt, find_better, prompt_for
from tiltclock._board.notation import numbered
from tiltclock._board.replay import Colour, colour_name
from tiltclock._engine.search import moves_of
from tiltclock._review.move import MoveEvaluation
from tiltclock._text.shapes import Frame


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    colour: Colour
    move: str  # "5...Nxd5"
    played: str  # UCI
    where: str
    history: str
    why: str
    start: Frame
    story: list[Frame]  # from the start, through the bad move, to its point
    point: int  # the frame of `story` that `why` describes
    better: list[Frame]
    answer: str
    prompt: Prompt  # for the better move
    description: str  # of the position, for those who cannot see the board
    url: str | None


def lesson(mistake: Mistake) -> Lesson:
    evaluation, reason = mistake.evaluation, mistake.evaluation.reason
    board, played, told = mistake.move.before(), mistake.move.played, reason_frames(evaluation)
    start = replace(told.line[0], label="Start", arrows=())
    colour, move, best = colour_name(board.turn), numbered(board, played), moves_of(evaluation.before)
    better, story = frames_of(board, evaluation.better_line), [replace(start, arrows=[arrow(played, "bad")])]
    if reason.missed:
        story += [*frames_of(board, [played]), replace(told.line[0], label="Instead")]
    point = len(story) - 1 + told.point
    story += [*told.line[1:], *told.detour]
    first = prompt_for(find_better(evaluation))
    return Lesson(
        id=mistake.id,
        colour=colour,
        move=move,
        played=played.uci(),
        where=mistake.where,
        history=mistake.history,
        why=explanation(evaluation),
        start=start,
        story=story,
        point=point,
        better=[replace(start, arrows=[arrow(move, "good") for move in best[:1]]), *better],
        answer=" ".join(filter(None, [first.answer.text, reason.better_next(is_named=True)])),
        prompt=first,
        description=first.description,
        url=mistake.record.url if mistake.record else None,
    )


def explanation(evaluation: MoveEvaluation) -> str:
    return evaluation.reason.text
