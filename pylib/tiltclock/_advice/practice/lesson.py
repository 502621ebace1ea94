"""One mistake on a board: the bad move, its punishment, the better move and why."""

from dataclasses import dataclass, replace

import chess

from tiltclock._advice.practice.drills import Drill
from tiltclock._advice.practice.frames import arrow, frames_of, with_arrows
from tiltclock._advice.practice.turn import Prompt, find_better, prompt_for
from tiltclock._board.notation import numbered
from tiltclock._board.replay import Colour, colour_name
from tiltclock._engine.search import moves_of
from tiltclock._review.move import Look
from tiltclock._review.thresholds import LOSING, WINNING, win_percent
from tiltclock._text.shapes import Frame

_QUIET_PLIES = 3  # of a line that has no point to reach
_ASSESSMENTS = ((15, "lost"), (LOSING + 7, "worse"), (WINNING - 7, "level"), (85, "better"), (101, "winning"))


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


def lesson(drill: Drill, look: Look) -> Lesson:
    board, played, reason = look.choice.before(), look.choice.played, look.reason
    start = Frame(board.fen(), drill.previous.uci() if drill.previous else None, "Start")
    colour, move, best = colour_name(board.turn), numbered(board, played), moves_of(look.before)
    better = frames_of(board, best[: max(reason.plies if reason.missed else 0, _QUIET_PLIES)])
    story = [replace(start, arrows=[arrow(played, "bad")])]
    if reason.missed:
        story += [*frames_of(board, [played]), replace(start, label="Instead"), *better[: reason.plies]]
    else:
        story += frames_of(board, [played, *moves_of(look.after)[: reason.plies]])
    point = min(len(story) - 1, 1 + reason.missed + reason.arrows_at)
    story[point] = with_arrows(story[point], reason)
    first = prompt_for(find_better(look, start.last_move))
    return Lesson(
        id=drill.id,
        colour=colour,
        move=move,
        played=played.uci(),
        where=drill.where,
        history=drill.history,
        why=explanation(look),
        start=start,
        story=story,
        point=point,
        better=[replace(start, arrows=[arrow(move, "good") for move in best[:1]]), *better],
        answer=first.answer.text,
        prompt=first,
        description=first.description,
        url=drill.url,
    )


def explanation(look: Look) -> str:
    """Where the line wins nothing that can be counted, the engine's view of the position stands in."""
    before, after = (assessment(side.cp, look.choice.colour) for side in (look.before, look.after))
    if look.reason.kind == "none" and before != after:
        return f"It takes you from {before} to {after}. {look.reason.text}"
    return look.reason.text


def assessment(cp: int, colour: chess.Color) -> str:
    return next(word for below, word in _ASSESSMENTS if win_percent(cp, colour) < below)
