"""Rates as the report writes them."""

from tiltclock._stats.intervals import wilson
from tiltclock._text.numbers import MISSING, count, percent, percent_range


def share(hits: int, total: int) -> str:
    """50 of 70 (71%, likely 60–81%)."""
    if not total:
        return MISSING
    rate = wilson(hits, total)
    return f"{hits:,} of {total:,} ({percent(rate.value)}, likely {percent_range(rate.low, rate.high)})"


def score_in(points: float, games: int) -> str:
    """41% over 88 games (likely 31–51%)."""
    if not games:
        return MISSING
    rate = wilson(points, games)
    return f"{percent(rate.value)} over {count(games, 'game')} (likely {percent_range(rate.low, rate.high)})"
