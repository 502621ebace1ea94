"""The score with its working, and what would change it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from math import ceil, inf

from tiltclock._sections.calculator.inputs import Week, read_field, read_hours, read_week
from tiltclock._sections.calculator.score import (
    EXPERIENCE_WEIGHTS,
    FOCUS_WEIGHTS,
    GOOD_SCORE,
    HOURS_IN_A_WEEK,
    RATING_CEILING,
    SCALE,
    room_to_improve,
    study_score,
)
from tiltclock._text.numbers import signed
from tiltclock._text.shapes import Table

EXPLANATION = (
    f"Tactics weigh most ({FOCUS_WEIGHTS['tactics']}, against {FOCUS_WEIGHTS['openings']} for openings and "
    f"{FOCUS_WEIGHTS['endgames']} for endgames) because coaches hold that, below about 2000, drilling patterns pays "
    "soonest. Opening study helps once you keep your pieces and can finish a won game.",
    f"Your rating enters as the room left below {RATING_CEILING}, and gently: that term is "
    f"{room_to_improve(800):.2f} at 800 and still {room_to_improve(2000):.2f} at 2000. The experience weight is the "
    "formula’s allowance for your level.",
    f"Above {GOOD_SCORE} is the customary mark of enough structured study to see gains within months. Treat it as a "
    "way to compare weeks and no more: the weights are a coaching rule of thumb that no data backs, the score rises "
    "with hours because it is built to, and it is not rating points.",
)


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: float
    text: str


@dataclass(frozen=True, slots=True)
class Split:
    hours: dict[str, str]  # by focus, for the fields that were left alone
    parts: dict[str, str]  # each focus's score
    total: str | None


@dataclass(frozen=True, slots=True)
class Result:
    score: str
    mark: float
    against_mark: str
    working: Table
    focuses: list[Option]
    changes: list[Option]  # largest gain first
    split: Split


@dataclass(frozen=True, slots=True)
class Calculation:
    problems: dict[str, str]  # by field
    result: Result | None
    explanation: tuple[str, ...] = EXPLANATION


def calculate(fields: Mapping[str, str]) -> Calculation:
    """`fields` has hours, rating, focus and experience as typed, and may have the hours for each focus by its name."""
    week, problems = read_week(fields)
    if week is None:
        return Calculation(problems, None)
    scores = {focus: _score(replace(week, focus=focus)) for focus in FOCUS_WEIGHTS}
    result = Result(
        score=f"{_score(week):.2f}",
        mark=GOOD_SCORE,
        against_mark=_against_mark(week),
        working=_working(week),
        focuses=[Option(focus.capitalize(), score, f"{score:.2f}") for focus, score in scores.items()],
        changes=_changes(week),
        split=_split(week, fields, problems),
    )
    return Calculation(problems, result)


def _score(week: Week) -> float:
    return study_score(**asdict(week))


def _hours(hours: float) -> str:
    return f"{round(hours, 2):g} {'hour' if hours == 1 else 'hours'}"


def _against_mark(week: Week) -> str:
    gap = _score(week) - GOOD_SCORE
    hourly = _score(replace(week, hours=1))
    needed = ceil(10 * GOOD_SCORE / hourly) / 10 if hourly else inf  # rounded up, so that it does reach the mark
    place = f"{abs(gap):.2f} {'above' if gap > 0 else 'short of'}" if round(gap, 2) else "right at"
    if needed > HOURS_IN_A_WEEK:
        return f"That is {place} the mark of {GOOD_SCORE}. At this rating no week is long enough to reach it."
    return f"That is {place} the mark of {GOOD_SCORE}, which takes {_hours(needed)} a week of {week.focus}."


def _working(week: Week) -> Table:
    room = room_to_improve(week.rating)
    steps = [
        (f"Focus: {week.focus}", f"× {FOCUS_WEIGHTS[week.focus]}", FOCUS_WEIGHTS[week.focus]),
        (f"Level: {week.experience}", f"× {EXPERIENCE_WEIGHTS[week.experience]}", EXPERIENCE_WEIGHTS[week.experience]),
        (f"ln({RATING_CEILING} − {week.rating:g})", f"× {room:.2f}", room),
        ("Scale", f"÷ {SCALE}", 1 / SCALE),
    ]
    total = week.hours
    rows = [["Hours a week", f"{week.hours:g}", f"{total:.2f}"]]
    for label, operation, factor in steps:
        total *= factor
        rows.append([label, operation, f"{total:.2f}"])
    return Table("The working, step by step", ["Step", "Value", "So far"], rows)


def _changes(week: Week) -> list[Option]:
    others = {f"Switch to {focus}": replace(week, focus=focus) for focus in FOCUS_WEIGHTS if focus != week.focus}
    if week.hours + 1 <= HOURS_IN_A_WEEK:
        others["One more hour a week"] = replace(week, hours=week.hours + 1)
    levels = list(EXPERIENCE_WEIGHTS)
    for level in levels[levels.index(week.experience) + 1 :][:1]:
        others[f"Reach the {level} level"] = replace(week, experience=level)
    gains = {label: _score(other) - _score(week) for label, other in others.items()}
    return [Option(label, gain, signed(gain, 2)) for label, gain in sorted(gains.items(), key=lambda item: -item[1])]


def _split(week: Week, fields: Mapping[str, str], problems: dict[str, str]) -> Split:
    """Focuses without hours of their own share what is left of the week."""
    typed = {focus: read_field(fields, focus, read_hours, problems) for focus in FOCUS_WEIGHTS if focus in fields}
    given = {focus: hours for focus, hours in typed.items() if hours is not None}
    free = [focus for focus in FOCUS_WEIGHTS if focus not in typed]
    shared = dict.fromkeys(free, max(0, week.hours - sum(given.values())) / max(1, len(free)))
    hours = given | shared
    spent = sum(hours.values())
    if round(spent, 6) > HOURS_IN_A_WEEK:
        problems[max(given, key=lambda focus: given[focus])] = f"Together these pass a week’s {HOURS_IN_A_WEEK} hours."
    scores = {focus: _score(replace(week, hours=spent_on, focus=focus)) for focus, spent_on in hours.items()}
    differs = f" That is {_hours(spent)}, not the {week.hours:g} above." if round(spent - week.hours, 2) else ""
    return Split(
        hours={focus: f"{round(share, 2):g}" for focus, share in shared.items()},
        parts={focus: f"scores {score:.2f}" for focus, score in scores.items()},
        total=None if problems else f"This week scores {sum(scores.values()):.2f}, the sum of its parts.{differs}",
    )
