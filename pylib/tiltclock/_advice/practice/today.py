"""Where practice stands, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tiltclock._advice.practice.recurrences import Recurrence
from tiltclock._advice.practice.rounds import ROUND
from tiltclock._advice.practice.schedule import Card, due_keys
from tiltclock._text.numbers import count

_MOST_LISTED = 20


@dataclass(frozen=True, slots=True)
class Today:
    headline: str
    counts: str  # empty until something has been practised
    due: int
    has_positions: bool
    outlook: str  # when the next position comes back
    in_games: str  # empty until a practised position has come up again
    recurrences: list[Recurrence]


def today(
    cards: Mapping[str, Card], day: int, met: Sequence[Recurrence], *, has_positions: bool, scanning: bool
) -> Today:
    due, done = len(due_keys(cards, day)), sum(card.last_day == day for card in cards.values())
    scheduled = [card for card in cards.values() if card.due_day is not None]
    learnt = sum(card.is_learnt for card in scheduled)
    return Today(
        headline=_headline(due, done, has_positions=has_positions, scanning=scanning),
        counts=_counts(due, learnt) if scheduled else "",
        due=due,
        has_positions=has_positions,
        outlook=_outlook([card.due_day - day for card in scheduled if card.due_day and card.due_day > day]),
        in_games=_in_games([each for each in met if each.outcome != "unknown"]) if met else "",
        recurrences=list(met[:_MOST_LISTED]),
    )


def _headline(due: int, done: int, *, has_positions: bool, scanning: bool) -> str:
    if done >= ROUND or (done and not has_positions and not scanning):
        return "Done for today."
    if due:
        return f"{count(due, 'position')} to try again today."
    return "Today’s positions, from your own games." if has_positions or scanning else "No new position to practise."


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
