"""The report's study sections."""

from tiltclock._filters import Selection
from tiltclock._jobs import Job
from tiltclock._study.conversion import conversion
from tiltclock._study.openings import openings


def study_sections(selection: Selection) -> Job[dict[str, object]]:
    return {
        "openings": (yield from openings(selection.games)),
        "conversion": (yield from conversion(selection.games)),
    }
