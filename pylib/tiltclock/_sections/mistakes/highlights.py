"""What the review offers for Summary."""

from collections.abc import Sequence

from tiltclock._board.reviews import Reviewed
from tiltclock._sections.mistakes.kinds import NAMES, kinds
from tiltclock._sections.mistakes.losses import MIN_GAMES_TO_COMPARE, WHERE, losses
from tiltclock._text.shapes import Highlight


def highlights(games: Sequence[Reviewed]) -> list[Highlight]:
    """Everyone loses points to tactics, so only a loss beyond the opponents' has a price: its interval's near end."""
    if len(games) < MIN_GAMES_TO_COMPARE:
        return []
    found = [
        Highlight("fix", f"what you lose {WHERE[loss.area]}", loss.evidence, loss.excess.low, "improve", "points")
        for loss in losses(games).areas
        if loss.finding == "worse"
    ]
    named = kinds(games)
    if named.commonest:
        found.append(Highlight("watch", NAMES[named.commonest].plural, named.conclusion, 0, "improve", "points"))
    return found
