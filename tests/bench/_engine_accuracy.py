"""Our blunders against those of a native Stockfish at a million nodes a position, on both sides' moves.

The reference takes about 80 core-minutes, once: it is cached, and an interrupted run carries on where it stopped.
"""

import json
import shutil
from pathlib import Path

import chess
import chess.engine
import numpy as np

from support import histories
from support.engine import review_all, stockfish
from tiltclock._board.engine import BLUNDER, MISTAKE, settled, win_percent
from tiltclock._board.reviews import Reviews
from tiltclock._board.search import GameSearch
from tiltclock._games.selection import Filters, select
from tiltclock._records.moves import MATE_CP, plies
from tiltclock._stats.intervals import wilson
from tiltclock._text.numbers import percent, percent_range

GAMES = 20
REFERENCE_NODES = 1_000_000
CACHE = Path(__file__).parents[2] / ".cache" / "engine-reference.ndjson"


def chosen_games():
    """The newest games of ten moves or more, from the usual start, between players listed within 300 points."""
    games = select(histories.history("chesscom-club"), Filters()).games
    whole = np.array([not record.moves.fen and len(plies(record.moves, 20)) == 20 for record in games.record])
    return games.take(np.flatnonzero(whole & (np.abs(games.rating - games.opponent_rating) <= 300))[-GAMES:])


def cached_reference():
    return [json.loads(line) for line in CACHE.read_text().splitlines()] if CACHE.exists() else []


def extend_reference(fens):
    """Each position on its own, from an empty hash table."""
    path = shutil.which("stockfish") or "/usr/games/stockfish"
    with chess.engine.SimpleEngine.popen_uci(path) as engine, CACHE.open("a", buffering=1) as cache:
        for fen in fens:
            info = engine.analyse(chess.Board(fen), chess.engine.Limit(nodes=REFERENCE_NODES), game=object())
            score = info["score"].white()
            print(json.dumps({"fen": fen, "cp": score.score(), "mate": score.mate()}), file=cache)


def reference_for(fens):
    """White's evaluation of each position, in centipawns."""
    known = {fen: decided.cp for fen in fens if (decided := settled(chess.Board(fen)))}
    if missing := set(fens) - set(known) - {entry["fen"] for entry in cached_reference()}:
        extend_reference(sorted(missing))
    for entry in cached_reference():
        known[entry["fen"]] = entry["cp"] if entry["mate"] is None else MATE_CP * np.sign(entry["mate"])
    return known


def compare(reviews, reference):
    """For every move: the win% that we say it lost, and that the reference does."""
    for review in reviews:
        game, ours = GameSearch(review.record), {slip.ply: slip.lost for slip in review.slips}
        for ply in range(len(game.moves)):
            before, after = (win_percent(reference[fen], game.mover(ply)) for fen in game.fens[ply : ply + 2])
            yield ours.get(ply, 0), before - after


def row(label, outcomes, target):
    rate = wilson(sum(outcomes), len(outcomes))
    figure = f"{sum(outcomes)} of {len(outcomes)}, {percent(rate.value, 1)} ({percent_range(rate.low, rate.high)})"
    return f"| {label} | {figure} | {target} |"


def report(moves, games):
    print(
        f"| {len(moves):,} moves in {games} games of chesscom-club | Measured (95% interval) | Target |\n|---|---|---|"
    )
    confirmed = [theirs >= MISTAKE for ours, theirs in moves if ours >= BLUNDER]
    print(row(f"Our blunders that lose {MISTAKE} win% or more by the reference", confirmed, "95%"))
    ours_on_its_blunders = [ours for ours, theirs in moves if theirs >= BLUNDER]
    print(row("Its blunders that we flag, as a mistake or worse", [x >= MISTAKE for x in ours_on_its_blunders], "85%"))
    print(row("Its blunders that we call blunders too", [x >= BLUNDER for x in ours_on_its_blunders], "85%"))


def main():
    games, reviews = chosen_games(), Reviews()
    reference = reference_for([fen for record in games.record for fen in GameSearch(record).fens])
    with stockfish() as run:
        review_all(reviews, games, run)
    reviewed = [game.review for game in reviews.among(games)]
    report(list(compare(reviewed, reference)), len(reviewed))
