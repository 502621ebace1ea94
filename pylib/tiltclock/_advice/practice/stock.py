"""Finding a position again from its id, whatever the filters and whether or not its game has been scanned."""

from dataclasses import dataclass
from functools import cached_property

import chess
import numpy as np

from tiltclock._advice.practice.drills import Drill, against_on, from_repeat, time_taken
from tiltclock._advice.practice.words import FROM_YOUR_OPENINGS
from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import replay
from tiltclock._games.selection import Selection, select_rows
from tiltclock._review.cache import Findings
from tiltclock._review.move import Choice
from tiltclock._review.thresholds import MISTAKE
from tiltclock._sections.mistakes.repeat_words import REPEAT, repeat_id
from tiltclock._sections.mistakes.repeats import REPEAT_LOSS, Repeat


@dataclass(frozen=True)
class Stock:
    """What exercises are made from."""

    selection: Selection
    findings: Findings
    repeats: list[Repeat]

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {record.id: row for row, record in enumerate(self.selection.everything.record)}

    def has(self, game_id: str) -> bool:
        return game_id == REPEAT or game_id in self._rows

    def drill(self, drill_id: str) -> Drill | None:
        """None if its game is not on the page, or has no such move."""
        game_id, _, place = drill_id.rpartition("#")
        try:
            return self._repeat(drill_id, place) if game_id == REPEAT else self._move(drill_id, game_id, int(place))
        except (LookupError, ValueError, UnusableGame):
            return None

    def _repeat(self, drill_id: str, place: str) -> Drill | None:
        for repeat in self.repeats:
            if repeat_id(repeat.habit) == drill_id:
                return from_repeat(repeat)
        fen, _, played = place.rpartition(" ")
        board = chess.Board(fen)
        choice = Choice(fen, board.parse_uci(played))
        return Drill(drill_id, choice, None, REPEAT_LOSS, FROM_YOUR_OPENINGS, "", None) if board.is_valid() else None

    def _move(self, drill_id: str, game_id: str, ply: int) -> Drill | None:
        game = select_rows(self.selection.everything, np.array([self._rows[game_id]]), self.selection.zone)
        record, review = game.games.record[0], self.findings.reviews.get(game_id)
        board = replay(record, ply + 1)
        if len(board.move_stack) != ply + 1:
            return None
        played = board.pop()
        where = against_on(record, bool(game.games.white[0]), float(game.local_s[0]))
        history = "".join(time_taken(slip) for slip in (review.slips if review else []) if slip.ply == ply)
        previous = board.peek() if ply else None
        return Drill(drill_id, Choice(board.fen(), played), previous, MISTAKE, where, history, record.url)
