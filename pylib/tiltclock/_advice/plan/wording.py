"""The sentences of the week's checklist."""

from tiltclock._advice.plan.remedies import REMEDIES, Exercise
from tiltclock._review.turning_point import Cause
from tiltclock._sections.calculator.ratings import OwnRating
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.repeat_words import leading_to
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._sections.openings.section import Opening, titles
from tiltclock._text.numbers import count

TOO_LITTLE = "A plan needs at least half an hour a week."
METHOD = (
    "Each task gets a day, and the spare days go where you lose most games. Ticks clear on Monday. "
    "This is a coach’s rule of thumb: nothing proves that it is the fastest way to improve."
)

OWN_KIND = Exercise("Replay the moves that decided your losses")
OWN_ANY = Exercise("Replay your own mistakes")
WHY_OWN = "Your own positions come first: they are the ones that you reach."
WHY_MIXED = "For most players, spotting patterns pays soonest."
LOOK_UP = Exercise("After each game, look up your first unsure move")
WHY_LOOK_UP = "No opening move or line of yours has been found to need repair."


def headline(lead: Cause | None) -> str:
    return REMEDIES[lead].aim if lead else "Start with tactics."


def pace(minutes: int, days: int) -> str:
    time = count(minutes, "minute")
    return f"Your hours make {time} a day." if days == 7 else f"Your hours make {days} days of {time}."


def general(scanned: int) -> str:
    if scanned:
        return "A general plan: no one way of losing stands out yet."
    return "A general plan, until your games are scanned."


def why_cause(cause: Cause, decided: int, losses: int) -> str:
    return f"{CAUSES[cause].label}: {decided:,} of {count(losses, 'scanned loss', 'scanned losses')}."


def repair(repeat: RepeatedMistake) -> Exercise:
    return Exercise(f"Repair {repeat.move.name}, played {repeat.games:,} times")


def why_repair(repeat: RepeatedMistake) -> str:
    return f"{leading_to(repeat)}, you have played {repeat.move.name} in {repeat.games:,} games. There is better."


def repair_line(line: Opening) -> Exercise:
    return Exercise(f"Repair {titles([line])}", line.link.url)


def why_line(line: Opening) -> str:
    return f"{titles([line])}: {line.evidence}"


def why_endings(rating: OwnRating | None) -> str:
    if rating is None:
        return "These games have no rating, so the endings are those that suit most players."
    return f"The endings suit your {rating.pool} rating of {rating.rating}."
