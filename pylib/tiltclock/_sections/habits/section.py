"""Habits: when the player stops and starts, and how the games that follow go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median
from typing import Literal

import numpy as np

from tiltclock._base.arrays import Bools, Floats
from tiltclock._games.context import context_of
from tiltclock._games.examples import examples
from tiltclock._games.family import family_z, how_sure
from tiltclock._games.pairing import surplus
from tiltclock._games.recent import as_now
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import sittings
from tiltclock._sections.habits.situations import Situation, situations
from tiltclock._stats.evidence import MIN_GAP, worth
from tiltclock._stats.sessions import Contrast, contrast
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import count, gap_range, percent
from tiltclock._text.shapes import Highlight
from tiltclock._text.times import duration

ANCHOR = "habits"
_FEWEST_LATELY = 10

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
    how_sure: str


def habits(selection: Selection) -> Habits:
    return Habits([claim for claim, _ in _Inquiry(selection).answers()], how_sure(selection.games))


def habit_highlights(selection: Selection, drop_after_losses: float = 0.0) -> list[Highlight]:
    """Habits that were found and that recent games still show. The verdict's drop after losses prices chasing them."""
    return [highlight for _, highlight in _Inquiry(selection, drop_after_losses).answers() if highlight]


class _Inquiry:
    """Every habit question, put to one selection."""

    def __init__(self, selection: Selection, drop_after_losses: float = 0.0) -> None:
        self.selection, self.games, self.drop_after_losses = selection, selection.games, drop_after_losses
        self.context = context_of(selection.everything).take(selection.rows)
        self.sitting, self.surplus = sittings(self.games), surplus(self.games)
        self.z, self.now = family_z(self.games), as_now(self.games)

    def answers(self) -> Iterator[tuple[Claim, Highlight | None]]:
        yield self._play_on()
        yield self._requeue(), None  # a few seconds either way have no price: the quick games' results do
        yield from map(self._results, situations(self.games, self.context))

    def _play_on(self) -> tuple[Claim, Highlight | None]:
        played_on, lost, won = self.context.played_on, self.games.score == 0, self.games.score == 1
        found = contrast(played_on, lost, won, self.sitting, self.z)
        if found is None:
            timed = ~np.isnan(played_on)
            have = f"{count(int(np.sum(lost & timed)), 'loss', 'losses')} and {count(int(np.sum(won & timed)), 'win')}"
            return unanswered(_PLAY_ON, f"You have {have} to go on."), None
        text = f"You play on after {percent(found.inside)} of your losses and {percent(found.outside)} of your wins."
        lately, still = self._lately(played_on, lost, won, found)
        shown = examples(self.selection, lost & (played_on == (found.gap.value > 0)))
        claim = answer(_PLAY_ON, found.gap, MIN_GAP, text, shown, f"{_sure(found, 'losses', 'wins')}{lately}")
        if not (claim.direction and still):
            return claim, None
        if claim.direction < 0:
            return claim, Highlight("know", "you stop more often after a loss", text, 0.0, "summary", ANCHOR)
        cost = worth(found.gap, float(lost[self.now].mean())) * self.drop_after_losses  # extra games, times their drop
        advice = f"{text} Pick a limit before you start."
        return claim, Highlight("fix" if cost else "watch", "chasing losses", advice, cost, "summary", ANCHOR)

    def _requeue(self) -> Claim:
        pause_s, timed = self.context.pause_s, ~np.isnan(self.context.pause_s)
        after_loss, after_win = (timed & (self.context.previous_score == score) for score in (0, 1))
        usual_s = round(median(pause_s[timed].tolist())) if timed.any() else 0
        quick = (pause_s <= usual_s).astype(np.float64)
        found = contrast(quick, after_loss, after_win, self.sitting, self.z)
        if found is None:
            have = f"{np.sum(after_loss):,} after a loss and {np.sum(after_win):,} after a win"
            return unanswered(_REQUEUE, f"Pauses that the source times exactly: {have}.")
        loss_pause, win_pause = (duration(median(pause_s[group].tolist())) for group in (after_loss, after_win))
        evidence = f"Your usual pause is {loss_pause} after a loss, and {win_pause} after a win."
        sure = (
            f"You are playing again within {duration(usual_s)} after {percent(found.inside)} of losses and "
            f"{percent(found.outside)} of wins. {_sure(found, 'losses', 'wins')}"
        )
        shown = examples(self.selection, after_loss & (quick == (found.gap.value > 0)))
        return answer(_REQUEUE, found.gap, MIN_GAP, evidence, shown, sure)

    def _results(self, situation: Situation) -> tuple[Claim, Highlight | None]:
        inside, outside, score = situation.inside, situation.outside, self.games.score
        found = contrast(self.surplus, inside, outside, self.sitting, self.z)
        if found is None:
            have = f"Games to compare: {inside.sum():,} {situation.when} and {outside.sum():,} {situation.otherwise}."
            return unanswered(situation.question, have), None
        # The two scores are evened out for opponents, so that they differ by the gap that is judged.
        others = float(score[inside | outside].mean()) - found.gap.value * found.inside_games / found.gap.games
        first, second = (percent(min(1, max(0, rate))) for rate in (others + found.gap.value, others))
        rates = f"You score {first} {situation.when}, and {second} {situation.otherwise}."
        sure = f"{situation.preface}Both scores allow for opponents. {_sure(found, 'games', 'others')}"
        claim = answer(situation.question, found.gap, MIN_GAP, rates, examples(self.selection, inside), sure)
        if not claim.direction:
            return claim, None
        lately, still = self._lately(self.surplus, inside, outside, found, shown=score)
        advice = situation.if_better if claim.direction > 0 else situation.if_worse
        claim = replace(claim, evidence=f"{rates} {advice if still else ''}".strip(), sure=f"{sure}{lately}")
        if not still:
            return claim, None
        # Where the advice is to do more of something, the stake is in the games that go without it.
        at_stake = outside if situation.is_remedy and claim.direction > 0 else inside
        stake = worth(found.gap, float(at_stake[self.now].mean()))
        kind: Literal["keep", "fix"] = "keep" if claim.direction > 0 else "fix"
        return claim, Highlight(kind, situation.title, claim.evidence, stake, "summary", ANCHOR)

    def _lately(
        self, values: Floats, inside: Bools, outside: Bools, found: Contrast, shown: Floats | None = None
    ) -> tuple[str, bool]:
        """A sentence on the same two groups in recent games, and whether a third of the gap or more is still there."""
        known = self.now & ~np.isnan(values)
        first, second = inside & known, outside & known
        if min(first.sum(), second.sum()) < _FEWEST_LATELY:
            return " There are too few such games lately to compare.", False
        still = bool((values[first].mean() - values[second].mean()) * found.gap.value >= found.gap.value**2 / 3)
        shown = values if shown is None else shown
        figures = (
            f"{percent(shown[first].mean())} ({count(int(first.sum()), 'game')}) and "
            f"{percent(shown[second].mean())} ({second.sum():,})"
        )
        return ("" if self.now.all() else f" Lately the two figures are {figures}."), still


def _sure(found: Contrast, first: str, second: str) -> str:
    sample = f"From {found.inside_games:,} {first} and {found.outside_games:,} {second}."
    return f"{sample} The true gap could be {gap_range(found.gap.low, found.gap.high)}."
