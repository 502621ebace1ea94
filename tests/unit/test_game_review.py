"""One game's full review: its rounds, its store, its words, and the library's `review`."""

import io
import json
import shlex
from dataclasses import replace

import chess
import chess.pgn
import pytest

import tiltclock
from support import reviews
from support.blunders import HUNG_QUEEN, hung_queen_as_white, lost, mated_as_black
from support.browsing import listed, page_of, reviewed, source_of
from support.engine import scripted, stockfish, stockfish_command
from support.games import DAY, MONDAY_NOON, game
from support.workspace import as_lines, entries_of
from tiltclock._advice.review.moments import key_moments
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._cli import main
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import DEEP_NODES, MATE_CP, QUICK_NODES, REVIEW_NODES, Evaluation
from tiltclock._records.moves import MoveText
from tiltclock._report import scan
from tiltclock._review.move import MoveEvaluation, PlayedMove
from tiltclock._worker.ops import review
from tiltclock._worker.workspace import Workspace

QUIET = "a3 a6 b3 b6 c3 c6 d3 d6"
LONG = f"{QUIET} e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 h4 h5"
CLOCKS = [18000, 18000, 17900, 17500, 17880, 17000, 16000, 9000]
SCHOLARS = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


def shown(page, record):
    return finish(review.game(page, source_of(record.id)))


def pasted(pgn, run, colour="white"):
    return reviewed(Workspace(), {"id": "", "pgn": pgn, "colour": colour}, run)


def told(record, values, **closer):
    return reviewed(page_of([record]), record.id, scripted(record, values, **closer))


def by_budget(record, scanned, full):
    """An engine that changes its mind between the scan's budget and every higher one."""
    quick, slow = scripted(record, scanned), scripted(record, full)
    return lambda searches: (quick if searches[0].nodes == QUICK_NODES else slow)(searches)


def test_a_review_opens_on_the_scan_and_looks_at_the_turning_point_first():
    record = game("W", moves=MoveText(LONG))
    page, engine = page_of([record]), scripted(record, {12: 500})
    assert (shown(page, record).review, len(shown(page, record).moves)) == (None, 20)
    rounds = []
    while steps := shown(page, record).steps:
        engine.asked.clear()
        for step in steps * 2:  # the second finds nothing to do
            run_task(review.step(page, source_of(record.id), step), engine)
        rounds.append(list(engine.asked))
        assert shown(page, record).review.moments == [11]
    assert rounds[0] == [(at, QUICK_NODES) for at in range(20, -1, -1)]
    assert rounds[1][:2] == [(12, DEEP_NODES), (11, DEEP_NODES)]
    assert [at for at, _ in rounds[2]] == list(range(20, -1, -1))
    assert rounds[2][0][1] == REVIEW_NODES


def test_a_step_that_is_dropped_is_run_again():
    record = lost(QUIET, white=True)
    page, engine = page_of([record]), scripted(record, {5: -500})
    while steps := shown(page, record).steps:
        task = review.step(page, source_of(record.id), steps[0])
        if next(task, None):
            task.close()
            assert shown(page, record).steps == steps
        run_task(review.step(page, source_of(record.id), steps[0]), engine)
    assert shown(page, record) == told(record, {5: -500})


def test_a_full_review_reaches_its_game_and_the_store_but_no_trend():
    record = game("W", moves=MoveText(LONG))
    page = page_of([record])
    done = reviewed(page, record.id, by_budget(record, {}, {9: -70, 13: -200, 16: 100}))
    cache = scan.evaluations(page.analysis)
    assert (done.main_line[12]["mark"], listed(page, kind="activity")) == ("mistake", [f"{record.id}#12"])
    assert cache.review(record.id).marks == [move["mark"] for move in done.main_line]
    assert cache.review(record.id).marks[8] == "inaccuracy"  # which only the full look at every position has
    assert (set(cache.scanned[record.id].centipawns), cache.scanned[record.id].errors) == ({0}, [])

    stored = entries_of(cache)
    later = page_of([record])
    scan.evaluations(later.analysis).offer(as_lines(stored))
    assert shown(later, record) == done

    damaged = page_of([record])
    for entry in stored:
        entry["found"] = entry["found"][: 3 if entry["id"].startswith("review:") else None]
    scan.evaluations(damaged.analysis).offer(as_lines(stored))
    assert shown(damaged, record).steps


