"""The three weaknesses of the printed page, each with one of the player's positions that a deep look bears out."""

from dataclasses import dataclass
from itertools import islice

from tiltclock._advice.mistakes import Mistake, from_game, from_repeat, worth_correcting
from tiltclock._advice.plan.evidence import Evidence
from tiltclock._board.notation import position_of
from tiltclock._review.eligibility import is_plain
from tiltclock._review.marks import Area
from tiltclock._review.turning_point import Cause
from tiltclock._sections.mistakes.defeats import deciding_blunders, groups_of
from tiltclock._sections.mistakes.repeats import RepeatedMistake

WEAKNESSES = 3
_MOST_TRIED = 6  # positions for each
_AREAS: dict[Cause, Area] = {"onTime": "time", "overByMove20": "opening"}


@dataclass(frozen=True, slots=True)
class Weakness:
    of: Cause | RepeatedMistake | None  # None for a mistake of no particular kind
    mistake: Mistake


def weaknesses(evidence: Evidence) -> list[Weakness] | Mistake:
    """The two commonest causes and the costliest repeat, then whatever else there is.

    A `Mistake` is the one that needs a deep look before the choice can go on.
    """
    causes, recurring = list(evidence.causes), evidence.recurring[: WEAKNESSES - 1]
    subjects = [*recurring, *evidence.open_repeats[:1], *causes[len(recurring) :], *[None] * WEAKNESSES]
    found: list[Weakness] = []
    for subject in subjects:
        example = _example(evidence, subject, {position_of(each.mistake.move.fen) for each in found})
        if isinstance(example, Mistake):
            return example
        found += [example] if example else []
        if len(found) == WEAKNESSES:
            break
    return found


def _example(evidence: Evidence, subject: Cause | RepeatedMistake | None, used: set[str]) -> Weakness | Mistake | None:
    """The first position that is plain to see or, failing that, the first that is a mistake at all."""
    fallback = None
    fresh = (each for each in _mistakes(evidence, subject) if position_of(each.move.fen) not in used)
    for mistake in islice(fresh, _MOST_TRIED):
        if not mistake.evaluation.is_deep:
            return mistake
        if mistake.is_confirmed:
            if is_plain(mistake.evaluation):
                return Weakness(subject, mistake)
            fallback = fallback or Weakness(subject, mistake)
    return fallback


def _mistakes(evidence: Evidence, subject: Cause | RepeatedMistake | None) -> list[Mistake]:
    """Best first."""
    if isinstance(subject, RepeatedMistake):
        return [from_repeat(subject)]
    games = groups_of(evidence.losses).get(subject, []) if subject else evidence.games
    if subject and (deciding := [from_game(*each) for each in deciding_blunders(games)]):
        return sorted(deciding, key=lambda mistake: not is_plain(mistake.evaluation))
    area = _AREAS.get(subject) if subject else None
    return sorted(worth_correcting(games), key=lambda mistake: mistake.area != area)
