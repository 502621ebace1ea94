"""What the openings and conversion sections offer for Summary."""

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._sections.conversion.section import Conversion, conversion
from tiltclock._sections.openings.section import Openings, leading, openings, titles
from tiltclock._text.shapes import Highlight


def study_highlights(selection: Selection) -> Job[list[Highlight]]:
    lines = yield from openings(selection.games)
    leads = yield from conversion(selection.games)
    return _from_openings(lines) + _from_conversion(leads)


def _from_openings(found: Openings) -> list[Highlight]:
    """For each colour, a line to fix and one to keep, of those that the player still plays."""
    return [
        Highlight(mark, titles([line]), line.evidence, line.worth, "improve", "openings")
        for mark in ("fix", "keep")
        for line in leading(found.lines, mark)
        if line.worth
    ]


def _from_conversion(found: Conversion) -> list[Highlight]:
    if not (found.finding and found.gap and found.own):
        return []
    # Priced at the near end of the interval: a gap that was picked for being large overstates itself.
    worth = 100 * min(abs(found.gap.low), abs(found.gap.high)) * found.own.games / found.games
    if found.finding == "worse":
        return [Highlight("fix", "finishing won games", found.evidence, worth, "improve", "conversion")]
    return [Highlight("keep", "the way you finish games", found.evidence, worth, "improve", "conversion")]