def test_the_players_mistakes_with_no_deep_look_get_variations_which_are_stored():
    record = game("W", moves=MoveText(LONG))
    page, later = page_of([record]), page_of([record])
    reviewed(page, record.id, scripted(record, {3: -150, 4: 0, 7: -150, 8: 0, 11: -150, 12: 0, 15: -150, 16: 500}))
    scan.evaluations(later.analysis).offer(as_lines(entries_of(scan.evaluations(page.analysis))))
    shown(later, record)
    first, again = (scan.evaluations(each.analysis).review(record.id).errors for each in (page, later))
    shallow = [each for each in again if not each.evaluation.is_deep]
    assert {(each.colour, bool(each.evaluation.variations)) for each in shallow} == {(True, True), (False, False)}
    assert [each.evaluation for each in again] == [each.evaluation for each in first]


def test_a_mistake_with_no_deep_look_names_a_move_that_was_as_good():
    record = game("W", moves=MoveText(LONG))
    engine = scripted(record, {7: -150, 8: 0, 15: -150, 16: 500})

    def answer(search):
        (best,) = engine([search])
        second = ["info depth 9 multipv 2 score cp -5 pv h2h4"] if search.lines == 2 and search.turn else []
        return [best[0].replace("score", "multipv 1 score"), *second]

    page = page_of([record])
    done = reviewed(page, record.id, lambda searches: list(map(answer, searches)))
    errors = scan.evaluations(page.analysis).review(record.id).errors
    assert [each.evaluation.is_deep for each in errors if each.ply == 6] == [False]
    assert "h4 was about as good." in done.moves[6].comment.better_text


def test_a_great_move_is_still_great_once_stored(run):
    record = game("D", moves=MoveText("Nc7 Kd7 Nxa8 Kc6", fen="r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1"))
    page, later = page_of([record]), page_of([record])
    assert reviewed(page, record.id, run).moves[0].comment.text.startswith("It was the only good move.")
    scan.evaluations(later.analysis).offer(as_lines(entries_of(scan.evaluations(page.analysis))))
    assert shown(later, record).main_line[0]["mark"] == "great"


def test_key_moments_are_at_most_five_and_take_in_a_missed_mate_and_an_unpunished_mistake():
    values = {4: 300, 5: 0, 7: -200, 8: 0, 10: MATE_CP - 2, 11: 1200, 13: 0, 15: -160, 16: 0, 17: -170, 18: 0, 19: -600}
    game_view = told(lost(LONG, white=True), values)
    moments = game_view.review.moments
    assert (len(moments), {4, 10, 18} <= set(moments)) == (5, True)
    assert game_view.moves[4].comment.lead_in == "Your opponent’s 2...b6 was a mistake."
    assert game_view.moves[3].comment.text.endswith("You let it go with 3.c3.")
    assert [game_view.moves[ply].comment.verdict for ply in (10, 18)] == ["misses a mate", "lost the game"]
    assert game_view.review.story.endswith("You missed mate in 2 on move 6.")


def test_the_opponents_missed_mates_do_not_crowd_out_the_players_mistakes():
    def missed_mate(ply, better):
        move = PlayedMove(chess.STARTING_FEN.replace(" w ", " b "), chess.Move.from_uci("a7a6"), ply=ply)
        found = MoveEvaluation(move, Evaluation(2 - MATE_CP, 1, better), Evaluation(-2000, 1))
        return replace(reviews.marked(), evaluation=found)

    mates = [missed_mate(21 + 2 * at, f"{file}7{file}5") for at, file in enumerate("bcdefg")]
    review = reviews.reviewed(reviews.marked(ply=2), reviews.marked(ply=6, best="d2d4"), *mates).review
    assert key_moments(review, chess.WHITE)[:3] == [2, 6, 21]


def test_the_story_tells_of_the_decisive_move_and_a_win_that_was_let_go():
    done = told(lost(LONG, white=True), {3: 200, 8: 600, 15: 0, 19: -600})
    assert done.review.story.endswith(" You had a win, and 8.h3 let it go.")
    assert "10.h4" in done.review.story
    assert (done.book.ply, done.book.text) == (1, "This is where your opponent left the book.")


def test_a_quiet_game_makes_up_three_moments_from_its_inaccuracies():
    assert told(game("D", moves=MoveText(LONG)), {5: -70, 8: 0, 11: -70, 14: 0}).review.moments == [4, 7, 10]


