"""A line of play, with the board at every step."""

from collections.abc import Sequence
from typing import NamedTuple

import chess

from tiltclock._board.replay import material_lead
from tiltclock._reasons.reason import Swing
from tiltclock._reasons.static_exchange import victim


class Line:
    """`moves[i]` is played on `boards[i]`. The attacker moves first, so has the even indices."""

    def __init__(self, board: chess.Board, moves: Sequence[chess.Move]) -> None:
        """The line ends before its first illegal move."""
        self.attacker = board.turn
        self.base = board  # where material is counted from
        self.owed: chess.Square | None = None  # where the move before it took something
        self.boards = [board.copy(stack=False)]
        self.moves: list[chess.Move] = []
        self.victims: list[chess.Square | None] = []
        for move in moves:
            if not self.boards[-1].is_legal(move):
                break
            self.push(move)

    def __len__(self) -> int:
        return len(self.moves)

    def since(self, plies: int) -> "Line":
        """A copy without the first moves."""
        rest = Line(self.boards[plies], ())
        rest.base, rest.owed = self.base, self._taker(plies - 1)
        rest.boards, rest.moves, rest.victims = self.boards[plies:], self.moves[plies:], self.victims[plies:]
        return rest

    def push(self, move: chess.Move) -> None:
        board = self.boards[-1].copy(stack=False)
        self.victims.append(victim(board, move))
        board.push(move)
        self.moves.append(move)
        self.boards.append(board)

    def attacks(self) -> range:
        """The indices of the attacker's moves."""
        return range(0, len(self), 2)

    def takes(self, index: int) -> chess.PieceType | None:
        square = self.victims[index]
        return None if square is None else self.boards[index].piece_type_at(square)

    def retakes(self, index: int) -> bool:
        """Whether there is a move at this index, and it takes the man that has just moved."""
        return 0 < index < len(self) and self.victims[index] == self.moves[index - 1].to_square

    def takes_back(self, index: int) -> bool:
        """Whether the move at this index takes a man that has just taken something."""
        return self.victims[index] is not None and self.victims[index] == self._taker(index - 1)

    def _taker(self, index: int) -> chess.Square | None:
        return self.owed if index < 0 else None if self.victims[index] is None else self.moves[index].to_square

    def fate(self, at: int, square: chess.Square, within: int) -> int | None:
        """The index of the move that takes the man on `square` of `boards[at]`, wherever it goes `within` plies."""
        for index in range(at, min(at + within, len(self))):
            if self.victims[index] == square:
                return index
            if self.moves[index].from_square == square:
                square = self.moves[index].to_square
        return None

    def mates(self, colour: chess.Color) -> bool:
        """Whether the line ends with `colour` giving mate."""
        return self.boards[-1].turn != colour and self.boards[-1].is_checkmate()

    def san(self, plies: int, start: int = 0) -> str:
        """The first moves, as written: Rxe8+ Kxe8 Nc7+."""
        return " ".join(self.boards[at].san(self.moves[at]) for at in range(start, min(plies, len(self))))

    def moves_by(self, colour: chess.Color, plies: int) -> range:
        """The indices of one side's moves among the first `plies`."""
        return range(colour != self.attacker, min(plies, len(self)), 2)

    def checks_by(self, colour: chess.Color, plies: int) -> list[int]:
        return [index for index in self.moves_by(colour, plies) if self.boards[index + 1].is_check()]

    def mover(self, index: int) -> chess.PieceType | None:
        return self.boards[index].piece_type_at(self.moves[index].from_square)

    def lost_since(self, start: chess.Board, plies: int) -> int:
        """The pawns' worth that the defender has lost after so many plies, net."""
        return material_lead(self.boards[plies], self.attacker) - material_lead(start, self.attacker)

    def won(self, plies: int) -> int:
        """The pawns' worth that the attacker has won since `base`, net, once any exchange under way is over."""
        return self.lost_since(self.base, self.at_rest(plies))

    def at_rest(self, plies: int) -> int:
        """`plies`, or as many more as finish an exchange that is under way."""
        plies = min(plies, len(self))
        while self.retakes(plies):
            plies += 1
        return plies

    def gone_quiet(self, plies: int) -> int:
        """`plies`, or as many more as finish a run of captures anywhere, and any checks that put them off."""
        while plies < len(self):
            wait = 1 if self.boards[plies].is_check() else 2 if self.boards[plies + 1].is_check() else 0
            if not any(map(self.takes, range(plies, min(len(self), plies + wait + 1)))):
                break
            plies += 1
        return min(plies, len(self))


def _queening(moves: Sequence[chess.Move]) -> list[chess.Move]:
    """Where the new piece is taken at once, an engine may promote to any. After the mistake it becomes a queen."""
    return [
        chess.Move(move.from_square, move.to_square, chess.QUEEN)
        if index and move.promotion and [each.to_square for each in moves[index + 1 : index + 2]] == [move.to_square]
        else move
        for index, move in enumerate(moves)
    ]


class Variation(NamedTuple):
    """A line from the position before the mistake that leaves the engine's own, perhaps by a pass."""

    moves: tuple[chess.Move, ...]
    pawns: float  # the evaluation, for the player


class MoveLines(NamedTuple):
    """A mistake, with the best play after it and instead of it. Either line may be empty."""

    before: chess.Board  # with the game's moves on its stack, where they are known
    whole: Line  # the mistake, and then `reply`
    reply: Line
    instead: Line
    swing: Swing | None
    variations: Sequence[Variation]

    @classmethod
    def of(
        cls,
        board: chess.Board,
        whole: Sequence[chess.Move],
        better: Sequence[chess.Move],
        swing: Swing | None = None,
        variations: Sequence[Variation] = (),
    ) -> "MoveLines":
        line = Line(board, _queening(whole))
        instead = Line(board, better if better[:1] != whole[:1] else ())
        asked = [each._replace(moves=tuple(_queening(each.moves))) for each in variations]
        return cls(board, line, line.since(1), instead, swing, asked)

    def along(self, variation: Variation) -> "MoveLines":
        """With a variation that begins with the mistake in place of the engine's line."""
        line = Line(self.before, variation.moves)
        return self._replace(whole=line, reply=line.since(1))

    @property
    def played(self) -> chess.Move:
        return self.whole.moves[0]

    @property
    def after(self) -> chess.Board:
        return self.reply.boards[0]

    @property
    def player(self) -> chess.Color:
        return self.before.turn

    def sides(self, *, missed: bool) -> tuple[Line, Line]:
        """The line that shows what was allowed, or missed, and then the other."""
        return (self.instead, self.reply) if missed else (self.reply, self.instead)
