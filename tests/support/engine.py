"""Engines for tests: the page's own Stockfish under Node, and one that says what it is told to."""

from pathlib import Path

import chess
import pytest

from support.games import history_of
from tiltclock._base.jobs import finish
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES
from tiltclock._engine.uci import local_engine
from tiltclock._games.filters import Filters
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._report.local_scan import run_scan
from tiltclock._review.game import EvaluatedGame

SCRIPT = Path(__file__).parents[2] / "web/node_modules/stockfish/bin/stockfish-19-lite-single.js"


def stockfish_command():
    if not SCRIPT.exists():
        pytest.skip("Stockfish is absent: run `python3 build.py build` first")
    return ["node", str(SCRIPT)]


def stockfish():
    """A context that gives a function from a list of searches to the engine's output for each."""
    return local_engine(stockfish_command())


def board_of(search):
    board = chess.Board(search.fen, chess960=search.chess960)
    for move in search.moves:
        board.push_uci(move)
    return board


def analysis_of(records, **filters):
    return Analysis(history_of(records), Filters(**filters))


def scanned(records, run):
    analysis = analysis_of(records)
    run_scan(finish(scan.agenda(analysis)), run)
    return analysis


def scripted(record, evaluations, closer=None, deep=None):
    """An engine for one game that gives White's `evaluations` by position, and others to closer and deep looks.

    Each holds until the next is given. Its best move is never the one that was played. `asked` lists its searches,
    but for the variations of a reason.
    """
    game = EvaluatedGame(record)
    fens = [board.fen() for board in game.boards]
    by_nodes = {CLOSE_NODES: closer, DEEP_NODES: closer if deep is None else deep}

    def answer(search):
        board = board_of(search)
        index = fens.index(board.fen()) if board.fen() in fens else len(fens)
        values = evaluations if by_nodes.get(search.nodes) is None else by_nodes[search.nodes]
        cp = values.get(max((at for at in values if at <= index), default=None), 0)
        if search.nodes != CLOSE_NODES or not (search.root_moves or index == len(fens)):
            run.asked.append((index, search.nodes))
        best = next((move for move in board.legal_moves if [move] != game.moves[index : index + 1]), None)
        return [f"info depth 9 score cp {cp if board.turn else -cp} pv {best or game.moves[index]}"]

    def run(searches):
        return [answer(search) for search in searches]

    run.asked = []
    return run