@pytest.mark.parametrize("white", [True, False])
def test_either_sides_blunder_is_explained_to_the_player(run, white):
    record = lost(HUNG_QUEEN, white=white)._replace(moves=MoveText(HUNG_QUEEN, clocks_cs=CLOCKS), increment_s=0)
    done = reviewed(page_of([record]), record.id, run)
    move, marks = done.moves[4], {each.label: each.values for each in done.review.marks}
    assert (move.name, move.is_own, move.comment.line[0].label) == ("3.Qxe5+", white, "3...Nxe5")
    assert ("your queen" in move.comment.text, "You found 3...Nxe5." in move.comment.text) == (white, not white)
    assert marks["blunder"] == (1, 0)[:: 1 if white else -1]
    assert [done.start_clock_s, *(each["clock_s"] for each in done.main_line[2:4])] == [180, 179, 175]
    assert [each.spent for each in done.moves[1:4]] == ["", "1 second", "5 seconds"]
    rushed = [(fact.ply, fact.text) for fact in done.review.facts]
    assert rushed == [(4, "Played in under a second with 2:59 left.")] * white


def test_the_other_games_add_only_what_is_true(run):
    mates = [mated_as_black(0)._replace(id=f"g{n}", start_s=MONDAY_NOON + 600 * n) for n in range(3)]
    mates = [each._replace(end_s=each.start_s + 100) for each in mates]
    records = [*mates, hung_queen_as_white(5), mated_as_black(36)]
    page = page_of(records, run)
    first, _, third, _, next_month = (reviewed(page, each.id, run) for each in records)
    said = [fact.text for fact in third.review.facts]
    assert said[:3] == [
        "Allowed mate: your third such loss in January 2024.",
        "Game 3 of that session, after 2 losses in a row.",
        "You have been here 4 times and score 0%.",
    ]
    assert said[3].startswith("You have played it 4 times")
    assert [fact.ply for fact in first.review.facts] == [fact.ply for fact in next_month.review.facts] == [5, 5]
    assert (first.neighbours, third.neighbours) == ([None, "g1"], ["g1", records[3].id])

    unscanned = page_of(records)
    reviewed(unscanned, "g0", run)
    assert "at least your second such loss" in reviewed(unscanned, "g2", run).review.facts[0].text


def test_a_game_outside_the_filters_opens_and_an_unknown_one_does_not(run):
    hung = hung_queen_as_white(3)
    page = page_of([hung, mated_as_black(0)], colour="black")
    assert reviewed(page, hung.id, run).review.story.startswith("3.Qxe5+ left your queen hanging.")
    with pytest.raises(InputError, match="not among those on the page"):
        finish(review.game(page, source_of("https://lichess.org/nobodys")))


@pytest.mark.parametrize(
    ("fields", "positions", "is_reviewed", "problem"),
    [
        ({"moves": MoveText("")}, 1, False, "has no moves"),
        ({"moves": MoveText("e4 e5 Ke3 d5")}, 3, True, "an illegal move, 2.Ke3"),
        ({"moves": MoveText("e4", fen="nonsense")}, 0, False, "impossible or cannot be read"),
        ({"moves": MoveText("e4 e5", clocks_cs=[100])}, 3, True, None),
        ({"moves": MoveText(QUIET), "variant": "chess960"}, 9, False, "Only standard chess"),
        ({"moves": MoveText("e4 d5 exd5 Qxd5 P@e4"), "variant": "crazyhouse"}, 0, False, "cannot be shown"),
    ],
)
def test_an_odd_game_shows_what_it_has_and_says_why(run, fields, positions, is_reviewed, problem):
    record = game(**fields)
    done = reviewed(page_of([record, game(start=MONDAY_NOON + DAY)]), record.id, run)
    assert (bool(done.start) + len(done.moves), done.review is not None) == (positions, is_reviewed)
    assert problem in done.problem if problem else done.problem is None


@pytest.mark.parametrize(
    ("pgn", "result", "said"),
    [
        (SCHOLARS, "Won by mate", "Your opponent’s 3...Nf6 allowed mate in 1."),
        ("e4 e5 Qh5 Nc6 Qxe5+ Nxe5", "", "The biggest mistake was your 3.Qxe5+. You are lost where the moves stop."),
        ("\ufeff1.e4 e5 2.♕h5 ♞c6 3.♕xe5+ ♞xe5 0-1", "Lost", "3.Qxe5+ left your queen hanging."),
        ('[White "A"]\n[Date "??"]\n[Result "*"]\n\n1. e4 {so} (1. d4) *', "", "where the moves stop."),
    ],
)
def test_a_pasted_game_needs_no_tags_and_no_result(run, pgn, result, said):
    done = pasted(pgn, run)
    assert (done.result, done.problem, done.review.story.endswith(said)) == (result, None, True), done.review.story


