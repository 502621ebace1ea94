"""What the openings and conversion sections offer for Summary."""

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._sections.conversion.highlights import conversion_highlights
from tiltclock._sections.conversion.section import conversion
from tiltclock._sections.openings.highlights import opening_highlights
from tiltclock._sections.openings.section import openings
from tiltclock._text.shapes import Highlight


def study_highlights(selection: Selection) -> Job[list[Highlight]]:
    lines = yield from openings(selection.games)
    leads = yield from conversion(selection.games)
    return opening_highlights(lines) + conversion_highlights(leads)
