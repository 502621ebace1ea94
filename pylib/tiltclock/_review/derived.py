"""All that is derived from one game's evaluations, and its stored form, which spares a later visit the replay.

It is a cache. One that cannot be read is derived again, so a change of shape needs only a new VERSION.
"""

from array import array
from binascii import a2b_base64, b2a_base64
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypedDict, get_args

import chess

from tiltclock._board.phases import Phase
from tiltclock._engine.search import Evaluation
from tiltclock._reasons import Gist, ReasonKind
from tiltclock._records.record import Record
from tiltclock._review.marks import AREAS, MarkedMove
from tiltclock._review.move import MoveEvaluation, PlayedMove
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import Mark
from tiltclock._review.turning_point import Defeat

VERSION = 2

_MARKS: dict[str, Mark | None] = {
    "-": None,
    "o": "book",
    "+": "best",
    "!": "great",
    "i": "inaccuracy",
    "m": "mistake",
    "b": "blunder",
}
_LETTERS = {mark: letter for letter, mark in _MARKS.items()}
_KINDS = {kind: kind for kind in get_args(ReasonKind)}
_PHASES = tuple(Phase)
_POSITIONS = 1_048_573  # the largest prime that fits a key's upper 20 bits

_move = lru_cache(maxsize=None)(chess.Move.from_uci)


@dataclass(slots=True)
class Derived:
    scanned: GameReview  # by the scan alone
    deepest: GameReview
    move_keys: "array[int]"
    looks: int  # how many deep looks had one of those keys
    lacks_closer_look: bool  # at the turning point
    code: str  # the release that judged it
    has_reasons: bool = False  # for the player's mistakes and the turning point

    def take_reasons_from(self, old: "Derived") -> None:
        """For the moves whose evaluations are as they were."""
        gists = {found: gist for found in old._evaluations() if (gist := found.known_gist)}
        for found in self._evaluations():
            if found in gists:
                found.recall(gists[found])

    def _evaluations(self) -> list[MoveEvaluation]:
        return [marked.evaluation for review in (self.scanned, self.deepest) for marked in review.singled_out()]


class StoredReview(TypedDict):
    version: int
    id: str
    code: str
    basis: int  # a checksum of the game and its evaluations
    derived: object


def move_key(occupied: chess.Bitboard, move: chess.Move) -> int:
    """Far cheaper than a FEN, and enough to tell which games a deep look may concern."""
    return occupancy_key(occupied) << 12 | move.from_square << 6 | move.to_square


def occupancy_key(occupied: chess.Bitboard) -> int:
    return occupied % _POSITIONS


def occupancy_in(key: int) -> int:
    return key >> 12


def write(derived: Derived, basis: int) -> StoredReview:
    reviews = [derived.scanned] if derived.deepest is derived.scanned else [derived.scanned, derived.deepest]
    facts = derived.looks, derived.lacks_closer_look, derived.has_reasons
    return StoredReview(
        version=VERSION,
        id=derived.scanned.record.id,
        code=derived.code,
        basis=basis,
        derived=[list(map(_write_review, reviews)), _packed(derived.move_keys), *facts],
    )


def read(record: Record, entry: StoredReview, basis: int) -> Derived:
    """Raises ValueError if it is of another shape, or of other moves or evaluations."""
    if (entry["version"], entry["basis"]) != (VERSION, basis):
        raise ValueError("the entry does not fit")
    derived: Any = entry["derived"]
    written, keys, looks, lacks_closer_look, has_reasons = derived
    reviews = [_read_review(record, *each) for each in written]
    move_keys = array("I", a2b_base64(keys))
    return Derived(reviews[0], reviews[-1], move_keys, looks, lacks_closer_look, entry["code"], has_reasons)


def _write_review(review: GameReview) -> list[object]:
    turn, defeat = review.turning_point, review.defeat
    return [
        review.first,
        review.opening,
        _packed(array("i", review.centipawns)),
        _packed(array("f", review.lost)),
        "".join(map(_LETTERS.__getitem__, review.marks)),
        list(review.accuracy.items()),
        list(map(_write_move, review.singled_out())),
        len(review.errors),
        turn and turn.ply,
        defeat and _write_defeat(defeat),
        review.last_fen,
        review.last_move,
    ]


def _write_defeat(defeat: Defeat) -> list[object]:
    return [bool(defeat.blunder), defeat.last.ply, defeat.ended_level, defeat.was_winning, defeat.was_over_early]


def _read_review(record: Record, *fields: Any) -> GameReview:
    first, opening, centipawns, lost, marks, accuracy, written, errors, turn, facts, last_fen, last_move = fields
    moves = [_read_move(record, *each) for each in written]
    by_ply = {each[0]: marked for each, marked in zip(written, moves, strict=True)}
    turning_point = None if turn is None else by_ply[turn]
    return GameReview(
        record=record,
        first=first,
        opening=opening,
        centipawns=array("i", a2b_base64(centipawns)),
        lost=array("f", a2b_base64(lost)),
        marks=list(map(_MARKS.__getitem__, marks)),
        errors=moves[:errors],
        accuracy=dict(accuracy),
        turning_point=turning_point,
        defeat=facts and Defeat(turning_point if facts[0] else None, by_ply[facts[1]], record.ending, *facts[2:]),
        last_fen=last_fen,
        last_move=last_move,
    )


def _write_move(marked: MarkedMove) -> list[object]:
    found, move = marked.evaluation, marked.evaluation.move
    return [
        *(move.ply, move.fen, move.played.uci(), move.previous and move.previous.uci()),
        *(found.before, found.after, found.variations, found.known_gist),
        *(marked.phase, AREAS.index(marked.area), marked.spent_s),
    ]


def _read_move(record: Record, *fields: Any) -> MarkedMove:
    ply, fen, played, previous, before, after, variations, gist, phase, area, spent_s = fields
    move = PlayedMove(fen, _move(played), previous and _move(previous), record, ply)
    found = MoveEvaluation(
        move, Evaluation(*before), Evaluation(*after), tuple(Evaluation(*each) for each in variations)
    )
    if gist:
        found.recall(Gist(_KINDS[gist[0]], *gist[1:]))
    return MarkedMove(found, _PHASES[phase], AREAS[area], spent_s)


def _packed(numbers: "array[Any]") -> str:
    return b2a_base64(numbers.tobytes(), newline=False).decode()
