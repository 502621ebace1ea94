"""The one position to fix: where the newest loss turned or, if it has no clear mistake, the most useful other one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tiltclock._advice.mistakes import Mistake, from_game, from_repeat, worth_correcting
from tiltclock._games.recent import FEWEST_RECENT
from tiltclock._review.eligibility import is_plain
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes.defeats import deciding_blunders
from tiltclock._sections.mistakes.repeats import RepeatedMistake

_MOST_TRIED = 12  # single mistakes whose deep look shows no plain point


@dataclass(frozen=True, slots=True)
class Fix:
    loss: ReviewedGame | None  # the newest, once it has been scanned
    mistake: Mistake | None = None  # confirmed by a deep look


def best_repeat(repeats: Sequence[RepeatedMistake]) -> Mistake | None:
    """The costliest that still happens."""
    for repeat in repeats:
        is_current = repeat.status == "open" and repeat.rows[-1] >= len(repeat.book.selection.games) - FEWEST_RECENT
        if is_current and repeat.evaluation.is_at_least("mistake") and is_plain(repeat.evaluation):
            return from_repeat(repeat)
    return None


def best_single(games: Sequence[ReviewedGame], *, last_resort: bool) -> Mistake | None:
    """The first that a deep look bears out, or that still needs that look.

    As a last resort, once every game has been scanned, any mistake will do.
    """
    fallback = None
    for mistake in islice(_candidates(games, last_resort), _MOST_TRIED):
        if not mistake.evaluation.is_deep or (mistake.is_confirmed and is_plain(mistake.evaluation)):
            return mistake
        if mistake.is_confirmed:
            fallback = fallback or mistake
    return fallback


def _candidates(games: Sequence[ReviewedGame], last_resort: bool) -> Iterator[Mistake]:
    yield from (from_game(game, blunder) for game, blunder in deciding_blunders(games) if is_plain(blunder.evaluation))
    if last_resort:
        yield from worth_correcting(games)
