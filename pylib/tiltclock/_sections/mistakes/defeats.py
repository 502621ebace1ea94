"""How the player loses: their losses, sorted by what decided them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tiltclock._review.marks import MarkedMove
from tiltclock._review.placed import ReviewedGame
from tiltclock._review.turning_point import Cause, Defeat

HASTY_S = 3


def losses_among(games: Sequence[ReviewedGame]) -> list[ReviewedGame]:
    return [game for game in games if game.defeat]


def by_cause(games: Sequence[ReviewedGame]) -> dict[Cause, int]:
    """Commonest first. Each loss has one cause."""
    return dict(Counter(game.defeat.cause for game in games if game.defeat).most_common())


def groups_of(games: Sequence[ReviewedGame]) -> dict[str, list[ReviewedGame]]:
    """The losses under each heading: a cause, a detail of one ("hangingPiece/bishop"), or a fact across them all."""
    groups = defaultdict(list)
    for game in games:
        for key in headings_of(game.defeat) if game.defeat else ():
            groups[key].append(game)
    return dict(groups)


def deciding_blunders(games: Sequence[ReviewedGame]) -> list[tuple[ReviewedGame, MarkedMove]]:
    return [(game, game.defeat.blunder) for game in games if game.defeat and game.defeat.blunder]


def headings_of(defeat: Defeat) -> Iterator[str]:
    yield defeat.cause
    if defeat.cause == "hangingPiece" and (blunder := defeat.blunder):
        gist, hasty = blunder.evaluation.gist, blunder.spent_s is not None and blunder.spent_s < HASTY_S
        yield from (f"hangingPiece/{detail}" for detail in (gist.piece, gist.how, hasty and "hasty") if detail)
    if defeat.was_winning:
        yield "any/winning"
    if defeat.was_over_early:
        yield "any/early"
