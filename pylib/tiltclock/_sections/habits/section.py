"""Habits in words: when the player stops and starts, and how the games that follow go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tiltclock._games.examples import examples
from tiltclock._games.multiple_testing import how_sure
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import only_daily
from tiltclock._sections.habits.comparisons import Compared, HabitComparisons
from tiltclock._sections.habits.situations import Situation, situations
from tiltclock._stats.evidence import MIN_GAP
from tiltclock._stats.sessions import Contrast
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import count, gap_range, percent
from tiltclock._text.shapes import Bar, Highlight
from tiltclock._text.times import duration

ANCHOR = "habits"

_PLAY_ON = Question(
    "play_on",
    "Do you chase losses, or quit on them?",
    "You chase losses.",
    "You stop more often after a loss.",
    "No sign that the result decides when you stop.",
)
_REQUEUE = Question(
    "requeue",
    "Do you queue again faster after a loss?",
    "You queue again faster after a loss.",
    "You take longer to queue after a loss.",
    "No sign that a loss changes how fast you queue.",
)


@dataclass(frozen=True, slots=True)
class Habits:
    claims: list[Claim]
    bars: dict[
        str, Sequence[Bar]
    ]  # the two figures of each claim that is worth a picture: what the player does, or a finding
    how_sure: str


class _Habit(NamedTuple):
    claim: Claim
    bars: Sequence[Bar] = ()
    highlight: Highlight | None = None


def habits(selection: Selection) -> Habits:
    found = list(_answers(HabitComparisons(selection)))
    bars = {habit.claim.key: habit.bars for habit in found if habit.bars}
    return Habits([habit.claim for habit in found], bars, how_sure(selection.games))


def habit_highlights(selection: Selection, drop_after_losses: float = 0.0) -> list[Highlight]:
    """Habits that were found and that recent games still show. The verdict's drop after losses prices chasing them."""
    return [highlight for *_, highlight in _answers(HabitComparisons(selection), drop_after_losses) if highlight]


def _answers(comparisons: HabitComparisons, drop_after_losses: float = 0.0) -> Iterator[_Habit]:
    if only_daily(comparisons.games):
        return
    yield _play_on(comparisons, drop_after_losses)
    yield _requeue(comparisons)  # a few seconds either way have no price: the quick games' results do
    yield from (_results(comparisons, situation) for situation in situations(comparisons.games, comparisons.context))


def _play_on(comparisons: HabitComparisons, drop_after_losses: float) -> _Habit:
    compared, is_loss = comparisons.playing_on(), comparisons.games.score == 0
    if (found := compared.found) is None:
        losses, wins = count(compared.sizes[0], "loss", "losses"), count(compared.sizes[1], "win")
        return _Habit(unanswered(_PLAY_ON, f"You have {losses} and {wins} to go on."))
    text = f"You play on after {percent(found.inside)} of your losses and {percent(found.outside)} of your wins."
    shown = examples(comparisons.selection, is_loss & (comparisons.context.played_on == (found.gap.value > 0)))
    sure = f"{_sure(found, 'losses', 'wins')}{_lately(comparisons, compared)}"
    claim = answer(_PLAY_ON, found.gap, MIN_GAP, text, shown, sure)
    bars = _rates({"Play on after a loss": found.inside, "Play on after a win": found.outside})
    if not (claim.direction and compared.still):
        return _Habit(claim, bars)
    if claim.direction < 0:
        return _Habit(claim, bars, Highlight("know", "you stop more often after a loss", text, 0.0, ANCHOR))
    cost = comparisons.stake(found.gap, is_loss) * drop_after_losses  # extra games, times their drop
    advice = f"{text} Pick a limit before you start."
    return _Habit(claim, bars, Highlight("fix" if cost else "watch", "chasing losses", advice, cost, ANCHOR))


def _requeue(comparisons: HabitComparisons) -> _Habit:
    pauses = comparisons.pauses()
    if (found := pauses.compared.found) is None:
        have = "Pauses that the source times exactly: {:,} after a loss and {:,} after a win."
        return _Habit(unanswered(_REQUEUE, have.format(*pauses.compared.sizes)))
    loss_pause, win_pause = duration(pauses.after_loss_s), duration(pauses.after_win_s)
    evidence = f"Your usual pause is {loss_pause} after a loss, and {win_pause} after a win."
    sure = (
        f"You are playing again within {duration(pauses.usual_s)} after {percent(found.inside)} of losses and "
        f"{percent(found.outside)} of wins. {_sure(found, 'losses', 'wins')}"
    )
    after_loss = (comparisons.context.previous_score == 0) & ~np.isnan(comparisons.context.pause_s)
    shown = examples(comparisons.selection, after_loss & (pauses.quick == (found.gap.value > 0)))
    bars = [Bar("After a loss", pauses.after_loss_s, loss_pause), Bar("After a win", pauses.after_win_s, win_pause)]
    return _Habit(
        answer(_REQUEUE, found.gap, MIN_GAP, evidence, shown, sure), bars if any(bar.value for bar in bars) else ()
    )


def _results(comparisons: HabitComparisons, situation: Situation) -> _Habit:
    inside, outside = situation.inside, situation.outside
    compared = comparisons.results(inside, outside)
    if (found := compared.found) is None:
        have = f"Games to compare: {inside.sum():,} {situation.when} and {outside.sum():,} {situation.otherwise}."
        return _Habit(unanswered(situation.question, have))
    scores = comparisons.evened_scores(inside | outside, found)
    first, second = map(percent, scores)
    rates = f"You score {first} {situation.when}, and {second} {situation.otherwise}."
    sure = f"{situation.preface}Both scores allow for opponents. {_sure(found, 'games', 'others')}"
    claim = answer(situation.question, found.gap, MIN_GAP, rates, examples(comparisons.selection, inside), sure)
    if not claim.direction:
        return _Habit(claim)
    bars = _rates(dict(zip((situation.when.capitalize(), situation.otherwise.capitalize()), scores, strict=True)))
    claim = replace(claim, sure=f"{sure}{_lately(comparisons, compared)}")
    if not compared.still:
        return _Habit(claim, bars)
    is_better = claim.direction > 0
    claim = replace(claim, evidence=f"{rates} {situation.if_better if is_better else situation.if_worse}".strip())
    # Where the advice is to do more of something, the stake is in the games that go without it.
    stake = comparisons.stake(found.gap, outside if situation.is_remedy and is_better else inside)
    return _Habit(
        claim,
        bars,
        Highlight("keep" if is_better else "fix", situation.title, claim.evidence, stake, ANCHOR),
    )


def _rates(rates: dict[str, float]) -> list[Bar]:
    return [Bar(label, rate, percent(rate)) for label, rate in rates.items()]


def _lately(comparisons: HabitComparisons, compared: Compared) -> str:
    if compared.lately is None:
        return " There are too few such games lately to compare."
    first, second = compared.lately
    figures = f"{percent(first.rate)} ({count(first.games, 'game')}) and {percent(second.rate)} ({second.games:,})"
    return "" if comparisons.now.all() else f" Lately the two figures are {figures}."


def _sure(found: Contrast, first: str, second: str) -> str:
    sample = f"From {found.inside_games:,} {first} and {found.outside_games:,} {second}."
    return f"{sample} The true gap could be {gap_range(found.gap.low, found.gap.high)}."
