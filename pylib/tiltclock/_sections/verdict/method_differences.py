"""Why the plain and the adjusted method disagree about a view, where they do."""

from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._sections.verdict.outcome import Judgement, Outcome, strongest
from tiltclock._sections.verdict.stretches import Layout
from tiltclock._sections.verdict.wording import NOTICEABLE_SHIFT, drop_or_rise
from tiltclock._text.numbers import count, in_100


class _Cause(NamedTuple):
    shift: float  # what it adds to the raw gap
    clause: str


def explain(
    view: str, plain: Judgement, adjusted: Judgement, score: Floats, group_of: Ints, layout: Layout
) -> str | None:
    """A gap in raw scores that is clear but under the bar is explained too: the tables make it look like a pattern."""
    apparent, found = strongest([o for o in plain.outcomes[view] if o.clear]), adjusted.finding(view)
    if found and apparent and apparent.real:
        if found.comparison == apparent.comparison:
            return None
        change = drop_or_rise(apparent.gap.value)
        return (
            f"In raw scores the clearest {change} is {apparent.comparison.inside}. "
            f"Allow for opponents and it is {found.comparison.inside}."
        )
    if found:
        return _revealed(found, _causes(found, score, group_of, layout))
    if apparent is None:
        return None
    fair = adjusted.outcome(view, apparent.comparison)
    if fair is None:
        return f"{_raw(apparent)}, but {_why_not_compared(apparent, group_of, layout)}."
    if fair.clear and not apparent.real:
        return None
    return _explained_away(apparent, fair, _causes(fair, score, group_of, layout))


def _why_not_compared(apparent: Outcome, group_of: Ints, layout: Layout) -> str:
    covered = apparent.comparison.covers(group_of[layout.rows]).astype(np.float64)
    if layout.stretches.centred(covered).var() < covered.var() / 2:
        return "those games have periods or time classes to themselves, so there is nothing fair to compare them with"
    return "too few sessions lie behind it to tell that from a good or bad day"


def _causes(fair: Outcome, score: Floats, group_of: Ints, layout: Layout) -> list[_Cause]:
    """Split the step from the raw gap to the adjusted one: first between stretches, then within them."""
    covered = fair.comparison.covers(group_of)
    raw = float(score[covered].mean() - score[~covered & (group_of >= 0)].mean())
    weight = layout.stretches.centred(covered[layout.rows].astype(np.float64))
    weight /= (weight**2).sum()
    within, edge = float((weight * score[layout.rows]).sum()), -float((weight * layout.lead).sum())
    opponents = f"average {count(round(abs(edge)), 'rating point')} {'stronger' if edge > 0 else 'weaker'}"
    periods = f"come from periods or time classes in which you scored {'less' if raw < within else 'more'} anyway"
    by_opponents = within - fair.gap.value
    return [
        _Cause(by_opponents if by_opponents * edge < 0 else 0, f"your opponents then {opponents}"),
        _Cause(raw - within, f"those games {periods}"),
    ]


def _explained_away(apparent: Outcome, fair: Outcome, causes: list[_Cause]) -> str | None:
    sign = 1 if apparent.gap.value > 0 else -1
    cause, left = max(causes, key=lambda cause: sign * cause.shift), sign * fair.gap.value
    if sign * cause.shift >= NOTICEABLE_SHIFT:
        rest = (
            "is gone"
            if left < NOTICEABLE_SHIFT
            else f"is {in_100(left)}{'' if fair.clear else ', which could be luck'}"
        )
        return f"{_raw(apparent)}, but {cause.clause}. Allow for that and the {drop_or_rise(sign)} {rest}."
    if not apparent.real:
        return None
    return f"{_raw(apparent)}. Allow for opponents and for good and bad days, and it falls short of the bar."


def _revealed(found: Outcome, causes: list[_Cause]) -> str:
    sign = 1 if found.gap.value > 0 else -1
    cause = min(causes, key=lambda cause: sign * cause.shift)
    if -sign * cause.shift >= NOTICEABLE_SHIFT:
        return f"Raw scores hide this {drop_or_rise(sign)} {found.comparison.inside}, because {cause.clause}."
    return "In raw scores this falls just short of the bar. Allowing for opponents removes enough noise to show it."


def _raw(apparent: Outcome) -> str:
    gap = apparent.gap.value
    return f"Raw scores show a {drop_or_rise(gap)} of {in_100(gap)} {apparent.comparison.inside}"
