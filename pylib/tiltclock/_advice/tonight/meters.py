"""How much of each part of a limit is left."""

from dataclasses import dataclass
from math import ceil

from tiltclock._advice.tonight.limit import Part
from tiltclock._games.selection import Selection

_MOST_MINUTES = 120  # longer times are given in hours


@dataclass(frozen=True, slots=True)
class Meter:
    label: str
    figure: str  # "2", "45 min"
    note: str  # follows the figure: "left of 5"
    left: int  # 0 exactly when this part says Stop
    size: int  # what was left as the session began
    counts_games: bool


def meter(part: Part, played: Selection, upcoming: Selection) -> Meter:
    """`played` is the session so far. A part that one of its games began past stays spent."""
    is_spent = bool(part.reached(upcoming)[0] or (len(played.games) and part.reached(played).any()))
    if not (allowance := part.allowance):
        label = part.rule[0].upper() + part.rule[1:]
        return Meter(label, "Stop" if is_spent else "Not now", "", int(not is_spent), 1, counts_games=False)
    left, at_first = (
        ceil(allowance.most - allowance.used(at)[0]) for at in (upcoming, played if len(played.games) else upcoming)
    )
    left, written = 0 if is_spent else left, _minutes if allowance.in_minutes else str
    note = f"until {allowance.until}" if allowance.until else f"left of {written(allowance.most)}"
    return Meter(allowance.label, written(left), note, left, max(at_first, left, 1), not allowance.in_minutes)


def _minutes(minutes: int) -> str:
    """45 min, 3 h or 3 h 20."""
    if minutes <= _MOST_MINUTES:
        return f"{minutes} min"
    return "{} h {:02}".format(*divmod(minutes, 60)).removesuffix(" 00")
