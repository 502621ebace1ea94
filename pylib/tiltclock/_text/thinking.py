"""The time spent on one move."""

from tiltclock._text.times import duration


def thought(seconds: float) -> str:
    """4 seconds, or under a second."""
    return duration(seconds) if round(seconds) >= 1 else "under a second"
