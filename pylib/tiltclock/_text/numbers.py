"""Numbers as the report writes them. A gap in score is "games in 100": players hear "points" as rating."""

from collections.abc import Sequence

MISSING = "–"


def count(n: int, noun: str, plural: str | None = None) -> str:
    """1 game, 2,338 games."""
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"


def halves(value: float) -> str:
    """3, 3½ or ½."""
    return f"{int(value):,}½".removeprefix("0") if value % 1 else f"{value:,.0f}"


def percent(rate: float, digits: int = 0) -> str:
    return f"{100 * rate:.{digits}f}%"


def score_percent(rate: float) -> str:
    """A half is rounded up, as the charts round it, so that a sentence and its chart agree."""
    return f"{int(100 * rate + 0.5)}%"


def percent_range(low: float, high: float) -> str:
    """51–57%."""
    return f"{100 * low:.0f}–{100 * high:.0f}%"


def in_100(gap: float) -> str:
    """The size of a difference in score rate, without its sign: 8 games in 100."""
    size = round(abs(100 * gap))
    return f"{count(size, 'game')} in 100" if size else "under 1 game in 100"


def signed(value: float, digits: int = 0) -> str:
    """+12, −7 or 0, with a true minus sign."""
    return f"{value:+,.{digits}f}".replace("-", "−") if round(value, digits) else f"{0:.{digits}f}"


def gap_range(low: float, high: float) -> str:
    """An interval for a difference in score rate: −9 to +1 in 100 games."""
    return f"{span(100 * low, 100 * high)} in 100 games"


def span(low: float, high: float) -> str:
    """−9 to +1. An end has decimals only where it would otherwise read as zero, or as the other end."""
    shown = next((digits for digits in range(3) if round(low, digits) != round(high, digits)), 2)
    return " to ".join(signed(end, next((d for d in range(shown, 3) if round(end, d)), 0)) for end in (low, high))


def listing(items: Sequence[str], last: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def rate(hits: float, total: int, of: str = "{}") -> str:
    """50 of 70 (71%). `of` dresses the total: "{} runs". A draw is half a hit."""
    return f"{halves(hits)} of {of.format(f'{total:,}')} ({percent(hits / total)})" if total else MISSING


def of_last(hits: int, total: int, noun: str, plural: str | None = None) -> str:
    """41 of your last 140 losses, or 1 of 1 loss. There must be one."""
    return f"{hits:,} of {'your last ' if total > 1 else ''}{count(total, noun, plural)}"
