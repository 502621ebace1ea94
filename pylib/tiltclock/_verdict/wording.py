"""The verdict and each view's conclusion, in a player's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tiltclock._intervals import critical_z
from tiltclock._verdict.plain import MIN_GAMES, MIN_GAP, Outcome
from tiltclock._views import VIEWS
from tiltclock._views.view import View
from tiltclock._words import count, gap_range, listing, percent, points


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["finding", "no_pattern", "too_few"]
    headline: str
    detail: str


def overall(best: Mapping[str, Outcome | None], games: int) -> Verdict:
    """The answer on top of the page, from each view's strongest outcome."""
    found = sorted((o for o in best.values() if o and o.real), key=lambda o: (o.gap.value > 0, -o.strength))
    if found:
        also = [f"Also: {_advice(outcome)}" for outcome in found[1:]]
        return Verdict("finding", _advice(found[0]), " ".join([_evidence(found[0]), *also]))
    rule = best["session"] or best["losses"]
    if rule is None:
        return Verdict(
            "too_few",
            "Too few games to tell.",
            f"You have {count(games, 'game')} here. Testing a stopping rule takes at least {2 * MIN_GAMES}: "
            f"{MIN_GAMES} that it would have stopped and {MIN_GAMES} others. A typical drop needs about 3,000 to show.",
        )
    unsure = [view.topic for view in VIEWS if (o := best[view.name]) is None or o.widened.low <= -MIN_GAP]
    caveat = f" Too few games to rule out a dip {listing(unsure, 'or')}." if unsure else ""
    return Verdict("no_pattern", "No sign that you tilt.", _evidence(rule) + caveat)


def conclusion(view: View, best: Outcome | None) -> Verdict:
    if best is None:
        needed = "on each side of a rule" if view.has_rules else "in one group"
        return Verdict("too_few", "Too few games to tell.", f"It takes {MIN_GAMES} games {needed}.")
    if best.real:
        return Verdict("finding", _advice(best), _evidence(best))
    is_clear = best.widened.high < 0 or (best.widened.low > 0 and not view.has_rules)
    why = f"That is under the bar of {points(MIN_GAP)}." if is_clear else "That is no evidence of a pattern."
    return Verdict("no_pattern", f"No sign that you do worse {view.topic}.", f"{_evidence(best)} {why}")


def threshold_note(view: View, comparisons: int) -> str:
    """Exactly what a pattern in this view had to clear."""
    if not comparisons:
        return f"No comparison was made: none had {MIN_GAMES} games."
    level = f"{percent(1 - 0.05 / comparisons, 2)} ({critical_z(comparisons):.2f} standard errors)"
    if view.has_rules:
        bar = (
            f"A rule counts when it has {MIN_GAMES} or more games on each side, the Newcombe interval of the "
            f"difference lies below zero, and the drop is {100 * MIN_GAP:.0f} percentage points or more."
        )
    else:
        bar = (
            f"A group counts when it has {MIN_GAMES} or more games, its Wilson interval excludes your baseline, "
            f"and it lies {100 * MIN_GAP:.0f} percentage points or more from it."
        )
    return f"{bar} With {count(comparisons, 'comparison')} across the four views, intervals are widened to {level}."


def _advice(outcome: Outcome) -> str:
    if outcome.comparison.stop_after is not None:
        return f"{outcome.comparison.label}."
    return f"You do {'worse' if outcome.gap.value < 0 else 'better'} {outcome.comparison.inside}."


def _evidence(outcome: Outcome) -> str:
    comparison, inside, reference = outcome.comparison, outcome.inside, outcome.reference
    others = "overall" if comparison.stop_after is None else comparison.outside
    return (
        f"You score {percent(inside.value)} {comparison.inside} ({count(inside.games, 'game')}) and "
        f"{percent(reference.value)} {others} ({reference.games:,}). "
        f"The true difference could be {gap_range(outcome.widened.low, outcome.widened.high)}."
    )
