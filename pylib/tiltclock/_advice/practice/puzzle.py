"""One exercise, whole: once the shell has it, no filter or scan can change it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, cast

import chess

from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.mistakes import Mistake, game_of
from tiltclock._advice.practice import words
from tiltclock._advice.practice.frames import arrow, frames_of
from tiltclock._advice.practice.lesson import Lesson, lesson
from tiltclock._advice.practice.turn import Hint, Prompt, Turn, prompt_for, punish, win_again
from tiltclock._engine.search import moves_of
from tiltclock._review.eligibility import Exercise, misses_short_mate
from tiltclock._review.move import MoveEvaluation
from tiltclock._review.thresholds import assessment, is_sound
from tiltclock._text.numbers import listing
from tiltclock._text.shapes import Frame

_SAFE_PLIES = 3


class Key(NamedTuple):
    """Names an exercise in a round and in the store, as "better:MISTAKE"."""

    exercise: Exercise
    mistake: str

    @property
    def game(self) -> str:
        return game_of(self.mistake)

    def __str__(self) -> str:
        return f"{self.exercise}:{self.mistake}"


def read_key(text: str) -> Key:
    exercise, _, mistake = text.partition(":")
    return Key(cast(Exercise, exercise), mistake)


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


def puzzle_for(index: MistakeIndex, key: str, turn: Turn | None = None) -> Puzzle | None:
    """None if its game has left the page, or it has had no deep look."""
    named = read_key(key)
    mistake = index.deep(named.mistake)
    return puzzle(named, mistake, turn) if mistake and mistake.evaluation.better else None


def puzzle(key: Key, mistake: Mistake, turn: Turn | None = None) -> Puzzle:
    """`turn` is where the player had got to."""
    if key.exercise == "better" and misses_short_mate(mistake.evaluation):
        mistake = replace(mistake, evaluation=_as_missed_mate(mistake.evaluation))
    shown, evaluation = lesson(mistake), mistake.evaluation
    if key.exercise == "safe":
        return _safe(key, shown, evaluation)
    if key.exercise == "better" and (mistake.colour != mistake.move.colour or is_faultless(evaluation)):
        return _best_move(key, shown, turn or {**shown.prompt.turn, "played": "", "cost": 0, "clue": ""})
    if turn is None:
        first = {"win": win_again, "check": punish}.get(key.exercise)
        turn = first(evaluation) if first else shown.prompt.turn
    check = _check(shown, evaluation, is_safe=False) if key.exercise == "check" else None
    return Puzzle(str(key), check, prompt_for(turn), shown, words.MORAL.format(move=shown.move, why=shown.why))


def is_faultless(evaluation: MoveEvaluation) -> bool:
    return is_sound(evaluation.lost) and not evaluation.missed_mate


def _best_move(key: Key, shown: Lesson, turn: Turn) -> Puzzle:
    """For a position that the player added, though their move was sound or it was their opponent's turn."""
    told = replace(shown, story=shown.better, point=0, history="")
    return Puzzle(str(key), None, prompt_for(turn), told, words.GAME_WENT.format(move=shown.move, answer=shown.answer))


def _as_missed_mate(evaluation: MoveEvaluation) -> MoveEvaluation:
    """Without the game's own line, which may mate later and so hide that anything was missed."""
    return (
        evaluation
        if evaluation.reason.kind in ("mate", "backRankMate")
        else replace(evaluation, after=evaluation.after._replace(line=""))
    )


def _safe(key: Key, shown: Lesson, evaluation: MoveEvaluation) -> Puzzle:
    frames = frames_of(evaluation.move.before(), [evaluation.move.played, *moves_of(evaluation.after)][:_SAFE_PLIES])
    moral = words.SAFE.format(
        move=shown.move, reply=frames[1].label, assessment=assessment(evaluation.after.cp, evaluation.move.colour)
    )
    told = replace(shown, story=[shown.start, *frames], point=len(frames), better=[], history="")
    return Puzzle(str(key), _check(shown, evaluation, is_safe=True), None, told, moral)


def _check(shown: Lesson, evaluation: MoveEvaluation, *, is_safe: bool) -> BlunderCheck:
    """Nothing but the verdict depends on whether the move is safe."""
    board, played = evaluation.move.after(), evaluation.move.played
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
