"""What is not a tactic. Each detector names a change that one line shows on the board and the other does not."""

from collections.abc import Callable
from functools import partial

from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.positional import endings, faults, king, pieces, replies, threats, trades
from tiltclock._reasons.reason import Reason

Detector = Callable[[MoveLines], Reason | None]

# Each can decide a game, so comes before the loss of a pawn that is too small for the engine's verdict.
WEIGHTY: tuple[Detector, ...] = (
    partial(threats.piece_taken, missed=False),
    endings.pawn_ending,
    endings.opposition,
    faults.promoted_too_soon,
    king.sacrifice,
    faults.file_opened,
    partial(threats.pinned_attacked, missed=False),
    partial(threats.double_attack, missed=False),
    king.attack_traded,
    partial(endings.passed_pawn, missed=False),
    king.shelter_opened,
    partial(king.attack, missed=False),
    partial(endings.passed_pawn, missed=True),
    partial(king.attack, missed=True),
    partial(threats.piece_taken, missed=True),
    partial(threats.pinned_attacked, missed=True),
    partial(threats.double_attack, missed=True),
    endings.passer_lost,
    king.pawn_storm,
    king.pressure,
)
SLIGHT: tuple[Detector, ...] = (
    pieces.pin,
    king.castling_lost,
    king.castled_into_attack,
    king.king_walked,
    trades.queens_traded,
    endings.king_let_in,
    pieces.rook_let_in,
    pieces.pawns_broken,
    partial(threats.chased, missed=False),
    pieces.driven_back,
    pieces.piece_let_in,
    threats.pawn_left,
    replies.pawn_hunted,
    replies.pawn_taken,
    faults.wrong_order,
    partial(threats.chased, missed=True),
    trades.traded_behind,
    trades.bishop_pair,
)
# These are true of many moves, so give way to a forcing move that was missed, if that is the larger part of the fall.
FORCING: tuple[Detector, ...] = (king.mate_threatened, replies.tempo, replies.king_driven, trades.pressure_released)
# The same, and they cannot explain a large fall.
QUIET: tuple[Detector, ...] = (
    faults.pawn_blocked,
    faults.shelter_loosened,
    replies.harmful_trade,
    replies.outpost,
    replies.pawn_break,
    faults.retreat,
)


def first_of(detectors: tuple[Detector, ...], lines: MoveLines) -> Reason | None:
    return next(filter(None, (detector(lines) for detector in detectors)), None)
