"""Trying a move on a board: what is asked, how a try is judged, and what is never given away."""

import chess
import pytest

from support.engine import stockfish
from support.reviews import evaluation
from tiltclock._advice.practice.attempt import read_try
from tiltclock._advice.practice.turn import find_better, prompt_for, punish, win_again
from tiltclock._base.errors import InputError
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import DEEP_NODES
from tiltclock._review.move import PlayedMove, evaluate_move
from tiltclock._worker.ops.mistakes import attempt

SCHOLAR = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", "g8f6"
FORK = "r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1", "e1e2"
LADDER = "8/7k/R7/1R6/8/8/8/4K3 w - - 0 1", "e1e2"  # 1.Rb7+ and 2.Ra8#
TWO_WAYS = "7k/8/R7/1R6/8/8/8/4K3 w - - 0 1", "e1e2"  # either rook to the seventh
ROOK_UP = "6k1/5ppp/2n5/8/8/2N5/5PPP/R5K1 w - - 0 1", "a1a7"


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


def deep(run, fen, played):
    return run_task(evaluate_move(PlayedMove(fen, chess.Move.from_uci(played)), DEEP_NODES), run)


def tried(run, turn, move):
    return run_task(attempt(None, turn, move), run)


@pytest.mark.parametrize(
    ("move", "state"), [("g6", "right"), ("3... qe7", "right"), ("D8F6", "right"), ("Nf6", "wrong"), ("a6", "wrong")]
)
def test_any_move_about_as_good_as_the_engines_is_right(run, move, state):
    result = tried(run, find_better(deep(run, *SCHOLAR)), move)
    assert (result.state, result.next) == (state, None)


def test_a_wrong_try_is_refuted_on_the_board(run):
    result = tried(run, find_better(deep(run, *SCHOLAR)), "a6")
    assert result.message == "Not quite: after 3...a6 you are lost. This allows Qxf7#, checkmate."
    assert [frame.label for frame in result.frames][:2] == ["3...a6", "4.Qxf7#"]
    assert [(each.start, each.end) for each in result.frames[-1].arrows] == [("h5", "f7")]


def test_neither_the_question_nor_any_wrong_try_names_the_answer(run):
    first = prompt_for(find_better(deep(run, *FORK)))
    assert not first.frame.arrows
    for move in ("Ke2", "h3", "Nf6+", "Nb6", "Ne7"):
        result = tried(run, first.turn, move)
        assert result.state == "wrong"
        assert len(result.frames) > 1
        assert "c7" not in result.message + first.text + first.hints[0].text
    assert [hint.text for hint in first.hints] == ["Look for a fork.", "Move the knight on d5."]
    assert first.answer.text == "The move to play is 1.Nc7+."


def test_a_missed_tactic_is_played_to_its_point(run):
    second = tried(run, find_better(deep(run, *FORK)), "Nc7+").next
    assert tried(run, second.turn, "h3").state == "wrong"
    last = tried(run, second.turn, "Nxa8")
    assert (last.state, last.next) == ("right", None)


@pytest.mark.parametrize("moves", [("Rb7", "Ra8"), ("Ra7", "Rb8")])
def test_any_mate_as_short_is_played_to_the_end(run, moves):
    second = tried(run, find_better(deep(run, *TWO_WAYS)), moves[0]).next
    assert tried(run, second.turn, moves[1]).message.endswith("Checkmate.")


def test_a_slower_mate_is_no_fault_and_no_answer(run):
    assert tried(run, find_better(deep(run, *LADDER)), "Kd2").state == "near"


def test_the_blunder_check_asks_for_the_opponents_reply(run):
    turn = punish(deep(run, *SCHOLAR))
    assert prompt_for(turn).text == "Show why: play White’s reply."
    assert tried(run, turn, "Qxf7").state == "right"
    assert tried(run, turn, "a3").message == "Not quite: 4.a3 is not the danger. You would answer Nxh5."


def test_a_won_position_is_played_against_the_engine_until_it_is_won(run):
    turn = win_again(deep(run, *ROOK_UP))
    assert "the knight on c6 takes it" in tried(run, turn, "Ra7").message
    turn = tried(run, turn, "h3").next.turn
    for _ in range(25):
        result = tried(run, turn, turn["line"][0])
        assert result.state == "right"
        if not result.next:
            break
        turn = result.next.turn
    assert not result.next
    assert result.message.endswith(("Checkmate.", "you won it.", "you kept it."))


def test_stalemate_does_not_win(run):
    result = tried(run, win_again(deep(run, "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "a1a2")), "Qg6")
    assert (result.state, "stalemate" in result.message) == ("wrong", True)


TYPING = "4k3/P7/8/8/2p5/1P1B4/8/4K2R w K - 0 1"
PASSING = "4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 2"
BOTH = "4k3/8/8/8/2B5/8/1P6/4K3 w - - 0 1"  # the bishop and the pawn can go to b3


@pytest.mark.parametrize(
    ("fen", "typed", "uci"),
    [
        *((TYPING, typed, "e1g1") for typed in ("o-o", "0-0", "e1h1", "OO", "oo", "00", "0–0", "12. 0-0+")),
        *((TYPING, typed, "e1g1") for typed in ("Kg1", "kg1", "Kh1", "Ke1-g1", "e1 g1", "E1-G1", "O - O")),
        *((PASSING, typed, "e1c1") for typed in ("000", "OOO", "o—o—o", "Kc1")),
        *((PASSING, typed, "e5d6") for typed in ("exd6ep", "exd6 e.p.", "2.exd6 e. p.!", "ed6 EP", "e:d6")),
        *((PASSING, typed, "a1b1") for typed in ("Rb1.", "2 Rb1", "2…Rb1,", "♖b1", "R b1", "RB1")),
        *((TYPING, typed, "a7a8q") for typed in ("a8(Q)", "a8/Q+", "a8 Q", "Pa8=Q")),
        (PASSING, "Kd1", "e1d1"),
        *((TYPING, *pair) for pair in (("a8=n", "a7a8n"), ("a7a8q", "a7a8q"), ("bxc4", "b3c4"), ("Bxc4!", "d3c4"))),
        *((BOTH, *pair) for pair in (("bb3", "c4b3"), ("b3", "b2b3"), ("b2b3", "b2b3"), ("bb4", "b2b4"))),
    ],
)
def test_typed_moves(fen, typed, uci):
    assert read_try(find_better(evaluation(fen, "e1e2", "e1d1")), typed).move.uci() == uci


def test_the_king_may_be_dropped_on_its_rook():
    assert {"e1g1", "e1h1"} <= set(prompt_for(find_better(evaluation(TYPING, "e1e2", "e1d1"))).legal)


@pytest.mark.parametrize("typed", ["", "--", "0000", "e5", "Ke2", "Kg1", "00", "0", "<b>", "e2e9"])
def test_what_is_no_legal_move_is_refused(typed):
    with pytest.raises(InputError, match="not a legal move"):
        read_try(find_better(evaluation()), typed)
