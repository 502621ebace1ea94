"""Reasons that turn on a threat, a trade or a slow loss. Colours are swapped throughout."""

import pytest

from support.reasons import both_colours, flip, reason_for
from tiltclock._reasons import Swing, lead_reason

SLIP = Swing("level", "worse", 0.0, -2.0)
FALL = Swing("level", "lost", 0.0, -5.0)
LET_GO = Swing("better", "level", 2.0, 0.0)
ROOKS_AND_KNIGHT = "r4rk1/pp3ppp/5n2/8/4P3/8/PP3PPP/R4RK1 b - -"

# The words and the theme; the position; the mistake with its punishment; the better line; and the engine's verdict.
# Last comes a change to one of the lines, under which the same may not be said.
NAMED = [
    (
        (
            "After Rd7, your queen on e7 is attacked and has no good way out. You lose a queen for a rook.",
            "corneredPiece",
        ),
        ("4r1k1/p3qppp/8/8/8/7P/P2R1PP1/3Q2K1 b - -", "a6 Rd7 h6 Rxe7 Rxe7", "h6", FALL),
        {"line": "a6 Rd7 Qe6 Rb7"},
    ),
    (
        ("This allows Nxe5, because your knight on e5 has too few defenders. You lose a pawn.", "underdefended"),
        ("6k1/p4ppp/3p4/4n3/8/5N2/PB3PPP/6K1 b - -", "a6 Nxe5 dxe5 Bxe5", "f6", SLIP),
        {"line": "f6 Nxe5 dxe5 a3"},
    ),
    (
        ("This allows Qb3, and your pawn on f7 falls.", "weakPawn"),
        ("r2qk2r/p4ppp/8/8/2B5/8/P4PPP/3Q1RK1 b kq -", "a6 Qb3 h6 Bxf7+ Kf8", "h6", SLIP),
        {"line": "a6 Qb3 O-O h3"},
    ),
    (
        ("This allows e5, attacking your knight on f6, which is pinned to your king.", "pinnedPiece"),
        ("r7/pp3kpp/5n2/8/4P3/b6P/PP4P1/5RK1 b - -", "a6 e5 Bxb2 exf6 Bxf6 Rb1 h6", "Ke7", SLIP),
        {"better": "h6 e5 Bxb2 exf6 Bxf6"},
    ),
    (
        ("This lets White gain time by chasing your knight: e5 Ng4 h3 Nh6.", "tempo"),
        (ROOKS_AND_KNIGHT, "a6 e5 Ng4 h3 Nh6", "Rfe8", SLIP),
        {"better": "b6 e5 Ng4 h3 Nh6"},
    ),
    (
        ("This lets White’s knight in with Nd6, attacking your pawn on b7.", "infiltration"),
        ("r4bk1/pp3p1p/6p1/8/4N3/8/PP3PPP/3R2K1 b - -", "Bg7 Nd6 b6", "h6", SLIP),
        {"better": "Bh6 Nd6 b6"},
    ),
    (
        ("Your pawn on b7 was already under attack, and Bxb7 takes it.", "ignoredThreat"),
        ("3r2k1/1p3ppp/8/8/8/5B1P/P4PP1/6K1 b - -", "Rd2 Bxb7 Rxa2", "b6", SLIP),
        {"better": "h6 Bxb7 Rd2 g3 Rxa2"},
    ),
    (
        ("This lets White take your passed b-pawn: Nxb3 axb3.", "passedPawn"),
        ("2r3k1/5ppp/8/8/p2N4/1p6/5PPP/5RK1 b - -", "h6 Nxb3 axb3", "b2", LET_GO),
        {"better": "g6 Nxb3 axb3"},
    ),
    (
        ("This lets White strike at your pawn on d5 with e4.", "pawnBreak"),
        ("r4rk1/pp3ppp/4p3/3p4/3P4/4PP2/PP4PP/R4RK1 b - -", "a6 e4", "f5", SLIP),
        {"better": "b6 e4"},
    ),
    (
        ("Trading pieces suits White, who is ahead in material.", "simplification"),
        ("3r1rk1/pp3ppp/8/8/8/5N2/PP3PPP/3R1RK1 b - -", "Rxd1 Rxd1", "h6", SLIP),
        {"better": "h6 Rxd8 Rxd8"},
    ),
    (
        ("This gives a bishop for a knight, and leaves White the bishop pair.", "bishopPair"),
        ("5rk1/pp2bppp/5n2/8/6b1/5N2/PP2BPPP/2B2RK1 b - -", "Bxf3 Bxf3", "Be6", SLIP),
        {"better": "h6 h3 Bxf3 Bxf3"},
    ),
    (
        ("After Rxd1 the queens are off, and your advantage goes with them.", "queenTrade"),
        ("3q1rk1/p4ppp/8/8/8/8/P4PPP/3Q1RK1 b - -", "Qxd1 Rxd1", "Qa5", LET_GO),
        {"better": "h6 Qxd8 Rxd8"},
    ),
    (
        ("This castles into an attack, which starts with Ng5.", "exposedKing"),
        ("r2qk2r/pp3ppp/4p3/8/8/3B1N2/PP2QPPP/5RK1 b kq -", "O-O Ng5 g6", "h6", SLIP),
        {"line": "O-O a3 g6"},
    ),
    (
        ("This brings your king into the open while the queens are still on.", "exposedKing"),
        ("r2q1rk1/pp4pp/5p2/8/8/8/PP2QPPP/R4RK1 b - -", "Kf7 a3", "Re8", SLIP),
        {"better": "Kh8"},
    ),
    (
        ("You could have played Nd4, when the queen on b3 and the rook on e2 are both attacked.", "doubleAttack"),
        ("3r2k1/pp3ppp/2n5/8/8/1Q5P/PP2RPP1/6K1 b - -", "g6 g3", "Nd4 Qc4 h6 a3 a6 a4 Nxe2+ Qxe2", LET_GO),
        {"better": "Nd4 Qe3 h6"},
    ),
]
each_named = pytest.mark.parametrize(("said", "case", "otherwise"), NAMED, ids=[named[0][1] for named in NAMED])


