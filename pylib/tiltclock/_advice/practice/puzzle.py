"""One exercise, whole: once the shell has it, no filter or scan can change it."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, cast

import chess

from tiltclock._advice.practice import words
from tiltclock._advice.practice.drills import Drill
from tiltclock._advice.practice.fair import misses_mate
from tiltclock._advice.practice.frames import arrow, frames_of
from tiltclock._advice.practice.lesson import Lesson, assessment, lesson
from tiltclock._advice.practice.turn import Hint, Prompt, Turn, prompt_for, punish, win_again
from tiltclock._engine.search import moves_of
from tiltclock._review.move import Look
from tiltclock._text.numbers import listing
from tiltclock._text.shapes import Frame

# The blunder check is `check` when the move is a mistake, and `safe` when it is not.
Exercise = Literal["better", "check", "safe", "win"]

_SAFE_PLIES = 3


class Key(NamedTuple):
    """Names an exercise in a round and in the store, as "better:DRILL"."""

    exercise: Exercise
    drill: str

    @property
    def game(self) -> str:
        return self.drill.rpartition("#")[0]

    def __str__(self) -> str:
        return f"{self.exercise}:{self.drill}"


def read_key(text: str) -> Key:
    exercise, _, drill = text.partition(":")
    return Key(cast(Exercise, exercise), drill)


@dataclass(frozen=True, slots=True)
class BlunderCheck:
    prompt: str
    frame: Frame
    hints: list[Hint]
    is_safe: bool
    if_safe: str  # what is said to a player who calls it safe,
    if_unsafe: str  # and to one who does not


@dataclass(frozen=True, slots=True)
class Puzzle:
    key: str
    check: BlunderCheck | None  # comes first
    prompt: Prompt | None  # none for a safe move
    lesson: Lesson  # for afterwards
    moral: str


def puzzle(key: Key, drill: Drill, look: Look, turn: Turn | None = None) -> Puzzle:
    """`turn` is where the player had got to."""
    if key.exercise == "better" and misses_mate(look.before, look.after, look.choice.colour):
        look = _as_missed_mate(look)
    shown = lesson(drill, look)
    if key.exercise == "safe":
        return _safe(key, shown, look)
    if turn is None:
        firsts = {"win": win_again(look, shown.start.last_move), "check": punish(look)}
        turn = firsts.get(key.exercise, shown.prompt.turn)
    check = _check(shown, look, is_safe=False) if key.exercise == "check" else None
    return Puzzle(str(key), check, prompt_for(turn), shown, words.MORAL.format(move=shown.move, why=shown.why))


def _as_missed_mate(look: Look) -> Look:
    """Without the game's own line, which may mate later and so hide that anything was missed."""
    return look if look.reason.kind in ("mate", "backRankMate") else replace(look, after=look.after._replace(line=""))


def _safe(key: Key, shown: Lesson, look: Look) -> Puzzle:
    frames = frames_of(look.choice.before(), [look.choice.played, *moves_of(look.after)][:_SAFE_PLIES])
    moral = words.SAFE.format(
        move=shown.move, reply=frames[1].label, assessment=assessment(look.after.cp, look.choice.colour)
    )
    told = replace(shown, story=[shown.start, *frames], point=len(frames), better=[], history="")
    return Puzzle(str(key), _check(shown, look, is_safe=True), None, told, moral)


def _check(shown: Lesson, look: Look, *, is_safe: bool) -> BlunderCheck:
    """Nothing but the verdict depends on whether the move is safe."""
    board, played = look.choice.after(), look.choice.played
    forcing: list[chess.Move] = [
        move for move in board.legal_moves if board.is_capture(move) or board.gives_check(move)
    ]
    facts = {"move": shown.move, "side": words.side(board.turn), "moves": listing(list(map(board.san, forcing)))}
    frame = replace(shown.start, arrows=[arrow(played, "threat")])
    after = Frame(board.fen(), played.uci(), arrows=[arrow(move, "threat") for move in forcing])
    return BlunderCheck(
        prompt=words.IS_IT_SAFE.format(side=words.side(not board.turn), move=shown.move),
        frame=frame,
        hints=[
            Hint(words.LOOK_AROUND.format(**facts), frame),
            Hint(words.ARROWS[bool(forcing)].format(**facts), after),
        ],
        is_safe=is_safe,
        if_safe=words.CALLS[is_safe, True],
        if_unsafe=words.CALLS[is_safe, False],
    )
