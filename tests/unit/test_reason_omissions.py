"""What a reason leaves out, as beside the point. Colours are swapped throughout."""

import pytest

from support.reasons import SLIP, both_colours, flip, reason_for
from tiltclock._reasons import Swing

# What is said and what is not; the position, the mistake with its punishment, the better line and the engine's verdict.
BESIDE_THE_POINT = {
    "a recapture that loses more is not counted": (
        ("the knight on c5 wins it.", "rook"),
        "2rr2k1/1R1bqpp1/p3p2p/2NpP3/2pP4/2P5/PQ3PPP/2R3K1 b - -",
        ("Qg5 Nxd7 h5 Re1 Rxd7 Rxd7 h4 h3", "Ra8 Rb1 Qe8 h4", Swing("worse", "lost", -2.0, -5.6)),
    ),
    "a pawn that cannot move is not pinned": (
        ("your pawn on e3 falls", "pinned"),
        "3r2k1/1p3ppp/p3p3/8/2P1p1nb/BP2P3/P1R3PP/5RK1 w - -",
        ("Rfc1 Bg5 Bc5 Nxe3 Re2 Ng4 Rb1 f5", "Bc1 Bg5 Re1 Ne5", SLIP),
    ),
    "two defences are not run together": (
        ("After Bxc4 Bxc4 Rxb8 instead, you win a knight for a pawn.", "That wins"),
        "1n1r1rk1/p3qpp1/bp2pn1p/2pp4/Q1PP4/2PBPNB1/P4PPP/1R2R1K1 w - -",
        ("dxc5 Qd7 Qa3 Qb7", "Bxb8 Bxc4 Bxc4 Rxb8 Be2 c4 Qc2 Qa3", Swing("winning", "better", 4.4, 1.0)),
    ),
    "a reply that comes either way is not blamed": (
        ("forking the king and knight", "allows"),
        "r7/pb1n3Q/1k1nN3/8/8/q2B4/2PK1PPP/3R3R b - -",
        ("Qb4+ c3 Ne4+ Bxe4 Bxe4 cxb4 Bxh7 Ke3", "Qa5+ c3 Qa2+ Bc2 Qxe6 Rhe1", Swing("worse", "lost", -1.8, -6.0)),
    ),
}


@both_colours
@pytest.mark.parametrize(("words", "fen", "case"), BESIDE_THE_POINT.values(), ids=BESIDE_THE_POINT)
def test_what_is_beside_the_point_is_left_out(words, fen, case, mirrored):
    text = reason_for(fen, *case[:2], mirrored, swing=case[2]).text
    assert [(flip(each) if mirrored else each) in text for each in words] == [True, False], text
