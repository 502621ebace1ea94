"""Reasons that turn on a threat, a trade or a slow loss. Colours are swapped throughout."""

import pytest

from support.reasons import FALL, LET_GO, SLIP, both_colours, check_reason, flip, reason_for
from tiltclock._reasons import lead_reason
from tiltclock._reasons.reason import Better

ROOKS_AND_KNIGHT = "r4rk1/pp3ppp/5n2/8/4P3/8/PP3PPP/R4RK1 b - -"

# As `check_reason` takes them.
NAMED = [
    (
        (
            "After Rd8, your queen on d6 is attacked and has no good way out. You lose a queen for a rook.",
            "corneredPiece",
        ),
        ("5rk1/1p3ppp/p1n2b2/8/8/1P1Q4/P4PPP/3R2K1 w - -", "Qd6 Rd8 h3 Rxd6 Rxd6 Kf8", "h3", FALL),
        {"line": "Qd6 Re8 h3"},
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
        ("This allows e5, which attacks your knight on f6 while it is pinned to your king.", "pinnedPiece"),
        ("r7/pp3kpp/5n2/8/4P3/b6P/PP4P1/5RK1 b - -", "a6 e5 Bxb2 exf6 Bxf6 Rb1 h6", "Ke7", SLIP),
        {"better": "h6 e5 Bxb2 exf6 Bxf6"},
    ),
    (
        ("After Ng4, h3 drives your knight on g4 back with gain of time.", "tempo"),
        (ROOKS_AND_KNIGHT, "a6 e5 Ng4 h3 Nh6", "Rfe8", SLIP),
        {"better": "b6 e5 Ng4 h3 Nh6"},
    ),
    (
        ("This allows Nd6, which attacks your pawn on b7.", "weakPawn"),
        ("r4bk1/pp3p1p/6p1/8/4N3/8/PP3PPP/3R2K1 b - -", "Bg7 Nd6 b6", "h6", SLIP),
        {"better": "Bh6 Nd6 b6"},
    ),
    (
        ("This allows Bxb7, which takes your pawn on b7.", "hangingPawn"),
        ("3r2k1/1p3ppp/8/8/8/5B1P/P4PP1/6K1 b - -", "Rd2 Bxb7 Rxa2", "b6", SLIP),
        {"better": "h6 Bxb7 Rd2 g3 Rxa2"},
    ),
    (
        ("This allows e4, which strikes at your pawn on d5.", "pawnBreak"),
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
        ("Trading queens suits White.", "queenTrade"),
        ("3q1rk1/p4ppp/8/8/8/8/P4PPP/3Q1RK1 b - -", "Qxd1 Rxd1", "Qa5", LET_GO),
        {"better": "h6 Qxd8 Rxd8"},
    ),
    (
        ("This castles into an attack. Now Ng5 attacks your pawn on h7.", "exposedKing"),
        ("r2qk2r/pp3ppp/4p3/8/8/3B1N2/PP2QPPP/5RK1 b kq -", "O-O Ng5 g6", "h6", SLIP),
        {"line": "O-O a3 g6"},
    ),
    (
        ("This brings your king into the open while the queens are still on.", "exposedKing"),
        ("r2q1rk1/pp4pp/5p2/8/8/8/PP2QPPP/R4RK1 b - -", "Kf7 a3", "Re8", SLIP),
        {"better": "Kh8"},
    ),
    (
        ("You could have played Nd4, which forks the queen on b3 and rook on e2.", "doubleAttack"),
        ("3r2k1/pp3ppp/2n5/8/8/1Q5P/PP2RPP1/6K1 b - -", "g6 g3", "Nd4 Qc4 h6 a3 a6 a4 Nxe2+ Qxe2", LET_GO),
        {"better": "Nd4 Qe3 h6"},
    ),
]
each_named = pytest.mark.parametrize(("said", "case", "otherwise"), NAMED, ids=[named[0][1] for named in NAMED])


@both_colours
@each_named
def test_a_reason_is_given_only_if_the_lines_bear_it_out(said, case, otherwise, mirrored):
    check_reason(said, case, otherwise, mirrored)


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
    monkeypatch.setattr(lead_reason, "explain_better", lambda *facts: calls.append(facts) or Better(why="Said."))
    reason = reason_for(ROOKS_AND_KNIGHT, "a6 e5 Ne8", "Rfe8")
    assert not calls
    assert (reason.better_text, reason.better_text, len(calls)) == ("Said.", "Said.", 1)


