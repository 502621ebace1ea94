"""One page for a coach or a fridge door: three weaknesses, four weeks of homework and a target, answers apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from tiltclock._advice.plan.evidence import Evidence
from tiltclock._advice.plan.remedies import MIXED, Exercise, endings_for, exercise_for
from tiltclock._advice.plan.weaknesses import Weakness
from tiltclock._advice.plan.week import Plan
from tiltclock._advice.plan.wording import why_cause
from tiltclock._advice.practice.lesson import lesson
from tiltclock._base.errors import InputError
from tiltclock._base.localtime import DAY_S
from tiltclock._board.replay import Colour
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._text.numbers import count, listing
from tiltclock._text.shapes import Frame
from tiltclock._text.times import date_of

WEEKS = 4
TARGET_LOSSES = 40


@dataclass(frozen=True, slots=True)
class HandoutPosition:
    title: str
    evidence: str
    frame: Frame
    colour: Colour
    description: str
    prompt: str
    answer: str  # nothing else on the page gives it away


@dataclass(frozen=True, slots=True)
class Homework:
    title: str
    tasks: list[tuple[str, str | None]]  # each with its address


@dataclass(frozen=True, slots=True)
class Handout:
    basis: str
    positions: list[HandoutPosition]
    pace: str
    weeks: list[Homework]
    target: str


def handout(evidence: Evidence, found: Sequence[Weakness], week: Plan, today: date) -> Handout:
    if not found:
        why = "The scan has found no mistake to print yet." if evidence.games else "Scan your games first."
        raise InputError(f"The page needs your own positions. {why}", "no_positions")
    start_s = datetime.combine(today, time(), UTC).timestamp()
    starts = [date_of(start_s + 7 * DAY_S * n) for n in range(WEEKS + 1)]
    tasks = [_tasks(evidence, found, n) for n in range(WEEKS)]
    return Handout(
        basis=_basis(evidence),
        positions=[_position(evidence, weakness) for weakness in found],
        pace=f"Homework: {count(week.minutes, 'minute')} a day, {sum(task.days for task in week.tasks)} days a week",
        weeks=[Homework(f"Week {n + 1}, from {starts[n]}", [*tasks[n]]) for n in range(WEEKS)],
        target=_target(evidence, found, starts[-1]),
    )


def _basis(evidence: Evidence) -> str:
    games, own = evidence.games, evidence.rating
    scanned = f"From {count(len(games), 'scanned game')}, to {date_of(games[0].local_s)}." if games else ""
    return f"{scanned} Your {own.pool} rating is {own.rating}.".strip() if own else scanned


def _position(evidence: Evidence, weakness: Weakness) -> HandoutPosition:
    shown, of = lesson(weakness.mistake), weakness.of
    if isinstance(of, RepeatedMistake):
        title, seen = f"You keep playing {shown.move}.", shown.history
    elif of is None:
        title, seen = "A costly move.", f"{shown.where}."
    elif of in evidence.recurring:
        title, seen = CAUSES[of].headline, f"That decided {evidence.causes[of]:,} of {len(evidence.losses):,} losses."
    else:
        title, seen = "Also worth a look.", why_cause(of, evidence.causes[of], len(evidence.losses))
    answer = f"{shown.answer} Why not {shown.move}? {shown.why}"
    return HandoutPosition(title, seen, shown.start, shown.colour, shown.description, shown.prompt.text, answer)


def _tasks(evidence: Evidence, found: Sequence[Weakness], week: int) -> list[Exercise]:
    """A week for each weakness. The others go over them all."""
    if week >= len(found):
        last = Exercise("Check the target, and open Progress on the Improve tab") if week == WEEKS - 1 else MIXED
        return [Exercise("Solve every position again, from memory"), endings_for(evidence.rating), last]
    of, solve = found[week].of, Exercise(f"Solve position {week + 1}, then do each day’s practice on the Improve tab")
    if isinstance(of, RepeatedMistake):
        learn = Exercise("Learn the better move, and the three that follow it")
        return [solve, learn, Exercise("After each game, look up where you left what you knew")]
    if of is None:
        return [solve, MIXED, Exercise("After each loss, find the move that decided it")]
    return [solve, exercise_for(of, evidence.rating), Exercise(CAUSES[of].advice.removesuffix("."))]


def _target(evidence: Evidence, found: Sequence[Weakness], by: str) -> str:
    """A third fewer losses to the first weakness. It is something to aim at, not a forecast."""
    aims = []
    lead = next((each.of for each in found if isinstance(each.of, str) and each.of in evidence.recurring), None)
    if lead and (now := round(TARGET_LOSSES * evidence.causes[lead] / len(evidence.losses))):
        number, goal = 1 + [each.of for each in found].index(lead), 2 * now // 3
        most = f"at most {goal}" if goal else "none"
        aims.append(f"weakness {number} decides {most} of your next {TARGET_LOSSES} losses ({now} at your recent rate)")
    aims += [
        f"you never play {each.of.move.name} there again" for each in found if isinstance(each.of, RepeatedMistake)
    ]
    return f"By {by}: {listing(aims) or 'you solve every position here at sight'}."
