"""Real games drawn by a seed, and what native Stockfish makes of them. It is cached, and carries on if interrupted."""

import json
import shutil
import tempfile
from pathlib import Path
from random import Random

import chess
import chess.engine

from support import histories
from tiltclock._engine.search import MATE_CP, settled
from tiltclock._records.moves import ply_count
from tiltclock._records.record import STANDARD
from tiltclock._review.game import EvaluatedGame

GAMES, SEED = 12, 0
FEWEST_PLIES = 20
NODES = 500_000
CACHE = Path(tempfile.gettempdir()) / "tiltclock-review-reference.ndjson"
NAMES = [name for name in histories.NAMES if name != "pair-website"]  # which has the games of pair-api


def drawn_games():
    """From each history in turn."""
    rng = Random(SEED)
    for number in range(GAMES):
        records = histories.history(NAMES[number % len(NAMES)]).timeline.record
        standard = [record for record in records if record.variant == STANDARD]
        yield next(each for each in rng.sample(standard, len(standard)) if ply_count(each.moves) >= FEWEST_PLIES)


def reference(record):
    """White's centipawns and the best move in each position, searched from the last to the first on one thread."""
    known = dict(map(json.loads, CACHE.read_text().splitlines())) if CACHE.exists() else {}
    if record.id not in known:
        game = EvaluatedGame(record)
        board, found = game.boards[0].copy(), []
        for move in game.moves:
            board.push(move)
        with chess.engine.SimpleEngine.popen_uci(
            shutil.which("stockfish") or "/usr/games/stockfish", timeout=None
        ) as engine:
            for _ in game.boards:
                found.append(_search(engine, board))
                if board.move_stack:
                    board.pop()
        known[record.id] = found[::-1]
        with CACHE.open("a") as file:
            print(json.dumps([record.id, known[record.id]]), file=file)
    return known[record.id]


def _search(engine, board):
    if decided := settled(board):
        return decided.cp, ""
    info = engine.analyse(board, chess.engine.Limit(nodes=NODES))
    return info["score"].white().score(mate_score=MATE_CP), info["pv"][0].uci()
