"""A player's mistakes: listed under the filters, or found again from an id whatever the filters."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import chess
import numpy as np

from tiltclock._advice.mistakes import Mistake, from_defeat, from_game, from_repeat, game_of
from tiltclock._base.arrays import Bools
from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import replay
from tiltclock._games.selection import Selection, select_rows
from tiltclock._records.record import Record
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.move import PlayedMove
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes.coverage import latest_rows
from tiltclock._sections.mistakes.repeat_words import REPEAT
from tiltclock._sections.mistakes.repeats import RepeatedMistake


@dataclass(frozen=True)
class MistakeIndex:
    """What it lists is as of the first time that it is asked, so make one for each question."""

    selection: Selection
    cache: EvaluationCache
    repeats: list[RepeatedMistake]
    _moves: dict[str, PlayedMove | None] = field(default_factory=dict, init=False)

    @cached_property
    def games(self) -> list[ReviewedGame]:
        return self.cache.among(self.selection)

    @cached_property
    def counted(self) -> Bools:
        """Which of the scored games are among "your last" games or losses."""
        return latest_rows(self.selection, self.cache)

    def reviewed(self, ids: Iterable[str]) -> list[ReviewedGame]:
        """Those of `games` that have these ids."""
        rows = sorted({self.selection.row_of[name] for name in ids if name in self.selection.row_of})
        return self.cache.among(self.selection.take(np.array(rows, np.intp)))

    def open_repeats(self) -> list[Mistake]:
        return [from_repeat(repeat) for repeat in self.repeats if repeat.status == "open"]

    def scored(self, ids: Sequence[str]) -> list[Mistake]:
        """Those of these that the filters leave, and that a review or the repeats know."""
        games = self.reviewed(map(game_of, ids))
        found = [
            *(from_game(game, each) for game in games for each in game.review.errors if each.colour == game.colour),
            *(from_defeat(game, game.defeat) for game in games if game.defeat),
            *map(from_repeat, self.repeats),
        ]
        known = {mistake.id: mistake for mistake in found}
        return [known[name] for name in ids if name in known]

    def confirmed(self, ids: Sequence[str]) -> list[Mistake]:
        return [mistake for mistake in self.scored(ids) if mistake.is_confirmed]

    def has(self, game_id: str) -> bool:
        return game_id == REPEAT or game_id in self._rows

    def move(self, mistake_id: str) -> PlayedMove | None:
        """Scanned or not. None if its game is not on the page, or has no such move."""
        if mistake_id not in self._moves:
            game_id, _, place = mistake_id.rpartition("#")
            self._moves[mistake_id] = None
            with suppress(LookupError, ValueError, UnusableGame):
                self._moves[mistake_id] = (
                    _move_named(place)
                    if game_id == REPEAT
                    else _move_in(self.selection.everything.record[self._rows[game_id]], int(place))
                )
        return self._moves[mistake_id]

    def deep(self, mistake_id: str) -> Mistake | None:
        """Any move that has had its deep look, whatever that found."""
        move = self.move(mistake_id)
        evaluation = move and self.cache.deep(move)
        if not evaluation:
            return None
        if game_of(mistake_id) == REPEAT:
            repeat = next((each for each in self.repeats if each.move == move), None)
            return from_repeat(repeat) if repeat else Mistake(mistake_id, evaluation, evaluation.move.colour)
        one = select_rows(self.selection.everything, np.array([self._rows[game_of(mistake_id)]]), self.selection.zone)
        for game in self.cache.among(one):
            for marked in game.review.errors:
                if marked.ply == evaluation.move.ply:
                    return from_game(game, marked)
        return Mistake(mistake_id, evaluation, bool(one.games.white[0]), one.games.record[0], float(one.local_s[0]))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {record.id: row for row, record in enumerate(self.selection.everything.record)}


def _move_named(text: str) -> PlayedMove | None:
    fen, _, played = text.rpartition(" ")
    board = chess.Board(fen)
    return PlayedMove(board.fen(), board.parse_uci(played)) if board.is_valid() else None


def _move_in(record: Record, ply: int) -> PlayedMove | None:
    board = replay(record, ply + 1)
    if len(board.move_stack) != ply + 1:
        return None
    played = board.pop()
    return PlayedMove(board.fen(), played, board.peek() if ply else None, record, ply)
