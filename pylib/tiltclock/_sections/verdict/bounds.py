"""A "no" has a size: what a view's own games could rule out, and what it would take to know more."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log10
from typing import Literal

from tiltclock._games.view import View
from tiltclock._sections.verdict.outcome import Outcome, strongest
from tiltclock._stats.evidence import MIN_GAMES, MIN_GAP

ENOUGH_SESSIONS = 30  # with fewer, a few odd days could hide anything, so nothing is ruled out
_USUAL_SHARE = 0.05


@dataclass(frozen=True, slots=True)
class Sample:
    games: int
    sessions: int  # games with no time of day make one for each date
    dates_only: bool

    @property
    def short_of_sessions(self) -> bool:
        """Few and long sessions, so that they are what is lacking rather than games."""
        return self.sessions < 100 and self.games >= max(2 * MIN_GAMES, 10 * self.sessions)


@dataclass(frozen=True, slots=True)
class Bound:
    """Drops are positive here. A figure that does not apply to the kind is None."""

    kind: Literal["ruled_out", "small", "too_few_games", "too_few_sessions"]
    at_most: float | None = None  # the end of the 95% interval
    could_show: float | None = None  # the smallest drop that would have been a finding
    more_games: int | None = None

    @property
    def settled(self) -> bool:
        return self.kind in ("ruled_out", "small")


def bound(view: View, outcomes: Sequence[Outcome], sample: Sample) -> tuple[Bound, Outcome | None]:
    """With the comparison that it is about.

    Rules overlap, so the best-measured one speaks for them. Each usual hour or day has to be ruled out.
    """
    lacking: Literal["too_few_games", "too_few_sessions"] = (
        "too_few_sessions" if sample.short_of_sessions else "too_few_games"
    )
    if not outcomes:
        return Bound(lacking), None
    cleared = [o for o in outcomes if o.gap.low > -MIN_GAP and sample.sessions >= ENOUGH_SESSIONS]
    small = strongest([outcome for outcome in outcomes if outcome.clear])
    if small and sample.sessions >= ENOUGH_SESSIONS:
        return Bound("small", at_most=max(0.0, -small.gap.low)), small
    focus = best_measured(outcomes) if view.has_rules else _most_suspect(outcomes, cleared, sample)
    at_most = max(0.0, -focus.gap.low)
    if focus in cleared:
        return Bound("ruled_out", at_most), focus
    return Bound(lacking, at_most, could_show(focus), _more_games(focus, sample)), focus


def best_measured(outcomes: Sequence[Outcome]) -> Outcome:
    return min(outcomes, key=lambda outcome: round(outcome.gap.high - outcome.gap.low, 8))


def _most_suspect(outcomes: Sequence[Outcome], cleared: Sequence[Outcome], sample: Sample) -> Outcome:
    usual = [outcome for outcome in outcomes if outcome.inside.games >= _USUAL_SHARE * sample.games] or outcomes
    if doubtful := [outcome for outcome in usual if outcome not in cleared]:
        return min(doubtful, key=lambda outcome: round(outcome.z, 8))
    return min(usual, key=lambda outcome: round(outcome.gap.low, 8))


def could_show(outcome: Outcome) -> float:
    return max(MIN_GAP, outcome.widened.high - outcome.gap.value)


def _roughly(games: float) -> int:
    """Rounded up to two figures, and at least 100."""
    step: int = 10 ** max(2, int(log10(max(games, 1))) - 1)
    return max(1, ceil(games / step)) * step


def _more_games(outcome: Outcome, sample: Sample) -> int:
    """Until today's gap, if it held, would be either clear or ruled out. Errors shrink with the root of the games."""
    drop = min(MIN_GAP, max(0.0, -outcome.gap.value))
    to_clear = drop / (outcome.widened.high - outcome.gap.value or MIN_GAP)
    to_rule_out = (MIN_GAP - drop) / (outcome.gap.value - outcome.gap.low or MIN_GAP)
    growth = max(max(to_clear, to_rule_out) ** -2, ENOUGH_SESSIONS / sample.sessions)
    return _roughly(sample.games * (growth - 1))
