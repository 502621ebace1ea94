"""The same bad move in the same position, game after game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._board.book import REPEATED, Book, OpeningNode
from tiltclock._board.opening_names import name_at
from tiltclock._games.pairing import surplus
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.eligibility import is_worth_repairing
from tiltclock._review.move import MoveEvaluation, PlayedMove
from tiltclock._review.thresholds import ErrorMark
from tiltclock._stats.evidence import direction
from tiltclock._stats.intervals import wilson

RepeatStatus = Literal["open", "fixed", "chosen"]


@dataclass(frozen=True)
class RepeatedMove:
    """A move that the player has made in the same position in several games."""

    book: Book
    node: OpeningNode
    move: PlayedMove

    @property
    def rows(self) -> Ints:
        return self.node.moves[self.move.played]

    @property
    def games(self) -> int:
        return len(self.rows)

    @property
    def last_s(self) -> float:
        return float(self.book.selection.local_s[self.rows[-1]])

    @cached_property
    def latest(self) -> PlayedMove:
        """What the player did the last time that they were here."""
        return PlayedMove(self.node.fen, max(self.node.moves, key=lambda move: self.node.moves[move][-1]))

    @cached_property
    def is_gambit(self) -> bool:
        """Whether the move makes a named gambit, with which the player scores no worse than the pairings predict."""
        name = name_at(self.move.after()) or ""
        if "gambit" not in name.lower() or "Trap" in name:
            return False
        games = self.book.selection.games.take(self.rows)
        predicted = float(np.mean(games.score - surplus(games)))
        return direction(wilson(float(games.score.sum()), len(games)).less(predicted)) >= 0


@dataclass(frozen=True)
class RepeatedMistake(RepeatedMove):
    """One that a deep look has found to be bad."""

    evaluation: MoveEvaluation
    status: RepeatStatus


def repeated_moves_in(book: Book) -> list[RepeatedMove]:
    return [
        RepeatedMove(book, node, PlayedMove(node.fen, played, node.path[-1] if node.path else None))
        for node in book.nodes.values()
        if node.own_turn
        for played, rows in node.moves.items()
        if len(rows) >= REPEATED
    ]


def to_confirm(moves: list[RepeatedMove], cache: EvaluationCache, least: ErrorMark) -> list[PlayedMove]:
    """The moves whose deep look the repeats with that mark or worse still wait for."""
    doubtful = (each for each, evaluation in _suspects(moves, cache) if evaluation.is_at_least(least))
    return [move for each in doubtful if (move := _unconfirmed(each, cache))]


def repeats(moves: list[RepeatedMove], cache: EvaluationCache) -> list[RepeatedMistake]:
    """Those that a deep look confirms, costliest first: by the win% lost, times the games."""
    return [
        RepeatedMistake(each.book, each.node, each.move, evaluation, _status(each, evaluation, cache))
        for each, evaluation in _suspects(moves, cache)
        if is_worth_repairing(evaluation) and _unconfirmed(each, cache) is None
    ]


def _suspects(moves: list[RepeatedMove], cache: EvaluationCache) -> list[tuple[RepeatedMove, MoveEvaluation]]:
    """Those that lose something by the deepest look so far, costliest first."""
    marked = [(each, found) for each in moves if (found := cache.moves.get(each.move)) and found.mark]
    return sorted(marked, key=lambda pair: -pair[1].lost * pair[0].games)


def _unconfirmed(repeated: RepeatedMove, cache: EvaluationCache) -> PlayedMove | None:
    """The next move that needs a deep look before this one can be judged: itself, then any that replaced it."""
    evaluation, latest = cache.deep(repeated.move), repeated.latest
    if evaluation is None:
        return repeated.move
    is_settled = not is_worth_repairing(evaluation) or evaluation.better == latest.played.uci()
    return None if is_settled or cache.deep(latest) else latest


def _status(repeated: RepeatedMove, evaluation: MoveEvaluation, cache: EvaluationCache) -> RepeatStatus:
    if repeated.is_gambit:
        return "chosen"
    instead = cache.deep(repeated.latest)
    is_right = repeated.latest.played.uci() == evaluation.better or (instead and not instead.mark)
    return "fixed" if is_right else "open"
