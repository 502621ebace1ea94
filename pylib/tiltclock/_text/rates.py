"""A rate as the report writes it: the count first."""

from tiltclock._text.numbers import MISSING, count, halves, percent


def rate(hits: float, total: int, of: str = "{}") -> str:
    """50 of 70 (71%). `of` dresses the total: "{} runs". A draw is half a hit."""
    return f"{halves(hits)} of {of.format(f'{total:,}')} ({percent(hits / total)})" if total else MISSING


def of_last(hits: int, total: int, noun: str, plural: str | None = None) -> str:
    """41 of your last 140 losses, or 1 of 1 loss. There must be one."""
    return f"{hits:,} of {'your last ' if total > 1 else ''}{count(total, noun, plural)}"
