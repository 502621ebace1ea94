"""Mistakes on a board: which are set, how they are shown, and how a try is judged."""

from dataclasses import replace

import chess
import chess.pgn
import pytest

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.engine import scanned, scripted, stockfish
from support.reviews import evaluation, marked, reviewed
from tiltclock._advice.mistakes import Mistake, move_id, own_mistakes
from tiltclock._advice.practice.lesson import explanation, lesson
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import DEEP_NODES
from tiltclock._report import scan
from tiltclock._text.shapes import Arrow


def mistake_of(**position):
    return Mistake("id", evaluation(**position), chess.WHITE)


@pytest.fixture(scope="module")
def real():
    """The engine, and its confirmed mistakes: Black's allowed mate, then White's hung queen."""
    with stockfish() as run:
        analysis = scanned([hung_queen_as_white(0), mated_as_black(1)], run)
        games = scan.reviewed(analysis)
        for game in games:
            run_task(scan.evaluations(analysis).confirm(game.review.defeat.blunder.evaluation.move), run)
        ids = [move_id(game.review.record, game.defeat.blunder.ply) for game in games]
        yield run, finish(scan.mistakes(analysis)).confirmed(ids)


def test_an_oversight_that_lasted_is_set_once_where_it_cost_most():
    early, worst = marked(lost=11), marked(lost=45, ply=20)
    games = [reviewed(early, worst, marked("endgame", 40, best="d2d4"), marked(lost=9, best="c2c4"))]
    games.append(reviewed(marked(own=False)))
    assert [round(found.cost) for found in own_mistakes(games)] == [45, 40]


def test_only_what_a_deep_look_confirms_goes_on_a_board():
    record = lost("a3 a6 b3 b6 c3 c6 d3 d6", white=True)
    confirmed, cleared = (scanned([record], scripted(record, {5: -900}, deep=deep)) for deep in ({5: -900}, {}))
    assert finish(scan.fix(confirmed)).evaluation.nodes == DEEP_NODES
    assert finish(scan.fix(cleared)) is None
    assert finish(scan.mistakes(cleared)).confirmed([f"{record.id}#4"]) == []
    assert own_mistakes(scan.reviewed(cleared)) == []


def test_a_lesson_plays_the_mistake_and_its_punishment_with_arrows(real):
    shown = lesson(real[1][1])
    assert [frame.label for frame in shown.story][:3] == ["Start", "3.Qxe5+", "Nxe5"]
    assert shown.story[0].arrows == [Arrow("h5", "e5", "bad")]
    assert shown.story[shown.point].arrows == [Arrow("c6", "e5", "threat")]
    assert shown.why.startswith("You put your queen on e5, where the knight on c6 takes it.")
    assert (shown.prompt.text, shown.start.arrows) == ("White to move. You played 3.Qxe5+. Find better.", ())
    assert set(shown.prompt.legal) == {move.uci() for move in chess.Board(shown.start.fen).legal_moves}
    assert shown.url.startswith("https://www.chess.com/game/live/")


def test_a_missed_tactic_is_played_after_the_move_that_missed_it():
    fork = {"fen": "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "played": "e1e2", "best": "d5c7 e8d7 c7a8", "reply": "e8d7"}
    shown = lesson(mistake_of(**fork))
    assert [frame.label for frame in shown.story] == ["Start", "1.Ke2", "Instead", "1.Nc7+", "Kd7", "2.Nxa8"]
    assert shown.story[shown.point].label == "1.Nc7+"
    assert set(shown.story[shown.point].arrows) == {Arrow("c7", "e8", "good"), Arrow("c7", "a8", "good")}


def test_a_mistake_that_loses_nothing_countable_is_told_in_plain_words():
    assert explanation(evaluation(played="a2a3", best="h2h3", reply="a7a6", cp=-150)).startswith(
        "You go from level to clearly worse. Better was h3."
    )


def test_a_move_made_at_once_did_not_take_0_seconds():
    assert replace(mistake_of(), spent_s=0.3).history == "You took under a second over it."
