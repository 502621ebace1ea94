"""The calculator's fields, read as people type them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from tiltclock._base.errors import InputError
from tiltclock._sections.calculator.score import EXPERIENCE_WEIGHTS, FOCUS_WEIGHTS, checked_hours, room_to_improve

T = TypeVar("T")

_DECIMAL = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)")
_THOUSANDS = re.compile(r"[1-9][,.\s][0-9]{3}")


@dataclass(frozen=True, slots=True)
class Week:
    hours: float
    rating: float
    focus: str
    experience: str


def read_hours(text: str) -> float:
    return checked_hours(_decimal(text, "your hours, such as 7.5"))


def read_rating(text: str) -> float:
    """Nobody is rated 1.2, so "1,200" and "1.200" are twelve hundred."""
    digits = re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text.strip()) else text
    rating = _decimal(digits, "your rating, such as 1200")
    room_to_improve(rating)
    return rating


def read_week(fields: Mapping[str, str]) -> tuple[Week | None, dict[str, str]]:
    """The week, or None and a message for each field that is wrong."""
    problems: dict[str, str] = {}
    hours = read_field(fields, "hours", read_hours, problems)
    rating = read_field(fields, "rating", read_rating, problems)
    for name, choices in (("focus", FOCUS_WEIGHTS), ("experience", EXPERIENCE_WEIGHTS)):
        if fields[name] not in choices:
            problems[name] = f"Choose your {name}."
    if problems or hours is None or rating is None:
        return None, problems
    return Week(hours, rating, fields["focus"], fields["experience"]), problems


def read_field(fields: Mapping[str, str], name: str, read: Callable[[str], T], problems: dict[str, str]) -> T | None:
    try:
        return read(fields[name])
    except InputError as problem:
        problems[name] = str(problem)
        return None


def _decimal(text: str, wanted: str) -> float:
    number = text.strip().replace(",", ".").replace("−", "-")
    if not _DECIMAL.fullmatch(number):
        raise InputError(f"That is not a number. Type {wanted}." if number else f"Type {wanted}.")
    return float(number) + 0.0  # adding zero turns "-0" into 0
