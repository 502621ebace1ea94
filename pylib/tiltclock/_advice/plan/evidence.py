"""What a plan is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tiltclock._base.localtime import DAY_S
from tiltclock._board.notation import numbered
from tiltclock._games.recent import RECENT_DAYS
from tiltclock._review.cache import Findings, Reviewed
from tiltclock._review.defeat import Cause
from tiltclock._review.marks import Area
from tiltclock._sections.calculator.ratings import OwnRating
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.defeat_words import RECURRING
from tiltclock._sections.mistakes.defeats import Loss, by_cause, losses_among
from tiltclock._sections.mistakes.repeats import Repeat
from tiltclock._sections.openings.section import Opening


@dataclass(frozen=True)
class Evidence:
    games: Sequence[Reviewed]  # newest first
    findings: Findings
    repeats: Sequence[Repeat] = ()
    weak_lines: Sequence[Opening] = ()  # openings that score clearly badly
    rating: OwnRating | None = None

    @cached_property
    def losses(self) -> list[Loss]:
        return losses_among(self.games)

    @cached_property
    def causes(self) -> dict[Cause, int]:
        """The losses to each cause that can be worked on, commonest first."""
        return {cause: n for cause, n in by_cause(self.losses).items() if CAUSES[cause].headline}

    @property
    def recurring(self) -> list[Cause]:
        return [cause for cause, n in self.causes.items() if n >= RECURRING]

    @property
    def open_repeats(self) -> list[Repeat]:
        """Costliest first, but those that the player still plays before those that have not come up for months."""
        return sorted((repeat for repeat in self.repeats if repeat.status == "open"), key=_is_dormant)

    def lost_in(self, area: Area, slowly: Cause) -> int:
        """The losses that one move in this area decided, or else a slide of that kind."""
        defeats = [loss.defeat for loss in self.losses]
        return sum(defeat.slip.area == area if defeat.slip else defeat.cause == slowly for defeat in defeats)


def _is_dormant(repeat: Repeat) -> bool:
    return bool(repeat.habit.book.selection.local_s[-1] - repeat.habit.last_s > RECENT_DAYS * DAY_S)


def move_of(repeat: Repeat) -> str:
    """5...Nxd5."""
    return numbered(repeat.habit.choice.before(), repeat.habit.choice.played)
