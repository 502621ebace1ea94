"""What is not a tactic. Each detector names a change that one line shows on the board and the other does not."""

from collections.abc import Callable
from functools import partial

from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.positional import endings, king, pieces
from tiltclock._reasons.reason import Reason

Detector = Callable[[MoveLines], Reason | None]

# Each can decide a game, so comes before the loss of a pawn that is too small for the engine's verdict.
WEIGHTY: tuple[Detector, ...] = (
    endings.pawn_ending,
    endings.opposition,
    king.sacrifice,
    king.attack_traded,
    partial(endings.passed_pawn, missed=False),
    king.shelter_opened,
    partial(king.attack, missed=False),
    partial(endings.passed_pawn, missed=True),
    partial(king.attack, missed=True),
    king.pressure,
)
SLIGHT: tuple[Detector, ...] = (
    pieces.pin,
    king.castling_lost,
    endings.queens_traded,
    endings.king_let_in,
    pieces.rook_let_in,
    pieces.pawns_broken,
    pieces.driven_back,
)


def first_of(detectors: tuple[Detector, ...], lines: MoveLines) -> Reason | None:
    return next(filter(None, (detector(lines) for detector in detectors)), None)