# Positions from real games, with the engine's lines. Each once drew a claim that the board does not bear out.
UNSAFE = {
    "the line omits a recapture": (
        "4rr1k/p5pp/1p6/8/4n1q1/1N4P1/PPQ2PP1/R3R1K1 b - -",
        "Nc5 Nxc5 Qc8 Rxe8 Rxe8 b4 a5 Rc1 Rd8 Na4 Qxc2 Rxc2 h6",
        "Nf6 Nd2 Rxe1+ Rxe1 Rc8 Qb1 Qg6",
    ),
    "the line puts off a recapture": (
        "r2q1rk1/pb2bppp/1pn1pn2/2pp4/2PP1BP1/P1N1PN1P/1P3P2/R2QKB1R w KQ -",
        "Nb5 cxd4 g5 Ne4 exd4 dxc4 Bxc4 Nxg5 Rg1 Nxh3 Bc7 Qd7 Rg3",
        "dxc5 bxc5 Bg2 dxc4 O-O Nd5 Bg3 Na5 Rb1 Nb6 Qc2",
    ),
    "an attacked rook has a safe square": (
        "5rk1/2q3p1/p2pn2p/3P1b2/4N2R/1P3P2/P2Q1R1P/7K b - -",
        "Nd8 Rf4 g5 Rg2 Bxe4 Rxf8+ Kxf8 fxe4 Qe7 Rf2+ Nf7 Qc2 Kg8",
        "Qe7 Rxh6 gxh6 dxe6 Bxe4 fxe4 Qxe6 Qd5 Re8 Rf6 Qxd5 exd5",
    ),
    "a queen is given up by choice": (
        "2kr1b1r/ppp5/2n1bp2/3qp3/8/3P1NPp/PPPQBP1B/R3R1K1 w - -",
        "Qc3 Nd4 Qxd4 exd4 Bf1 Bd6 Nxd4 Bd7 c4 Qa5 Nb3 Qh5",
        "c3 Bg4 a3 Bc5 Qd1 Kb8 b4 e4 Nh4 Bxe2 Qxe2 exd3",
    ),
    "a queen that could flee is left": ("4r1k1/p3qppp/8/8/8/7P/P2R1PP1/3Q2K1 b - -", "a6 Rd7 h6 Rxe7 Rxe7", "h6"),
}


@both_colours
@pytest.mark.parametrize("case", UNSAFE.values(), ids=list(UNSAFE))
def test_no_material_is_claimed_from_an_unfinished_or_unforced_line(case, mirrored):
    reason = reason_for(*case, mirrored, swing=FALL)
    assert (reason.at_stake, reason.piece, "corneredPiece" in reason.themes) == (0, None, False), reason.text
    assert " wins " not in (reason.better_text or "")


@both_colours
def test_a_long_mate_that_was_missed_comes_before_the_piece_won_on_the_way(mirrored):
    fen, better = "5bk1/ppp5/2n1b1p1/4pp2/4P3/2P3Q1/1r3PP1/4K1NR w - -", "Qxg6+ Bg7 Qe8+ Bf8 Qxe6+ Kg7 Qxf5 Rb1+ Kd2"
    words = "You had mate in 10, starting with Qxg6+."
    reason = reason_for(fen, "Qh2 Bg7 Qh7+ Kf7 Nf3", better, mirrored, had_mate_in=10)
    assert (reason.kind, reason.text) == ("mate", flip(words) if mirrored else words)


@both_colours
@pytest.mark.parametrize(
    ("mate", "words"), [("allows_mate_in", "You can now be mated in 9."), ("had_mate_in", "You had mate in 9.")]
)
def test_a_long_mate_is_named_before_a_piece_that_is_lost(mate, words, mirrored):
    reason = reason_for(ROOKS_AND_KNIGHT, "Nd5 exd5 a6", "Rfe8", mirrored, **{mate: 9})
    assert reason.text.startswith(f"{words} You put your knight on")


@both_colours
@pytest.mark.parametrize(
    "case",
    [
        ("3q1rk1/p4Bpp/8/8/8/8/P4PPP/4QRK1 b - -", "Rxf7 h3", "Kxf7 h3"),
        ("r5k1/p4ppp/2b5/8/4B3/3P1P2/P5PP/R5K1 b - -", "Bd7 h3", "Bxe4 fxe4"),
        ("5rk1/p4ppp/5n2/8/4B3/3P1P2/P5PP/R5K1 b - -", "h6 h3", "Nxe4 fxe4"),
    ],
    ids=["another way to take", "like for like", "knight for bishop"],
)
def test_the_better_move_is_not_merely_read_aloud(case, mirrored):
    assert reason_for(*case, mirrored, swing=SLIP).better_text is None
