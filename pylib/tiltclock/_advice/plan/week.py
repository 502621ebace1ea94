"""This week's checklist: which tasks, and how many days for each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiltclock._advice.mistakes import worth_correcting
from tiltclock._advice.plan import wording
from tiltclock._advice.plan.evidence import Evidence
from tiltclock._advice.plan.remedies import MIXED, Exercise, endings_for, exercise_for
from tiltclock._base.errors import InputError
from tiltclock._review.turning_point import Cause
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.defeats import deciding_blunders
from tiltclock._sections.mistakes.repeat_words import repeat_id
from tiltclock._text.numbers import count

SHORTEST_MINUTES = 15  # fewer hours make fewer days, not shorter ones
_ANOTHER_CAUSE_FROM = (0, 30, 60)  # minutes a day
_SLOTS = ("first", "second", "third")
_USUAL = 3  # losses that tactics are taken to have cost already, so that they lead while there is little to go on


@dataclass(frozen=True, slots=True)
class OwnRound:
    """Which of the player's own positions: these ids or that kind. With neither, today's."""

    ids: list[str] | None = None
    kind: str | None = None


@dataclass(frozen=True, slots=True)
class PlanTask:
    key: str  # what a tick is kept under
    text: str
    days: int
    time: str
    url: str | None
    round: OwnRound | None


@dataclass(frozen=True, slots=True)
class Plan:
    headline: str
    minutes: int  # on each day
    pace: str
    basis: str | None  # said only while the plan is not the player's own
    tasks: list[PlanTask]
    reasons: list[str]


class _Draft(NamedTuple):
    key: str
    exercise: Exercise
    weight: float  # the losses that it bears on
    reason: str
    round: OwnRound | None = None


def plan(evidence: Evidence, hours: float, ticked: Collection[str] = ()) -> Plan:
    """A task that is `ticked` keeps its place, however the evidence has moved since."""
    days = min(7, int(60 * hours / SHORTEST_MINUTES))
    if days < 2:
        raise InputError(wording.TOO_LITTLE, "too_few_hours")
    minutes = round(60 * hours / days)
    causes = _causes(evidence, sum(minutes >= least for least in _ANOTHER_CAUSE_FROM), ticked)
    lead = causes[0] if causes else None
    drafts = [*_own(evidence, lead), *_exercises(evidence, causes), _opening(evidence, ticked), _endings(evidence)]
    drafts = drafts[:days]
    spare = apportion([draft.weight for draft in drafts], days - len(drafts))
    tasks = [
        PlanTask(draft.key, draft.exercise.text, 1 + more, count(1 + more, "day"), draft.exercise.url, draft.round)
        for draft, more in zip(drafts, spare, strict=True)
    ]
    reasons = [*(draft.reason for draft in drafts), wording.METHOD]
    basis = None if lead else wording.general(len(evidence.games))
    return Plan(wording.headline(lead), minutes, wording.pace(minutes, days), basis, tasks, reasons)


def apportion(weights: Sequence[float], units: int) -> list[int]:
    """Whole units in proportion, by largest remainder. The earlier wins a tie."""
    shares = [units * weight / sum(weights) for weight in weights]
    given = [int(share) for share in shares]
    for index in sorted(range(len(given)), key=lambda index: given[index] - shares[index])[: units - sum(given)]:
        given[index] += 1
    return given


def _causes(evidence: Evidence, wanted: int, ticked: Collection[str]) -> list[Cause]:
    """The commonest, without two that would set the same puzzles."""
    slots = {slot: {slot, "own"} if slot == _SLOTS[0] else {slot} for slot in _SLOTS[:wanted]}
    held = {
        slot: cause
        for slot, names in slots.items()
        for cause in evidence.causes
        if any(f"{name}.{cause}" in ticked for name in names)
    }
    chosen: list[Cause] = []
    for slot in slots:
        taken = {CAUSES[cause].theme or cause for cause in (*chosen, *held.values())}
        fresh = [cause for cause in evidence.recurring if (CAUSES[cause].theme or cause) not in taken]
        chosen += [held[slot]] if slot in held and held[slot] not in chosen else fresh[:1]
    return chosen


def _own(evidence: Evidence, lead: Cause | None) -> Iterator[_Draft]:
    """Losing on time, or slowly, leaves no deciding move to replay, so any of the player's mistakes will do."""
    if decided := sum(blunder.evaluation.kind == lead for _, blunder in deciding_blunders(evidence.losses)):
        yield _Draft(f"own.{lead}", wording.OWN_KIND, _USUAL + decided / 2, wording.WHY_OWN, OwnRound(kind=lead))
    elif worth_correcting(evidence.games):
        yield _Draft(f"own.{lead or 'any'}", wording.OWN_ANY, _USUAL, wording.WHY_OWN, OwnRound())


def _exercises(evidence: Evidence, causes: Sequence[Cause]) -> Iterator[_Draft]:
    for slot, cause in zip(_SLOTS, causes, strict=False):
        n = evidence.causes[cause]
        reason = wording.why_cause(cause, n, len(evidence.losses))
        yield _Draft(f"{slot}.{cause}", exercise_for(cause, evidence.rating), _USUAL + n / 2, reason)
    if not causes:
        yield _Draft("mixed", MIXED, 2 * _USUAL, wording.WHY_MIXED)


def _opening(evidence: Evidence, ticked: Collection[str]) -> _Draft:
    weight = 1 + evidence.losses_in("opening", "overByMove20") / 2
    held = [repeat for repeat in evidence.repeats if f"repair.{repeat.move.name}" in ticked]
    lines = {f"line.{line.colour}": line for line in evidence.weak_lines}
    held_lines = [key for key in lines if key in ticked]
    if repeats := held or ([] if held_lines else evidence.open_repeats):
        repeat, own = repeats[0], OwnRound(ids=[repeat_id(repeats[0])])
        return _Draft(f"repair.{repeat.move.name}", wording.repair(repeat), weight, wording.why_repair(repeat), own)
    if keys := held_lines or list(lines):
        return _Draft(keys[0], wording.repair_line(lines[keys[0]]), weight, wording.why_line(lines[keys[0]]))
    return _Draft("opening", wording.LOOK_UP, weight, wording.WHY_LOOK_UP)


def _endings(evidence: Evidence) -> _Draft:
    weight = 1 + evidence.losses_in("endgame", "thrownAway") / 2
    return _Draft("endings", endings_for(evidence.rating), weight, wording.why_endings(evidence.rating))
