"""How a move came to leave a piece hanging."""

import chess

from tiltclock._reasons.exchange import threat
from tiltclock._reasons.reason import How


def how_hung(before: chess.Board, after: chess.Board, capture: chess.Move) -> How | None:
    """The boards are those either side of the mistake, and `capture` punishes it. None if no cause is plain."""
    player, square = before.turn, capture.to_square
    if before.piece_at(square) != after.piece_at(square):
        return "moved_into_attack"
    if not before.attackers_mask(not player, square) & chess.BB_SQUARES[capture.from_square]:
        return "uncovered"
    if threat(before, square):
        return "ignored_threat"
    if after.attackers_mask(player, square).bit_count() < before.attackers_mask(player, square).bit_count():
        return "lost_defender"
    return None
