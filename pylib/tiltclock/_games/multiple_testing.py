"""Habits, the clock and the slump share one allowance for false claims. Its size depends on the games."""

from tiltclock._games.recent import controls
from tiltclock._games.table import Games
from tiltclock._stats.intervals import critical_z
from tiltclock._text.numbers import percent

HABIT_CLAIMS, SLUMP_CLAIMS, CLAIMS_PER_CONTROL = 8, 3, 8


def claims_tried(games: Games) -> int:
    """The size of the family. Questions with too few games still count, which errs on the safe side."""
    return HABIT_CLAIMS + SLUMP_CLAIMS + CLAIMS_PER_CONTROL * len(controls(games))


def family_z(games: Games) -> float:
    return critical_z(claims_tried(games))


def how_sure(games: Games) -> str:
    tried = claims_tried(games)
    return (
        f"Habits, the clock and the slump try {tried} claims between them, so each claim’s interval is widened to "
        f"{percent(1 - 0.05 / tried, 2)} (Bonferroni) and allows for games of one session being alike. A claim needs "
        "that interval to exclude zero, and a gap big enough to matter: 5 in 100, or a tenth for times and "
        "move counts. None of this changes the verdict."
    )
