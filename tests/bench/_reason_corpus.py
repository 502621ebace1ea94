"""Mistakes and blunders of both sides in real games, each with the deep look that the page would give it.

Games are drawn by a seed, from each history in turn. It takes about forty core-minutes once: it is cached, and an
interrupted run carries on where it stopped.
"""

import json
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import chess

from support import histories
from support.engine import stockfish
from tiltclock._base.errors import UnusableGame
from tiltclock._board.replay import replay
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES, Evaluation
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation, PlayedMove, evaluate_move, with_variations

ROUNDS = 170  # games from each history
DEVELOPED_ON = 130  # the first rounds; the rest are held out
EACH_GAME = 5  # moves, at most
FOLDER = Path(tempfile.gettempdir()) / "tiltclock-reasons"
CACHE = FOLDER / "corpus.ndjson"
ANSWERS = FOLDER / "variations.ndjson"
NAMES = [name for name in histories.NAMES if name != "pair-website"]  # the same games as pair-api


class Case(NamedTuple):
    evaluation: MoveEvaluation
    rating: int | None
    held_out: bool  # from a game that the rules were not developed on


def corpus():
    """Only what the deep look confirms as a mistake or worse."""
    games = [json.loads(line) for line in CACHE.read_text().splitlines()]
    cases = (
        _case(move, record, held_out=number >= DEVELOPED_ON)
        for game, (number, record) in zip(games, _games(), strict=False)
        for move in game["moves"]
    )
    with _remembering() as run:
        return [_explained(case, run) for case in cases if case.evaluation.is_at_least("mistake")]


def _explained(case, run):
    """Which variations are searched depends on the rules, so they are asked for afresh."""
    found = case.evaluation
    return case._replace(evaluation=run_task(with_variations(found, found.move.before()), run))


@contextmanager
def _remembering():
    """The page's engine, asked only what it has not answered before."""
    known = dict(map(json.loads, ANSWERS.read_text().splitlines())) if ANSWERS.exists() else {}
    with stockfish() as run, ANSWERS.open("a") as file:

        def answer(searches):
            if (key := repr(searches)) not in known:
                known[key] = [output[-3:] for output in run(searches)]
                print(json.dumps([key, known[key]]), file=file, flush=True)
            return known[key]

        yield answer


def _case(row, record, held_out):
    move = PlayedMove(row["fen"], chess.Move.from_uci(row["played"]))
    move = replace(move, game=record, ply=move.before().ply() - replay(record, 0).ply())
    before, after, *as_good = (Evaluation(*each) for each in row["found"])
    return Case(MoveEvaluation(move, before, after, tuple(as_good)), row["rating"], held_out)


def build():
    FOLDER.mkdir(exist_ok=True)
    CACHE.touch()
    done = len(CACHE.read_text().splitlines())
    if done >= ROUNDS * len(NAMES):
        return
    with stockfish() as run:
        for number, record in _games()[done:]:
            row = {"round": number, "moves": list(_mistakes(record, run))}
            with CACHE.open("a") as file:
                print(json.dumps(row), file=file)


def _games():
    drawn = [Random(name).sample(_records(name), ROUNDS) for name in NAMES]
    return [(number, records[number]) for number in range(ROUNDS) for records in drawn]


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
            "rating": (record.white if move.colour else record.black).rating,
            "found": [deep.before, deep.after, *(each for each in deep.variations if each.nodes > CLOSE_NODES)],
        }
