"""What a player commits to, and from when, as links keep them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from tiltclock._advice.tonight.limit import Limit, parse_limit, split_parts, whole_number
from tiltclock._base.errors import InputError
from tiltclock._base.validation import quoted
from tiltclock._games.recent import Control
from tiltclock._sections.clock.target import ClockTarget
from tiltclock._text.times import clock_face

_TARGET_RANGES = {"base": (1, 86_400), "increment": (0, 3600), "move": (1, 200), "seconds": (1, 86_400)}


def parse_commitment(text: str) -> Limit | ClockTarget:
    """A limit, or "base:180,increment:0,move:20,seconds:105"."""
    parts = split_parts(text)
    if "move" not in parts:
        return parse_limit(text)
    base, increment, move, seconds = (whole_number(n, parts.get(n, ""), *span) for n, span in _TARGET_RANGES.items())
    return ClockTarget(Control(base, increment), move, seconds)


def format_target(target: ClockTarget) -> str:
    values = (*target.control, target.move, target.seconds)
    return ",".join(f"{name}:{value}" for name, value in zip(_TARGET_RANGES, values, strict=True))


def describe_target(target: ClockTarget) -> str:
    return f"Reach move {target.move} of {target.control.label} games with {clock_face(target.seconds)}."


def parse_start(text: str, zone: ZoneInfo) -> float:
    """A date, or a date and time, on the zone's wall clock unless it states an offset."""
    try:
        start = datetime.fromisoformat(text)
        if 1970 < start.year < 3000:
            return start.replace(tzinfo=start.tzinfo or zone).astimezone(UTC).timestamp()
    except ValueError:
        pass
    raise InputError(f"{quoted(text)} is not a start date: write it as 2025-03-31 or 2025-03-31T21:30.", "bad_limit")


def format_start(since_s: float) -> str:
    """2025-03-01T20:30:00Z, which is the same moment in every time zone."""
    return f"{datetime.fromtimestamp(since_s, UTC):%Y-%m-%dT%H:%M:%SZ}"
