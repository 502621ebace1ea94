"""What leads and deficits offer for Summary."""

from tiltclock._sections.conversion.section import Conversion
from tiltclock._text.shapes import Highlight


def conversion_highlights(found: Conversion) -> list[Highlight]:
    if not (found.finding and found.gap and found.own):
        return []
    # Priced at the near end of the interval: a gap that was picked for being large overstates itself.
    worth = 100 * min(abs(found.gap.low), abs(found.gap.high)) * found.own.games / found.games
    if found.finding == "worse":
        return [Highlight("fix", "finishing won games", found.evidence, worth, "improve", "conversion")]
    return [Highlight("keep", "the way you finish games", found.evidence, worth, "improve", "conversion")]
