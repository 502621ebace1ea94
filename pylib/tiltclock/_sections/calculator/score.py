"""The study score: a coaching rule of thumb for comparing ways to spend a week. No data validates it."""

from math import log
from numbers import Real

from tiltclock._base.errors import InputError
from tiltclock._base.validation import one_of, quoted

FOCUS_WEIGHTS = {"tactics": 1.2, "openings": 1.0, "endgames": 0.9}
EXPERIENCE_WEIGHTS = {"beginner": 0.5, "intermediate": 0.8, "advanced": 1.0}
RATING_CEILING = 2400
SCALE = 10
GOOD_SCORE = 8
HOURS_IN_A_WEEK = 168


def study_score(hours: float, rating: float, focus: str = "tactics", experience: str = "intermediate") -> float:
    """hours a week × focus × experience × ln(2400 − rating) / 10. Above 8 is the customary mark of enough study.

    `focus` is "tactics", "openings" or "endgames"; `experience` is "beginner", "intermediate" or "advanced". The
    score is relative, not rating points. Raises ValueError unless hours are 0 to 168 and the rating is 0 to 2399.
    """
    weight = _weight("focus", focus, FOCUS_WEIGHTS) * _weight("experience", experience, EXPERIENCE_WEIGHTS)
    return checked_hours(hours) * weight * room_to_improve(rating) / SCALE


def checked_hours(hours: float) -> float:
    if _number("Hours", hours) > HOURS_IN_A_WEEK:
        raise InputError(f"A week has only {HOURS_IN_A_WEEK} hours, not {float(hours):g}.")
    return float(hours)


def room_to_improve(rating: float) -> float:
    """The formula's log term. It would be negative within a point of the ceiling."""
    if _number("A rating", rating) > RATING_CEILING - 1:
        raise InputError(f"The formula does not apply at {RATING_CEILING} and above.")
    return log(RATING_CEILING - rating)


def _number(name: str, value: object) -> float:
    if not isinstance(value, Real) or value != value:
        raise InputError(f"{name} must be a number, not {quoted(value)}.")
    if value < 0:
        raise InputError(f"{name} cannot be negative.")
    try:
        return float(value)
    except OverflowError:
        raise InputError(f"{name} cannot be {quoted(value)}.") from None


def _weight(name: str, choice: str, weights: dict[str, float]) -> float:
    return weights[one_of(name, choice, weights)]
