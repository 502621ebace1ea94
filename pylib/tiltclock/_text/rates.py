"""A rate as the report writes it: the count first, then the share and its range."""

from tiltclock._stats.intervals import wilson
from tiltclock._text.numbers import MISSING, halves, percent, percent_range


def rate(hits: float, total: int, of: str = "{}") -> str:
    """50 of 70 (71%, likely 60–81%). `of` dresses the total: "your last {} losses". A draw is half a hit."""
    if not total:
        return MISSING
    share = wilson(hits, total)
    whole = of.format(f"{total:,}")
    return f"{halves(hits)} of {whole} ({percent(share.value)}, likely {percent_range(share.low, share.high)})"
