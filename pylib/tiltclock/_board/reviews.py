"""Every review of one search: choosing the games, stepping through them, and the form in which they are kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict
from zlib import crc32

import chess

from tiltclock._base.errors import InputError, UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.engine import Evaluation, Output, Search
from tiltclock._board.review import Review, review_of
from tiltclock._board.search import GameSearch
from tiltclock._games.peers import MISMATCH, mismatched, standard_with_moves
from tiltclock._games.timeline import Timeline
from tiltclock._records.record import Record

KEPT_VERSION = 1  # raise it when the engine or the node counts change
SKIP_REASONS = {
    "no_moves": "with no moves or in a variant",
    "mismatch": f"against someone over {MISMATCH} rating points away",
    "unreadable": "with an illegal move",
    "cut_off": "with moves missing",
    "too_short": "with hardly any moves",
}


@dataclass(frozen=True, slots=True)
class Queue:
    ids: list[str]  # still to review, newest first
    skipped: Counter[str]  # on the way back to the oldest of them
    more: bool  # whether older games could follow


class Kept(TypedDict):
    """A finished review as it is stored."""

    version: int
    id: str
    moves: int  # a checksum
    found: list[Evaluation | None]


@dataclass(frozen=True, slots=True)
class Step:
    searches: list[Search]
    kept: Kept | None  # once there is nothing left to search: what `restore` takes


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A review with the game's place in the player's history."""

    review: Review
    colour: chess.Color
    session: int
    games_before: int
    losses_before: int


class Reviews:
    def __init__(self) -> None:
        self._queued: dict[str, GameSearch] = {}
        self._done: dict[str, Review] = {}

    def queue(self, games: Timeline, wanted: int) -> Job[Queue]:
        """Line up the newest `wanted` games that have no review yet and can have one."""
        ids: list[str] = []
        skipped: Counter[str] = Counter()
        playable, uneven = standard_with_moves(games), mismatched(games)
        for row in range(len(games) - 1, -1, -1):
            record: Record = games.record[row]
            if len(ids) == wanted:
                return Queue(ids, skipped, more=bool((playable & ~uneven)[: row + 1].any()))
            if not playable[row] or uneven[row]:
                skipped["mismatch" if playable[row] else "no_moves"] += 1
            elif record.id not in self._done:
                try:
                    self._queued[record.id] = self._queued.get(record.id) or GameSearch(record)
                    ids.append(record.id)
                except UnusableGame as problem:
                    skipped[problem.reason] += 1
                yield len(ids) / wanted
        return Queue(ids, skipped, more=False)

    def step(self, game_id: str, outputs: Sequence[Output] | None = None) -> Step:
        """Take the answers to the previous step, if any.

        Without them the previous step is given again, even the last: a pause may have cut off its reply.
        """
        game = self._queued.get(game_id)
        if game is None:
            raise InputError("That game is not among those chosen for review.", "stale_review")
        if outputs is not None:
            game.accept(outputs)
        if searches := game.searches():
            return Step(searches, None)
        self._done[game_id] = review_of(game)
        return Step([], {"version": KEPT_VERSION, "id": game_id, "moves": _digest(game), "found": game.found})

    def restore(self, games: Timeline, kept: Sequence[Kept]) -> Job[list[str]]:
        """Take back earlier reviews, and list the games that now have one. A review that does not fit is left out."""
        records = {record.id: record for record in games.record}
        for index, entry in enumerate(kept):
            try:
                if entry["version"] == KEPT_VERSION and entry["id"] not in self._done:
                    self._done[entry["id"]] = _rebuild(records[entry["id"]], entry)
            except (KeyError, TypeError, ValueError, AttributeError, UnusableGame):
                continue
            yield index / len(kept)
        return list(self._done)

    def among(self, games: Timeline) -> list[Reviewed]:
        """The finished reviews of these games, newest first."""
        place = games.session, games.games_before, games.losses_before
        return [
            Reviewed(review, bool(games.white[row]), *(int(column[row]) for column in place))
            for row, record in enumerate(games.record)
            if (review := self._done.get(record.id))
        ][::-1]


def describe_skips(skipped: Mapping[str, int]) -> str | None:
    parts = [f"{skipped[reason]:,} {words}" for reason, words in SKIP_REASONS.items() if skipped.get(reason)]
    return f"Games passed over: {', '.join(parts)}." if parts else None


def _digest(game: GameSearch) -> int:
    return crc32(" ".join(game.fens).encode())


def _rebuild(record: Record, entry: Kept) -> Review:
    game = GameSearch(record)
    game.found = [found and Evaluation(*found) for found in entry["found"]]
    if entry["moves"] != _digest(game) or len(game.found) != len(game.fens) or game.searches():
        raise ValueError("the review is of other moves, or unfinished")
    return review_of(game)
