"""The three weaknesses of the printed page, each with one of the player's positions that a deep look bears out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tiltclock._advice.fix import is_plain
from tiltclock._advice.plan.evidence import Evidence
from tiltclock._advice.practice.drills import Drill, from_repeat, from_slip, own_mistakes
from tiltclock._board.notation import position_of
from tiltclock._review.defeat import Cause
from tiltclock._review.marks import Area
from tiltclock._review.move import Look
from tiltclock._sections.mistakes.repeats import Repeat

WEAKNESSES = 3
_MOST_TRIED = 6  # positions for each
_AREAS: dict[Cause, Area] = {"onTime": "time", "overByMove20": "opening"}


@dataclass(frozen=True, slots=True)
class Weakness:
    of: Cause | Repeat | None  # None for a mistake of no particular kind
    drill: Drill
    look: Look


def weaknesses(evidence: Evidence) -> list[Weakness] | Drill:
    """The two commonest causes and the costliest repeat, then whatever else there is.

    A `Drill` is the position that needs a deep look before the choice can go on.
    """
    causes, recurring = list(evidence.causes), evidence.recurring[: WEAKNESSES - 1]
    subjects = [*recurring, *evidence.open_repeats[:1], *causes[len(recurring) :], *[None] * WEAKNESSES]
    found: list[Weakness] = []
    for subject in subjects:
        example = _example(evidence, subject, {position_of(each.drill.choice.fen) for each in found})
        if isinstance(example, Drill):
            return example
        found += [example] if example else []
        if len(found) == WEAKNESSES:
            break
    return found


def _example(evidence: Evidence, subject: Cause | Repeat | None, used: set[str]) -> Weakness | Drill | None:
    """The first position that is plain to see or, failing that, the first that is a mistake at all."""
    fallback = None
    fresh = (each for each in _drills(evidence, subject) if position_of(each[0].choice.fen) not in used)
    for drill, kind in islice(fresh, _MOST_TRIED):
        if evidence.findings.deep(drill.choice) is None:
            return drill
        if (look := drill.confirmed(evidence.findings)) and kind in (None, look.reason.kind):
            if is_plain(look):
                return Weakness(subject, drill, look)
            fallback = fallback or Weakness(subject, drill, look)
    return fallback


def _drills(evidence: Evidence, subject: Cause | Repeat | None) -> Iterator[tuple[Drill, str | None]]:
    """Best first, each with the reason that the deep look must still give, if the weakness rests on one."""
    if isinstance(subject, Repeat):
        yield from_repeat(subject), None
        return
    losses = [loss for loss in evidence.losses if loss.defeat.cause == subject]
    deciding = [(loss.game, slip, slip.look) for loss in losses if (slip := loss.defeat.slip) and slip.look]
    for game, slip, look in sorted(deciding, key=lambda each: not is_plain(each[2])):
        yield from_slip(game, slip, look), look.reason.kind
    if not deciding:
        mistakes = own_mistakes([loss.game for loss in losses] if subject else evidence.games, evidence.findings)
        area = _AREAS.get(subject) if subject else None
        yield from ((from_slip(*each), None) for each in sorted(mistakes, key=lambda each: each[1].area != area))
