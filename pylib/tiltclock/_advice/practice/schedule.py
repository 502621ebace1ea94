"""When each position comes back. Only the answers are kept, and FSRS is run over them afresh."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Literal, TypedDict
from zoneinfo import ZoneInfo

import fsrs
import numpy as np

from tiltclock._advice.practice.puzzle import read_key
from tiltclock._base.localtime import DAY_S, day_number, to_local_s

LEARNT_DAYS = 7

Grade = Literal["right", "helped", "missed"]

# To FSRS, Hard means remembered, and a position that needed a hint was not.
_RATINGS = {"right": fsrs.Rating.Good, "helped": fsrs.Rating.Again, "missed": fsrs.Rating.Again}
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Answered(TypedDict):
    """How one exercise went."""

    key: str
    at: float  # milliseconds since 1970
    grade: Grade
    fen: str
    played: str  # in the game, in UCI


@dataclass(frozen=True, slots=True)
class Card:
    first: Answered
    last_day: int
    due_day: int | None  # None for a safe move that was seen to be safe: there is nothing in it to learn
    is_learnt: bool

    def is_due(self, today: int) -> bool:
        return self.due_day is not None and self.due_day <= today


def days_of(instants_ms: Sequence[float], zone: ZoneInfo) -> list[int]:
    return day_number(to_local_s(np.array(instants_ms, dtype=float) / 1000, zone)).tolist()  # type: ignore[no-any-return]


def schedule(answers: Sequence[Answered], zone: ZoneInfo) -> dict[str, Card]:
    """It counts in calendar days, and a position's first answer of a day is the one that counts."""
    ordered = sorted(answers, key=lambda answer: answer["at"])
    by_key: dict[str, dict[int, Answered]] = defaultdict(dict)
    for answer, day in zip(ordered, days_of([answer["at"] for answer in ordered], zone), strict=True):
        by_key[answer["key"]].setdefault(day, answer)
    return {key: _card(by_day) for key, by_day in by_key.items()}


def due_keys(cards: Mapping[str, Card], today: int) -> list[str]:
    """The longest overdue first."""
    return sorted((key for key, card in cards.items() if card.is_due(today)), key=lambda key: cards[key].due_day or 0)


def _card(by_day: dict[int, Answered]) -> Card:
    (first_day, first), (day, answer) = next(iter(by_day.items())), next(reversed(by_day.items()))
    is_right = answer["grade"] == "right"
    if is_right and read_key(first["key"]).exercise == "safe":
        return Card(first, day, None, is_learnt=False)
    card = _reviewed(tuple((at - first_day, each["grade"]) for at, each in by_day.items()))
    due_day = first_day + int(card.due.timestamp() // DAY_S)
    return Card(first, day, due_day, is_learnt=is_right and due_day - day >= LEARNT_DAYS)


@lru_cache(maxsize=20_000)
def _reviewed(grades: tuple[tuple[int, Grade], ...]) -> fsrs.Card:
    """Days count from the first answer, so that positions that went alike share the work."""
    card = fsrs.Card(card_id=0)
    for day, grade in grades:
        rating = fsrs.Rating.Easy if (day, grade) == (0, "right") else _RATINGS[grade]
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(day * DAY_S, UTC))
    return card
