"""What the openings and conversion sections offer for Summary."""

from tiltclock._filters import Selection
from tiltclock._jobs import Job
from tiltclock._present import Highlight
from tiltclock._study.conversion import Conversion, conversion
from tiltclock._study.openings import Opening, Openings, leading, openings, rate_over, titles
from tiltclock._words import percent


def study_highlights(selection: Selection) -> Job[list[Highlight]]:
    lines = yield from openings(selection.games)
    leads = yield from conversion(selection.games)
    return _from_openings(lines) + _from_conversion(leads)


def _from_openings(found: Openings) -> list[Highlight]:
    """One place for the lines to fix and one for those to keep, of those that the player still plays."""
    highlights = []
    for mark in ("fix", "keep"):
        if lines := [line for line in leading(found.lines, mark) if line.worth]:
            evidence = "; ".join(map(_evidence, lines))
            worth = sum(line.worth for line in lines)
            highlights.append(Highlight(mark, titles(lines), f"{evidence}.", worth, "improve", "openings"))
    return highlights


def _evidence(line: Opening) -> str:
    return f"{rate_over(line.score)} against a predicted {percent(line.predicted)}"


def _from_conversion(found: Conversion) -> list[Highlight]:
    if not (found.finding and found.gap and found.own):
        return []
    # Priced at the near end of the interval: a gap that was picked for being large overstates itself.
    worth = 100 * min(abs(found.gap.low), abs(found.gap.high)) * found.own.games / found.games
    if found.finding == "worse":
        return [Highlight("fix", "finishing won games", found.evidence, worth, "improve", "conversion")]
    return [Highlight("keep", "the way you finish games", found.evidence, worth, "improve", "conversion")]
