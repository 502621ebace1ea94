"""The engine's evaluations as they are stored. Every version that was ever written must still be read.

They hold no judgement, so a better one needs no new search.
"""

from typing import NotRequired, TypedDict
from zlib import crc32

import chess

from tiltclock._engine.search import Evaluation
from tiltclock._records.record import Record
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation, PlayedMove

VERSION = 3
MOVE = "look:"  # begins the id of a look at one move
REVIEW = "review:"  # comes before a game's id, for its full review; a game's id alone is for its scan


class StoredEvaluations(TypedDict):
    version: int
    id: str
    moves: int  # a checksum of a game's moves
    found: list[Evaluation | None]  # for each position; version 1 has None where an export had the evaluation
    variations: NotRequired[list[tuple[int, tuple[Evaluation, ...]]]]  # by ply, in a full review


def write_game(game: EvaluatedGame) -> StoredEvaluations:
    return StoredEvaluations(
        version=VERSION, id=game.record.id, moves=_checksum(game, VERSION), found=list(game.evaluations)
    )


def read_game(record: Record, entry: StoredEvaluations) -> EvaluatedGame:
    """Raises ValueError if the entry is of other moves, or lacks our engine's evaluation of a position."""
    _check_version(entry)
    game = EvaluatedGame(record)
    if entry["moves"] != _checksum(game, entry["version"]):
        raise ValueError("the entry is of other moves")
    game.evaluations = [_evaluation(found) for found in entry["found"] if found]
    if len(game.evaluations) != len(game.boards):
        raise ValueError("the entry is unfinished")
    return game


def write_review(game: EvaluatedGame) -> StoredEvaluations:
    """Each position's evaluation, and then each position's second line, or None."""
    entry = write_game(game)
    entry["id"] = REVIEW + game.record.id
    entry["found"] += map(game.second_lines.get, range(len(game.boards)))
    entry["variations"] = list(game.variations.items())
    return entry


def read_review(record: Record, entry: StoredEvaluations) -> EvaluatedGame:
    half = len(entry["found"]) // 2
    game = read_game(record, {**entry, "found": entry["found"][:half]})
    game.second_lines = {at: _evaluation(found) for at, found in enumerate(entry["found"][half:]) if found}
    game.variations = {ply: tuple(map(_evaluation, found)) for ply, found in entry.get("variations", ())}
    return game


def write_move(evaluation: MoveEvaluation) -> StoredEvaluations:
    name = f"{MOVE}{evaluation.move.fen} {evaluation.move.played.uci()}"
    found: list[Evaluation | None] = [evaluation.before, evaluation.after, *evaluation.variations]
    return StoredEvaluations(version=VERSION, id=name, moves=0, found=found)


def read_move(entry: StoredEvaluations) -> MoveEvaluation:
    _check_version(entry)
    fen, _, played = entry["id"].removeprefix(MOVE).rpartition(" ")
    before, after, *variations = map(_evaluation, filter(None, entry["found"]))
    return MoveEvaluation(PlayedMove(fen, chess.Move.from_uci(played)), before, after, tuple(variations))


def _check_version(entry: StoredEvaluations) -> None:
    if not 1 <= entry["version"] <= VERSION:
        raise ValueError("the entry is from a later release")


def _evaluation(stored: Evaluation) -> Evaluation:
    cp, nodes, line = stored
    return Evaluation(int(cp), int(nodes), " ".join(line.split()))


def _checksum(game: EvaluatedGame, version: int) -> int:
    if version == 1:
        return crc32(" ".join(board.fen() for board in game.boards).encode())
    return crc32(" ".join([game.record.moves.fen, *map(chess.Move.uci, game.moves)]).encode())
