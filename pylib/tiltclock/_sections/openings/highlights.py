"""What the openings offer for Summary."""

from tiltclock._sections.openings.section import Openings, leading, titles
from tiltclock._text.shapes import Highlight


def opening_highlights(found: Openings) -> list[Highlight]:
    """For each colour, a line to fix and one to keep, of those that the player still plays."""
    return [
        Highlight(mark, titles([line]), line.evidence, line.worth, "improve", "openings")
        for mark in ("fix", "keep")
        for line in leading(found.lines, mark)
        if line.worth
    ]
