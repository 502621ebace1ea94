"""A game that is opened, from a history or from anywhere: as much of it as can be played, and its review under way."""

from collections.abc import Mapping
from contextlib import suppress

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import positions
from tiltclock._engine.search import Task
from tiltclock._records.moves import plies, sans
from tiltclock._records.record import STANDARD, Ending, Record
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.full import FullReview
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.review import GameReview

MAX_PLIES = 1_200

_USUAL_RULES = (STANDARD, "fromposition", "oddschess")
USUAL_MOVES = (*_USUAL_RULES, "chess960", "kingofthehill", "threecheck")
_SCAN = "scan"


class OpenedGame:
    """With a `cache`, the review of a game that the scan can take starts from what is there, and is added to it."""

    def __init__(
        self,
        record: Record,
        colour: chess.Color,
        cache: EvaluationCache | None = None,
        *,
        tags: Mapping[str, str] | None = None,
        has_result: bool = True,
    ) -> None:
        self.record, self.colour, self.cache, self.tags = record, colour, cache, dict(tags or {})
        self.boards, self.moves, self.problem = _playable(record)
        self.has_result = has_result
        self._full: FullReview | None = None

    @property
    def is_whole(self) -> bool:
        """Whether its moves go on to a known result."""
        is_cut_off = self.record.ending == Ending.MATE and not (self.boards and self.boards[-1].is_checkmate())
        return self.has_result and not (self.problem or is_cut_off)

    def steps(self) -> list[str]:
        """As in `FullReview`."""
        if self._awaits_scan():
            return [_SCAN]
        return full.steps() if (full := self._full_review()) else []

    def run(self, step: str) -> Task[None]:
        if self.cache and self._awaits_scan():
            yield from self.cache.scan(self.record, is_loss=self.record.white_score == (not self.colour))
        elif full := self._full_review():
            yield from full.run(step)

    def finish(self) -> Task[None]:
        while steps := self.steps():
            yield from self.run(steps[0])

    def reviewed(self) -> tuple[EvaluatedGame, GameReview] | None:
        """As far as it is known."""
        full = self._full_review()
        review = full and full.review()
        return (full.game, review) if full and review else None

    def _awaits_scan(self) -> bool:
        can_scan = self.record.variant == STANDARD and not self.problem
        return can_scan and self.cache is not None and not self.cache.has(self.record)

    def _full_review(self) -> FullReview | None:
        record = self.record
        if self._full or self._awaits_scan() or not self.moves or record.variant not in _USUAL_RULES:
            return self._full
        if self.cache and record.id in self.cache.scanned:
            self._full = FullReview(self.cache.evaluated(record), self.colour, self.cache)
        else:
            self._full = FullReview(
                EvaluatedGame(record if self.is_whole else _up_to(record, len(self.moves))), self.colour
            )
        return self._full


def _playable(record: Record) -> tuple[list[chess.Board], list[chess.Move], str | None]:
    """Each position, the moves between them, and why that is not a whole game of standard chess."""
    written = sans(record.moves, MAX_PLIES + 1)
    if record.variant not in USUAL_MOVES:
        return [], [], "This game is in a variant whose moves cannot be shown here."
    boards: list[chess.Board] = []
    moves: list[chess.Move] = []
    with suppress(UnusableGame):
        for board in positions(record, MAX_PLIES):
            moves += board.move_stack[-1:]
            boards.append(board.copy(stack=False))
    if not (boards and boards[0].is_valid()):
        return [], [], "This game starts from a position that is impossible or cannot be read."
    if not written:
        return boards, moves, "This game has no moves."
    if len(moves) == MAX_PLIES < len(written):
        return boards, moves, f"This game passes the limit of {MAX_PLIES // 2} moves."
    if len(moves) < len(written):
        number = f"{boards[-1].fullmove_number}{'.' if boards[-1].turn else '...'}"
        return boards, moves, f"This game has an illegal move, {number}{written[len(moves)]}."
    return boards, moves, None if record.variant in _USUAL_RULES else "Only standard chess is reviewed."


def _up_to(record: Record, ply: int) -> Record:
    """With no winner, since these moves did not lead to one."""
    kept = plies(record.moves, ply)
    clocks_cs = [round(100 * each.clock_s) for each in kept if each.clock_s is not None]
    moves = record.moves._replace(
        packed=" ".join(each.san for each in kept), clocks_cs=clocks_cs if len(clocks_cs) == ply else ()
    )
    return record._replace(moves=moves, white_score=0.5, ending=Ending.OTHER)
