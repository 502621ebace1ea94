"""What the share image shows beside the verdict: the rating curve, and a mistake put right."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._board.notation import numbered
from tiltclock._games.selection import Selection
from tiltclock._sections.mistakes.repeats import Repeat
from tiltclock._sections.slump.section import curve
from tiltclock._text.numbers import count


@dataclass(frozen=True, slots=True)
class ShareImage:
    ratings: list[int]  # after each game; empty without a curve
    rating: str | None
    climb: str | None
    put_right: str | None


def share_image_of(selection: Selection, repeats: Sequence[Repeat]) -> ShareImage:
    fixed = next((_put_right(repeat) for repeat in repeats if repeat.status == "fixed"), None)
    drawn = curve(selection)
    if drawn is None:
        return ShareImage([], None, None, fixed)
    ratings, games = drawn.ratings, count(len(drawn.ratings), "game")
    gain = ratings[-1] - ratings[0]
    climb = f"Up {gain:,} in {games}" if gain > 0 else f"Best {max(ratings)} in {games}"
    return ShareImage(ratings, f"Rated {ratings[-1]}", climb, fixed)


def _put_right(repeat: Repeat) -> str:
    was, now = (numbered(choice.before(), choice.played) for choice in (repeat.habit.choice, repeat.habit.latest))
    return f"Put right: {now}, after {count(repeat.games, 'game')} of {was}."
