"""Reasons other than the named tactics, the better move, and what is no mistake. Colours are swapped throughout."""

import chess
import pytest

from support.engine import board_of
from support.reasons import both_colours, flip, reason_for
from tiltclock import explain
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES, Evaluation
from tiltclock._reasons import Swing
from tiltclock._review import stored
from tiltclock._review.eligibility import can_be_put_right, is_worth_correcting, is_worth_repairing
from tiltclock._review.move import MoveEvaluation, PlayedMove, evaluate_move
from tiltclock._sections.mistakes.causes import CAUSES

# The theme, the position, the mistake with its punishment, the better line, the plies shown, the loss and the words.
KINDS = [
    (
        "mateThreat",
        "3r2k1/p4ppp/8/3n4/8/1Q6/P4PPP/4R1K1 b - -",
        "a6 Qxd5 Rf8",
        "",
        2,
        3,
        "This allows Qxd5, and taking back does not help: Rxd5 Re8#. You lose a knight.",
    ),
    (
        "overloading",
        "3r2k1/p4ppp/5n2/3q4/8/3Q4/P4PPP/4R1K1 b - -",
        "Re8 Rxe8+ Nxe8 Qxd5",
        "",
        4,
        9,
        "After Rxe8+, your knight on f6 is overloaded",
    ),
    (
        "deflection",
        "3r2k1/p2n1p1p/6p1/8/8/4B3/P4PPP/3R2K1 b - -",
        "a6 Bg5 Re8 Rxd7",
        "",
        4,
        3,
        "driving your rook away from the defence of your knight on d7",
    ),
    (
        "doubleAttack",
        "5rk1/p4ppp/8/n7/8/3B4/P4PPP/3Q2K1 b - -",
        "a6 Qh5 g6 Qxa5",
        "",
        4,
        3,
        "threatens both Qxh7# and your knight on a5",
    ),
    (
        "doubleAttack",
        "r2q1rk1/pp3ppp/8/8/8/8/PP3PPP/R2Q1RK1 b - -",
        "f5 Qb3+ Kh8",
        "h6",
        4,
        1,
        "your king and your pawn on b7 are both attacked",
    ),
    (
        "mateThreat",
        "5rk1/p4p1p/5Pp1/2q5/8/8/P2Q1PPP/6K1 b - -",
        "a6 Qh6 Qxf2+ Kxf2",
        "",
        4,
        8,
        "This allows Qh6, threatening Qg7#. You lose a queen for a pawn.",
    ),
    (
        "doubledPawns",
        "r4rk1/pp3ppp/5n2/6B1/8/8/PP3PPP/R4RK1 b - -",
        "a6 Bxf6 gxf6",
        "",
        3,
        0,
        "leaves your f-pawns doubled and isolated",
    ),
    ("intermezzo", "6k1/p4ppp/5n2/4P3/2b5/8/P4PPP/4RBK1 b - -", "Bxf1 exf6 Kf8 Kxf1", "", 4, 3, "in-between move exf6"),
    ("weakPawn", "6k1/5ppp/8/p7/8/8/1R3PPP/6K1 b - -", "h6 Rb5 Kh7 Rxa5", "", 4, 1, "your pawn on a5 falls"),
    (
        "captureOrder",
        "3r2k1/5ppp/8/q2Q4/4P3/8/5PPP/6K1 b - -",
        "Qxd5 exd5 Rxd5",
        "Rxd5 exd5 Qxd5",
        3,
        0,
        "exd5 takes your queen, where you need only have given a rook",
    ),
    ("stalemate", "7k/5K2/8/6Q1/8/8/8/8 w - -", "Qg6", "Qg7#", 1, 0, "This is stalemate, and a draw."),
    ("insufficientMaterial", "8/5P1k/8/7K/8/8/8/8 w - -", "f8=B", "f8=R Kg7", 1, 0, "too little material"),
    ("fiftyMoves", "7k/8/8/8/8/8/P7/KR6 w - - 99 120", "Rb2", "a3", 1, 0, "fifty moves"),
    (
        "perpetualCheck",
        "6k1/6p1/8/7Q/8/8/qr4PP/7K b - -",
        "Qa3 Qe8+ Kh7 Qh5+ Kg8 Qe8+",
        "",
        6,
        0,
        "This allows a draw by perpetual check: Qe8+ Kh7 Qh5+ Kg8 Qe8+.",
    ),
    (
        "perpetualCheck",
        "6k1/6p1/8/7Q/8/q7/rr4PP/7K w - -",
        "h3 Rb1+ Kh2",
        "Qe8+ Kh7 Qh5+ Kg8 Qe8+",
        1,
        0,
        "You had a draw by perpetual check",
    ),
    ("stalemate", "k7/2Q5/8/8/8/8/7r/K7 b - -", "Rh8 Kb2", "Rh1+ Kb2 Rb1+ Kxb1", 1, 0, "You had a draw by stalemate"),
    (
        "sacrifice",
        "r1bq1rk1/ppp2ppp/2n1p3/4P3/8/3B1N2/PPP2PPP/R1BQK2R b KQ -",
        "a6 Bxh7+ Kxh7 Ng5+ Kg8",
        "h6",
        4,
        0,
        "Bxh7+, which gives up material to open your king: Kxh7 Ng5+.",
    ),
    (
        "queenTrade",
        "r4rk1/pp3p1p/6pQ/8/3p4/4q3/PP4PP/R4R1K w - -",
        "Qxe3 dxe3",
        "Qh4",
        2,
        0,
        "Trading queens gives up your attack",
    ),
    (
        "exposedKing",
        "r2q1rk1/p4ppp/8/8/8/8/P4PPP/R2Q1RK1 b - -",
        "f5 Qb3+ Kh8 h3",
        "Qxd1 Rfxd1",
        3,
        0,
        "This loosens the pawns round your king. Now Qb3+ chases your king.",
    ),
    (
        "exposedKing",
        "rq3r2/pp3pk1/6p1/8/8/8/PP1Q1PPP/R4RK1 b - -",
        "a6 Qc3+ Kh7 Qh3+ Kg7 a3",
        "Qe5 a3",
        4,
        0,
        "This allows Qc3+, which gets at your king, with Kh7 Qh3+ to follow.",
    ),
    ("mateThreat", "r2q1rk1/pp3ppp/8/8/8/3B4/PP3PPP/R2Q1RK1 b - -", "a6 Qh5 g6", "g6", 2, 0, "which threatens Qxh7#"),
    (
        "kingAttack",
        "r2q1rk1/pp3ppp/5n2/8/8/1B3N1Q/PP3PPP/R4RK1 b - -",
        "a6 Ng5 h6",
        "h6",
        2,
        0,
        "Ng5, which brings the knight into the attack on your king",
    ),
    (
        "lostCastling",
        "r2qk2r/pp3ppp/8/8/8/8/PP2BPPP/R2Q1RK1 b kq -",
        "a5 Bb5+ Kf8",
        "O-O",
        3,
        0,
        "Bb5+, which leaves your king stuck",
    ),
    ("lostCastling", "r2qk2r/pp3ppp/8/8/8/8/PP2BPPP/R2Q1RK1 b kq -", "Kf8 h3", "O-O", 1, 0, "gives up castling"),
    ("pawnEndgame", "3r2k1/5ppp/8/8/8/8/P3KPPP/3R4 b - -", "Rxd1 Kxd1", "Ra8", 2, 0, "This trades the last pieces"),
    (
        "opposition",
        "8/8/3k4/8/4K3/4P3/8/8 b - -",
        "Ke7 Ke5 Kd7",
        "Kd7 Kf4",
        2,
        0,
        "This allows Ke5, which takes the opposition.",
    ),
    (
        "opposition",
        "8/4k3/8/8/4K3/4P3/8/8 b - -",
        "Ke8 Kd5",
        "Ke6 Kd4",
        1,
        0,
        "You could have played Ke6, which takes the opposition.",
    ),
    (
        "advancedPawn",
        "r5k1/5ppp/8/3P4/8/8/5PPP/3R2K1 b - -",
        "h6 d6 Kh7 d7",
        "Kf8 h3",
        4,
        0,
        "d6, which sets the passed d-pawn running: Kh7 d7",
    ),
    ("simplification", "3q1rk1/5ppp/8/8/8/8/P4PPP/3Q1RK1 b - -", "Qxd1 Rxd1", "Qa5", 2, 0, "suits White, who is ahead"),
    ("activeKing", "8/5kp1/7p/8/3K4/7P/6P1/8 b - -", "Kg6 Ke5", "Ke6 g3", 2, 0, "Ke5, which walks the king in"),
    (
        "seventhRank",
        "r5k1/pp3ppp/8/8/8/8/PP2KPPP/3R4 b - -",
        "h6 Rd7",
        "Re8+",
        2,
        0,
        "gets the rook to the seventh rank",
    ),
    (
        "tempo",
        "r4rk1/pp3ppp/5n2/8/4P3/8/PP3PPP/R4RK1 b - -",
        "a6 e5 Ne8",
        "Rfe8",
        3,
        0,
        "drives your knight on f6 back",
    ),
    (
        "pin",
        "r2q2k1/pp3ppp/5n2/8/4N3/8/PP3PPP/R1B3K1 b - -",
        "a6 Bg5 h6",
        "h6",
        2,
        0,
        "attacks your knight on f6 and pins it to your queen",
    ),
]


