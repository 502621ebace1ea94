"""One game on its way through the engine: a cheap look at every position, then a deep one at each suspected mistake."""

from collections.abc import Sequence

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._board.engine import (
    CHEAP_NODES,
    DEEP_NODES,
    MISTAKE,
    Evaluation,
    Output,
    Search,
    read_output,
    settled,
    win_percent,
)
from tiltclock._board.phases import Phase, phase_of
from tiltclock._board.replay import positions
from tiltclock._records.moves import plies
from tiltclock._records.record import Ending, Record

MIN_PLIES = 4  # the shortest mate


class GameSearch:
    """Position `i` is the one in which ply `i` was played; the last is the final position."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.plies = plies(record.moves)
        self.fens: list[str] = []
        self.phases: list[Phase] = []
        for board in positions(record):
            if not self.fens and not board.is_valid():  # an impossible position can crash the engine
                raise UnusableGame("unreadable")
            self.fens.append(board.fen())
            self.phases.append(max([phase_of(board), *self.phases[-1:]]))
        if _cut_off(record, board):
            raise UnusableGame("cut_off")
        if len(self.plies) < MIN_PLIES:
            raise UnusableGame("too_short")
        self.moves = board.move_stack
        self.exported = [None, *(ply.eval_cp for ply in self.plies)]
        self.found: list[Evaluation | None] = [*(None for _ in self.plies), settled(board)]

    def searches(self) -> list[Search]:
        """What to search next; nothing once the game is done."""
        return [Search(self.fens[index], nodes) for index, nodes in self._wanted()]

    def accept(self, outputs: Sequence[Output]) -> None:
        """Take the engine's answers to `searches`."""
        for (index, nodes), output in zip(self._wanted(), outputs, strict=True):
            self.found[index] = read_output(Search(self.fens[index], nodes), output)

    def mover(self, index: int) -> chess.Color:
        return self.fens[index].split()[1] == "w"

    def cp(self, index: int) -> int:
        """An export's own evaluation comes from a longer search than ours, so it stands."""
        exported = self.exported[index]
        return self.evaluation(index).cp if exported is None else exported

    def evaluation(self, index: int) -> Evaluation:
        return self.found[index] or Evaluation(0, nodes=0)

    def drop(self, index: int) -> float:
        """The win% that the mover had before a ply and not after it."""
        mover = self.mover(index)
        return win_percent(self.cp(index), mover) - win_percent(self.cp(index + 1), mover)

    def _wanted(self) -> list[tuple[int, int]]:
        """Last position first: the hash table then carries what happened later back to the moves that led to it.

        A deep look can cast suspicion on the move next to it, so there may be several deep rounds.
        """
        backwards = range(len(self.fens) - 1, -1, -1)
        if unseen := [index for index in backwards if self.found[index] is None and self.exported[index] is None]:
            return [(index, CHEAP_NODES) for index in unseen]
        return [(index, DEEP_NODES) for index in backwards if not self._is_deep(index) and self._in_doubt(index)]

    def _is_deep(self, index: int) -> bool:
        return self.evaluation(index).nodes >= DEEP_NODES

    def _in_doubt(self, index: int) -> bool:
        """A position next to a suspected mistake, or one that a deep look at the next shows to be misjudged."""
        if index > 0 and self.drop(index - 1) >= MISTAKE:
            return True
        if index == len(self.moves):
            return False
        return self.drop(index) >= MISTAKE or (self.drop(index) <= -MISTAKE and self._is_deep(index + 1))


def _cut_off(record: Record, board: chess.Board) -> bool:
    """Whether the record itself shows that moves are missing."""
    mate_is_missing = record.ending == Ending.MATE and not board.is_checkmate()
    return mate_is_missing or len(record.moves.clocks_cs) > len(board.move_stack) + 1
