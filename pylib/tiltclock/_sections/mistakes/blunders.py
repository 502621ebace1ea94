"""Whether blunders come more often late in a session, or after a loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._review.placed import ReviewedGame
from tiltclock._stats.intervals import critical_z
from tiltclock._stats.sessions import contrast
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import span

EARLY_GAMES = 3


@dataclass(frozen=True, slots=True)
class Blunders:
    claims: list[Claim]
    method: str = (
        "Each game’s blunders per 100 moves are compared by whole session, with 95% intervals widened for the two "
        "comparisons. They are not adjusted for time class or opponent."
    )


def blunders(games: Sequence[ReviewedGame]) -> Blunders:
    timed = [game for game in games if game.session >= 0]
    rates = np.array([100 * _blunders_in(game) / len(game.review.plies_of(game.colour)) for game in timed])
    sitting = np.array([game.session for game in timed], dtype=np.intp)
    groups = {
        ("blunders_late", "late in a session"): [game.games_before >= EARLY_GAMES for game in timed],
        ("blunders_after_loss", "after a loss"): [game.losses_before > 0 for game in timed],
    }
    z = critical_z(len(groups))
    return Blunders(
        [_compare(key, when, rates, np.array(inside, np.bool_), sitting, z) for (key, when), inside in groups.items()]
    )


def _compare(key: str, when: str, rates: Floats, inside: Bools, sitting: Ints, z: float) -> Claim:
    question = Question(
        key,
        f"Do you blunder more {when}?",
        f"You blunder more {when}.",
        f"You blunder less {when}.",
        f"No sign that you blunder more {when}.",
    )
    found = contrast(rates, inside, ~inside, sitting, z)
    if found is None:
        return unanswered(question, f"Games to compare: {inside.sum():,} {when} and {np.sum(~inside):,} otherwise.")
    evidence = f"In 100 moves you blunder {found.inside:.1f} times {when}, and {found.outside:.1f} times otherwise."
    sure = (
        f"Blunders in 100 moves, {found.inside_games:,} games {when} minus {found.outside_games:,} others: "
        f"{span(found.gap.low, found.gap.high)}."
    )
    return answer(question, found.gap, 0, evidence, sure=sure)


def _blunders_in(game: ReviewedGame) -> int:
    return len(game.review.errors_of(game.colour, "blunder"))
