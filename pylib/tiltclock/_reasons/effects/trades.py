"""Even trades that the attacker makes or offers."""

from collections.abc import Iterator

import chess

from tiltclock._board.replay import material_lead
from tiltclock._reasons import wording
from tiltclock._reasons.effects.features import HOME_HALF, has_pair, is_pawn_ending, near_king, rank_for, reach
from tiltclock._reasons.effects.ply import Effect, Ply

STRONG = 8  # squares that a knight or a bishop bears on


def trades(ply: Ply) -> Iterator[Effect]:
    before, line = ply.before, ply.line
    if not ply.is_taken or ply.takes in (None, chess.PAWN) or line.takes_back(ply.index):
        return
    rest = line.at_rest(ply.index + 1)
    board = line.boards[rest]
    if line.lost_since(before, rest) not in (0, 1) or (rest > ply.index + 2 and not is_pawn_ending(board)):
        return
    if is_pawn_ending(board):
        yield ply.effect("pawn_ending", 2.2, told=rest - ply.index)
    elif ply.takes == chess.QUEEN:
        if _is_under_attack(ply):
            yield ply.effect("ends_attack", 1.4, told=2)
        elif ply.index:
            return
        elif material_lead(board, ply.colour) > 0:
            yield ply.effect("trades_ahead", 0.9, told=2)
        else:
            yield ply.effect("trades_queens", 0.55, told=2)
    elif (
        ply.takes == chess.BISHOP
        and ply.man == chess.KNIGHT
        and has_pair(before, not ply.colour)
        and has_pair(board, ply.colour)
    ):
        yield ply.effect("wins_pair", 0.6, told=2)
    elif ply.takes != chess.ROOK and (
        reach(before, ply.landed) >= STRONG or rank_for(not ply.colour, ply.landed) > HOME_HALF
    ):
        yield ply.effect("trades_off", 0.45, told=1, shown=2, man=wording.man_on(before, ply.landed))


def offers(ply: Ply) -> Iterator[Effect]:
    """Of a trade of queens, or of a piece for one of its own kind that is better placed."""
    after = ply.after
    if ply.man in (chess.ROOK, chess.BISHOP, chess.KNIGHT) and not ply.takes and not ply.index:
        for square in after.pieces(ply.man, after.turn) & after.attacks(ply.landed) - ply.before.attacks(ply.start):
            if rank_for(after.turn, square) > HOME_HALF or reach(ply.before, square) >= STRONG:
                yield ply.effect("challenges", 0.6, [square], man=ply.named(square))
    if (
        ply.man == chess.QUEEN
        and not ply.takes
        and not ply.index
        and after.pieces(chess.QUEEN, after.turn) & after.attacks(ply.landed)
    ):
        name = (
            "offers_relief" if _is_under_attack(ply) else "offers_ahead" if material_lead(after, ply.colour) > 0 else ""
        )
        yield ply.effect(name or "offers_queens", 0.9 if name else 0.45)


def _is_under_attack(ply: Ply) -> bool:
    """Whether the other queen is at work near the mover's king."""
    board, king = ply.before, ply.before.king(ply.colour)
    queens = board.pieces(chess.QUEEN, not ply.colour)
    if king is None or not queens:
        return False
    queen = queens.pop()
    bears = board.attacks_mask(queen) & chess.BB_KING_ATTACKS[king]
    return chess.square_distance(queen, king) <= 2 or (bool(bears) and near_king(board, ply.colour) > 1)
