"""Every mistake and loss under the filters, as columns, so that a choice among thousands is made at once."""

import chess
import numpy as np

from tiltclock._advice.mistakes import Mistake, from_defeat, own_mistakes
from tiltclock._base.jobs import Job
from tiltclock._board.opening_names import family_of, opening_of
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.placed import ChangedRows, Places, ReviewedGame
from tiltclock._sections.mistakes.defeats import headings_of

OWN, LOSS, REPEATED = range(3)  # the lists that a row can be in

COLUMNS = np.dtype(
    [
        *(("id", object), ("headings", object)),  # the latter of a loss, as in `groups_of`
        *(("listing", np.int8), ("game", np.int32), ("ply", np.int16), ("phase", np.int8)),
        *(("kind", np.int16), ("opening", np.int16)),  # places in `MistakeTable.names`
        *(("local_s", np.float64), ("cost", np.float64)),
    ]
)
Rows = np.ndarray[tuple[int], np.dtype[np.void]]
Row = tuple[object, ...]


class MistakeTable:
    """A game is read again only when its review has changed."""

    def __init__(self, selection: Selection, cache: EvaluationCache) -> None:
        self._cache, self._ids, self._places = cache, selection.ids, Places(selection)
        self._changed = ChangedRows(selection, cache.changed)
        self._rows: Rows = np.empty(0, COLUMNS)
        self._read: dict[int, list[Row]] = {}  # by game: what `_rows` does not have yet
        self.names: dict[str, int] = {}
        self.last_s = 0.0  # when the newest of the games began

    def rows(self, repeats: list[Mistake]) -> Job[Rows]:
        for row in self._changed:
            review = self._cache.review(self._ids[row])
            self._read[row] = self._of_game(row, self._places.of(row, review)) if review else []
            yield self._changed.share_done
        if self._read:
            fresh = np.array([row for rows in self._read.values() for row in rows], COLUMNS)
            self._rows = np.concatenate([self._rows[~np.isin(self._rows["game"], list(self._read))], fresh])
            self._read = {}
        others = [self._row(each, REPEATED, -1, opening_of(each.record) if each.record else "") for each in repeats]
        return np.concatenate([self._rows, np.array(others, COLUMNS)]) if others else self._rows

    def _of_game(self, row: int, game: ReviewedGame) -> list[Row]:
        opening, self.last_s = game.review.opening, max(self.last_s, game.local_s)
        rows = [self._row(mistake, OWN, row, opening) for mistake in own_mistakes([game])]
        if defeat := game.defeat:
            rows.append(self._row(from_defeat(game, defeat), LOSS, row, opening, frozenset(headings_of(defeat))))
        return rows

    def _row(
        self, mistake: Mistake, listing: int, game: int, opening: str, headings: frozenset[str] = frozenset()
    ) -> Row:
        kind = mistake.evaluation.kind if listing == OWN else ""
        side = f"{family_of(opening) or 'Another opening'} as {chess.COLOR_NAMES[mistake.colour].title()}"
        names = (self.names.setdefault(name, len(self.names)) for name in (kind, side))
        return mistake.id, headings, listing, game, mistake.ply, mistake.phase, *names, mistake.local_s, mistake.cost