@both_colours
@each_named
def test_a_reason_is_given_only_if_the_lines_bear_it_out(said, case, otherwise, mirrored):
    (words, theme), (fen, line, better, swing) = said, case
    words = flip(words) if mirrored else words
    reason = reason_for(fen, line, better, mirrored, swing=swing)
    assert (words in reason.text, theme in reason.themes) == (True, True), reason.text
    lines = {"line": line, "better": better, **otherwise}
    assert words not in reason_for(fen, mirrored=mirrored, swing=swing, **lines).text


@both_colours
def test_like_is_traded_for_like_so_that_the_piece_named_is_the_one_that_is_missing(mirrored):
    fen = "5rk1/pp3ppp/b4n2/4P3/8/8/P4PPP/3R1BK1 b - -"
    assert "You lose a knight for a pawn." in reason_for(fen, "Bxf1 exf6 gxf6 Kxf1", "Ng4", mirrored).text


@both_colours
def test_a_piece_is_lost_though_checks_and_captures_follow(mirrored):
    fen = "r3k3/p4ppp/5n2/1Nb5/8/8/PP3PPP/4BK1R b - -"
    reason = reason_for(fen, "h6 Nc7+ Kd7 Nxa8 Bxf2 Kxf2 Ne4+ Ke3 Nc5 h3", "Kd7", mirrored, swing=FALL)
    assert (reason.kind, reason.material, len(reason.line)) == ("fork", 5, 4)


def test_the_better_move_is_explained_only_when_asked_and_only_once(monkeypatch):
    calls = []
    monkeypatch.setattr(lead_reason, "better_text", lambda *facts: calls.append(facts) or "Said.")
    reason = reason_for(ROOKS_AND_KNIGHT, "a6 e5 Ne8", "Rfe8")
    assert not calls
    assert (reason.better_text, reason.better_text, len(calls)) == ("Said.", "Said.", 1)
