"""The mark of each move in a game, and the circumstances of the bad ones."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import chess

from tiltclock._board.opening_names import plies_in_book
from tiltclock._board.phases import Phase, phases_of
from tiltclock._engine.search import is_best, mate_in, moves_of
from tiltclock._games.clocks import TROUBLE_SHARE, move_times, spent_s
from tiltclock._reasons.static_exchange import exchange
from tiltclock._records.moves import plies
from tiltclock._records.record import Record
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation, lost_by, mate_missed_by
from tiltclock._review.thresholds import (
    Mark,
    error_mark,
    is_as_good_as_best,
    is_at_least,
    is_only_move,
    win_percent,
    win_percent_lost,
)

Area = Literal["opening", "tactics", "endgame", "time"]
AREAS: tuple[Area, ...] = ("opening", "tactics", "endgame", "time")

_BY_PHASE: dict[Phase, Area] = {Phase.OPENING: "opening", Phase.MIDDLEGAME: "tactics", Phase.ENDGAME: "endgame"}


@dataclass(frozen=True, slots=True)
class MarkedMove:
    """A move that a review singles out, with its circumstances."""

    evaluation: MoveEvaluation
    phase: Phase
    area: Area
    spent_s: float | None = None

    @property
    def ply(self) -> int:
        return self.evaluation.move.ply

    @property
    def colour(self) -> chess.Color:
        return self.evaluation.move.colour


class Judgement(NamedTuple):
    lost: float
    mark: Mark | None
    error: MarkedMove | None  # see `GameReview.errors`


class Marker:
    """Marks the moves of one game. After a deep look is added to that, only its move is worked out again."""

    def __init__(self, game: EvaluatedGame) -> None:
        self.game = game
        self.book_plies = plies_in_book(game.boards)
        self._phases = phases_of(game.boards)
        self._judged: dict[tuple[int, bool], Judgement] = {}  # by ply, and whether it has a deep look

    def judge(self, ply: int) -> Judgement:
        key = ply, ply in self.game.deep
        if key not in self._judged:
            self._judged[key] = self._judge(ply, is_deep=key[1])
        return self._judged[key]

    def marked(self, ply: int) -> MarkedMove:
        evaluation, phase = self.game.move_evaluation(ply), self._phases[ply]
        area = _BY_PHASE[phase]
        if self._is_short_of_time(ply):
            area = "time"
        elif evaluation.is_at_least("mistake") and self._is_tactical(ply):
            area = "tactics"
        return MarkedMove(evaluation, phase, area, self._spent_s[evaluation.move.colour].get(ply // 2))

    def could_be_great(self, ply: int) -> bool:
        """The best move, unless anyone would find it: out of check, taking back, or taking what hangs."""
        game = self.game
        board, move, (before, _) = game.boards[ply], game.moves[ply], game.around(ply)
        if ply < self.book_plies or not is_best(move, before) or not is_only_move(win_percent(before.cp, board.turn)):
            return False
        return not (board.is_check() or game.takes_back(ply) or (board.is_capture(move) and exchange(board, move) > 0))

    def _judge(self, ply: int, *, is_deep: bool) -> Judgement:
        move, colour, (before, after) = self.game.moves[ply], self.game.boards[ply].turn, self.game.around(ply)
        lost, missed_mate = lost_by(move, colour, before, after), mate_missed_by(move, colour, before, after)
        error = error_mark(lost, after.cp, colour)
        if is_at_least(error, "mistake") or missed_mate or (error and is_deep):
            return Judgement(lost, error, self.marked(ply))
        return Judgement(lost, error or self._praise(ply, lost), None)

    def _praise(self, ply: int, lost: float) -> Mark | None:
        if ply < self.book_plies:
            return "book"
        if self._is_great(ply):
            return "great"
        return "best" if is_as_good_as_best(lost) else None

    def _is_great(self, ply: int) -> bool:
        second, (before, _) = self.game.second_lines.get(ply), self.game.around(ply)
        if second is None or not self.could_be_great(ply) or ply == self.game.deciding_ply():
            return False
        return is_only_move(win_percent_lost(before.cp, second.cp, self.game.boards[ply].turn))

    def _is_tactical(self, ply: int) -> bool:
        """Whether the better move, or the reply, is a capture or leads to mate."""
        return any(
            mate_in(found.cp, board.turn) or any(map(board.is_capture, moves_of(found)[:1]))
            for board, found in zip(self.game.boards[ply : ply + 2], self.game.around(ply), strict=True)
        )

    def _is_short_of_time(self, ply: int) -> bool:
        """By the clock as it stood when the mover's turn began."""
        clock_s = self._clocks_s[ply - 2] if ply >= 2 else None
        return clock_s is not None and clock_s < TROUBLE_SHARE * self.game.record.base_s

    @cached_property
    def _clocks_s(self) -> list[float | None]:
        return [ply.clock_s for ply in plies(self.game.record.moves)]

    @cached_property
    def _spent_s(self) -> dict[chess.Color, dict[int, float]]:
        return {colour: _seconds_spent(self.game.record, colour) for colour in chess.COLORS}


def _seconds_spent(record: Record, colour: chess.Color) -> dict[int, float]:
    """By the side's move, from 0. The first is left out, and so is any that the clocks do not truly give."""
    spent = spent_s(move_times(record, colour).own_s, record.base_s, record.increment_s) if record.base_s else []
    return {move: max(0, took_s) for move, took_s in enumerate(spent) if move and took_s is not None}
