"""Daily practice: which positions are fair, how a round is filled, when they come back and how they fared later."""

from zoneinfo import ZoneInfo

import chess
import pytest

from support.blunders import HUNG_QUEEN, SCHOLARS_MATE, hung_queen_as_white, lost, mated_as_black
from support.engine import analysis_of, scanned, stockfish
from support.games import DAY, MONDAY_NOON, game
from support.workspace import on_the_page
from tiltclock._advice.practice.schedule import days_of, schedule
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import Evaluation
from tiltclock._records.moves import MoveText
from tiltclock._review.eligibility import is_fair_to_check, is_fair_to_improve
from tiltclock._review.move import MoveEvaluation, PlayedMove
from tiltclock._worker.ops import practice

UTC = ZoneInfo("UTC")
# White takes the queen, passing over 4.Qxf7+ Kd8 5.Qxf8#, and wins all the same.
MISSED_MATE = "e4 e5 Bc4 Qh4 Qf3 Qxh2 Rxh2 Nc6 d3 Nf6"
# Nobody goes wrong, though there is often a piece to take.
SOUND = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Bb4 e3 O-O Nf3 h6 Bh4 c5 Bd3 Nc6 O-O dxc4"
# White is a piece up, and then gives the queen away.
THROWN = "e4 e5 Nf3 Ba3 Nxa3 d6 d3 Nf6 Be2 O-O O-O Nc6 c3 Be6 Be3 a6 h3 h6 Qb3 Bxb3"


def at(day):
    return 1000.0 * (MONDAY_NOON + DAY * day)


def answer(day, grade, key="better:a#1"):
    return {"key": key, "at": at(day), "grade": grade, "fen": chess.STARTING_FEN, "played": "f2f3"}


def wait_after(*answers):
    (card,) = schedule(answers, UTC).values()
    return card.due_day and card.due_day - card.last_day, card.is_learnt


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


def look_at(workspace, run, key):
    run_task(practice.look(workspace, key), run)


def round_of(workspace, run, request=None, answers=(), now=None, added=()):
    keys = []
    while (pick := finish(practice.pick(workspace, request or {}, keys, list(answers), added, now or at(50)))).key:
        look_at(workspace, run, pick.key)
        keys += [pick.key] * pick.is_ready
    return [finish(practice.puzzle(workspace, key, None)) for key in keys]


def answered(puzzle, day, grade):
    return answer(day, grade, puzzle.key) | {"fen": puzzle.lesson.start.fen, "played": puzzle.lesson.played}


@pytest.fixture(scope="module")
def player(run):
    won = game("W", MONDAY_NOON + 5 * DAY, white=True, moves=MoveText(MISSED_MATE))
    drawn = game("D", MONDAY_NOON - DAY, white=True, moves=MoveText(SOUND))
    records = [drawn, *map(mated_as_black, range(3)), lost(THROWN, white=True, day=3), hung_queen_as_white(4), won]
    return on_the_page(scanned(records, run))


def test_a_miss_comes_back_tomorrow_and_then_ever_later():
    answers, day, waits = [answer(0, "missed")], 0, []
    for _ in range(4):
        waits.append(wait_after(*answers))
        answers.append(answer(day := day + waits[-1][0], "right"))
    days = [wait for wait, _ in waits]
    assert days[0] == 1
    assert days == sorted(set(days))
    assert [is_learnt for _, is_learnt in waits] == [wait >= 7 for wait in days]
    assert wait_after(*answers, answer(day + 30, "missed"))[1] is False


def test_a_position_that_needs_the_hint_is_not_remembered():
    answers, day, waits = [answer(0, "right")], 0, []
    for _ in range(5):
        answers.append(answer(day := day + wait_after(*answers)[0], "helped"))
        waits.append(wait_after(*answers))
    assert waits == [(1, False)] * 5


def test_only_the_first_answer_of_a_day_counts_in_whatever_order_they_come():
    assert wait_after(answer(0.1, "right"), answer(0, "missed")) == (1, False)


def test_tomorrow_begins_at_the_players_midnight():
    zone = ZoneInfo("Asia/Tokyo")  # noon UTC is 21:00
    (card,) = schedule([answer(0, "missed")], zone).values()
    assert [card.is_due(day) for day in days_of([at(2 / 24), at(4 / 24)], zone)] == [False, True]


def test_a_safe_move_comes_back_only_if_it_was_misjudged():
    assert wait_after(answer(0, "right", "safe:a#1")) == (None, False)
    assert wait_after(answer(0, "missed", "safe:a#1")) == (1, False)


@pytest.mark.parametrize(("before", "after", "is_fair"), [(0, -800, True), (-200, -990, False), (1000, 450, False)])
def test_a_position_that_was_already_lost_or_is_still_won_is_not_set(before, after, is_fair):
    board = chess.Board()
    for san in HUNG_QUEEN.split()[:4]:
        board.push_san(san)
    move = PlayedMove(board.fen(), board.parse_san("Qxe5"))
    evaluation = MoveEvaluation(move, Evaluation(before, 1, "f1c4 g7g6"), Evaluation(after, 1, "c6e5 d2d4 e5g6"))
    assert (is_fair_to_improve(evaluation), is_fair_to_check(evaluation)) == (is_fair, is_fair)


def test_a_round_has_the_repeat_first_and_each_position_once(player, run):
    puzzles = round_of(player, run)
    assert puzzles[0].key.startswith("better:repeat#")
    assert [each.lesson.move for each in puzzles].count("3...Nf6") == 1
    assert [each.lesson.move for each in puzzles if each.key.startswith("better")][:2] == ["3...Nf6", "4.Rxh2"]


