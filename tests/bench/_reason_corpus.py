"""Mistakes and blunders of both sides in real games, each with the deep look that the page would give it.

Games are drawn by a seed, from each history in turn. It takes about forty core-minutes once: it is cached, and an
interrupted run carries on where it stopped.
"""

import json
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

import chess

from support import histories
from support.engine import stockfish
from tiltclock._base.errors import UnusableGame
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import DEEP_NODES, Evaluation
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation, PlayedMove, evaluate_move

ROUNDS = 100  # games from each history
DEVELOPED_ON = 76  # the first rounds; the rest are held out
EACH_GAME = 5  # moves, at most
FOLDER = Path(tempfile.gettempdir()) / "tiltclock-reasons"
CACHE = FOLDER / "corpus.ndjson"
NAMES = [name for name in histories.NAMES if name != "pair-website"]  # the same games as pair-api


class Case(NamedTuple):
    evaluation: MoveEvaluation
    rating: int | None
    held_out: bool  # from a game that the rules were not developed on


def corpus():
    """Only what the deep look confirms as a mistake or worse."""
    games = [json.loads(line) for line in CACHE.read_text().splitlines()]
    cases = (_case(move, held_out=game["round"] >= DEVELOPED_ON) for game in games for move in game["moves"])
    return [case for case in cases if case.evaluation.is_at_least("mistake")]


def _case(row, held_out):
    previous = chess.Move.from_uci(row["previous"]) if row["previous"] else None
    move = PlayedMove(row["fen"], chess.Move.from_uci(row["played"]), previous)
    return Case(MoveEvaluation(move, *(Evaluation(*each) for each in row["found"])), row["rating"], held_out)


def build():
    FOLDER.mkdir(exist_ok=True)
    CACHE.touch()
    done = len(CACHE.read_text().splitlines())
    if done >= ROUNDS * len(NAMES):
        return
    drawn = [Random(name).sample(_records(name), ROUNDS) for name in NAMES]
    games = [(number, records[number]) for number in range(ROUNDS) for records in drawn]
    with stockfish() as run:
        for number, record in games[done:]:
            row = {"round": number, "moves": list(_mistakes(record, run))}
            with CACHE.open("a") as file:
                print(json.dumps(row), file=file)


def _records(name):
    return [record for record in histories.history(name).timeline.record if record.variant == "standard"]


def _mistakes(record, run):
    try:
        game = EvaluatedGame(record)
    except UnusableGame:
        return
    run_task(game.scan(find_turning_point=False), run)
    plies = [ply for ply in range(len(game.moves)) if game.move_evaluation(ply).is_at_least("mistake")]
    for ply in Random(record.id).sample(plies, min(EACH_GAME, len(plies))):
        move = game.played(ply)
        deep = run_task(evaluate_move(move, DEEP_NODES), run)
        yield {
            "fen": move.fen,
            "played": move.played.uci(),
            "previous": move.previous and move.previous.uci(),
            "rating": (record.white if move.colour else record.black).rating,
            "found": list(filter(None, [deep.before, deep.after, deep.as_good])),
        }
