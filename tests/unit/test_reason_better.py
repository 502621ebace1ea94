"""Why the better move works. Colours are swapped throughout."""

import pytest

from support.reasons import FALL, LET_GO, SLIP, both_colours, flip, reason_for
from tiltclock._reasons import Swing

PARRIES = [
    (
        "Ne2 blocks the check with your knight.",
        ("r1bqr1k1/pppp1ppp/2n2n2/8/1b1P4/2NB1N2/PPPB1PPP/R2QK2R w KQ -", "Qe2 Rxe2+ Bxe2", "Ne2 Bxd2+ Qxd2", FALL),
    ),
    (
        "Nxg7 trades off your attacked knight.",
        ("r6r/pp2pkb1/2n1Nnpp/1B1p4/3ppB2/7P/PPP2PP1/R3R1K1 w - -", "Nc5 Nb4 Rac1 Nxa2", "Nxg7 Kxg7", SLIP),
    ),
    (
        "Be6+ gets your bishop away with check, and axb4 can follow.",
        ("2kr3r/pp4pp/1n3p2/3B4/1b6/P7/5PPP/R1B2RK1 w - -", "axb4 Nxd5 Rxa7", "Be6+ Kb8 axb4", SLIP),
    ),
    (
        "d5 blocks the bishop on c4, so that Qxf7+ has no support.",
        ("rnbqkb1r/ppp2ppp/3p4/4P3/2B1n3/5Q2/PPP2PPP/RNB1K1NR b KQkq -", "Nc5 Qxf7#", "d5 Ne2", FALL),
    ),
    (
        "Bb2 lets you meet Bxb4 with Bxe5.",
        ("rnbqkbnr/pppp1ppp/8/4p3/1P6/8/P1PPPPPP/RNBQKBNR w KQkq -", "d3 Bxb4+ c3 Be7", "Bb2 Bxb4 Bxe5 Nf6 e3", SLIP),
    ),
    (
        "e4 strikes at the pawn on d5 straight away.",
        (
            "r1b2rk1/1p3p1p/1qnbpn2/3p2p1/p7/P1NNP1PP/1PPBQPB1/R4RK1 w - -",
            "Nb4 h6 e4 Nd4",
            "e4 Nxe4 Nxe4 dxe4 Bxe4",
            LET_GO,
        ),
    ),
    (
        "Qxf5 keeps your rook safe.",
        ("r3k2r/q4ppp/b1p3n1/p1ppPp2/3P2Q1/P1P4N/2PB1RPP/R5K1 w kq -", "Rxf5 Bc8 Ng5 Bxf5 Qxf5", "Qxf5 Bc8 Qh5", SLIP),
    ),
    (
        "Qd8+ keeps giving check, so there is no time for Qxg2#.",
        (
            "6k1/5p2/6p1/8/4b3/8/q5PP/3Q3K w - -",
            "Qc1 Qxg2#",
            "Qd8+ Kg7 Qd4+ f6 Qd7+ Kh6",
            Swing("level", "lost", 0.0, -12.0),
        ),
    ),
    (
        "Kc5 gets your bishop on b5 out of the pin.",
        ("1r4k1/5pp1/3P1n1p/1B6/1KN2P2/1P6/8/8 w - -", "d7 Nxd7", "Kc5", Swing("level", "lost", -0.5, -4.9)),
    ),
    (
        "Re3+ comes first, and Bxh5 can follow.",
        (
            "3r4/8/2p1k1B1/3b3p/7P/2B3R1/P1PK4/8 w - -",
            "Bxh5 Bf3+",
            "Re3+ Kd6 Bxh5",
            Swing("winning", "better", 6.3, 2.8),
        ),
    ),
    (
        "Qg2+ leaves time to save your rook: Kf4 Rg8.",
        (
            "2k2r2/1p5Q/p1p5/5R2/4P1K1/1P3P2/3q4/8 b - -",
            "Rxf5 Qxf5+",
            "Qg2+ Kf4 Rg8",
            Swing("better", "worse", 1.3, -1.5),
        ),
    ),
    (
        "Kf8 moves your king out of the way of Rg7+.",
        ("4r1k1/2R5/p2K1Pp1/1p4P1/2p5/8/PP6/8 b - -", "Ra8 Rg7+ Kf8", "Kf8", Swing("worse", "lost", -2.4, -4.7)),
    ),
    (
        "h3 gives your king a way out.",
        ("2rr4/6p1/p3p2p/4k3/NP2P3/2P2R2/5PPP/6K1 w - -", "Nc5 Rd1#", "h3", Swing("level", "lost", -0.4, -12.0)),
    ),
    (
        "Rxg3+ draws, since Kxg3 would be stalemate.",
        ("8/8/8/8/8/1R4pk/r6p/7K w - -", "Rb1 g2#", "Rxg3+ Kh4 Rg4+", Swing("level", "lost", 0.0, -12.0)),
    ),
    (
        "Rxh6 takes the rook on h6 first, and after Rxh6 you still have Bxe2.",
        (
            "1r5r/p3k3/7R/1bpp1p2/4p3/1P2P1P1/P2KBPP1/7R b - -",
            "Bxe2 Rxh8",
            "Rxh6 Rxh6 Bxe2",
            Swing("level", "lost", -0.2, -4.7),
        ),
    ),
    (
        "Rxg6 saves your rook by taking the pawn on g6.",
        ("8/8/4R1p1/1p1k3p/1p6/5P2/1PP3PP/6K1 w - -", "Re5+ Kxe5", "Rxg6", Swing("winning", "better", 8.0, 3.0)),
    ),
    (
        "Rxd4 takes the bishop that gives check.",
        ("8/kp5p/p7/3N4/P1PB1Q1b/3r1p2/1P2q2P/R6K b - -", "Ka8 Qf8+", "Rxd4", Swing("lost", "lost", -5.3, -12.0)),
    ),
    (
        "Qf8+ keeps giving check, and after Kh7 Qf7+ Kh8 you take the rook with Bxb1.",
        (
            "7k/2p2Q2/2bp2pp/8/8/3B2PP/7K/1r6 w - -",
            "Bxg6 Rh1#",
            "Qf8+ Kh7 Qf7+ Kh8 Bxb1",
            Swing("winning", "lost", 9.6, -12.0),
        ),
    ),
    (
        "Rc3 attacks the queen on c5, so there is no time for a7.",
        (
            "6k1/5pp1/P3pq1p/2Q5/8/1r5P/3r1PP1/R3R1K1 b - -",
            "Rbb2 a7 Qd8 a8=R",
            "Rc3",
            Swing("worse", "lost", -1.2, -5.2),
        ),
    ),
    (
        "Kc7 keeps your rook safe.",
        ("8/1k6/5R2/r4p2/7P/8/6PK/8 b - -", "Ra7 Rf7+ Kc6", "Kc7", Swing("worse", "lost", -3.1, -8.5)),
    ),
    (
        "Nh6 finds your knight a safe square.",
        ("6r1/8/8/8/5kNK/8/8/8 w - -", "Nf6 Rh8+ Nh5+ Kf5 Kg3 Rxh5", "Nh6", Swing("level", "lost", -0.5, -5.0)),
    ),
    (
        "Qxf4+ trades your queen before it can be won.",
        ("1k6/1p6/p1p5/8/4PQK1/1P3P2/3q4/8 b - -", "Ka7 Qxd2", "Qxf4+ Kxf4", Swing("level", "lost", -0.7, -12.0)),
    ),
    (
        "Qxd6 removes the attacker of your pawn on e6.",
        ("2k4r/pp6/2qQp3/2p4p/8/2P1P1P1/PP3P2/2KR4 b - -", "Qc7 Qxe6+", "Qxd6", Swing("worse", "lost", -1.8, -5.3)),
    ),
    (
        "f3 blocks the attack on your pawn on g2.",
        ("3k2r1/1b3p1p/p3p3/1N2Pp2/3p4/8/PPP2PPP/R4RK1 w - -", "Nd6 Rxg2+", "f3", Swing("winning", "level", 5.5, 0.0)),
    ),
    (
        "Rxc6 takes the knight before it can play Nd4.",
        (
            "2r1qrk1/5p2/1pN2R1p/3B3b/4P3/3P2P1/7P/5RK1 b - -",
            "Be2 Nd4 Qe5 Nxe2",
            "Rxc6",
            Swing("winning", "better", 4.4, 1.6),
        ),
    ),
    (
        "Kh2 avoids the mate.",
        ("7k/p4prp/7Q/5P2/6q1/8/PP3R2/5RK1 w - -", "Rg2 Qxg2#", "Kh2", Swing("winning", "lost", 4.0, -12.0)),
    ),
    (
        "Rd5 stays out of the pawn ending.",
        ("8/7p/6p1/1r2k3/1R2p3/2K1P2P/6P1/8 b - -", "Rxb4 Kxb4", "Rd5", Swing("level", "worse", 0.0, -2.0)),
    ),
]


@both_colours
@pytest.mark.parametrize(("words", "case"), PARRIES, ids=[parry[0] for parry in PARRIES])
def test_the_better_move_meets_the_danger(words, case, mirrored):
    mate = {"allows_mate_in": 3} if case[3].pawns_after <= -12 and "check" in words else {}
    assert reason_for(*case[:3], mirrored, swing=case[3], **mate).better_text == (flip(words) if mirrored else words)


@both_colours
@pytest.mark.parametrize(("line", "is_slower"), [("Ra6 Kg8 Rb7 Kh8 Ra8#", True), ("Rb7 Kg8 Ra8#", False)])
def test_a_quicker_mate_is_the_merit_of_the_better_move(line, is_slower, mirrored):
    won = Swing("winning", "winning", 12.0, 12.0)
    reason = reason_for("7k/8/8/8/8/8/R7/1R2K3 w - -", line, "Ra7 Kg8 Rb8#", mirrored, swing=won, had_mate_in=2)
    assert ("mate in 2" in (reason.better_text or "")) == is_slower, reason.better_text
