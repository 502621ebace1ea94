"""The engine's evaluations as they are stored. Every version that was ever written must still be read.

They are judged again when they are loaded, so a better judgement needs no new search.
"""

from typing import TypedDict
from zlib import crc32

import chess

from tiltclock._engine.search import Evaluation
from tiltclock._records.record import Record
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation, PlayedMove

VERSION = 2
MOVE = "look:"  # begins the id of a look at one move; any other id is a game's


class StoredEvaluations(TypedDict):
    version: int
    id: str
    moves: int  # a checksum of a game's moves
    found: list[Evaluation | None]  # for each position; version 1 has None where an export had the evaluation


def write_game(game: EvaluatedGame) -> StoredEvaluations:
    return StoredEvaluations(
        version=VERSION, id=game.record.id, moves=_checksum(game, VERSION), found=list(game.evaluations)
    )


def read_game(record: Record, entry: StoredEvaluations) -> EvaluatedGame:
    """Raises ValueError if the entry is of other moves, or lacks our engine's evaluation of a position."""
    game = EvaluatedGame(record)
    if entry["moves"] != _checksum(game, entry["version"]):
        raise ValueError("the entry is of other moves")
    game.evaluations = [_evaluation(found) for found in entry["found"] if found]
    if len(game.evaluations) != len(game.boards):
        raise ValueError("the entry is unfinished")
    return game


def write_move(evaluation: MoveEvaluation) -> StoredEvaluations:
    name = f"{MOVE}{evaluation.move.fen} {evaluation.move.played.uci()}"
    return StoredEvaluations(version=VERSION, id=name, moves=0, found=[evaluation.before, evaluation.after])


def read_move(entry: StoredEvaluations) -> MoveEvaluation:
    fen, _, played = entry["id"].removeprefix(MOVE).rpartition(" ")
    before, after = map(_evaluation, filter(None, entry["found"]))
    return MoveEvaluation(PlayedMove(fen, chess.Move.from_uci(played)), before, after)


def _evaluation(stored: Evaluation) -> Evaluation:
    cp, nodes, line = stored
    return Evaluation(int(cp), int(nodes), " ".join(line.split()))


def _checksum(game: EvaluatedGame, version: int) -> int:
    if version == 1:
        return crc32(" ".join(board.fen() for board in game.boards).encode())
    return crc32(" ".join([game.record.moves.fen, *map(chess.Move.uci, game.moves)]).encode())
