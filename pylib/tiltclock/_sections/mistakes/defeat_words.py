"""How the player loses, as the page tells it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from tiltclock._review.placed import ReviewedGame
from tiltclock._review.turning_point import Cause
from tiltclock._sections.mistakes.causes import ACROSS, CAUSES, DETAILS
from tiltclock._sections.mistakes.defeats import by_cause, deciding_blunders, groups_of
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import count, listing, of_last
from tiltclock._text.times import thought

RECURRING = 3  # losses
_NAMED = 3  # causes, when none recurs
_QUESTION = "How do you lose?"
_PIECES = ("queen", "rook", "bishop", "knight")


@dataclass(frozen=True, slots=True)
class Heading:
    key: str  # a key of `groups_of`
    label: str
    losses: int


@dataclass(frozen=True, slots=True)
class Defeats:
    games: int
    claim: Claim
    advice: str
    causes: list[Heading]  # commonest first
    details: list[Heading]  # of hanging pieces
    haste: str | None
    across: list[Heading]
    method: str = (
        "A loss is decided by the move with which you last fell to a losing position, if that move was a blunder. "
        "The counts come from a quick look at every position, so a few will be wrong. Stockfish looks again, far "
        "more deeply, before a mistake goes on a board."
    )


def defeats_section(losses: Sequence[ReviewedGame]) -> Defeats:
    counts, groups = by_cause(losses), groups_of(losses)
    commonest = commonest_cause(losses)
    causes = [Heading(cause, CAUSES[cause].label, n) for cause, n in counts.items()]
    return Defeats(
        games=len(losses),
        claim=_claim(commonest, groups, len(losses)) if commonest else _no_pattern(causes, len(losses)),
        advice=CAUSES[commonest].advice if commonest else "",
        causes=causes,
        details=_headings(DETAILS, groups),
        haste=_haste(groups.get("hangingPiece", [])),
        across=_headings(ACROSS, groups),
    )


def commonest_cause(losses: Sequence[ReviewedGame]) -> Cause | None:
    """Of those that recur and have a name."""
    return next((cause for cause, n in by_cause(losses).items() if CAUSES[cause].headline and n >= RECURRING), None)


def _no_pattern(causes: Sequence[Heading], total: int) -> Claim:
    named = listing([f"{cause.label.lower()} ({cause.losses:,})" for cause in causes[:_NAMED]])
    seen = f"In {count(total, 'loss', 'losses')} so far: {named}." if total else "No loss has been scanned."
    return Claim("defeats", _QUESTION, "too_few", "No one way of losing stands out yet.", seen)


def _claim(commonest: Cause, groups: Mapping[str, Sequence[ReviewedGame]], total: int) -> Claim:
    n = len(groups[commonest])
    share = of_last(n, total, "loss", "losses")
    piece = next((piece for piece in _PIECES if 2 * len(groups.get(f"{commonest}/{piece}", ())) > n), None)
    evidence = f"That decided {share}, mostly a {piece}." if piece else f"That decided {share}."
    return Claim("defeats", _QUESTION, "found", CAUSES[commonest].headline, evidence)


def _headings(labels: Mapping[str, str], groups: Mapping[str, Sequence[ReviewedGame]]) -> list[Heading]:
    return [Heading(key, label, len(groups[key])) for key, label in labels.items() if key in groups]


def _haste(hung: Sequence[ReviewedGame]) -> str | None:
    spent = [blunder.spent_s for _, blunder in deciding_blunders(hung) if blunder.spent_s is not None]
    return f"You usually spent {thought(median(spent))} on the move." if len(spent) >= RECURRING else None
