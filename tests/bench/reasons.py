"""How well `explain` agrees with the themes of Lichess's puzzles in ../shared/puzzles.

The rules were developed on the even rows, counting from 0; the odd rows are held out.
"""

import csv
import time

from support.histories import FOLDER
from tiltclock import explain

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
        print("The puzzles (../shared/puzzles) are absent.")
        return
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
