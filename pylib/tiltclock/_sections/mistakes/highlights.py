"""What the review offers for Summary."""

from collections.abc import Sequence

from tiltclock._board.reviews import Reviewed
from tiltclock._sections.mistakes.kinds import NAMES, kinds
from tiltclock._sections.mistakes.losses import WHERE, losses
from tiltclock._stats.evidence import MIN_GAMES, worth
from tiltclock._text.shapes import Highlight


def mistake_highlights(games: Sequence[Reviewed]) -> list[Highlight]:
    """Everyone loses points to tactics, so only a loss beyond the opponents' has a price. 100 win% is a game."""
    if len(games) < MIN_GAMES:
        return []
    found = [
        Highlight(
            "fix", f"what you lose {WHERE[loss.area]}", loss.claim.evidence, worth(gap, 0.01), "improve", "points"
        )
        for loss in losses(games).areas
        if loss.claim.direction > 0 and (gap := loss.claim.gap)
    ]
    named = kinds(games)
    if named.commonest:
        found.append(Highlight("watch", NAMES[named.commonest].plural, named.claim.answer, 0, "improve", "points"))
    return found
