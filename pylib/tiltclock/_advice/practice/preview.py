"""A round before it is played: each position as it will be set, with nothing that hints at its answer."""

from collections import Counter
from dataclasses import dataclass

from tiltclock._advice.practice.puzzle import read_key
from tiltclock._advice.practice.rounds import Picker
from tiltclock._board.notation import in_words
from tiltclock._board.replay import Colour, colour_name
from tiltclock._review.eligibility import Exercise
from tiltclock._text.shapes import Frame

_TASKS: dict[Exercise, str] = {
    "better": "Find better",
    "check": "Is it safe?",
    "safe": "Is it safe?",
    "win": "Win it this time",
}
_AGAIN, _ADDED, _NEW = "to see again", "that you added", "new"


@dataclass(frozen=True, slots=True)
class PreviewBoard:
    frame: Frame
    colour: Colour
    description: str  # for those who cannot see the board
    task: str


@dataclass(frozen=True, slots=True)
class RoundPreview:
    boards: list[PreviewBoard]
    mix: str  # "3 to see again, 2 new."


def preview(picker: Picker) -> RoundPreview:
    """Of the positions that the picker has taken."""
    boards, origins = [], Counter[str]()
    for name in picker.taken:
        key = read_key(name)
        if move := picker.index.move(key.mistake):
            is_added = key.mistake in picker.added
            frame = Frame(move.fen, move.previous.uci() if move.previous else None)
            task = "Your pick" if is_added else _TASKS[key.exercise]
            boards.append(PreviewBoard(frame, colour_name(move.colour), in_words(move.before()), task))
            origins[_AGAIN if name in picker.schedule else _ADDED if is_added else _NEW] += 1
    mix = ", ".join(f"{n} {origin}" for origin, n in origins.items())
    return RoundPreview(boards, mix and f"{mix}.")
