"""One game on its way through the engine: a quick look at every position, and a closer one where a loss was decided."""

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import positions
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES, QUICK_NODES, Evaluation, Task, evaluate, settled
from tiltclock._records.moves import plies
from tiltclock._records.record import Ending, Record
from tiltclock._review.move import Choice, Look, look_at
from tiltclock._review.thresholds import BLUNDER, LOSING, win_percent

MIN_PLIES = 4  # the shortest mate
_CLOSER_LOOKS = 4  # each can move the turning point, which then needs its own
_UNSEEN = Evaluation(0, nodes=0)


class GameSearch:
    """Position `i` is the one in which ply `i` was played; the last is the final position."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.plies = plies(record.moves)
        self.boards: list[chess.Board] = []
        for board in positions(record):
            if not self.boards and not board.is_valid():  # an impossible position can crash the engine
                raise UnusableGame("unreadable")
            self.boards.append(board.copy(stack=False))
        if _cut_off(record, board):
            raise UnusableGame("cut_off")
        if len(self.plies) < MIN_PLIES:
            raise UnusableGame("too_short")
        self.moves = board.move_stack
        self.found = [*(_UNSEEN for _ in self.plies), settled(board) or _UNSEEN]

    def scan(self, loser: chess.Color | None) -> Task[None]:
        """Last position first: the hash table then carries what happened later back to the moves that led to it."""
        unseen = [index for index in reversed(range(len(self.boards))) if not self.found[index].nodes]
        answers = yield from evaluate([self.boards[index] for index in unseen], QUICK_NODES)
        for index, evaluation in zip(unseen, answers, strict=True):
            self.found[index] = evaluation
        looked: set[int] = set()
        while loser is not None and len(looked) < _CLOSER_LOOKS:
            ply = self.turning_point(loser)
            if ply is None or ply in looked:
                break
            looked.add(ply)
            look = yield from look_at(self.choice(ply), CLOSE_NODES)
            if look.lost >= BLUNDER and look.reason.kind == "none":  # its point may lie further on
                look = yield from look_at(look.choice, DEEP_NODES)
            self.found[ply : ply + 2] = look.before, look.after

    def turning_point(self, colour: chess.Color) -> int | None:
        """The ply of `colour`'s with which it last fell to a lost position. None if it ended level, or never was."""
        alive = [index for index in range(len(self.boards)) if self.chances(index, colour) >= LOSING]
        if not alive or alive[-1] == len(self.moves):
            return None
        # A fall that shows only after the opponent's move was caused by the move before.
        ply = alive[-1] - (self.boards[alive[-1]].turn != colour)
        return ply if ply >= 0 else None

    def chances(self, index: int, colour: chess.Color) -> float:
        return win_percent(self.found[index].cp, colour)

    def choice(self, ply: int) -> Choice:
        return Choice(self.boards[ply].fen(), self.moves[ply])

    def look(self, ply: int) -> Look:
        return Look(self.choice(ply), self.found[ply], self.found[ply + 1])


def _cut_off(record: Record, board: chess.Board) -> bool:
    """Whether the record itself shows that moves are missing."""
    mate_is_missing = record.ending == Ending.MATE and not board.is_checkmate()
    return mate_is_missing or len(record.moves.clocks_cs) > len(board.move_stack) + 1