@both_colours
@pytest.mark.parametrize(
    ("theme", "fen", "line", "better", "plies", "material", "words"), KINDS, ids=[k[0] for k in KINDS]
)
def test_each_kind_is_named_and_played_to_its_point(theme, fen, line, better, plies, material, words, mirrored):
    reason = reason_for(fen, line, better, mirrored)
    assert (flip(words) if mirrored else words) in reason.text
    assert (theme in reason.themes, len(reason.line), reason.material) == (True, plies, material)
    assert reason.kind != "none" and reason.kind in CAUSES


@both_colours
@pytest.mark.parametrize(
    ("fen", "line", "better", "said"),
    [
        (
            "6k1/5ppp/8/3b4/7q/2N3N1/5PP1/R5K1 b - -",
            "h6 Nxd5 Kh7",
            "Qd4 Nxd5 Qxa1+",
            "Qd4 wins a rook for a bishop after Nxd5 Qxa1+.",
        ),
        ("8/5P1k/8/7K/8/8/8/8 w - -", "f8=B", "f8=R Kg7", "f8=R makes a rook, where a queen would be stalemate."),
        ("r2q1rk1/pp3ppp/8/8/8/3B4/PP3PPP/R2Q1RK1 b - -", "a6 Qh5 g6", "g6", "g6 guards against Qh5."),
        ("r2qk2r/pp3ppp/8/8/8/8/PP2BPPP/R2Q1RK1 b kq -", "a5 Bb5+ Kf8", "O-O", "O-O gets your king to safety."),
        ("3q1rk1/5ppp/8/8/8/8/P4PPP/3Q1RK1 b - -", "Qxd1 Rxd1", "Qa5", "Qa5 keeps the queens on."),
        ("8/5kp1/7p/8/3K4/7P/6P1/8 b - -", "Kg6 Ke5", "Ke6 g3", "Ke6 prevents Ke5."),
        ("r4rk1/pp3ppp/8/8/8/8/PP3PPP/R4RK1 b - -", "a6 h3", "Rfd8", "Rfd8 puts your rook on the open d-file."),
        ("6k1/4pppp/8/3n4/8/8/5PPP/3R2K1 b - -", "h6 Rxd5", "e6", "e6 defends your knight on d5."),
        ("6k1/4pppp/8/3n4/8/8/5PPP/3R2K1 b - -", "h6 Rxd5", "Nf6", "Nf6 takes your knight out of danger."),
    ],
)
def test_the_better_move_is_explained(fen, line, better, said, mirrored):
    assert reason_for(fen, line, better, mirrored).better_text == (flip(said) if mirrored else said)