def test_a_missed_mate_is_set_though_the_player_stayed_winning(player, run):
    (missed,) = [each for each in round_of(player, run) if each.lesson.move == "4.Rxh2"]
    assert missed.moral.endswith("You had mate in 2: Qxf7+ Kd8 Qxf8#.")
    assert "mate" not in missed.prompt.text


def test_a_blunder_check_looks_the_same_whether_or_not_the_move_is_safe(player, run):
    checks = [round_of(player, run, now=at(50) + seed)[1] for seed in range(12)]
    assert {each.check.is_safe for each in checks} == {True, False}
    for each in checks:
        assert each.check.prompt == f"White to move. You are about to play {each.lesson.move}. Is it safe?"
        assert ([arrow.tone for arrow in each.check.frame.arrows], len(each.check.hints)) == (["threat"], 2)


def test_a_win_that_was_thrown_away_is_played_again(player, run):
    (puzzle,) = round_of(player, run, {"kind": "any/winning"})
    assert (puzzle.prompt.turn["goal"], puzzle.lesson.move) == ("win", "10.Qb3")


def test_what_is_due_comes_first_and_what_is_resting_does_not_come(player, run):
    first, *_, last = round_of(player, run)
    answers = [answered(first, 50, "right"), answered(last, 50, "missed")]
    today = finish(practice.today(player, answers, [], at(50), False))
    assert (today.due, today.counts, today.outlook) == (0, "0 due, 1 learnt.", "1 position comes back tomorrow.")
    assert finish(practice.today(player, answers, [], at(51), False)).headline == "1 position is due today."
    tomorrow = round_of(player, run, answers=answers, now=at(51))
    assert tomorrow[0].key == last.key
    assert first.lesson.move not in [each.lesson.move for each in tomorrow]


def test_a_position_is_found_again_with_no_scan_and_under_a_filter_that_hides_its_game(player, run):
    records = list(player.analysis.selection.games.record)
    for puzzle in round_of(player, run):
        fresh = on_the_page(analysis_of(records, colour="white" if puzzle.lesson.colour == "black" else "black"))
        look_at(fresh, run, puzzle.key)
        again = finish(practice.puzzle(fresh, puzzle.key, None))
        assert (again.lesson.start.fen, again.moral) == (puzzle.lesson.start.fen, puzzle.moral)


@pytest.mark.parametrize("drill", ["", "nowhere#3", "repeat#nonsense e2e4", "GAME#999", "GAME#-1", "GAME#x"])
def test_an_id_that_names_nothing_is_passed_over(player, run, drill):
    record = player.analysis.selection.games.record[1]
    ids = [drill.replace("GAME", record.id), f"{record.id}#5"]
    assert [each.lesson.move for each in round_of(player, run, {"ids": ids})] == ["3...Nf6"]


def test_later_games_say_whether_a_practised_position_was_got_right(run):
    def reply(move, day):
        return lost(SCHOLARS_MATE.replace("Nf6 Qxf7", move), white=False, day=day)

    records = [mated_as_black(0), mated_as_black(2), reply("a6 Qxf7", 3), reply("Qe7 d3 Nf6", 4)]
    workspace = on_the_page(scanned([*records, lost(SCHOLARS_MATE, white=True, day=5)], run))
    (puzzle,) = round_of(workspace, run, {"ids": [f"{records[0].id}#5"]})
    today = finish(practice.today(workspace, [answered(puzzle, 1, "right")], [], at(6), False))
    assert today.in_games == "In real games since: right 1 of 3 times."
    assert [each.text.partition(": ")[2] for each in today.recurrences] == [
        "you found 3...Qe7, where you used to play 3...Nf6.",
        "you avoided 3...Nf6, but 3...a6 was a slip too.",
        "you played 3...Nf6 again.",
    ]


def test_an_added_position_is_set_first_with_no_scan_and_whatever_the_filters(player, run):
    records = list(player.analysis.selection.games.record)
    fresh, added = on_the_page(analysis_of(records, colour="black")), [f"{records[4].id}#18", "gone#3"]
    assert finish(practice.today(fresh, [], added, at(50), False)).due == 1
    (puzzle,) = round_of(fresh, run, added=added)
    assert puzzle.prompt.text == "White to move. You played 10.Qb3. Find better."
    missed = [answered(puzzle, 50, "missed")]
    assert [len(round_of(fresh, run, answers=missed, added=added, now=at(day))) for day in (50, 51)] == [0, 1]


@pytest.mark.parametrize(("ply", "side", "move"), [(4, "White", "3.Nxa3"), (3, "Black", "2...Ba3")])
def test_an_added_move_that_was_sound_or_the_opponents_is_not_called_the_players_mistake(player, run, ply, side, move):
    record = player.analysis.selection.games.record[4]
    (puzzle,) = round_of(on_the_page(analysis_of([record])), run, added=[f"{record.id}#{ply}"])
    assert puzzle.prompt.text == f"{side} to move. Find the best move."
    assert puzzle.moral.startswith(f"The game went {move}.")


def test_the_week_shows_the_days_practised_and_a_run_lasts_until_a_day_is_missed(player):
    answers = [answer(day, "right") for day in (46, 48, 49, 50)]  # day 49 is a Monday
    wednesday, thursday = (finish(practice.today(player, answers, [], at(day), False)) for day in (51, 52))
    assert [day.name for day in wednesday.week if day.is_practised] == ["Monday", "Tuesday"]
    assert [day.name for day in wednesday.week if day.is_today] == ["Wednesday"]
    assert (wednesday.streak, thursday.streak) == ("3 days running.", "")
