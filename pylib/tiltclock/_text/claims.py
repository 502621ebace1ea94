"""A question about the player, its answer and the evidence. Every section answers in this one shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tiltclock._stats.evidence import MIN_GAMES, MIN_SESSIONS, direction
from tiltclock._stats.intervals import Estimate
from tiltclock._text.shapes import Link

ClaimKind = Literal["found", "not_found", "too_few"]  # yes, no, or the games cannot say


@dataclass(frozen=True, slots=True)
class Question:
    """With its answers for a gap that is clearly above zero, clearly below it, or neither."""

    key: str
    text: str
    above: str
    below: str
    neither: str


@dataclass(frozen=True, slots=True)
class Claim:
    key: str
    question: str
    kind: ClaimKind
    answer: str
    evidence: str
    gap: Estimate | None = None  # with the interval that decides
    examples: Sequence[Link] = ()
    sure: str = ""  # the sample and the range, which the page keeps one tap down

    @property
    def direction(self) -> int:
        """The sign of a gap that was found, and otherwise 0."""
        return 0 if self.kind != "found" or self.gap is None else 1 if self.gap.value > 0 else -1


def answer(
    question: Question, gap: Estimate, floor: float, evidence: str, examples: Sequence[Link] = (), sure: str = ""
) -> Claim:
    """A claim is found when its widened interval excludes zero and the gap is at least `floor`."""
    if sign := direction(gap, floor):
        headline = question.above if sign > 0 else question.below
    else:  # "no sign" would contradict an interval that excludes zero
        headline = f"{question.text} The difference is a small one." if direction(gap) else question.neither
    return Claim(question.key, question.text, "found" if sign else "not_found", headline, evidence, gap, examples, sure)


def unanswered(question: Question, have: str) -> Claim:
    """`have` says what there is to go on."""
    needs = f"It takes {MIN_GAMES} games of each kind, from {MIN_SESSIONS} sessions."
    return Claim(question.key, question.text, "too_few", "Too few games to tell.", have, sure=needs)