@both_colours
def test_a_piece_that_is_lost_comes_before_one_that_was_missed_but_after_a_mate(mirrored):
    lost = reason_for("6k1/5ppp/8/3b4/7q/2N5/5PP1/6KR b - -", "h6 Rxh4", "Qxh1+ Kxh1", mirrored)
    assert (lost.missed, lost.piece, lost.material) == (False, "queen", 9)
    both = reason_for("4r1k1/5ppp/8/3q4/8/2N5/5PPP/6K1 b - -", "h6 Nxd5", "Re1#", mirrored)
    assert both.text.startswith("You had mate in 1. Your queen")


@both_colours
def test_a_later_exchange_is_not_counted_into_the_loss(mirrored):
    reason = reason_for("3r2k1/5ppp/8/1n5P/8/3B4/P4PP1/6K1 b - -", "g6 Bxb5 gxh5 a3 Kg7", mirrored=mirrored)
    assert (len(reason.line), reason.material, "for" in reason.text) == (2, 3, False)


@both_colours
def test_a_third_repetition_is_seen_from_the_moves_before(mirrored):
    fen, history = "6k1/8/8/8/8/8/8/R3K3 b - -", "Kh8 Ra2 Kg8 Ra1 Kh8 Ra2 Kg8"
    assert reason_for(fen, "Ra1", "Ra7", mirrored, history).themes == ("repetition",)
    assert reason_for(fen, "Ra3", "Ra7", mirrored, history).kind == "none"


