"""What a plan is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tiltclock._base.localtime import DAY_S
from tiltclock._games.recent import RECENT_DAYS
from tiltclock._review.marks import Area
from tiltclock._review.placed import ReviewedGame
from tiltclock._review.turning_point import Cause
from tiltclock._sections.calculator.ratings import OwnRating
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.defeat_words import RECURRING
from tiltclock._sections.mistakes.defeats import by_cause, losses_among
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._sections.openings.section import Opening


@dataclass(frozen=True)
class Evidence:
    games: Sequence[ReviewedGame]  # newest first
    repeats: Sequence[RepeatedMistake] = ()
    weak_lines: Sequence[Opening] = ()  # openings that score clearly badly
    rating: OwnRating | None = None

    @cached_property
    def losses(self) -> list[ReviewedGame]:
        return losses_among(self.games)

    @cached_property
    def causes(self) -> dict[Cause, int]:
        """The losses to each cause that can be worked on, commonest first."""
        return {cause: n for cause, n in by_cause(self.losses).items() if CAUSES[cause].headline}

    @property
    def recurring(self) -> list[Cause]:
        return [cause for cause, n in self.causes.items() if n >= RECURRING]

    @property
    def open_repeats(self) -> list[RepeatedMistake]:
        """Costliest first, but those that the player still plays before those that have not come up for months."""
        return sorted((repeat for repeat in self.repeats if repeat.status == "open"), key=_is_dormant)

    def losses_in(self, area: Area, slowly: Cause) -> int:
        """The losses that one move in this area decided, or else a slide of that kind."""
        defeats = [loss.defeat for loss in self.losses if loss.defeat]
        return sum(defeat.blunder.area == area if defeat.blunder else defeat.cause == slowly for defeat in defeats)


def _is_dormant(repeat: RepeatedMistake) -> bool:
    return bool(repeat.book.selection.local_s[-1] - repeat.last_s > RECENT_DAYS * DAY_S)
