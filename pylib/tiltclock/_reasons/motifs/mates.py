"""Checkmates, and how long they take."""

from typing import NamedTuple

import chess

from tiltclock._reasons.line import Line

LONGEST_THEME = 5  # Lichess's mateIn5 stands for five moves or more


class Mate(NamedTuple):
    moves: int
    shown: bool  # the line reaches it; otherwise it rests on the engine's word
    back_rank: bool

    @property
    def themes(self) -> list[str]:
        return ["mate", f"mateIn{min(self.moves, LONGEST_THEME)}", *["backRankMate"] * self.back_rank]


def mate_of(line: Line, announced: int | None) -> Mate | None:
    """The attacker's mate: the one that ends the line, or else the one in `announced` moves."""
    if line.moves and line.mates(line.attacker):
        return Mate((len(line) + 1) // 2, True, _is_back_rank(line.boards[-1]))
    return Mate(announced, False, False) if announced and announced > 0 and line.moves else None


def _is_back_rank(board: chess.Board) -> bool:
    """Whether the mated king is checked along its first rank, and only its own men keep it from stepping forward."""
    rank = chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
    king = board.king(board.turn)
    if king is None or not chess.BB_SQUARES[king] & rank or not board.checkers_mask() & rank:
        return False
    ahead = chess.BB_KING_ATTACKS[king] & ~rank
    if ahead & ~board.occupied_co[board.turn]:
        return False
    return not any(board.is_attacked_by(not board.turn, square) for square in chess.scan_forward(ahead))
