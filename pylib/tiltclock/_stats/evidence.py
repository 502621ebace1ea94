"""When a difference counts, and what it is worth. Every claim in the report is held to this."""

from typing import Literal

from tiltclock._stats.intervals import Estimate

MIN_GAMES = 30  # on each side of a comparison
MIN_SESSIONS = 8  # that those games come from
MIN_GAP = 0.05  # between two rates
MIN_GAMES_FOR_INTERVAL = 20  # a smaller group is shown without one

_ROUNDING = 1e-12  # so that a gap of exactly the floor counts


def direction(gap: Estimate, floor: float = 0.0) -> Literal[-1, 0, 1]:
    """The side of zero that holds the whole interval, if the gap is also as big as `floor`; otherwise 0.

    The caller widens the interval for the number of comparisons that it tried.
    """
    if abs(gap.value) < floor - _ROUNDING:
        return 0
    return 1 if gap.low > 0 else -1 if gap.high < 0 else 0


def worth(gap: Estimate, share_of_games: float) -> float:
    """Games in 100 at stake, when a gap in score touches this share of them.

    A gap that was picked for being large overstates itself, so it is priced at the end of its interval nearest zero.
    """
    return 100 * max(0.0, gap.low, -gap.high) * share_of_games
