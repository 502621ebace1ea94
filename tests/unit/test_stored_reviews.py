"""A visit reads what an earlier one derived, and says the same as if it had derived it again."""

import json

import chess
import pytest

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.engine import analysis_of, scanned, stockfish
from support.games import DAY, MONDAY_NOON
from support.workspace import as_lines, entries_of, on_the_page
from tiltclock._advice.browse.filtering import MistakeFilter
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import DEEP_NODES, Evaluation
from tiltclock._report import scan
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation
from tiltclock._worker.ops import browse, mistakes, practice
from tiltclock._worker.ops import scan as ops

THROWN = "e4 e5 Nf3 Ba3 Nxa3 d6 d3 Nf6 Be2 O-O O-O Nc6 c3 Be6 Be3 a6 h3 h6 Qb3 Bxb3"
RECORDS = [mated_as_black(0), hung_queen_as_white(1), lost(THROWN, white=True, day=2)]
ANY = MistakeFilter(kind="", opening="", phase="", date="", order="newest")


def cache_of(page):
    return scan.evaluations(page.analysis)


def catch_up(page):
    """Gives the reviews that the shell would store."""
    while not finish(ops.catch_up(page)).is_done:
        pass
    return json.loads(json.dumps(jsonable(ops.unstored_reviews(page))))


def visit(findings, reviews, code="first"):
    page = on_the_page(analysis_of(RECORDS))
    ops.name_release(page, code)
    ops.restore(page, as_lines(findings))
    ops.restore_reviews(page, as_lines(reviews))
    finish(ops.progress(page))
    return page


def said(page):
    """Of each game, and of them all."""
    reviews = [cache_of(page).review(record.id) for record in RECORDS]
    each = [
        (
            (list(review.centipawns), review.marks, review.accuracy, review.opening, review.defeat.cause),
            [
                (marked.ply, marked.area, marked.evaluation.after, marked.evaluation.gist)
                for marked in review.singled_out()
            ],
        )
        for review in reviews
    ]
    return each, finish(mistakes.defeats(page)), finish(browse.facets(page, ANY))


@pytest.fixture(scope="module")
def store():
    """After a scan and one full review."""
    with stockfish() as run:
        page = on_the_page(scanned(RECORDS, run))
        record = page.analysis.selection.games.record[-1]
        run_task(OpenedGame(record, True, cache_of(page)).finish(), run)
    findings = entries_of(cache_of(page))
    return findings, catch_up(visit(findings, [])), said(page)


@pytest.fixture
def replays(monkeypatch):
    """The games that are replayed, by id."""
    replayed, begin = [], EvaluatedGame.__init__

    def counted(self, record, *others):
        replayed.append(record.id)
        begin(self, record, *others)

    monkeypatch.setattr(EvaluatedGame, "__init__", counted)
    return replayed


def test_a_later_visit_replays_no_game_and_stores_nothing_again(store, replays):
    findings, reviews, first = store
    page = visit(findings, reviews)
    assert said(page) == first
    assert (catch_up(page), replays) == ([], [])


def test_another_releases_reviews_stand_in_until_they_are_derived_again(store, replays):
    findings, reviews, first = store
    page = visit(findings, reviews, code="second")
    assert (said(page), replays) == (first, [])
    assert [review["code"] for review in catch_up(page)] == ["second"] * 3
    assert set(replays) == {record.id for record in RECORDS}
    assert said(page) == first


@pytest.mark.parametrize("damage", [{"derived": None}, {"derived": [[], "", 0]}, {"basis": 1}, {"version": 99}])
def test_a_review_that_does_not_fit_is_derived_again(store, replays, damage):
    findings, (one, *others), first = store
    page = visit(findings, [one | damage, *others])
    assert catch_up(page) == [one]
    assert (said(page), set(replays)) == (first, {one["id"]})


def test_a_review_whose_evaluations_are_gone_counts_for_nothing(store):
    findings, reviews, _ = store
    page = visit([entry for entry in findings if entry["id"] != RECORDS[0].id], reviews)
    assert finish(ops.progress(page)).left == 1


def test_a_deep_look_that_was_stored_after_the_review_changes_it(store):
    findings, reviews, first = store
    earlier = visit(findings, reviews)
    blunder = cache_of(earlier).review(RECORDS[1].id).turning_point.evaluation
    harmless = Evaluation(blunder.before.cp, 2 * DEEP_NODES, blunder.after.line)
    cache_of(earlier).keep([MoveEvaluation(blunder.move, blunder.before._replace(nodes=2 * DEEP_NODES), harmless)])
    later = entries_of(cache_of(earlier))
    assert said(earlier) != first
    assert said(visit(later, reviews)) == said(visit(later, [])) == said(earlier)


def test_the_days_ahead_open_as_those_days_themselves_will(store):
    page, now = visit(*store[:2]), 1000.0 * (MONDAY_NOON + 10 * DAY)
    key = finish(practice.pick(page, {}, [], [], [], now)).key
    puzzle = finish(practice.puzzle(page, key, None))
    answers = [{"key": key, "at": now, "grade": "missed", "fen": chess.STARTING_FEN, "played": "a2a3"}]
    ahead = finish(practice.ahead(page, answers, [], now))
    assert [day.keys[:1] == [key] for day in ahead.days[:3]] == [False, True, True]
    for days, day in enumerate(ahead.days):
        then = now + 1000 * DAY * days
        assert day.today == finish(practice.today(page, answers, [], then, scanning=False))
    assert puzzle in ahead.puzzles
