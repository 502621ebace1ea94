"""The one model of a mistake: marks, accuracy, the turning point, and how a deep look reaches its game."""

from dataclasses import replace

import chess
import pytest

from support.blunders import HUNG_QUEEN, lost, mated_as_black
from support.browsing import listed, page_of, source_of
from support.engine import scanned, scripted, stockfish
from support.games import game
from support.workspace import as_lines, entries_of
from tiltclock._advice.practice.turn import find_better
from tiltclock._advice.progress import on_the_board
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import CLOSE_NODES, MATE_CP, QUICK_NODES, Evaluation
from tiltclock._records.moves import MoveText
from tiltclock._report import scan
from tiltclock._report.local_scan import run_scan
from tiltclock._review import stored
from tiltclock._review.accuracy import game_accuracy, move_accuracy
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.review import review_of
from tiltclock._review.thresholds import assessment
from tiltclock._worker.ops import listing, mistakes, review

QUIET = "a3 a6 b3 b6 c3 c6 d3 d6"
ENDING = "4k2r/7p/8/8/8/8/P7/R3K3 w - - 0 1"


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


def in_full(record, run):
    opened = OpenedGame(record, chess.WHITE)
    run_task(opened.finish(), run)
    return opened.reviewed()[1]


def evaluated(moves, centipawns, fen=ENDING, result="D"):
    """With no move the engine's own choice."""
    found = EvaluatedGame(game(result, moves=MoveText(moves, fen=fen)))
    found.evaluations = [Evaluation(cp, 1, "a1a1") for cp in centipawns]
    return found


@pytest.mark.parametrize("white", [True, False])
@pytest.mark.parametrize(
    ("before", "after", "mark"),
    [
        *((0, after, mark) for after, mark in ((50, "best"), (-10, "best"), (-12, None), (-54, None))),
        *((0, after, mark) for after, mark in ((-55, "inaccuracy"), (-111, "mistake"), (-169, "blunder"))),
        (1000, 377, "inaccuracy"),  # 17 win% lost, and still winning
        (1000, 376, "blunder"),
    ],
)
def test_marks_go_by_the_win_percent_lost(before, after, mark, white):
    fen, move, sign = (ENDING, "a3", 1) if white else (ENDING.replace(" w ", " b "), "h6", -1)
    assert review_of(evaluated(move, [sign * before, sign * after], fen)).marks == [mark]


def test_a_book_move_is_a_sound_one_in_a_named_opening():
    found = review_of(evaluated("e4 c5 Nf3 d6 Rg1 h5", [0, 0, 0, -200, -200, -200, -200], fen=""))
    assert found.marks == ["book", "book", "blunder", "book", "best", "best"]


def test_a_missed_mate_is_singled_out_though_it_loses_nothing():
    found = review_of(evaluated("a3", [MATE_CP - 3, 1500]))
    assert (found.marks, [each.evaluation.missed_mate for each in found.errors]) == ([None], [3])
    assert review_of(evaluated("a3", [MATE_CP - 4, 1500])).errors == []


@pytest.mark.parametrize(
    ("fen", "moves", "mark"),
    [
        ("r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1", "Nc7", "great"),
        ("4k3/7p/1r6/3N4/8/8/P6P/4K3 w - - 0 1", "Nxb6", "best"),  # it was hanging
        ("6k1/5ppp/8/8/2B5/4R3/5PPP/3r2K1 w - - 0 1", "Bf1", "best"),  # in check
        ("3rk3/p6p/8/8/8/8/P6P/3RK3 b - - 0 1", "Rxd1 Kxd1", "best"),
    ],
)
def test_the_only_good_move_is_great_unless_anyone_would_find_it(run, fen, moves, mark):
    record = game("D", moves=MoveText(moves, fen=fen))
    assert in_full(record, run).marks[-1] == mark


def test_a_moves_accuracy():
    assert [move_accuracy(lost) for lost in (-3, 0, 10, 30, 100)] == pytest.approx(
        [100, 100, 64.58, 25.77, 0], abs=0.01
    )


@pytest.mark.parametrize(
    ("centipawns", "first", "second"),
    [
        # Worked with NumPy, as lila does it: `sliding_window_view` with the first window repeated, `std`, `average`.
        ([15, 30, 25, -250, -240, -900], 38.586, 98.823),
        ([(37 * n * n) % 700 - 300 for n in range(47)], 74.683, 63.437),
        ([(n * n) % 90 + (MATE_CP if n > 95 else 0) for n in range(101)], 96.090, 86.527),
    ],
)
def test_a_games_accuracy_follows_lichess_for_either_first_mover(centipawns, first, second):
    assert game_accuracy(centipawns, chess.WHITE) == pytest.approx({True: first, False: second}, abs=0.005)
    mirrored = [-cp for cp in centipawns]
    assert game_accuracy(mirrored, chess.BLACK) == pytest.approx({False: first, True: second}, abs=0.005)