@both_colours
def test_a_trade_into_an_easy_win_is_not_scolded(mirrored):
    reason = reason_for("7k/6r1/8/8/8/8/1Q6/1R2K3 w - -", "Qxg7+ Kxg7", mirrored=mirrored)
    assert (reason.text.startswith("This is no mistake"), reason.material, reason.themes) == (True, 0, ())


@both_colours
def test_with_nothing_to_show_the_change_is_told(mirrored):
    fen, swing = "r4rk1/pp3ppp/8/8/8/8/PP3PPP/R4RK1 b - -", Swing("level", "worse", 0, -1.5)
    said = "You go from level to clearly worse. Better was h6."
    assert reason_for(fen, "a6 h3", "h6", mirrored, swing=swing).text == (flip(said) if mirrored else said)


def test_explain_takes_the_better_line():
    fen = "6k1/4pppp/8/3n4/8/8/5PPP/3R2K1 b - - 0 1"
    found = explain(fen, "h7h6 d1d5 g8h7 h2h3", "e7e6")
    assert (found["line"], found["material"], found["better_text"]) == (
        ["h7h6", "d1d5"],
        3,
        "e6 defends your knight on d5.",
    )
    assert explain(fen, "h7h6 d1d5")["better_text"] is None
    with pytest.raises(ValueError, match=r"Move 1 of the better line.*illegal"):
        explain(fen, "h7h6", "e7e4")


def opening_move(before_cp, after_cp, *variations):
    move = PlayedMove(chess.STARTING_FEN, chess.Move.from_uci("a2a3"))
    before, after = Evaluation(before_cp, DEEP_NODES, "e2e4"), Evaluation(after_cp, DEEP_NODES, "e7e5")
    return MoveEvaluation(move, before, after, variations)


@pytest.mark.parametrize(
    ("before_cp", "after_cp", "is_advised_on"),
    [
        pytest.param(30, -130, True, id="a mistake"),
        pytest.param(80, -40, False, id="a playable sideline"),
        pytest.param(-400, -900, False, id="long lost"),
        pytest.param(1000, 450, False, id="still an easy win"),
    ],
)
def test_advice_leaves_out_what_is_no_mistake(before_cp, after_cp, is_advised_on):
    found = opening_move(before_cp, after_cp)
    assert found.lost > 10
    assert {is_worth_correcting(found), is_worth_repairing(found), can_be_put_right(found)} == {is_advised_on}


def test_a_move_that_was_as_good_is_named_and_stored():
    found = opening_move(30, -130, Evaluation(25, DEEP_NODES // 4, "d2d4"))
    assert found.reason.better_text == "e4 takes space in the centre. d4 was about as good."
    entry = stored.write_move(found)
    assert stored.read_move(entry) == found
    assert stored.read_move({**entry, "version": 2, "found": entry["found"][:2]}) == opening_move(30, -130)


@pytest.mark.parametrize(
    ("second", "as_good"),
    [("20 pv d2d4", ["d2d4"]), ("-60 pv d2d4", []), ("20 pv g2g4", []), pytest.param("20 pv f2f3", [], id="refuted")],
)
def test_a_deep_look_finds_a_second_move_only_if_it_is_sound_and_not_the_one_played(second, as_good):
    def answer(search):
        if search.lines == 2:
            return ["info depth 9 multipv 1 score cp 30 pv e2e4", f"info depth 9 multipv 2 score cp {second}"]
        if board_of(search).piece_at(chess.D4):
            return ["info depth 9 score cp -20 pv d7d5"]
        line = "e7e5 g1f3 b8c6 b1c3 g8f6 a2a3 a7a6 b2b3"
        return [f"info depth 9 score cp {'30 pv e2e4' if search.turn else '150 pv'} {line}"]

    move = PlayedMove(chess.STARTING_FEN, chess.Move.from_uci("g2g4"))
    found = run_task(evaluate_move(move, DEEP_NODES), lambda searches: list(map(answer, searches)))
    assert [each.line for each in found.variations if each.nodes > CLOSE_NODES] == as_good
