"""Writes the sample player's moves: weakened Stockfish against itself, from a small repertoire.

    PYTHONPATH=pylib .venv/bin/python tests/support/selfplay.py /usr/games/stockfish

The simulator decides each game's colour, result and length; a game is replayed until it ends that way.
"""

import math
import random
import sys
from pathlib import Path

import chess
import chess.engine

import tiltclock
from tiltclock._records.record import Ending
from tiltclock._report.sample import MOVES_FILE, SAMPLE, simulated_games

GAMES = 200
LONGEST_PLIES = 130

# By the player's colour: each line with its weight in games that the player wins, and in the others.
# The Sicilian is the sample's planted weakness.
REPERTOIRE = {
    chess.WHITE: [("e4 e5 Nf3 Nc6 Bc4", 5, 5), ("e4 c5 c3", 4, 3), ("e4 e6 d4 d5 e5", 1, 1), ("e4 d5 exd5", 1, 1)],
    chess.BLACK: [("e4 c5 Nf3 d6", 1, 7), ("e4 e5 Nf3 Nc6", 5, 1), ("d4 d5 c4 e6", 4, 2)],
}


def choose_move(engine, board, rng, carelessness):
    """One of the better moves at a shallow depth, or now and then any move. Also the mover's evaluation."""
    lines = engine.analyse(board, chess.engine.Limit(depth=3), multipv=3)
    values = [line["score"].relative.score(mate_score=3000) for line in lines]
    if board.ply() > 12 and rng.random() < carelessness:
        return rng.choice(
            [move for move in board.legal_moves if board.piece_type_at(move.from_square) != chess.KING]
            or list(board.legal_moves)
        ), values[0]
    weights = [math.exp((value - max(values)) / 40) for value in values]
    return rng.choices(lines, weights)[0]["pv"][0], values[0]


def play(engine, opening, loser, ending, rng):
    """A game that `loser` loses (None: a draw) with how it ended, or None if it went another way."""
    board = chess.Board()
    for san in opening.split():
        board.push_san(san)
    flag_ply, resign_cp = rng.randint(56, 100), rng.uniform(500, 900)
    while board.ply() < LONGEST_PLIES and not board.is_game_over():
        losing = board.turn == loser
        move, value = choose_move(engine, board, rng, 0.07 if losing else 0.03)
        if losing and ending == Ending.TIME and board.ply() >= flag_ply:
            return board, Ending.TIME
        if losing and ending == Ending.RESIGNATION and value < -resign_cp and board.ply() > 30:
            return board, Ending.RESIGNATION
        if loser is None and board.ply() > 60 and abs(value) < 60:
            return board, Ending.OTHER
        board.push(move)
    return (board, Ending.MATE) if board.is_checkmate() and board.turn == loser else None


def think_times(plies, length_s, flagged, rng):
    """Tenths of a second for each ply. They fill the game's length, and a side that flags has used all but a moment."""
    share = rng.uniform(0.42, 0.58)
    used_s = {chess.WHITE: min(176, share * length_s), chess.BLACK: min(176, (1 - share) * length_s)}
    if flagged is not None:
        used_s = {flagged: 179, not flagged: min(170, length_s - 180)}
    effort = [rng.lognormvariate(0, 0.7) * min(1, (ply + 1) / 14) * 0.985**ply for ply in range(plies)]
    totals = {chess.WHITE: sum(effort[::2]), chess.BLACK: sum(effort[1::2])}
    return [int(10 * used_s[ply % 2 == 0] * effort[ply] / totals[ply % 2 == 0]) for ply in range(plies)]


def game_line(engine, record, rng):
    colour, length_s = record.white.name == SAMPLE.name, record.end_s - record.start_s
    loser = None if record.white_score == 0.5 else record.white_score == 0
    ending = Ending.RESIGNATION if record.ending == Ending.TIME and length_s < 240 else record.ending
    lines = REPERTOIRE[colour]
    opening = rng.choices(lines, [won if loser == (not colour) else other for _, won, other in lines])[0][0]
    while not (played := play(engine, opening, loser, ending, rng)):
        pass
    board, ending = played
    replay = chess.Board()
    moves = " ".join(replay.san_and_push(move).rstrip("+#") for move in board.move_stack)
    times = think_times(board.ply(), length_s, loser if ending == Ending.TIME else None, rng)
    return f"{chess.COLOR_NAMES[colour]}|{record.white_score:g}|{ending.name}|{moves}|{' '.join(map(str, times))}\n"


def main(engine_path):
    rng = random.Random(1)
    with chess.engine.SimpleEngine.popen_uci(engine_path) as engine:
        lines = [game_line(engine, record, rng) for record in simulated_games()[: -GAMES - 1 : -1]]
    (Path(tiltclock.__file__).parent / "_report" / MOVES_FILE).write_text("".join(lines))


if __name__ == "__main__":
    main(sys.argv[1])
