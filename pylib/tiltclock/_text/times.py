"""Times and dates as the report writes them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from tiltclock._text.numbers import count


def clock_face(seconds: float) -> str:
    """1:45."""
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def duration(seconds: float) -> str:
    """40 seconds, 25 minutes, 3 hours or 12 days."""
    for unit, size_s, from_s in (("day", 86_400, 172_800), ("hour", 3600, 7200), ("minute", 60, 90)):
        if seconds >= from_s:
            return count(round(seconds / size_s), unit)
    return count(round(seconds), "second")


def thought(seconds: float) -> str:
    """The time spent on one move: 4 seconds, or under a second."""
    return duration(seconds) if round(seconds) >= 1 else "under a second"


def date_of(local_s: float) -> str:
    """3 March 2025."""
    return f"{datetime.fromtimestamp(local_s, UTC).day} {month_of(local_s)}"


def short_date(local_s: float) -> str:
    """3 Mar 2025."""
    return f"{datetime.fromtimestamp(local_s, UTC):%d %b %Y}".removeprefix("0")


def time_of(local_s: float) -> str:
    """21:30."""
    return f"{datetime.fromtimestamp(local_s, UTC):%H:%M}"


def zone_name(zone: ZoneInfo) -> str:
    """To follow an hour: New York time, or UTC."""
    region, _, place = zone.key.rpartition("/")
    return zone.key if region in ("", "Etc") else f"{place.replace('_', ' ')} time"


def dates_between(first_s: float, last_s: float) -> str:
    """3 March 2025, or 3 March to 9 April 2025."""
    first, last = date_of(first_s), date_of(last_s)
    return last if first == last else f"{first.removesuffix(last[-5:])} to {last}"


def months_between(first_s: float, last_s: float) -> str:
    """March 2025, January to March 2025, or May 2024 to March 2025."""
    first, last = month_of(first_s), month_of(last_s)
    return last if first == last else f"{first.removesuffix(last[-5:])} to {last}"


def month_of(local_s: float) -> str:
    """March 2025."""
    return f"{datetime.fromtimestamp(local_s, UTC):%B %Y}"
