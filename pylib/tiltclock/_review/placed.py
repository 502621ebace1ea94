"""Reviews in their places in a player's history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import chess

from tiltclock._games.pairing import mismatched
from tiltclock._games.selection import Selection
from tiltclock._review.review import GameReview
from tiltclock._review.turning_point import Defeat


@dataclass(slots=True)
class ReviewedGame:
    """A review with the game's place in the player's history."""

    review: GameReview
    colour: chess.Color
    session: int = -1
    games_before: int = -1
    losses_before: int = -1
    local_s: float = 0
    mismatched: bool = False

    @property
    def defeat(self) -> Defeat | None:
        """The player's own."""
        return self.review.defeat if self.review.record.white_score != self.colour else None


class Places:
    def __init__(self, selection: Selection) -> None:
        games = selection.games
        columns = games.white, games.session, games.games_before, games.losses_before, selection.local_s
        self._places = list(zip(*(column.tolist() for column in (*columns, mismatched(games))), strict=True))

    def of(self, row: int, review: GameReview) -> ReviewedGame:
        return ReviewedGame(review, *self._places[row])


class ChangedRows:
    """For whatever keeps a figure for each of some games, and works it out again only when that game's review changes.

    It may be read by several jobs at once, and left anywhere.
    """

    def __init__(self, selection: Selection, changed: Sequence[str]) -> None:
        """`changed` is the cache's, and grows."""
        self._row_of, self._changed, self._seen = selection.row_of, changed, 0

    def __iter__(self) -> Iterator[int]:
        while self._seen < len(self._changed):
            self._seen += 1
            if (row := self._row_of.get(self._changed[self._seen - 1])) is not None:
                yield row

    @property
    def share_done(self) -> float:
        return self._seen / len(self._changed)
