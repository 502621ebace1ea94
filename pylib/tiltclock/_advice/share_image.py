"""What the share image shows beside the verdict: the rating curve, and a mistake put right."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._games.selection import Selection
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._sections.slump.curve import curve
from tiltclock._text.numbers import count


@dataclass(frozen=True, slots=True)
class ShareImage:
    ratings: list[int]  # after each game; empty without a curve
    rating: str | None
    climb: str | None
    put_right: str | None


def share_image_of(selection: Selection, repeats: Sequence[RepeatedMistake]) -> ShareImage:
    fixed = next((_put_right(repeat) for repeat in repeats if repeat.status == "fixed"), None)
    drawn = curve(selection)
    if drawn is None:
        return ShareImage([], None, None, fixed)
    ratings, games = drawn.ratings, count(len(drawn.ratings), "game")
    gain = ratings[-1] - ratings[0]
    climb = f"Up {gain:,} in {games}" if gain > 0 else f"Best {max(ratings)} in {games}"
    return ShareImage(ratings, f"Rated {ratings[-1]}", climb, fixed)


def _put_right(repeat: RepeatedMistake) -> str:
    return f"Put right: {repeat.latest.name}, after {count(repeat.games, 'game')} of {repeat.move.name}."
