"""The reasons on real games, against native Stockfish, and on the Lichess puzzles in ../shared/puzzles.

`bench reasons draw SEED FILE` writes 60 held-out boards for a reader. The rules were developed on the first rounds of
games and the even rows of puzzles, counting from 0; the others are held out.
"""

import csv
import json
import sys
import time
from pathlib import Path
from random import Random

from bench import _reason_corpus
from bench._reason_checks import Referee, is_all_shown, native_stockfish
from support.histories import FOLDER
from tiltclock import explain
from tiltclock._engine.search import moves_of
from tiltclock._text.numbers import rate

BOARDS = 60
PUZZLES = FOLDER.parent / "puzzles" / "puzzles.csv"
TARGETED = ("fork", "pin", "skewer", "discoveredAttack", "hangingPiece", "backRankMate", "trappedPiece")
REPORTED = ("capturingDefender", "promotion", "mate")
PRECISION, RECALL = 0.80, 0.75


def agreement(theme, pairs):
    """Precision and recall, and how many puzzles have the theme. A pair is Lichess's themes and those found."""
    listed = sum(theme in theirs for theirs, _ in pairs)
    named = sum(theme in ours for _, ours in pairs)
    both = sum(theme in theirs and theme in ours for theirs, ours in pairs)
    return both / max(named, 1), both / max(listed, 1), listed


def main():
    if not PUZZLES.exists():
        print("The puzzles and the histories (../shared) are absent.")
        return
    _reason_corpus.build()
    cases = _reason_corpus.corpus()
    if sys.argv[1:2] == ["draw"]:
        seed, path = sys.argv[2:]
        drawn = Random(seed).sample([case for case in cases if case.held_out], BOARDS)
        Path(path).write_text(json.dumps(list(map(board_of, drawn)), indent=1, ensure_ascii=False))
        return
    real_games(cases)
    puzzles()


def board_of(case):
    evaluation = case.evaluation
    board, reason, better = evaluation.move.before(), evaluation.reason, moves_of(evaluation.before)
    side, (told, side_line) = 1 if board.turn else -1, evaluation.told_lines
    return {
        "fen": evaluation.move.fen,
        "rating": case.rating,
        "move": evaluation.move.name,
        "mark": evaluation.mark,
        "centipawns_for_the_player": {"before": side * evaluation.before.cp, "after": side * evaluation.after.cp},
        "text": reason.text,
        "themes": reason.themes,
        "line": board.variation_san(told),
        "side_line": board.variation_san(side_line),
        "arrows": [f"{arrow.start}-{arrow.end}" for arrow in reason.arrows],
        "arrows_after_plies_of_line": reason.arrows_at + (not reason.missed),
        "better": board.san(better[0]),
        "better_line": board.variation_san(evaluation.better_line),
        "better_text": reason.better_next(is_named=reason.names_better),
    }


def real_games(cases):
    started = time.process_time()
    reasons = [case.evaluation.reason for case in cases]
    each_ms = 1000 * (time.process_time() - started) / len(reasons)
    with native_stockfish() as engine:
        referee = Referee(engine)
        halves = [measures([c.evaluation for c in cases if c.held_out == held], referee) for held in (True, False)]
    print("| On real games | Held out | Developed on | Target |\n|---|---|---|---|")
    for row in halves[0]:
        cells = " | ".join(rate(sum(half[row]), len(half[row])) for half in halves)
        print(f"| {row[0]} | {cells} | {row[1]} |")
    print(f"\n{len(cases):,} moves, {each_ms:.1f} ms each.\n")


def measures(evaluations, referee):
    """Each row's name and target, with whether each of its cases passes."""
    blunders, mistakes = ([e.reason for e in evaluations if e.mark == mark] for mark in ("blunder", "mistake"))
    claims = [referee.bears_out(each) for each in evaluations]
    losses = [(each.reason, piece) for each in evaluations if (piece := referee.plain_loss(each.move))]
    return {
        ("Blunders with a theme", "95%"): [bool(reason.themes) for reason in blunders],
        ("Mistakes with a theme", "80%"): [bool(reason.themes) for reason in mistakes],
        ("Claims of material or mate borne out", "98%"): [claim for claim in claims if claim is not None],
        ("Plain losses of a piece that are named", "98%"): [is_named(*loss) for loss in losses],
        ("The same, whichever piece is named", "–"): [is_piece_lost(reason) for reason, _ in losses],
        ("Mistakes and blunders with a `better_text`", "80%"): [bool(r.better_text) for r in blunders + mistakes],
        ("Reasons whose every move is on the board", "–"): list(map(is_all_shown, evaluations)),
    }


def is_named(reason, piece):
    return not reason.missed and (piece in reason.text or "mate" in reason.themes)


def is_piece_lost(reason):
    """Two engines may defend differently, and give up different men for the same loss."""
    return not reason.missed and (reason.piece not in (None, "pawn") or "mate" in reason.themes)


def puzzles():
    with PUZZLES.open(newline="") as file:
        rows = list(csv.DictReader(file))
    started = time.process_time()
    pairs = [(row["themes"].split(), explain(row["fen"], row["moves"])["themes"]) for row in rows]
    each_ms = 1000 * (time.process_time() - started) / len(rows)
    print("| Theme | Held out | Precision | Recall | All | Precision | Recall | Target met |")
    print("|---" * 8 + "|")
    for theme in TARGETED + REPORTED:
        results = agreement(theme, pairs[1::2]), agreement(theme, pairs)
        cells = " | ".join(f"{listed} | {precision:.0%} | {recall:.0%}" for precision, recall, listed in results)
        met = all(precision >= PRECISION and recall >= RECALL for precision, recall, _ in results)
        print(f"| {theme} | {cells} | {'–' if theme in REPORTED else 'yes' if met else 'no'} |")
    print(f"\n{len(rows):,} puzzles, {each_ms:.1f} ms each. Target: precision {PRECISION:.0%}, recall {RECALL:.0%}.")
