"""The page's own Stockfish, run under Node as the page's workers run it."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import chess
import pytest

from tiltclock._base.jobs import finish
from tiltclock._board.engine import DEEP_NODES
from tiltclock._board.search import GameSearch

SCRIPT = Path(__file__).parents[2] / "web/node_modules/stockfish/bin/stockfish-19-lite-single.js"


@contextmanager
def stockfish():
    """A function from a list of searches to the engine's output for each."""
    if not SCRIPT.exists():
        pytest.skip("Stockfish is absent: run `python3 build.py build` first")
    with subprocess.Popen(["node", SCRIPT], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(commands, last_word):
            print(commands, file=process.stdin, flush=True)
            lines = []
            for line in process.stdout:
                if line.startswith(last_word):
                    return lines
                lines.append(line.strip())
            raise RuntimeError("Stockfish stopped")

        def run(searches):
            ask("ucinewgame\nisready", "readyok")
            return [ask(f"position fen {search.fen}\ngo nodes {search.nodes}", "bestmove") for search in searches]

        try:
            ask("uci", "uciok")
            yield run
        finally:
            process.terminate()


def review_all(reviews, games, run, wanted=50):
    """Do the shell's part, and return what it would keep."""
    kept = []
    for game_id in finish(reviews.queue(games, wanted)).ids:
        step = reviews.step(game_id)
        while step.searches:
            step = reviews.step(game_id, run(step.searches))
        kept.append(step.kept)
    return kept


def scripted(record, evaluations, deep=None):
    """An engine for one game that gives White's `evaluations` by position, and `deep` ones to long searches.

    Each holds until the next is given. Its best move is never the one that was played.
    """
    game = GameSearch(record)

    def answer(search):
        index = game.fens.index(search.fen)
        values = evaluations if deep is None or search.nodes < DEEP_NODES else deep
        cp = values.get(max((at for at in values if at <= index), default=None), 0)
        board = chess.Board(search.fen)
        best = next((move for move in board.legal_moves if [move] != game.moves[index : index + 1]), None)
        return [
            f"info depth 9 score cp {cp if board.turn else -cp} nodes {search.nodes} pv {best or game.moves[index]}"
        ]

    return lambda searches: [answer(search) for search in searches]
