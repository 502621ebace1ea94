"""A player's mistakes: listed under the filters, or found again from an id whatever the filters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import chess
import numpy as np

from tiltclock._advice.mistakes import Mistake, from_defeat, from_game, from_repeat, game_of, own_mistakes
from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import replay
from tiltclock._games.selection import Selection, select_rows
from tiltclock._records.record import Record
from tiltclock._review.cache import EvaluationCache, ReviewedGame
from tiltclock._review.move import PlayedMove
from tiltclock._sections.mistakes.coverage import latest
from tiltclock._sections.mistakes.defeats import groups_of
from tiltclock._sections.mistakes.repeat_words import REPEAT
from tiltclock._sections.mistakes.repeats import RepeatedMistake


@dataclass(frozen=True)
class MistakeIndex:
    """What it lists is as of the first time that it is asked, so make one for each question."""

    selection: Selection
    cache: EvaluationCache
    repeats: list[RepeatedMistake]

    @cached_property
    def games(self) -> list[ReviewedGame]:
        return self.cache.among(self.selection)

    def mistakes(self) -> list[Mistake]:
        return own_mistakes(self.games)

    def open_repeats(self) -> list[Mistake]:
        return [from_repeat(repeat) for repeat in self.repeats if repeat.status == "open"]

    def losses(self, heading: str = "") -> list[Mistake]:
        """Where each was decided. `heading` is one of `groups_of`. They are the losses that are counted."""
        games = groups_of(self._latest).get(heading, []) if heading else self._latest
        return [from_defeat(game, game.defeat) for game in games if game.defeat]

    def scored(self, ids: Sequence[str]) -> list[Mistake]:
        """Those of these that the filters leave, and that a review or the repeats know."""
        wanted = set(map(game_of, ids))
        games = [game for game in self.games if game.review.record.id in wanted]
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
        game_id, _, place = mistake_id.rpartition("#")
        try:
            if game_id == REPEAT:
                return _move_named(place)
            return _move_in(self.selection.everything.record[self._rows[game_id]], int(place))
        except (LookupError, ValueError, UnusableGame):
            return None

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
    def _latest(self) -> list[ReviewedGame]:
        return latest(self.selection, self.cache)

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
