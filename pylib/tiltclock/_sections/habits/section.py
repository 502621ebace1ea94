"""Habits: when the player stops and starts, and how the games that follow go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median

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
from tiltclock._text.rates import rate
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
            return unanswered(_PLAY_ON, f"There are {have} to go on."), None
        rates = (
            f"You play on after {percent(found.inside)} of your {found.inside_games:,} losses and "
            f"{percent(found.outside)} of your {found.outside_games:,} wins"
        )
        lately, still = self._lately(played_on, lost, won, found)
        evidence = f"{rates}. The true gap could be {gap_range(found.gap.low, found.gap.high)}.{lately}"
        shown = examples(self.selection, lost & (played_on == (found.gap.value > 0)))
        claim = answer(_PLAY_ON, found.gap, MIN_GAP, evidence, shown)
        if not (claim.direction and still):
            return claim, None
        losses = rate(round(found.inside * found.inside_games), found.inside_games, "your {} losses")
        wins = rate(round(found.outside * found.outside_games), found.outside_games, "your {} wins")
        text = f"You play on after {losses} and {wins}."
        if claim.direction < 0:
            return claim, Highlight("know", "you stop more often after a loss", text, 0.0, "summary", ANCHOR)
        cost = worth(found.gap, float(lost[self.now].mean())) * self.drop_after_losses  # extra games, times their drop
        advice = f"{text} Pick your number of games before you start."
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
        evidence = (
            f"Your usual pause is {loss_pause} after a loss ({count(found.inside_games, 'game')}) and {win_pause} "
            f"after a win ({found.outside_games:,}). You are playing again within {duration(usual_s)} "
            f"after {percent(found.inside)} of those losses and {percent(found.outside)} of those wins. "
            f"The true gap could be {gap_range(found.gap.low, found.gap.high)}."
        )
        shown = examples(self.selection, after_loss & (quick == (found.gap.value > 0)))
        return answer(_REQUEUE, found.gap, MIN_GAP, evidence, shown)

    def _results(self, situation: Situation) -> tuple[Claim, Highlight | None]:
        inside, outside, score = situation.inside, situation.outside, self.games.score
        found = contrast(self.surplus, inside, outside, self.sitting, self.z)
        if found is None:
            have = f"You have played {count(int(inside.sum()), 'game')} {situation.when} and {outside.sum():,}"
            return unanswered(situation.question, f"{situation.preface}{have} {situation.otherwise}."), None
        rates = (
            f"You score {percent(score[inside].mean())} {situation.when} ({count(found.inside_games, 'game')}) and "
            f"{percent(score[outside].mean())} {situation.otherwise} ({found.outside_games:,})."
        )
        span = gap_range(found.gap.low, found.gap.high)
        evidence = f"{situation.preface}{rates} Allowing for opponents, the true difference could be {span}."
        claim = answer(situation.question, found.gap, MIN_GAP, evidence, examples(self.selection, inside))
        if not claim.direction:
            return claim, None
        lately, still = self._lately(self.surplus, inside, outside, found, shown=score)
        advice = situation.if_better if claim.direction > 0 else situation.if_worse
        claim = replace(claim, evidence=f"{evidence}{lately} {advice if still else ''}".strip())
        if not still:
            return claim, None
        # Where the advice is to do more of something, the stake is in the games that go without it.
        at_stake = outside if situation.is_remedy and claim.direction > 0 else inside
        stake = worth(found.gap, float(at_stake[self.now].mean()))
        change = f"{_span(found)} {'better' if claim.direction > 0 else 'worse'}"
        text = f"{rates} Allowing for opponents, that is {change}. {advice}".strip()
        highlight = Highlight("keep" if claim.direction > 0 else "fix", situation.title, text, stake, "summary", ANCHOR)
        return claim, highlight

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


def _span(found: Contrast) -> str:
    """The size of a gap whose interval excludes zero: 4 to 17 points."""
    low, high = sorted(min(100, round(abs(100 * bound))) for bound in (found.gap.low, found.gap.high))
    return f"{low} to {high} points"
