"""Everything that an engine has found in one person's games. It outlasts a change of filters."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, repeat
from zlib import crc32

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.notation import occupied_in
from tiltclock._engine.search import DEEP_NODES, Task
from tiltclock._games.selection import Selection
from tiltclock._records.record import Ending, Record
from tiltclock._review import derived, stored
from tiltclock._review.derived import Derived, StoredReview, move_key
from tiltclock._review.entries import Entries
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.marks import Marker
from tiltclock._review.move import MoveEvaluation, PlayedMove, evaluate_move, screen
from tiltclock._review.placed import Places, ReviewedGame
from tiltclock._review.review import GameReview, review_of
from tiltclock._review.stored import StoredEvaluations

_MIN_PLIES = 4  # the shortest mate
_FOLLOWED = 3  # turning points, after a deep look has moved one
_FEW_QUIET_PLIES = 5  # too few for a repetition to matter
_DAMAGED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, UnusableGame)


class EvaluationCache:
    """A game has two reviews. What is said of that game rests on `review`, which has its full review, if it
    was opened, and every deep look at its moves.

    Trends rest on `scanned`, the scan's alone, so that opening games cannot move them.
    """

    def __init__(self) -> None:
        self.scanned: dict[str, GameReview] = {}
        self.unusable: dict[str, str] = {}  # why, by game
        self.moves: dict[PlayedMove, MoveEvaluation] = {}  # the deepest look at each that has had one of its own
        self.entries = Entries[StoredEvaluations]()  # all of it, as it is stored
        self.reviews = Entries[StoredReview]()  # what is derived from it, as the store gave it, until that is read
        self.code = ""  # names this release
        self.changed: list[str] = []  # a game's id for each time that its review may have changed
        self._derived: dict[str, Derived] = {}
        self._looks = Counter[int]()  # the deep ones, by move key
        self._doubtful: set[str] = set()  # games that may have had a deep look since they were judged
        self._unwritten: dict[str, None] = {}  # games whose review the store lacks

    def has(self, record: Record) -> bool:
        return record.id in self.scanned or record.id in self.unusable

    def needs_scan(self, record: Record, *, is_loss: bool) -> bool:
        """A stored loss may lack its closer look, if another program's evaluations had put that on the wrong move."""
        known = self._derived.get(record.id)
        return is_loss and known.lacks_closer_look if known else record.id not in self.unusable

    def deep(self, move: PlayedMove) -> MoveEvaluation | None:
        """The look at a repeated opening move stands for each game that has it, so that they all say the same."""
        position, quiet_plies, number = move.fen.rsplit(" ", 2)
        as_repeated = [PlayedMove(f"{position} 0 {number}", move.played)] * (int(quiet_plies) <= _FEW_QUIET_PLIES)
        for key in (*as_repeated, move):
            if (found := self.moves.get(key)) and found.is_deep:
                return found if found.move is move else replace(found, move=move)
        return None

    def review(self, game_id: str) -> GameReview | None:
        if game_id in self._doubtful:
            self._doubtful.remove(game_id)
            known = self._derived[game_id]
            if known.looks != self._looks_at(known.move_keys):
                self._derive_again(known.scanned.record)
        return self._derived[game_id].deepest if game_id in self._derived else None

    def settle(self) -> Job[None]:
        """Take in the deep looks a game at a time, since one at an opening move may concern hundreds."""
        for done, game_id in enumerate(waiting := list(self._doubtful)):
            self.review(game_id)
            yield done / len(waiting)

    def move_keys(self, game_id: str) -> Sequence[int] | None:
        return self._derived[game_id].move_keys if game_id in self._derived else None

    def evaluated(self, record: Record) -> EvaluatedGame:
        """A scanned game with its boards and all that is known of it, which takes a replay."""
        if self._derived[record.id].code != self.code:
            self._derive_again(record)
        return self.add_deep_looks(self._full(record) or self._as_scanned(record))

    def has_full_review(self, game_id: str) -> bool:
        return stored.REVIEW + game_id in self.entries

    def add_full_review(self, game: EvaluatedGame) -> None:
        """Of a game that is scanned."""
        self._add_entry(stored.write_review(game))
        self._derive_again(game.record)

    def among(self, selection: Selection, *, scan_alone: bool = False) -> list[ReviewedGame]:
        """The reviews of the scored games, newest first."""
        review_of_game, places = self.scanned.get if scan_alone else self.review, Places(selection)
        reviews = enumerate(map(review_of_game, selection.ids))
        return [places.of(row, review) for row, review in reviews if review][::-1]

    def scan(self, record: Record, *, is_loss: bool) -> Task[None]:
        """Only the player's losses get a closer look at their turning points."""
        try:
            game = self._as_scanned(record) if record.id in self.scanned else _whole(record)
        except UnusableGame as problem:
            self.unusable[record.id] = problem.reason
            self.changed.append(record.id)
            return
        yield from game.scan(find_turning_point=is_loss)
        self._add_entry(stored.write_game(game))
        self._derive(game)

    def screen(self, moves: Sequence[PlayedMove]) -> Task[None]:
        self.keep((yield from screen(moves)))

    def confirm(self, move: PlayedMove) -> Task[None]:
        """The deep look that a move needs before it goes on a board. If that shifts the turning point, it follows."""
        if self.deep(move):
            return
        found = [(yield from evaluate_move(move, DEEP_NODES))]
        if move.game and move.game.id in self.scanned:
            game = self.evaluated(move.game)
            was, game.deep[move.ply] = game.deciding_ply(), found[0]
            while (ply := game.deciding_ply()) is not None and ply not in (was, *game.deep) and len(found) <= _FOLLOWED:
                game.deep[ply] = yield from evaluate_move(game.played(ply), DEEP_NODES)
                found.append(game.deep[ply])
        self.keep(found)

    def add_deep_looks(self, game: EvaluatedGame) -> EvaluatedGame:
        for ply, key in enumerate(_keys_of(game)):
            if key in self._looks and (found := self.deep(game.played(ply))):
                game.deep[ply] = found
        return game

    def keep(self, found: Iterable[MoveEvaluation]) -> None:
        for each in found:
            if self._add_move(each):
                self._add_entry(stored.write_move(each))

    def offer(self, data: bytes) -> None:
        """Take the store's evaluations. An entry that is damaged, or from a later release, is searched again."""
        for name in self.entries.offer(data):
            if name.startswith(stored.MOVE):
                try:
                    self._add_move(stored.read_move(self.entries[name]))
                except _DAMAGED:
                    self.entries.drop(name)

    def adopt(self, records: Iterable[Record], *, may_replay: bool = True) -> Job[None]:
        """Review those of these games whose evaluations were offered. One whose review was too needs no replay."""
        offered = self.entries if may_replay else self.reviews
        waiting = [record for record in records if record.id in offered.texts and not self.has(record)]
        for done, record in enumerate(waiting):
            yield done / len(waiting)
            if not (self.has(record) or self._recall(record)) and may_replay:
                self._derive_again(record)

    def is_complete(self, record: Record) -> bool:
        """Whether `complete` has nothing to do."""
        known = self._derived.get(record.id)
        if known is None:
            return record.id in self.unusable or record.id not in self.entries
        return known.has_reasons and known.code == self.code

    def complete(self, record: Record, colour: chess.Color) -> Job[None]:
        """Derive all that is kept of a game with evaluations, with the reasons for that side's mistakes."""
        yield from self.adopt([record])
        if self.review(record.id) and self._derived[record.id].code != self.code:
            self._derive_again(record)
        if known := self._derived.get(record.id):
            for review in (known.deepest, known.scanned):
                for marked in review.singled_out():
                    if marked.colour == colour or marked is review.turning_point:
                        yield 0
                        marked.evaluation.gist  # noqa: B018
            known.has_reasons = True
            if record.id in self._derived:
                self._unwritten[record.id] = None

    def take_unwritten(self, most: int) -> list[StoredReview]:
        """Each is given once: one that fails to be stored costs the next visit a replay, and no more."""
        games = [self._derived[name] for name in islice(self._unwritten, most)]
        for known in games:
            del self._unwritten[known.scanned.record.id]
        return [derived.write(known, self._basis(known.scanned.record)) for known in games]

    def store_afresh(self) -> None:
        """The store has been emptied."""
        self.entries.mark_all_unstored()
        self._unwritten = dict.fromkeys(self._derived)

    def _recall(self, record: Record) -> bool:
        try:
            known = derived.read(record, self.reviews[record.id], self._basis(record))
        except _DAMAGED:
            return False
        finally:
            self.reviews.drop(record.id)
        self._add_own_looks(known.scanned)
        self._hold(known)
        if known.looks != self._looks_at(known.move_keys):
            self._doubtful.add(record.id)
        return True

    def _derive_again(self, record: Record) -> None:
        """If its evaluations cannot be read, the game is as if never scanned."""
        try:
            self._derive(self._as_scanned(record))
        except _DAMAGED:
            self.entries.drop(record.id)
            self.scanned.pop(record.id, None)
            self._derived.pop(record.id, None)
            self._doubtful.discard(record.id)
            self._unwritten.pop(record.id, None)
            self.changed.append(record.id)

    def _derive(self, game: EvaluatedGame) -> None:
        marker, lacks_closer_look, keys = Marker(game), game.next_closer_look() is not None, _keys_of(game)
        scanned = review_of(game, marker)
        self._add_own_looks(scanned)
        if full := self._full(game.record):
            deepest = review_of(self.add_deep_looks(full))
        else:
            deepest = review_of(game, marker) if self.add_deep_looks(game).deep else scanned
        known = Derived(scanned, deepest, keys, self._looks_at(keys), lacks_closer_look, self.code)
        if (old := self._derived.get(game.record.id)) and old.code == self.code:
            known.take_reasons_from(old)
        self._hold(known)
        self._unwritten[game.record.id] = None

    def _hold(self, known: Derived) -> None:
        name = known.scanned.record.id
        self.scanned[name], self._derived[name] = known.scanned, known
        self._doubtful.discard(name)
        self.changed.append(name)

    def _add_own_looks(self, scanned: GameReview) -> None:
        """A closer look may have been a deep one, and in version 1 every mistake had had that."""
        for marked in scanned.singled_out():
            if marked.evaluation.is_deep:
                self._add_move(marked.evaluation)

    def _as_scanned(self, record: Record) -> EvaluatedGame:
        return stored.read_game(record, self.entries[record.id])

    def _full(self, record: Record) -> EvaluatedGame | None:
        """A damaged entry is dropped, so that the game is reviewed again."""
        if self.has_full_review(record.id):
            with suppress(*_DAMAGED):
                return stored.read_review(record, self.entries[stored.REVIEW + record.id])
            self.entries.drop(stored.REVIEW + record.id)
        return None

    def _basis(self, record: Record) -> int:
        """Changes with anything that a review rests on, deep looks aside."""
        moves, texts = record.moves, self.entries.texts
        facts = f"{record.white_score} {record.ending} {record.base_s} {len(moves.clocks_cs)} {len(moves.packed)}"
        return crc32(texts[record.id], crc32(texts.get(stored.REVIEW + record.id, b""), crc32(facts.encode())))

    def _looks_at(self, keys: Sequence[int]) -> int:
        return sum(map(self._looks.get, keys, repeat(0)))

    def _add_move(self, found: MoveEvaluation) -> bool:
        other = self.moves.get(found.move)
        if other and other.nodes >= found.nodes:
            return False
        if found.is_deep:
            key = move_key(occupied_in(found.move.fen), found.move.played)
            self._looks[key] += 1
            packed = array("I", [key]).tobytes()  # far quicker to find than the number
            games = [name for name, known in self._derived.items() if packed in known.move_keys.tobytes()]
            self._doubtful.update(games)
            self.changed += games
        self.moves[found.move] = found
        return True

    def _add_entry(self, entry: StoredEvaluations) -> None:
        self.entries.add(entry["id"], entry)


def _keys_of(game: EvaluatedGame) -> "array[int]":
    return array("I", (move_key(board.occupied, move) for board, move in zip(game.boards, game.moves, strict=False)))


def _whole(record: Record) -> EvaluatedGame:
    """Raises UnusableGame for a game that would distort the counts: one with moves missing, or hardly any."""
    game = EvaluatedGame(record)
    mate_is_missing = record.ending == Ending.MATE and not game.boards[-1].is_checkmate()
    if mate_is_missing or len(record.moves.clocks_cs) > len(game.boards):
        raise UnusableGame("cut_off")
    if len(game.moves) < _MIN_PLIES:
        raise UnusableGame("too_short")
    return game
