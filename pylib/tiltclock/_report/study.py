"""The report's study sections."""

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._sections.conversion.section import conversion
from tiltclock._sections.openings.section import openings


def study_sections(selection: Selection) -> Job[dict[str, object]]:
    return {
        "openings": (yield from openings(selection.games)),
        "conversion": (yield from conversion(selection.games)),
    }
