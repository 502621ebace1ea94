"""When each position comes back. Only the answers are kept, and FSRS is run over them afresh."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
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
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    return {key: _card(scheduler, by_day) for key, by_day in by_key.items()}


def due_keys(cards: Mapping[str, Card], today: int) -> list[str]:
    """The longest overdue first."""
    return sorted((key for key, card in cards.items() if card.is_due(today)), key=lambda key: cards[key].due_day or 0)


def _card(scheduler: fsrs.Scheduler, by_day: dict[int, Answered]) -> Card:
    card, first = fsrs.Card(card_id=0), next(iter(by_day.values()))
    for day, answer in by_day.items():
        at_sight = answer is first and answer["grade"] == "right"
        rating = fsrs.Rating.Easy if at_sight else _RATINGS[answer["grade"]]
        card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(day * DAY_S, UTC))
    due_day, is_right = int(card.due.timestamp() // DAY_S), answer["grade"] == "right"
    if is_right and read_key(first["key"]).exercise == "safe":
        return Card(first, day, None, is_learnt=False)
    return Card(first, day, due_day, is_learnt=is_right and due_day - day >= LEARNT_DAYS)
