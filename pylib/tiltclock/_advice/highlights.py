"""The three most useful things about this player."""

from collections.abc import Sequence

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._sections.clock.advice import clock_highlights
from tiltclock._sections.habits.section import habit_highlights
from tiltclock._sections.slump.section import Slump, slump_highlights
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._text.shapes import Highlight

PLACES = 3
_STUDY = ("openings", "conversion")  # the anchors of what needs games replayed
_MOST_OF_STUDY = 2
_KINDS = ("fix", "watch", "keep", "know")


def candidates_from_results(selection: Selection, verdict: VerdictReport, slump: Slump | None) -> Job[list[Highlight]]:
    """Those that need no game replayed. Openings and conversion add theirs before `rank`."""
    after_losses = verdict.views["losses"].finding
    return [
        *habit_highlights(selection, -after_losses.gap if after_losses else 0.0),
        *slump_highlights(selection, slump),
        *(yield from clock_highlights(selection)),
    ]


def rank(candidates: Sequence[Highlight]) -> list[Highlight]:
    """A habit or the clock to fix leads, then what has most at stake. Among equals, what can be acted on."""
    ranked = sorted(candidates, key=lambda c: (c.kind != "fix" or c.anchor in _STUDY, -c.worth, _KINDS.index(c.kind)))
    surplus = [candidate for candidate in ranked if candidate.anchor in _STUDY][_MOST_OF_STUDY:]
    return [candidate for candidate in ranked if candidate not in surplus][:PLACES]