def test_any_game_is_reviewed_however_short_and_its_accuracy_starts_from_15():
    empty = review_of(EvaluatedGame(game("L", moves=MoveText(""))))
    assert (empty.marks, empty.accuracy, empty.turning_point, empty.defeat) == ([], {}, None, None)
    assert review_of(evaluated("e4", [900, 15], fen="")).accuracy == pytest.approx({chess.WHITE: 100}, abs=0.001)


@pytest.mark.parametrize(
    ("result", "centipawns", "ply"),
    [
        ("L", [0, -900, 0, -300, -300], 2),  # the last fall, not the largest
        ("W", [0, -900, 0, 0, 300], 3),  # the opponent's
        ("D", [0, -200, 600, 0, 0], 1),  # the largest chance given
        ("D", [600, 0, 200, 0, 0], 0),  # or missed
        ("D", [0, -60, 0, 0, 0], None),
        ("L", [0, 0, 0, 0, 0], None),
    ],
)
def test_the_turning_point(result, centipawns, ply):
    found = review_of(evaluated("a3 h6 a4 h5", centipawns, result=result)).turning_point
    assert (found and found.ply) == ply


def test_winning_has_one_meaning_in_the_words_and_in_the_counts():
    for cp, is_winning in ((376, False), (377, True)):
        assert (assessment(cp, chess.WHITE) == "winning", assessment(cp, chess.BLACK) == "lost") == (is_winning,) * 2
        assert review_of(evaluated("a3 h6 a4", [cp, cp, cp, 0])).threw_away(chess.WHITE) == is_winning


def test_the_engine_sees_a_win_thrown_away_by_repetition(run):
    record = game("D", moves=MoveText("Kh8 Qc3 Kg8 Qc2 Kh8 Qc3 Kg8 Qc2", fen="6k1/5ppp/8/7r/8/8/2Q2PP1/6K1 b - - 0 30"))
    found = in_full(record, run)
    turning = found.turning_point
    assert (turning.evaluation.move.name, turning.evaluation.mark, found.centipawns[-1]) == ("34.Qc2", "blunder", 0)
    cache = EvaluationCache()
    run_task(cache.confirm(turning.evaluation.move), run)
    turn = jsonable(find_better(cache.deep(turning.evaluation.move)))
    assert "you are level" in run_task(mistakes.attempt(None, {**turn, "played": ""}, "Qc2"), run).message


def test_a_deep_look_reaches_every_screen_of_its_game_and_no_trend():
    record = lost(QUIET, white=True)
    engine, page = scripted(record, {3: -60, 5: -180}, deep={3: -900}), page_of([record])
    run_task(listing.scan_game(page, record.id), engine)
    cache = scan.evaluations(page.analysis)
    before, trend = cache.scanned[record.id], finish(on_the_board(page.analysis.selection, cache))
    assert (listed(page, kind="none"), listed(page, kind="lost")) == ([f"{record.id}#4"], [f"{record.id}#lost"])

    run_task(cache.confirm(before.turning_point.evaluation.move), engine)
    after = cache.review(record.id)
    assert (after.turning_point.ply, after.turning_point.evaluation.is_deep, after.marks[4]) == (2, True, "best")
    assert listed(page, kind="none") == listed(page, kind="lost") == [f"{record.id}#2"]
    assert finish(review.game(page, source_of(record.id))).moves[2].comment.verdict == "lost the game"
    assert cache.scanned[record.id] == before
    assert finish(on_the_board(page.analysis.selection, cache)) == trend

    again = EvaluationCache()
    again.offer(as_lines(entries_of(cache)))
    finish(again.adopt([record]))
    assert (again.review(record.id), again.scanned[record.id]) == (cache.review(record.id), before)


def test_a_repeats_deep_look_is_that_of_each_game_with_the_move(run):
    analysis = scanned([mated_as_black(day) for day in range(3)], run)
    (repeat,) = finish(scan.repeats(analysis))
    for each in scan.reviewed(analysis):
        assert replace(each.defeat.blunder.evaluation, move=repeat.move) == repeat.evaluation


def test_a_stored_loss_whose_closer_look_followed_an_export_gets_its_own():
    record = lost(HUNG_QUEEN, white=True)
    old = EvaluatedGame(record)
    old.evaluations = [Evaluation(-900 * (at > 4), CLOSE_NODES if at in (2, 3) else QUICK_NODES) for at in range(9)]
    page, engine = page_of([record]), scripted(record, {5: -900})
    cache = scan.evaluations(page.analysis)
    cache.offer(as_lines([stored.write_game(old)]))
    finish(cache.adopt([record]))
    assert (cache.has(record), cache.needs_scan(record, is_loss=True)) == (True, True)
    run_scan(finish(scan.agenda(page.analysis)), engine)
    assert [index for index, nodes in engine.asked if nodes in (QUICK_NODES, CLOSE_NODES)] == [5, 4]
    assert (cache.needs_scan(record, is_loss=True), [each["id"] for each in cache.entries.unstored(1)]) == (
        False,
        [record.id],
    )
