"""Everything that an engine has found in one person's games. It outlasts a change of filters."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._engine.search import DEEP_NODES, Task
from tiltclock._games.pairing import mismatched
from tiltclock._games.selection import Selection
from tiltclock._records.record import Ending, Record
from tiltclock._review import stored
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.marks import Marker
from tiltclock._review.move import MoveEvaluation, PlayedMove, evaluate_move, screen
from tiltclock._review.review import GameReview, review_of
from tiltclock._review.stored import StoredEvaluations
from tiltclock._review.turning_point import Defeat

_MIN_PLIES = 4  # the shortest mate
_FOLLOWED = 3  # turning points, after a deep look has moved one
_FEW_QUIET_PLIES = 5  # too few for a repetition to matter
_DAMAGED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, UnusableGame)


@dataclass(frozen=True, slots=True)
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


@dataclass(slots=True)
class _Deepest:
    review: GameReview
    move_keys: Sequence[int]
    looks_seen: int


class EvaluationCache:
    """A game has two reviews. What is said of that game rests on `review`, which has its full review, if it
    was opened, and every deep look at its moves.

    Trends rest on `scanned`, the scan's alone, so that opening games cannot move them.
    """

    def __init__(self) -> None:
        self.scanned: dict[str, GameReview] = {}
        self.unusable: dict[str, str] = {}  # why, by game
        self.moves: dict[PlayedMove, MoveEvaluation] = {}  # the deepest look at each that has had one of its own
        self.entries: dict[str, StoredEvaluations] = {}  # all of it, as it is stored
        self.stored: set[str] = set()  # the entries that the device's store holds too
        self._deepest: dict[str, _Deepest] = {}
        self._deep_looks = 0
        self._arrived: dict[int, int] = {}  # by move key: how many deep looks there were once it had had its own
        self._no_closer_look: set[str] = set()  # at the turning point

    def has(self, record: Record) -> bool:
        return record.id in self.scanned or record.id in self.unusable

    def needs_scan(self, record: Record, *, is_loss: bool) -> bool:
        """A stored loss may lack its closer look, if another program's evaluations had put that on the wrong move."""
        return not self.has(record) or (is_loss and record.id in self._no_closer_look)

    def deep(self, move: PlayedMove) -> MoveEvaluation | None:
        """The look at a repeated opening move stands for each game that has it, so that they all say the same."""
        position, quiet_plies, number = move.fen.rsplit(" ", 2)
        as_repeated = [PlayedMove(f"{position} 0 {number}", move.played)] * (int(quiet_plies) <= _FEW_QUIET_PLIES)
        for key in (*as_repeated, move):
            if (found := self.moves.get(key)) and found.is_deep:
                return found if found.move is move else replace(found, move=move)
        return None

    def review(self, game_id: str) -> GameReview | None:
        known = self._deepest.get(game_id)
        if known and known.looks_seen < self._deep_looks:
            if any(self._arrived.get(key, 0) > known.looks_seen for key in known.move_keys):
                known.review = review_of(self.evaluated(known.review.record))
            known.looks_seen = self._deep_looks
        return known.review if known else None

    def evaluated(self, record: Record) -> EvaluatedGame:
        """A scanned game with its boards and all that is known of it, which takes a replay."""
        return self.add_deep_looks(self._full(record) or stored.read_game(record, self.entries[record.id]))

    def has_full_review(self, game_id: str) -> bool:
        return stored.REVIEW + game_id in self.entries

    def add_full_review(self, game: EvaluatedGame) -> None:
        """Of a game that is scanned."""
        self._add_entry(stored.write_review(game))
        self._deepest[game.record.id].review = review_of(self.add_deep_looks(game))

    def among(self, selection: Selection, *, scan_alone: bool = False) -> list[ReviewedGame]:
        """The reviews of the scored games, newest first."""
        games, uneven = selection.games, mismatched(selection.games)
        return [
            ReviewedGame(
                review,
                bool(games.white[row]),
                session=int(games.session[row]),
                games_before=int(games.games_before[row]),
                losses_before=int(games.losses_before[row]),
                local_s=float(selection.local_s[row]),
                mismatched=bool(uneven[row]),
            )
            for row, record in enumerate(games.record)
            if (review := self.scanned.get(record.id) if scan_alone else self.review(record.id))
        ][::-1]

    def scan(self, record: Record, *, is_loss: bool) -> Task[None]:
        """Only the player's losses get a closer look at their turning points."""
        try:
            game = stored.read_game(record, self.entries[record.id]) if record.id in self.scanned else _whole(record)
        except UnusableGame as problem:
            self.unusable[record.id] = problem.reason
            return
        yield from game.scan(find_turning_point=is_loss)
        self._add_entry(stored.write_game(game))
        self._add_game(game)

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
        for ply, key in enumerate(map(_key, game.boards, game.moves)):
            if key in self._arrived and (found := self.deep(game.played(ply))):
                game.deep[ply] = found
        return game

    def keep(self, found: Iterable[MoveEvaluation]) -> None:
        for each in found:
            if self._add_move(each):
                self._add_entry(stored.write_move(each))

    def offer(self, entries: Iterable[StoredEvaluations]) -> None:
        """Take what the store holds. An entry that is damaged, or from a later release, is searched again."""
        for entry in entries:
            with suppress(*_DAMAGED):
                if 1 <= entry["version"] <= stored.VERSION and entry["id"] not in self.entries:
                    if entry["id"].startswith(stored.MOVE):
                        self._add_move(stored.read_move(entry))
                    self.entries[entry["id"]] = entry
                    self.stored.add(entry["id"])

    def adopt(self, records: Iterable[Record]) -> Job[None]:
        """Review those of these games whose evaluations were offered."""
        waiting = [record for record in records if record.id in self.entries and not self.has(record)]
        for done, record in enumerate(waiting):
            yield done / len(waiting)
            try:
                if not self.has(record):
                    self._add_game(stored.read_game(record, self.entries[record.id]))
            except _DAMAGED:
                self.entries.pop(record.id, None)

    def _add_game(self, game: EvaluatedGame) -> None:
        name, marker = game.record.id, Marker(game)
        scanned = review_of(game, marker)
        for ply, (before, after) in enumerate(pairwise(game.evaluations)):
            if min(before.nodes, after.nodes) >= DEEP_NODES:  # as every mistake is in version 1
                self._add_move(game.move_evaluation(ply))
        self._no_closer_look.discard(name)
        if game.next_closer_look() is not None:
            self._no_closer_look.add(name)
        if full := self._full(game.record):
            deepest = review_of(self.add_deep_looks(full))
        else:
            deepest = review_of(game, marker) if self.add_deep_looks(game).deep else scanned
        self.scanned[name] = scanned
        self._deepest[name] = _Deepest(deepest, array("q", map(_key, game.boards, game.moves)), self._deep_looks)

    def _full(self, record: Record) -> EvaluatedGame | None:
        """A damaged entry is dropped, so that the game is reviewed again."""
        if entry := self.entries.get(stored.REVIEW + record.id):
            with suppress(*_DAMAGED):
                return stored.read_review(record, entry)
            del self.entries[entry["id"]]
        return None

    def _add_move(self, found: MoveEvaluation) -> bool:
        other = self.moves.get(found.move)
        if other and other.nodes >= found.nodes:
            return False
        if found.is_deep:
            self._deep_looks += 1
            self._arrived[_key(found.move.before(), found.move.played)] = self._deep_looks
        self.moves[found.move] = found
        return True

    def _add_entry(self, entry: StoredEvaluations) -> None:
        self.entries[entry["id"]] = entry
        self.stored.discard(entry["id"])


def _key(board: chess.Board, move: chess.Move) -> int:
    """Far cheaper than a FEN, and enough to tell which games a deep look may concern."""
    return hash((board.occupied, move.from_square, move.to_square))


def _whole(record: Record) -> EvaluatedGame:
    """Raises UnusableGame for a game that would distort the counts: one with moves missing, or hardly any."""
    game = EvaluatedGame(record)
    mate_is_missing = record.ending == Ending.MATE and not game.boards[-1].is_checkmate()
    if mate_is_missing or len(record.moves.clocks_cs) > len(game.boards):
        raise UnusableGame("cut_off")
    if len(game.moves) < _MIN_PLIES:
        raise UnusableGame("too_short")
    return game
