"""The scored games as a list, a page at a time."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from tiltclock._games.examples import RESULTS, opponent_of
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.sessions.listing import describe
from tiltclock._text.numbers import count
from tiltclock._text.times import date_of

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class GameRow:
    id: str
    title: str
    about: str


@dataclass(frozen=True, slots=True)
class GamePage:
    games: list[GameRow]
    page: int
    pages: int
    position: str


def game_page(selection: Selection, cache: EvaluationCache, result: str, opponent: str, page: int) -> GamePage:
    """Newest first. `result` is a word of RESULTS or "", and `opponent` part of a name. Pages count from 0."""
    games, name = selection.games, opponent.strip().removeprefix("@").casefold()
    rows = np.arange(len(games))[::-1]
    if scores := [score for score, word in RESULTS.items() if word == result]:
        rows = rows[games.score[rows] == scores[0]]
    found = [r for r in rows.tolist() if not name or name in opponent_of(games.record[r], games.white[r]).casefold()]
    pages = ceil(len(found) / PAGE_SIZE)
    page = max(0, min(page, pages - 1))
    first = page * PAGE_SIZE
    shown = [_row(selection.take(np.array([row])), cache) for row in found[first : first + PAGE_SIZE]]
    position = count(len(found), "game") if found else "No game fits."
    if pages > 1:
        position = f"Page {page + 1:,} of {pages:,} · {position}"
    return GamePage(shown, page, pages, position)


def _row(one: Selection, cache: EvaluationCache) -> GameRow:
    record, (line,) = one.games.record[0], describe(one.games, one.zone).games
    about, review = [date_of(one.local_s[0]), line.control], cache.review(record.id)
    if one.games.score[0] == 0 and review and review.defeat:
        about.append(CAUSES[review.defeat.cause].label)
    return GameRow(record.id, f"{line.result} against {line.opponent}", " · ".join(about))
