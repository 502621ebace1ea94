"""The scan on every real history: its Fix, its reasons, and its boards against native Stockfish at a million nodes.

The page's own engine does the scan, as far as the losses and the repeats. The reference takes about ten core-minutes
once: it is cached, and an interrupted run carries on where it stopped.
"""

import json
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import chess
import chess.engine

from support import histories
from support.engine import stockfish
from tiltclock._advice.mistakes import from_game, from_repeat, own_mistakes
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import MATE_CP, settled
from tiltclock._games.filters import Filters
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._review.thresholds import win_percent
from tiltclock._sections.mistakes.defeats import deciding_blunders, losses_among
from tiltclock._text.numbers import rate

REFERENCE_NODES = 1_000_000
INACCURACY, MISTAKE = 5, 10  # win%, as on Lichess
SAMPLED = 8  # of each history's deciding moves, and of its other mistakes
CACHE = Path(__file__).parents[2] / ".cache" / "engine-reference.ndjson"


def scan_losses(name, run):
    analysis = Analysis(histories.history(name), Filters())
    agenda = finish(scan.agenda(analysis))
    others = {record.id for record in agenda.scanned.games.record[agenda.scanned.games.score > 0]}
    while (task := next(agenda.tasks(), None)) and task.key not in others:
        run_task(task.start(), run)
    return analysis


def boards_of(analysis, run):
    """What would go on a board, by kind: the Fix, every repeat, and a seeded sample of the rest."""
    cache, games, rng = scan.evaluations(analysis), scan.reviewed(analysis), Random(0)
    deciding = [from_game(*each) for each in deciding_blunders(games)]
    others = [each for each in own_mistakes(games) if each not in deciding]
    chosen = {
        "Summary's Fix": [fix] if (fix := finish(scan.fix(analysis))) else [],
        "Repeats": [from_repeat(each) for each in finish(scan.repeats(analysis)) if each.status != "chosen"],
        "Deciding moves": rng.sample(deciding, min(SAMPLED, len(deciding))),
        "Other mistakes": rng.sample(others, min(SAMPLED, len(others))),
    }
    for mistake in (mistake for own in chosen.values() for mistake in own):
        run_task(cache.confirm(mistake.move), run)
    index = finish(scan.mistakes(analysis))
    return {
        kind: [each.evaluation for each in index.confirmed([each.id for each in own])] for kind, own in chosen.items()
    }


def reference_loss(move, engine, known):
    """In win%. Each position is searched on its own, from an empty hash table."""

    def centipawns(board):
        if decided := settled(board):
            return decided.cp
        if board.fen() not in known:
            score = engine.analyse(board, chess.engine.Limit(nodes=REFERENCE_NODES), game=object())["score"]
            known[board.fen()] = score.white().score(mate_score=MATE_CP)
            with CACHE.open("a") as file:
                print(json.dumps([board.fen(), known[board.fen()]]), file=file)
        return known[board.fen()]

    before, after = (win_percent(centipawns(board), move.colour) for board in (move.before(), move.after()))
    return before - after


def main():
    boards, named = {}, Counter()
    print("| History | Fix | Open repeats | Losses | Decided by one move | With a reason |\n|---|---|---|---|---|---|")
    with stockfish() as run:
        for name in histories.NAMES:
            analysis = scan_losses(name, run)
            losses = losses_among(scan.reviewed(analysis))
            kinds = [blunder.evaluation.reason.kind != "none" for _, blunder in deciding_blunders(losses)]
            still = sum(each.status == "open" for each in finish(scan.repeats(analysis)))
            for kind, evaluations in (shown := boards_of(analysis, run)).items():
                boards.setdefault(kind, {}).update({evaluation.move: evaluation for evaluation in evaluations})
            fix = next((evaluation.reason.text for evaluation in shown["Summary's Fix"]), "None")
            print(f"| {name} | {fix} | {still} | {len(losses)} | {len(kinds)} | {sum(kinds)} |", flush=True)
            named.update(kinds if name != "pair-website" else ())  # the same games as pair-api
    print(f"\nDeciding moves with a concrete reason: {rate(named[True], named.total())}. The target is 90%.\n")

    known = dict(map(json.loads, CACHE.read_text().splitlines())) if CACHE.exists() else {}
    print(f"| On a board | Loses {INACCURACY} win% by the reference | Loses {MISTAKE} |\n|---|---|---|")
    with chess.engine.SimpleEngine.popen_uci(shutil.which("stockfish") or "/usr/games/stockfish") as engine:
        for kind, evaluations in {**boards, "All": {k: v for own in boards.values() for k, v in own.items()}}.items():
            lost = [reference_loss(move, engine, known) for move in evaluations]
            cells = [rate(sum(loss >= floor for loss in lost), len(lost)) for floor in (INACCURACY, MISTAKE)]
            print(f"| {kind} | {' | '.join(cells)} |", flush=True)
