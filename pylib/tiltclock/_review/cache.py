"""Everything that an engine has found in one person's games. It outlasts a change of filters."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._engine.search import DEEP_NODES, Task
from tiltclock._games.pairing import mismatched
from tiltclock._games.selection import Selection
from tiltclock._records.record import Record
from tiltclock._review import stored as kept
from tiltclock._review.analysis import GameSearch
from tiltclock._review.move import Choice, Look, look_at, screen
from tiltclock._review.review import Review, review_of

_DAMAGED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, UnusableGame)


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A review with the game's place in the player's history."""

    review: Review
    colour: chess.Color
    session: int = -1
    games_before: int = -1
    losses_before: int = -1
    local_s: float = 0
    mismatched: bool = False

    @property
    def is_loss(self) -> bool:
        return self.review.record.white_score == (not self.colour)


class Findings:
    def __init__(self) -> None:
        self.reviews: dict[str, Review] = {}
        self.unusable: dict[str, str] = {}  # why, by game
        self.looks: dict[Choice, Look] = {}  # the deepest at each move
        self.entries: dict[str, kept.StoredEvaluations] = {}  # all of it, as it is stored
        self.saved: set[str] = set()  # the entries that the device's store holds too

    def has(self, record: Record) -> bool:
        return record.id in self.reviews or record.id in self.unusable

    def deep(self, choice: Choice) -> Look | None:
        look = self.looks.get(choice)
        return look if look and look.nodes >= DEEP_NODES else None

    def among(self, selection: Selection) -> list[Reviewed]:
        """The reviews of the scored games, newest first."""
        games, uneven = selection.games, mismatched(selection.games)
        return [
            Reviewed(
                review,
                bool(games.white[row]),
                session=int(games.session[row]),
                games_before=int(games.games_before[row]),
                losses_before=int(games.losses_before[row]),
                local_s=float(selection.local_s[row]),
                mismatched=bool(uneven[row]),
            )
            for row, record in enumerate(games.record)
            if (review := self.reviews.get(record.id))
        ][::-1]

    def scan(self, record: Record, loser: chess.Color | None) -> Task[None]:
        """`loser` is the player's colour, if they lost."""
        try:
            game = GameSearch(record)
        except UnusableGame as problem:
            self.unusable[record.id] = problem.reason
            return
        yield from game.scan(loser)
        self._add_game(game)
        self._add_entry(kept.write_game(game))

    def screen(self, choices: Sequence[Choice]) -> Task[None]:
        for look in (yield from screen(choices)):
            if self._add_look(look):
                self._add_entry(kept.write_look(look))

    def confirm(self, choice: Choice) -> Task[None]:
        if not self.deep(choice) and self._add_look(look := (yield from look_at(choice, DEEP_NODES))):
            self._add_entry(kept.write_look(look))

    def offer(self, stored: Iterable[kept.StoredEvaluations]) -> None:
        """Take what the store holds. An entry that is damaged, or from a later release, is searched again."""
        for entry in stored:
            with suppress(*_DAMAGED):
                if 1 <= entry["version"] <= kept.VERSION and entry["id"] not in self.entries:
                    if entry["id"].startswith(kept.LOOK):
                        self._add_look(kept.read_look(entry))
                    self.entries[entry["id"]] = entry
                    self.saved.add(entry["id"])

    def adopt(self, records: Iterable[Record]) -> Job[None]:
        """Review those of these games whose evaluations were offered."""
        waiting = [record for record in records if record.id in self.entries and not self.has(record)]
        for done, record in enumerate(waiting):
            yield done / len(waiting)
            try:
                if not self.has(record):
                    self._add_game(kept.read_game(record, self.entries[record.id]))
            except _DAMAGED:
                self.entries.pop(record.id, None)

    def _add_game(self, game: GameSearch) -> None:
        review = self.reviews[game.record.id] = review_of(game)
        for slip in review.slips:
            if slip.look and slip.look.nodes >= DEEP_NODES:  # as in every review of version 1
                self._add_look(slip.look)

    def _add_look(self, look: Look) -> bool:
        other = self.looks.get(look.choice)
        if other and other.nodes >= look.nodes:
            return False
        self.looks[look.choice] = look
        return True

    def _add_entry(self, entry: kept.StoredEvaluations) -> None:
        self.entries[entry["id"]] = entry
        self.saved.discard(entry["id"])
