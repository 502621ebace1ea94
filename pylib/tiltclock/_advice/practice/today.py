"""Where practice stands, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count as count_from

from tiltclock._advice.practice.recurrences import Recurrence
from tiltclock._advice.practice.rounds import ROUND, Picker
from tiltclock._base.localtime import WEEKDAYS, monday_of
from tiltclock._text.numbers import count

_MOST_LISTED = 3


@dataclass(frozen=True, slots=True)
class PracticeDay:
    name: str
    is_practised: bool
    is_today: bool


@dataclass(frozen=True, slots=True)
class Today:
    headline: str
    counts: str  # empty until something has been practised
    due: int
    is_done: bool  # for today
    has_positions: bool
    outlook: str  # when the next position comes back
    in_games: str  # empty until a practised position has come up again
    recurrences: list[Recurrence]
    week: list[PracticeDay]  # from Monday
    streak: str  # empty under two days


def today(
    picker: Picker, practised: set[int], met: Sequence[Recurrence], *, has_positions: bool, scanning: bool
) -> Today:
    """`practised` has the number of each day with an answer."""
    cards, day = picker.schedule, picker.today
    due, done = len(picker.due()), sum(card.last_day == day for card in cards.values())
    scheduled = [card for card in cards.values() if card.due_day is not None]
    learnt = sum(card.is_learnt for card in scheduled)
    has_more = has_positions or scanning
    is_done = done >= ROUND or (done > 0 and not has_more)
    return Today(
        headline="Done for today." if is_done else _headline(due, has_more=has_more),
        counts=_counts(due, learnt) if scheduled else "",
        due=due,
        is_done=is_done,
        has_positions=has_positions,
        outlook=_outlook([card.due_day - day for card in scheduled if card.due_day and card.due_day > day]),
        in_games=_in_games([each for each in met if each.outcome != "unknown"]) if met else "",
        recurrences=list(met[:_MOST_LISTED]),
        week=[PracticeDay(name, at in practised, at == day) for at, name in enumerate(WEEKDAYS, monday_of(day))],
        streak=_streak(practised, day),
    )


def _streak(practised: set[int], day: int) -> str:
    """A run that reached yesterday is not over until today is."""
    last = day if day in practised else day - 1
    days = next(back for back in count_from() if last - back not in practised)
    return f"{days:,} days running." if days > 1 else ""


def _headline(due: int, *, has_more: bool) -> str:
    if due:
        return f"{count(due, 'position is', 'positions are')} due today."
    return "Today’s positions, from your own games." if has_more else "No new position to practise."


def _counts(due: int, learnt: int) -> str:
    return f"{due:,} due, {learnt:,} learnt." if due or learnt else "None due, and none learnt yet."


def _outlook(waits: Sequence[int]) -> str:
    if not waits:
        return ""
    soonest = min(waits)
    positions = count(waits.count(soonest), "position comes", "positions come")
    return f"{positions} back tomorrow." if soonest == 1 else f"{positions} back in {soonest:,} days."


def _in_games(judged: Sequence[Recurrence]) -> str:
    right = sum(each.outcome == "right" for each in judged)
    if len(judged) > 1:
        return f"In real games since: right {right:,} of {len(judged):,} times."
    if not judged:
        return "A practised position came up in a real game."
    return "One came up in a real game, and you got it right." if right else "One caught you again in a real game."
