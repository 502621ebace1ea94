"""How the player loses: their losses, sorted by what decided them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tiltclock._review.cache import Reviewed
from tiltclock._review.defeat import Cause, Defeat

HASTY_S = 3


@dataclass(frozen=True, slots=True)
class Loss:
    game: Reviewed
    defeat: Defeat


def losses_among(games: Sequence[Reviewed]) -> list[Loss]:
    return [Loss(game, defeat) for game in games if game.is_loss and (defeat := game.review.defeat)]


def by_cause(losses: Sequence[Loss]) -> dict[Cause, int]:
    """Commonest first. Each loss has one cause."""
    return dict(Counter(loss.defeat.cause for loss in losses).most_common())


def groups_of(losses: Sequence[Loss]) -> dict[str, list[Loss]]:
    """The losses under each heading: a cause, a detail of one ("hangingPiece/bishop"), or a fact across them all."""
    groups = defaultdict(list)
    for loss in losses:
        for key in _headings(loss.defeat):
            groups[key].append(loss)
    return dict(groups)


def _headings(defeat: Defeat) -> Iterator[str]:
    yield defeat.cause
    if defeat.cause == "hangingPiece" and (slip := defeat.slip) and slip.look:
        reason, hasty = slip.look.reason, slip.spent_s is not None and slip.spent_s < HASTY_S
        yield from (f"hangingPiece/{detail}" for detail in (reason.piece, reason.how, hasty and "hasty") if detail)
    if defeat.was_winning:
        yield "any/winning"
    if defeat.lost_early:
        yield "any/early"
