"""What the device holds after a year of use, made by the library from the newest games of chesscom-large.

The scan is the real one, which takes about twenty core-minutes once and is cached. Reviews and deep looks take their
real steps, but each search is cut short: only the work done with them is timed.
"""

import json
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from support import histories
from support.engine import stockfish
from support.workspace import as_lines, entries_of, on_the_page
from tiltclock import read_history
from tiltclock._advice.agenda import games_to_scan
from tiltclock._advice.practice.puzzle import read_key
from tiltclock._advice.practice.rounds import ROUND
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._base.localtime import DAY_S
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import SCREEN_NODES
from tiltclock._games.filters import Filters
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._report.local_scan import run_scan
from tiltclock._review.cache import EvaluationCache
from tiltclock._worker.ops import practice
from tiltclock._worker.ops import scan as scan_ops

FOLDER = Path(tempfile.gettempdir()) / "tiltclock-year"
GRADES = ["right"] * 6 + ["helped"] + ["missed"] * 3


class Use(NamedTuple):
    scanned: int
    reviews: int
    answers: int


YEAR, FIRST_WEEK = Use(4_000, 200, 1_500), Use(300, 5, 25)


def files():
    """The months that hold the year's games. Both players have them all."""
    paths = histories.files("chesscom-large")
    first = games_to_scan(Analysis(histories.history("chesscom-large"), Filters()).selection, YEAR.scanned)
    month = str(first.games.end_s[:1].astype("datetime64[s]").astype("datetime64[M]")[0])
    return [path for path in paths if path.stem >= month]


def records(use, code):
    """By kind, as release `code` leaves them."""
    page = _page()
    held = _cached(f"{use.scanned}-{use.reviews}-{use.answers}.json", lambda: _used(use))
    scan_ops.name_release(page, code)
    scan_ops.restore(page, as_lines(held["finding"]))
    while not finish(scan_ops.catch_up(page)).is_done:
        pass
    return {**held, "review": jsonable(scan.evaluations(page.analysis).take_unwritten(use.scanned))}


def _page():
    return on_the_page(Analysis(read_history(files()), Filters()))


def _cached(name, make):
    FOLDER.mkdir(exist_ok=True)
    if not (FOLDER / name).exists():
        (FOLDER / name).write_text(json.dumps(jsonable(make())))
    return json.loads((FOLDER / name).read_text())


def _scan():
    games, cache = games_to_scan(_page().analysis.selection, YEAR.scanned).games, EvaluationCache()
    with stockfish() as run:
        for record, score in zip(games.record[::-1], games.score[::-1], strict=True):
            run_task(cache.scan(record, is_loss=score == 0), run)
    return entries_of(cache)


def _used(use):
    page, lot = _page(), Random(1)
    cache, games = scan.evaluations(page.analysis), games_to_scan(page.analysis.selection, use.scanned)
    cache.offer(as_lines(entry for entry in _cached("scan.json", _scan) if entry["id"] in games.row_of))
    finish(cache.adopt(games.games.record))
    with stockfish() as run:

        def briefly(searches):
            return run([replace(search, nodes=min(search.nodes, SCREEN_NODES)) for search in searches])

        for row in lot.sample(range(use.scanned), use.reviews):
            run_task(OpenedGame(games.games.record[row], bool(games.games.white[row]), cache).finish(), briefly)
        answers = _practised(page, use.answers // ROUND, briefly, lot)
        run_scan(finish(scan.agenda(page.analysis)), briefly)
    return {"finding": entries_of(cache), "answer": answers}


def _practised(page, days, engine, lot):
    """A round a day, up to the day of the last game."""
    answers, last_s = [], float(page.analysis.selection.games.start_s[-1])
    for at in (1000 * round(last_s - back * DAY_S) for back in reversed(range(days))):
        taken = []
        while (pick := finish(practice.pick(page, {}, taken, answers, [], at))).key:
            run_task(practice.look(page, pick.key), engine)
            taken += [pick.key] * pick.is_ready
        for key in taken:
            move, game = finish(scan.mistakes(page.analysis)).move(read_key(key).mistake), read_key(key).game
            answer = {"key": key, "at": at, "grade": lot.choice(GRADES), "fen": move.fen, "played": move.played.uci()}
            answers.append({"version": 1, "id": f"{at} {key}", "game": game, **answer})
    return answers
