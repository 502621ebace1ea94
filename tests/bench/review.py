"""The full review of real games: its speed against a deeper analysis, and its marks against a far longer search.

Both speeds are the processor time of the page's own engine under Node, with its start. The review's includes the scan
of each game and the library's own work. It takes about ten core-minutes, and the reference as many the first time.
"""

import os
from contextlib import contextmanager
from statistics import mean

import chess
import chess.engine

from bench._review_reference import NODES, drawn_games, reference
from support.engine import stockfish, stockfish_command
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._advice.review.view import view
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import Evaluation, settled
from tiltclock._review.accuracy import START_CP, game_accuracy
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import lost_by
from tiltclock._review.thresholds import error_mark, is_error
from tiltclock._text.numbers import rate

DEPTH, LINES = 14, 3


@contextmanager
def processor_time():
    """Gives a dict that ends up with the seconds of this process, and of the engines that ended meanwhile."""
    spent, before = {}, os.times()
    yield spent
    after = os.times()
    spent["own"] = after.user + after.system - before.user - before.system
    spent["engine"] = after.children_user + after.children_system - before.children_user - before.children_system


def reviewed(record, run):
    """As the page does it: every step of a round, and then what it draws."""
    opened = OpenedGame(record, chess.WHITE, EvaluationCache())
    while steps := finish(view(opened)).steps:
        for step in steps:
            run_task(opened.run(step), run)
    return opened.reviewed()[1]


def analyse_deeply(records):
    with chess.engine.SimpleEngine.popen_uci(stockfish_command(), timeout=None) as engine:
        for record in records:
            for board in EvaluatedGame(record).with_history():
                if not settled(board):
                    limit = chess.engine.Limit(depth=DEPTH)
                    engine.analyse(board, limit, multipv=LINES, game=record.id, info=chess.engine.INFO_NONE)
        engine.quit()  # and wait, so that its time is counted


def against_reference(review):
    """How far off each side's accuracy is, whether each blunder is marked, and whether each marked move loses."""
    game = EvaluatedGame(review.record)
    truth = [Evaluation(cp, NODES, best) for cp, best in reference(review.record)]
    accuracy = game_accuracy([START_CP, *(each.cp for each in truth[1:])], chess.WHITE)
    found, borne_out = [], []
    for ply, move in enumerate(game.moves):
        colour, is_marked = game.boards[ply].turn, review.marks[ply] in ("mistake", "blunder")
        lost = lost_by(move, colour, truth[ply], truth[ply + 1])
        found += [is_marked] * (error_mark(lost, truth[ply + 1].cp, colour) == "blunder")
        borne_out += [is_error(lost)] * is_marked
    return [abs(review.accuracy[side] - accuracy[side]) for side in chess.COLORS], found, borne_out


def main():
    records = list(drawn_games())
    with processor_time() as ours, stockfish() as run:
        reviews = [reviewed(record, run) for record in records]
    with processor_time() as deep:
        analyse_deeply(records)
    off, found, borne_out = (sum(each, []) for each in zip(*map(against_reference, reviews), strict=True))  # noqa: RUF017
    ours_s, deep_s = sum(ours.values()) / len(records), deep["engine"] / len(records)
    speed = f"{deep_s / ours_s:.1f}×: {ours_s:.1f} s a game against {deep_s:.1f} s"
    plies = sum(len(review.marks) for review in reviews)
    print(f"| {len(records)} games, {plies:,} half-moves | Measured | Target |\n|---|---|---|")
    print(f"| Speed, against depth {DEPTH} with {LINES} lines | {speed} | 10×; at least 6× |")
    print(f"| Accuracy, against native Stockfish at {NODES:,} nodes | off by {mean(off):.2f} | at most 2.0 |")
    print(f"| Its blunders that we mark as a mistake or worse | {rate(sum(found), len(found))} | 95% |")
    print(f"| Our mistakes and blunders that lose it 5 win% | {rate(sum(borne_out), len(borne_out))} | 97% |")