def test_the_librarys_review_has_the_stated_fields_and_the_pages_figures(run):
    found, page = tiltclock.review(SCHOLARS, engine=stockfish_command(), colour="black"), pasted(SCHOLARS, run, "black")
    assert (list(found), found["story"]) == (["accuracy", "story", "moves"], page.review.story)
    assert [found["accuracy"][side] for side in ("black", "white")] == pytest.approx(page.review.accuracy.values, abs=1)
    assert [move["mark"] for move in found["moves"]] == [move["mark"] for move in page.main_line]
    assert [move["reason"] is not None for move in found["moves"]] == [False] * 5 + [True, False]
    move = json.loads(json.dumps(found))["moves"][5]
    assert list(move) == ["fen", "played", "better", "lost", "mark", "reason"]
    assert (move["played"], move["mark"], move["lost"] > 40) == ("g8f6", "blunder", True)
    assert chess.Board(move["fen"]).is_legal(chess.Move.from_uci(move["better"]))
    explained = tiltclock.explain(move["fen"], move["reason"]["line"])
    assert (list(move["reason"]), move["reason"]["text"]) == (list(explained), explained["text"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"pgn": b"1. e4"}, "must be text"),
        ({"pgn": "hello there"}, "No moves were found"),
        ({"pgn": '[White "A"]\n\n*'}, "has no moves"),
        ({"pgn": "1. e4 e5 2. Ke3"}, r"illegal move, 2\.Ke3"),
        ({"pgn": "1. P-K4 P-K4 2. N-KB3 a6"}, "cannot be read"),
        ({"pgn": '[Variant "Atomic"]\n\n1. e4 *'}, "variant"),
        ({"pgn": '[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]\n\n1. Ka2'}, "impossible"),
        ({"pgn": '[Event "a"]\n\n1. e4 1-0\n\n' * 2}, "holds 2 games"),
        ({"pgn": "e4 " * 100_000}, "250,000 characters"),
        ({"pgn": "Nf3 Nf6 Ng1 Ng8 " * 301}, "600 moves"),
        ({"colour": "red"}, "use white or black"),
        ({"engine": None}, "needs an engine"),
        ({}, "could not be started"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_library_names_what_is_wrong(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        tiltclock.review(**{"pgn": SCHOLARS, "engine": "no-such-engine"} | arguments)


def test_the_command_prints_the_newest_games_as_annotated_pgn(tmp_path, capsys):
    texts = ["1. d4 d5", "1. e4 e5 2. Ke3", SCHOLARS]
    tags = '[Event "Club"]\n[Date "2024.01.0{}"]\n[White "{}"]\n[Black "Me"]\n[Result "1-0"]\n\n{} 1-0\n\n'
    (games := tmp_path / "games.pgn").write_text("".join(map(tags.format, "123", ("Al", "Bo", "Cy"), texts)))
    (engine := tmp_path / "engine").write_text(f"#!/bin/sh\nexec {shlex.join(stockfish_command())}\n")
    engine.chmod(0o755)
    assert main([str(games), "--engine", str(engine), "--review", "2"]) == 0
    printed = capsys.readouterr()
    stream = io.StringIO(printed.out)
    mated, broken = iter(lambda: chess.pgn.read_game(stream), None)
    blunder = list(mated.mainline())[5]
    assert (mated.errors, mated.headers["White"], mated.headers["Result"], blunder.nags) == ([], "Cy", "1-0", {4})
    assert mated.comments[0].startswith("3...Nf6 allowed mate in 1. Accuracy: White ")
    assert ("Qxf7#" in blunder.comments[0], len(blunder.parent.variations)) == (True, 2)
    assert (len(list(broken.mainline())), "illegal move, 2.Ke3" in broken.comments[0]) == (2, True)
    assert "Bo – Me, 2024.01.02: This game has an illegal move" in printed.err
    for wrong in (["--review", "2"], ["--engine", str(engine), "--review", "0"]):
        assert (main([str(games), *wrong]), "--review takes" in capsys.readouterr().err) == (2, True)
