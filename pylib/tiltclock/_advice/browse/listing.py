"""The player's games as cards: narrowed down, by session, and a page at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TypedDict

import numpy as np

from tiltclock._advice.browse.cards import GameCard, plain_card, with_review
from tiltclock._advice.browse.decided import DECIDERS, decider
from tiltclock._base.arrays import Ints
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import day_number
from tiltclock._games.examples import RESULTS, opponent_key, opponent_of, searched_name
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import DAILY
from tiltclock._records.record import Record
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.placed import ChangedRows
from tiltclock._sections.mistakes.coverage import known
from tiltclock._sections.sessions.listing import describe, tally
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Paging, paging
from tiltclock._text.times import date_of

PAGE_SIZE = 24

_PLACES: dict[str, int] = {key: place for place, key in enumerate(DECIDERS)}
_UNKNOWN = -1


class GameFilter(TypedDict):
    """An empty string lets every game through."""

    result: str  # a word of RESULTS
    opening: str  # a family
    opponent: str  # part of a name
    against: str  # an `opponent_key`
    decided: str  # a `Decider`


@dataclass(frozen=True, slots=True)
class GameGroup:
    """A session, or else the games of one date. A list that is narrowed down is one group, with no title."""

    title: str
    summary: str
    games: list[GameCard]


@dataclass(frozen=True, slots=True)
class GamePage:
    groups: list[GameGroup]
    paging: Paging
    deciders: dict[str, str]  # the labels of those that the other filters leave
    covered: str  # how many games those speak for
    unscanned: int  # of the games that the other filters leave
    is_outdated: bool  # a new edition would have other games


class GameList:
    """Rows are the selection's. It keeps what is slow to work out, since each scanned game has it asked again."""

    def __init__(self, selection: Selection, cache: EvaluationCache) -> None:
        self.selection, self.cache = selection, cache
        self._records: list[Record] = selection.games.record.tolist()
        self._white: list[bool] = selection.games.white.tolist()
        self._cards: dict[int, GameCard] = {}
        self._changed = ChangedRows(selection, cache.changed)
        self._decided = np.full(len(self._records), _UNKNOWN)  # a place in DECIDERS
        self._edition: tuple[object, list[int]] = None, []

    def page(self, chosen: GameFilter, families: Sequence[str], page: int, edition: int) -> Job[GamePage]:
        """Newest first. Pages count from 0. One `edition` keeps its games, whatever the scan finds meanwhile."""
        for row in self._changed:
            review = self.cache.review(self._records[row].id)
            self._decided[row] = _PLACES[decider(review, self._white[row])] if review else _UNKNOWN
            yield self._changed.share_done
        rows = self.matching(chosen, families)
        deciders = self._decided[rows]
        counts = np.bincount(deciders[deciders != _UNKNOWN], minlength=len(DECIDERS)).tolist()
        now = (rows[deciders == _PLACES.get(chosen["decided"], len(DECIDERS))] if chosen["decided"] else rows).tolist()
        if self._edition[0] != (chosen, edition) or not self._edition[1]:
            self._edition = (chosen, edition), now
        found = self._edition[1]
        shown, place = paging(found, page, PAGE_SIZE, "game")
        cards = {}
        for row in shown:
            cards[row] = self._card(row)
            yield len(cards) / len(shown)
        return GamePage(
            groups=self._groups(cards, is_narrowed=any(chosen.values())),
            paging=place,
            deciders=_labels(counts, chosen["decided"]),
            covered=f"What decided it is known for {sum(counts):,} of {count(len(rows), 'game')}.",
            unscanned=len(self.unscanned(rows)),
            is_outdated=found != now,
        )

    def matching(self, chosen: GameFilter, families: Sequence[str]) -> Ints:
        """By all but what decided them. `families` has each game's opening, if one is chosen."""
        rows = self._newest_first
        if scores := [score for score, word in RESULTS.items() if word == chosen["result"]]:
            rows = rows[self.selection.games.score[rows] == scores[0]]
        found, records, white = rows.tolist(), self._records, self._white
        if name := searched_name(chosen["opponent"]):
            found = [row for row in found if name in opponent_of(records[row], white[row]).lower()]
        if chosen["against"]:
            found = [row for row in found if opponent_key(records[row], white[row]) == chosen["against"]]
        if chosen["opening"]:
            found = [row for row in found if families[row] == chosen["opening"]]
        return np.array(found, np.intp)

    def unscanned(self, rows: Ints) -> Ints:
        """Those that a scan could take."""
        found: Ints = rows[(self.selection.playable & ~known(self.selection, self.cache))[rows]]
        return found

    def _card(self, row: int) -> GameCard:
        review = self.cache.review(self._records[row].id)
        if row not in self._cards:
            self._cards[row] = plain_card(self.selection, row, review)
        return with_review(self._cards[row], self.cache)

    @cached_property
    def _group(self) -> Ints:
        """Each game's session or, below zero, its date."""
        session, day = self.selection.games.session, day_number(self.selection.local_s)
        return np.where(session >= 0, session, day - day.max(initial=0) - 1)

    @cached_property
    def _newest_first(self) -> Ints:
        """A game with no time of day does not split the session that it seems to fall in."""
        _, first, group = np.unique(self._group, return_index=True, return_inverse=True)
        return np.argsort(first[group], kind="stable")[::-1]

    def _groups(self, cards: Mapping[int, GameCard], *, is_narrowed: bool) -> list[GameGroup]:
        if is_narrowed and cards:
            return [GameGroup("", "", list(cards.values()))]
        groups = groupby(cards, key=lambda row: int(self._group[row]))
        return [GameGroup(*self._heading(group), [cards[row] for row in own]) for group, own in groups]

    def _heading(self, group: int) -> tuple[str, str]:
        """A session is told whole, as it is among the sessions."""
        if group >= 0:
            everything = self.selection.everything
            session = describe(everything.take(everything.session == group), self.selection.zone)
            return session.when, session.summary
        day = self.selection.take(self._group == group)
        title = "Daily, begun on {}" if np.all(day.games.time_class == DAILY) else "{}"
        return title.format(date_of(day.local_s[0])), tally(day.games.score.tolist())


def _labels(counts: Sequence[int], chosen: str) -> dict[str, str]:
    """In a fixed order, so that none moves as the scan goes on. What is chosen stays on offer."""
    counted = zip(DECIDERS.items(), counts, strict=True)
    return {key: f"{label} ({n:,})" for (key, label), n in counted if n or key == chosen}
