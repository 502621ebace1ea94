"""Summary: the games since the last visit, why the newest loss was lost, and the rating's recent change."""

import pytest

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.browsing import page_of
from support.engine import stockfish
from support.games import DAY, MONDAY_NOON, daily_sessions, game
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Ending
from tiltclock._report import scan
from tiltclock._worker.ops import breaks, mistakes, news
from tiltclock._worker.ops import scan as scan_ops

LATER = MONDAY_NOON + 999 * DAY
LEVEL = "c4 c5 g3 g6"


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


def rated(evenings):
    """Each win gains 8 and each loss costs 8."""
    rating, records = 1500, []
    for record in daily_sessions(evenings):
        rating += round(16 * record.white_score - 8)
        records.append(record._replace(white=record.white._replace(rating=rating)))
    return records


def test_the_news_is_the_unseen_games_or_else_the_last_session_that_is_over():
    records = rated(["WL", "WWLW", "LW"])
    page, newest_s = page_of(records), records[-1].end_s
    since = news.games(page, records[1].end_s, LATER, "games:3")
    assert (since.title, since.when, since.newest_s) == ("Since your last visit", "From 2 January 2024", newest_s)
    assert since.results == "Won 4, lost 2. Blitz rating +16. You stayed within your limit in 1 of 2 sessions."
    assert [line.id for line in since.games] == [record.id for record in records[2:]]
    for seen_s in (None, newest_s):
        last = news.games(page, seen_s, LATER, "")
        assert (last.title, last.when, len(last.games)) == ("Your last session", "3 January 2024", 2)
    before = news.games(page, None, newest_s + 60, "losses:1")
    assert before.title == "The session before"
    assert before.results.endswith("+16. You played past your limit.")
    assert "limit" not in news.games(page, records[5].end_s, newest_s + 60, "games:3").results  # it is not over yet


@pytest.mark.parametrize("limit", ["games:none", "base:180,increment:0,move:20,seconds:105"])
def test_what_is_no_limit_is_left_out(limit):
    assert news.games(page_of(rated(["W", "WW"])), None, LATER, limit).results == "Won 2. Blitz rating +16."


def test_a_long_strip_keeps_its_newest_games_and_counts_them_all():
    records = daily_sessions(["WL" * 10])
    found = news.games(page_of(records), None, LATER, "")
    assert (found.earlier + len(found.games), found.games[-1].id) == (20, records[-1].id)
    assert found.earlier > 0
    assert found.results.startswith("Won 10, lost 10.")


def test_the_fix_says_when_the_filters_leave_out_a_later_loss():
    older, newer = mated_as_black(0), hung_queen_as_white(1)._replace(rated=False)
    assert finish(mistakes.fix(page_of([older]))).note == ""
    fix = finish(mistakes.fix(page_of([older, newer])))
    assert (fix.game, fix.note) == (older.id, "Your filters leave out a later loss.")


def test_the_rating_says_how_it_moved_in_its_last_30_days():
    drawn = news.rating(page_of(rated(["L"] * 40 + ["W"] * 30)))
    assert (drawn.title, drawn.change_text) == ("Blitz 1420", "+240 since 10 Feb 2024")
    assert drawn.dates[-1] == (len(drawn.ratings) - 1, "10 Mar 2024")


def test_the_newest_loss_is_the_first_board_and_tonight_shows_the_same_move(run):
    records = [*map(mated_as_black, range(3)), hung_queen_as_white(3), game("W", MONDAY_NOON + 4 * DAY)]
    page, newest = page_of(records), records[3]
    waiting = finish(mistakes.fix(page))
    assert (waiting.lesson, waiting.source) == (None, f"Against {newest.black.name}, 4 January 2024.")
    for _ in ("the scan of that game", "its deep look"):
        run_task(scan_ops.next_task(page), run)
    fix, cache = finish(mistakes.fix(page)), scan.evaluations(page.analysis)
    assert list(cache.scanned) == [newest.id]
    assert (fix.game, fix.ply, fix.lesson.move) == (newest.id, cache.review(newest.id).turning_point.ply, "3.Qxe5+")
    assert fix.chances[fix.ply].value > 30 > fix.chances[fix.ply + 1].value
    assert fix.chances[fix.ply + 1].label == "Move 3"
    assert breaks.decider(page, newest.id).lesson == fix.lesson


def test_a_flag_in_a_level_position_is_said_and_a_repeat_stands_in_while_it_still_happens(run):
    mates, flag = list(map(mated_as_black, range(3))), lost(LEVEL, white=True, day=200, ending=Ending.TIME)
    fix = finish(mistakes.fix(page_of([*mates, flag], run)))
    assert fix.why == "The game was level when your clock ran out."
    assert fix.note.startswith("That game has no clear mistake, so here is a move that you keep playing.")
    assert (fix.game, fix.lesson.move) == (mates[-1].id, "3...Nf6")

    since = [game("W", MONDAY_NOON + day * DAY, moves=MoveText("e4")) for day in range(4, 104)]
    fix = finish(mistakes.fix(page_of([*mates, *since, hung_queen_as_white(150), flag], run)))
    assert (fix.lesson.move, "one from another game" in fix.note) == ("3.Qxe5+", True)


def test_a_loss_that_cannot_be_played_through_is_passed_over_in_so_many_words(run):
    records = [hung_queen_as_white(), lost("d4 e5 Ke3 d5 d4", white=True, day=1)]
    assert finish(mistakes.fix(page_of(records))).lesson is None
    fix = finish(mistakes.fix(page_of(records, run)))
    assert (fix.game, fix.note.startswith("Your newest loss cannot be played through")) == (records[0].id, True)


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", "3...Nf6 came back: you have now played that mistake 4 times."),
        ("e4 e5 Bc4 Nc6 Qh5 g6", "You found 3...g6, where you used to play 3...Nf6."),
        ("e4 f6 d4 g5 Qh5", "Your commonest way to lose (allowed mate) came back in 1 game."),
        (LEVEL, "Your commonest way to lose (allowed mate) decided none of these games."),
    ],
)
def test_an_old_mistake_came_back_or_did_not(run, moves, said):
    records = [*map(mated_as_black, range(3)), lost(moves, white=False, day=5)]
    assert finish(mistakes.old(page_of(records, run), records[2].end_s, LATER)) == said
    assert finish(mistakes.old(page_of(records), records[2].end_s, LATER)) == ""
