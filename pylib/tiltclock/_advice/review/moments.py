"""The few moves of a game that are worth stopping at."""

from collections.abc import Collection, Iterator

import chess

from tiltclock._advice.mistakes import costliest_first
from tiltclock._review.marks import MarkedMove
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import is_given_back

FEWEST, MOST = 3, 5
_MATES_FIRST = 2  # a run of missed mates must not crowd out the player's own mistakes


def key_moments(review: GameReview, colour: chess.Color, repeated: Collection[int] = ()) -> list[int]:
    """Plies, in order. There are fewer than `FEWEST` only in a game with fewer marked moves.

    `repeated` are the plies of mistakes that the player has made in other games too.
    """
    plies = list(dict.fromkeys(_worth_stopping_at(review, colour, repeated)))[:MOST]
    lesser = [ply for ply in dict.fromkeys(_next_best(review, colour)) if ply not in plies]
    return sorted([*plies, *lesser[: max(0, FEWEST - len(plies))]])


def chances_missed(review: GameReview, colour: chess.Color) -> list[MarkedMove]:
    """The opponent's mistakes that the very next move let go unpunished, costliest first."""
    theirs = costliest_first(review.errors_of(not colour, "mistake"))
    return [each for each in theirs if is_unpunished(review, each.ply)]


def is_unpunished(review: GameReview, ply: int) -> bool:
    return ply + 1 < len(review.lost) and is_given_back(review.lost[ply + 1], review.lost[ply])


def _worth_stopping_at(review: GameReview, colour: chess.Color, repeated: Collection[int]) -> Iterator[int]:
    """A chance that was missed is shown at the reply, where the player can try to take it."""
    if review.turning_point:
        yield review.turning_point.ply
    mates = sorted((each for each in review.errors if each.evaluation.missed_mate), key=lambda e: e.colour != colour)
    own = _once_each(costliest_first(review.errors_of(colour, "mistake")))
    yield from _once_each([each for each in mates if each.colour == colour])[:_MATES_FIRST] or _once_each(mates)[:1]
    yield from own[:1]
    yield from repeated
    missed = [each.ply + 1 for each in chances_missed(review, colour)]
    yield from missed[:1]
    yield from sorted([*own, *missed], key=lambda ply: -review.lost[ply])
    yield from (each.ply for each in review.errors_of(not colour, "blunder") if not is_unpunished(review, each.ply))
    yield from (each.ply for each in mates)


def _next_best(review: GameReview, colour: chess.Color) -> Iterator[int]:
    own, theirs = (sorted(review.plies_of(side), key=lambda ply: -review.lost[ply]) for side in (colour, not colour))
    for plies, marks in ((own + theirs, ("blunder", "mistake")), (own, ("great",)), (own + theirs, ("inaccuracy",))):
        yield from (ply for ply in plies if review.marks[ply] in marks)


def _once_each(moves: list[MarkedMove]) -> list[int]:
    """An oversight that lasted several moves, so that the same move was best throughout, is one."""
    first: dict[str, int] = {}
    for each in moves:
        first.setdefault(each.evaluation.better, each.ply)
    return list(first.values())
