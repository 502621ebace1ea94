"""Win%, and every threshold on it. No other file compares an evaluation with a number.

A position's value is in centipawns from White's side. `lost` is the win% that a move gave away.
"""

from functools import lru_cache
from math import exp
from typing import Literal

import chess

from tiltclock._reasons import Assessment as Assessment
from tiltclock._reasons import Swing

# What a move lost.
_BEST = 1  # at most
_SOUND = 2.5  # under
_INACCURACY, _MISTAKE, _BLUNDER = 5, 10, 15  # as on Lichess
_REPEAT = _INACCURACY + 2  # engines differ by a point or two on a quiet move, and a repeat is asked to be unlearnt

# How a side stands. The other side's levels mirror the first two.
_WINNING = 80  # more than a piece, or two clean pawns, ahead
_BETTER = 58
_LOSING = 35  # under: a game turns where a side falls below this for the last time
_PLAYABLE = 40  # a position that is worth setting, with a margin over losing
_WELL_AHEAD, _AHEAD = 70, 60  # in a win that is played again: where any move will do, and where it has gone
_RESIGNS_CP, _CRUSHING_CP = 900, 1200  # win% hardly moves out here

ErrorMark = Literal["inaccuracy", "mistake", "blunder"]
Mark = Literal["book", "best", "great"] | ErrorMark

_ERRORS: dict[ErrorMark, int] = {"blunder": _BLUNDER, "mistake": _MISTAKE, "inaccuracy": _INACCURACY}


@lru_cache(maxsize=8192)
def win_percent(cp: int, colour: chess.Color) -> float:
    """Lichess's scale of winning chances, 0 to 100. It was fitted to strong players and knows nothing of clocks."""
    return 100 / (1 + exp(-0.00368208 * max(-1000, min(1000, _own(cp, colour)))))


def win_percent_lost(before_cp: int, after_cp: int, colour: chess.Color) -> float:
    return max(0.0, win_percent(before_cp, colour) - win_percent(after_cp, colour))


def error_mark(lost: float, after_cp: int, colour: chess.Color) -> ErrorMark | None:
    """A move that stays winning is at most an inaccuracy: a simplification can seem to lose much."""
    if not is_error(lost):
        return None
    if is_winning(after_cp, colour):
        return "inaccuracy"
    return next(mark for mark, least in _ERRORS.items() if lost >= least)


def is_at_least(mark: ErrorMark | None, least: ErrorMark) -> bool:
    return mark is not None and _ERRORS[mark] >= _ERRORS[least]


def is_error(lost: float) -> bool:
    return lost >= _INACCURACY


def is_as_good_as_best(lost: float) -> bool:
    return lost <= _BEST


def is_sound(lost: float) -> bool:
    """Well short of an inaccuracy, so that another engine would agree."""
    return lost < _SOUND


def is_only_move(lost_by_second_best: float) -> bool:
    return lost_by_second_best >= _BLUNDER


def may_be_only_move(lost_by_second_best: float) -> bool:
    """By a glance, which a longer search may bear out."""
    return lost_by_second_best >= _MISTAKE


def is_worth_unlearning(lost: float) -> bool:
    """For a move that the player repeats."""
    return lost >= _REPEAT


def is_given_back(lost: float, gained: float) -> bool:
    """For the reply to a mistake, which gained this much."""
    return is_error(lost) and lost >= gained / 2


def is_near_miss(lost: float, lost_in_the_game: float) -> bool:
    """For a try in practice that is not right."""
    return lost < min(_MISTAKE, lost_in_the_game / 2)


def assessment(cp: int, colour: chess.Color) -> Assessment:
    if is_winning(cp, colour):
        return "winning"
    if is_winning(cp, not colour):
        return "lost"
    if win_percent(cp, colour) >= _BETTER:
        return "better"
    return "worse" if win_percent(cp, not colour) >= _BETTER else "level"


def pawns(cp: int, colour: chess.Color) -> float:
    return max(-_CRUSHING_CP, min(_CRUSHING_CP, _own(cp, colour))) / 100


def swing(before_cp: int, after_cp: int, colour: chess.Color) -> Swing:
    before, after = pawns(before_cp, colour), pawns(after_cp, colour)
    return Swing(assessment(before_cp, colour), assessment(after_cp, colour), before, after)


def is_winning(cp: int, colour: chess.Color) -> bool:
    return win_percent(cp, colour) >= _WINNING


def is_losing(cp: int, colour: chess.Color) -> bool:
    return win_percent(cp, colour) < _LOSING


def is_playable(cp: int, colour: chess.Color) -> bool:
    return win_percent(cp, colour) >= _PLAYABLE


def is_well_ahead(cp: int, colour: chess.Color) -> bool:
    return win_percent(cp, colour) >= _WELL_AHEAD


def is_ahead(cp: int, colour: chess.Color) -> bool:
    return win_percent(cp, colour) >= _AHEAD


def earns_resignation(cp: int, colour: chess.Color) -> bool:
    return _own(cp, colour) >= _RESIGNS_CP


def is_crushing(cp: int, colour: chess.Color) -> bool:
    """So far ahead that there is nothing left to prove."""
    return _own(cp, colour) > _CRUSHING_CP


def _own(cp: int, colour: chess.Color) -> int:
    return cp if colour else -cp
