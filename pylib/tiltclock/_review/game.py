"""One game on its way through the engine: a look at every position, and a closer one where it was decided."""

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import positions
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES, QUICK_NODES, Evaluation, Task, evaluate_line
from tiltclock._records.record import Record
from tiltclock._review.move import MoveEvaluation, PlayedMove, evaluate_move
from tiltclock._review.thresholds import is_losing

_CLOSER_LOOKS = 4  # each can move the turning point, which then needs its own
_UNSEEN = Evaluation(0, nodes=0)


class EvaluatedGame:
    """Position `i` is the one in which ply `i` was played; the last is the final position.

    It holds every board, so it is short-lived: `review_of` makes what is kept.
    """

    def __init__(self, record: Record) -> None:
        """Raises UnusableGame for an illegal move, or an impossible position, which can crash the engine."""
        self.record = record
        self.boards: list[chess.Board] = []
        for board in positions(record):
            if not self.boards and not board.is_valid():
                raise UnusableGame("unreadable")
            self.boards.append(board.copy(stack=False))
        self.moves = board.move_stack
        self.evaluations = [_UNSEEN] * len(self.boards)
        self.deep: dict[int, MoveEvaluation] = {}  # by ply: later looks, which stand over `evaluations`
        self.second_lines: dict[int, Evaluation] = {}  # by position, where one is known
        self.variations: dict[int, tuple[Evaluation, ...]] = {}  # by ply, for a mistake that has had no deep look

    @property
    def loser(self) -> chess.Color | None:
        return None if self.record.white_score == 0.5 else self.record.white_score == 0

    def scan(self, *, find_turning_point: bool) -> Task[None]:
        """Whatever the scan does not yet know.

        The last position goes first: the hash table then carries what happened later back to the moves before it.
        """
        wanted = {at for at, known in enumerate(self.evaluations) if known.nodes < QUICK_NODES}
        for at, found in (yield from evaluate_line(self.boards[0], self.moves, wanted, QUICK_NODES)).items():
            self.evaluations[at] = found
        while find_turning_point and (ply := self.next_closer_look()) is not None:
            closer = yield from evaluate_move(self.played(ply), CLOSE_NODES)
            if not closer.is_deep and closer.mark == "blunder" and closer.reason.kind in ("none", "activity"):
                closer = yield from evaluate_move(closer.move, DEEP_NODES)  # its point may lie further on
            self.evaluations[ply : ply + 2] = closer.before, closer.after

    def next_closer_look(self) -> int | None:
        """The ply that decided the game, unless it has had its closer look or too many others have."""
        if (ply := self.deciding_ply()) is None:
            return None
        looked = [at for at in range(ply % 2, len(self.moves), 2) if self.nodes_at(at) > QUICK_NODES]
        return None if ply in looked or len(looked) >= _CLOSER_LOOKS else ply

    def deciding_ply(self) -> int | None:
        """The ply with which the loser last fell to a losing position. None if they ended level, or never were."""
        if self.loser is None:
            return None
        held = [at for at, cp in enumerate(self.centipawns()) if not is_losing(cp, self.loser)]
        if not held or held[-1] == len(self.moves):
            return None
        # A fall that shows only after the opponent's move was caused by the move before.
        ply = held[-1] - (self.boards[held[-1]].turn != self.loser)
        return ply if ply >= 0 else None

    def centipawns(self) -> list[int]:
        """Of each position, by the deepest look at it."""
        values = [evaluation.cp for evaluation in self.evaluations]
        for ply, deep in sorted(self.deep.items()):
            values[ply : ply + 2] = deep.before.cp, deep.after.cp
        return values

    def around(self, ply: int) -> tuple[Evaluation, Evaluation]:
        """Before a move and after it. A deep look at its neighbour is no part of it: a gap in depth is no mistake."""
        deep = self.deep.get(ply)
        return (deep.before, deep.after) if deep else (self.evaluations[ply], self.evaluations[ply + 1])

    def nodes_at(self, ply: int) -> int:
        return min(evaluation.nodes for evaluation in self.around(ply))

    def takes_back(self, ply: int) -> bool:
        """Whether a move lands on the square of the capture before it."""
        is_same_square = ply > 0 and self.moves[ply].to_square == self.moves[ply - 1].to_square
        return is_same_square and self.boards[ply - 1].is_capture(self.moves[ply - 1])

    def played(self, ply: int) -> PlayedMove:
        previous = self.moves[ply - 1] if ply else None
        return PlayedMove(self.boards[ply].fen(), self.moves[ply], previous, self.record, ply)

    def move_evaluation(self, ply: int) -> MoveEvaluation:
        return self.deep.get(ply) or MoveEvaluation(self.played(ply), *self.around(ply), self.variations.get(ply, ()))

    def with_history(self) -> list[chess.Board]:
        """Every position, with the moves on its stack that could lead to a repetition."""
        board = self.boards[0].copy()
        boards = [board.copy()]
        for move in self.moves:
            board.push(move)
            boards.append(board.copy(stack=board.halfmove_clock))
        return boards
