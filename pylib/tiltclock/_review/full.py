"""The full review of one game, in steps that several engines can share and that can stop anywhere.

It goes in rounds: the scan's look, a deep look at the turning point, every position again, a deep look where those
two disagree and a second line where a move may be great, and last the variations that explain one side's mistakes.
Each round gives a whole review, so each can be shown.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

import chess

from tiltclock._engine.search import (
    DEEP_NODES,
    REVIEW_NODES,
    SCREEN_NODES,
    Evaluation,
    Task,
    best_lines,
    evaluate,
    is_best,
)
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.marks import Marker
from tiltclock._review.move import MoveEvaluation, evaluate_move, explained, played_on
from tiltclock._review.review import GameReview, review_of
from tiltclock._review.thresholds import is_at_least, is_crushing, is_error, may_be_only_move, win_percent_lost

_STRETCH = 24  # positions in one step, which share a hash table
_PLAIN_NODES = REVIEW_NODES // 3  # for a position in the book, or where one side is crushing the other
_TURNING_POINTS = 3  # each deep look can move it
_DISPUTES = 2

_Steps = dict[str, Callable[[], Task[None]]]


class FullReview:
    """Of a game with moves. With a `cache`, which must have scanned the game, all that is found goes there too."""

    def __init__(self, game: EvaluatedGame, colour: chess.Color, cache: EvaluationCache | None = None) -> None:
        self.game, self._colour, self._cache = game, colour, cache
        self._rounds: list[Callable[[], _Steps]] = [
            *(self._scan, self._turning_point, self._stretches, self._second_looks),
            *[self._turning_point] * (_TURNING_POINTS - 1),
            self._explanations,
        ]
        if cache and cache.has_full_review(game.record.id):
            self._rounds = []
        self._steps: _Steps = {}
        self._found: dict[int, Evaluation] = {}  # by position, until every stretch is done
        self._scanned: GameReview | None = None
        self._advance()

    def steps(self) -> list[str]:
        """What is left of this round, in any order or all at once. The review is done when there is nothing."""
        return list(self._steps)

    def run(self, step: str) -> Task[None]:
        """A step that is dropped or fails can be run again."""
        if start := self._steps.get(step):
            yield from start()
            if self._steps.get(step) is start:
                del self._steps[step]
                self._advance()

    def review(self) -> GameReview | None:
        """As far as it is known. None before the engine's first look."""
        if self._cache:
            self._cache.add_deep_looks(self.game)
        return review_of(self.game) if self.game.evaluations[0].nodes else None

    def _advance(self) -> None:
        while self._rounds and not self._steps:
            self._steps = self._rounds.pop(0)()
        if self._cache and not self._steps and not self._cache.has_full_review(self.game.record.id):
            self._cache.add_full_review(self.game)

    def _scan(self) -> _Steps:
        return {} if self.game.evaluations[0].nodes else {"scan": partial(self.game.scan, find_turning_point=False)}

    def _turning_point(self) -> _Steps:
        review = self.review()
        return self._deep_looks([review.turning_point.ply] if review and review.turning_point else [])

    def _stretches(self) -> _Steps:
        self._scanned = review_of(self.game)
        last_first = range(len(self.game.boards))[::-1]
        parts = [last_first[at : at + _STRETCH] for at in range(0, len(last_first), _STRETCH)]
        return {f"positions {part[0]}": partial(self._look_again, part) for part in parts}

    def _second_looks(self) -> _Steps:
        self.game.evaluations = [self._found[at] for at in range(len(self.game.boards))]
        one, other = self._scanned, self.review()
        assert one and other
        disputed = {
            ply: said.lost[ply]
            for said, denied in ((one, other), (other, one))
            for ply in (each.ply for each in said.errors if is_at_least(each.evaluation.mark, "mistake"))
            if not is_error(denied.lost[ply]) and ply not in self.game.deep
        }
        plies = sorted(disputed, key=disputed.__getitem__, reverse=True)[:_DISPUTES]
        return {**self._turning_point(), **self._deep_looks(plies), "second lines": self._second_lines}

    def _explanations(self) -> _Steps:
        review = self.review()
        errors = [each.evaluation for each in review.errors if each.colour == self._colour] if review else []
        return {f"why {each.move.ply}": partial(self._explain, each) for each in errors if not each.is_deep}

    def _explain(self, found: MoveEvaluation) -> Task[None]:
        board, ply = found.move.with_history(), found.move.ply
        whole = yield from explained((yield from played_on(found, board, REVIEW_NODES)), board)
        self.game.evaluations[ply : ply + 2] = whole.before, whole.after
        self.game.variations[ply] = whole.variations

    def _deep_looks(self, plies: Sequence[int]) -> _Steps:
        return {f"move {ply}": partial(self._look_deeply, ply) for ply in plies if ply not in self.game.deep}

    def _look_deeply(self, ply: int) -> Task[None]:
        self.game.deep[ply] = yield from evaluate_move(self.game.played(ply), DEEP_NODES)
        if self._cache:
            self._cache.keep([self.game.deep[ply]])

    def _look_again(self, positions: Sequence[int]) -> Task[None]:
        boards, book_plies, values = self.game.with_history(), Marker(self.game).book_plies, self.game.centipawns()

        def nodes_for(at: int) -> int:
            near = values[max(0, at - 1) : at + 2]
            is_plain = at < book_plies or any(all(is_crushing(cp, side) for cp in near) for side in (True, False))
            return _PLAIN_NODES if is_plain else REVIEW_NODES

        for nodes, run in [(nodes, list(run)) for nodes, run in groupby(positions, nodes_for)]:
            self._found.update(zip(run, (yield from evaluate([boards[at] for at in run], nodes)), strict=True))

    def _second_lines(self) -> Task[None]:
        """A glance at each move that could be great, and then a full look at those that still could."""
        game, marker, boards = self.game, Marker(self.game), self.game.with_history()
        plies = [ply for ply in reversed(range(len(game.moves))) if marker.could_be_great(ply)]
        for nodes in (SCREEN_NODES, REVIEW_NODES):
            found = yield from best_lines([boards[ply] for ply in plies], nodes, lines=2)
            others = {
                ply: other
                for ply, result in zip(plies, found, strict=True)
                for other in [line for line in result.lines if not is_best(game.moves[ply], line)][:1]
            }
            gaps = {ply: win_percent_lost(game.around(ply)[0].cp, others[ply].cp, boards[ply].turn) for ply in others}
            plies = [ply for ply in others if may_be_only_move(gaps[ply])]
        game.second_lines = {ply: others[ply] for ply in plies}
