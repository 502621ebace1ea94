"""Quieter reasons: what the reply does, what is wrong with the move itself, and the better move's idea."""

import pytest

from support.reasons import FALL, LET_GO, SLIP, both_colours, check_reason, flip, reason_for
from tiltclock._reasons import Swing

# As `check_reason` takes them.
NAMED = [
    (
        ("You could have played Rxf1+ Kxf1 first, and then Kxg7.", "intermezzo"),
        (
            "3b1rk1/pp1q2Bp/2n1p1p1/3pP3/2pP2Q1/2P3N1/PPB3PP/5RK1 b - -",
            "Kxg7 Nh5+ Kg8",
            "Rxf1+ Kxf1 Kxg7 Nh5+ Kf8",
            SLIP,
        ),
        {"better": "Qxg7 Rxf8+"},
    ),
    (
        ("This cuts off the defence of your knight on e4, and the bishop on b1 wins it.", "hangingPiece"),
        ("r2qr1k1/pp3ppp/2p3n1/5P2/2QPn3/4PR2/P5PP/RB2B1K1 b - -", "Ne7 Bxe4 Nd5", "Nf8 Bd3", FALL),
        {"line": "Rf8 Bxe4 Ne7"},
    ),
    (
        ("Qxh1+ also takes your rook on h1.", "perpetualCheck"),
        (
            "r3k2r/ppp2ppp/8/2PPNb2/8/2P2PP1/P5qP/RNBQK2R w KQkq -",
            "g4 Qxh1+ Kd2 Qxh2+ Qe2 Qh6+ Kd1 Qh1+ Kd2",
            "Rf1 Qxh2",
            LET_GO,
        ),
        {"line": "Rg1 Qxh2 Rf1"},
    ),
    (
        ("Your rook on e7 stays under attack, and falls after Re4 h5 Nxe7+.", "enPrise"),
        (
            "2q2rk1/p3r1p1/1p2PbNp/2p2P2/3p2pP/BP1P1nP1/P4K2/R2QR3 b - -",
            "Rfe8 Re4 h5 Nxe7+ Bxe7 Qe2 Rf8",
            "Nxe1 Kxe1 h5 Qe2 Rfe8",
            SLIP,
        ),
        {"line": "Rfe8 Re4 Rc7 Rxg4"},
    ),
    (
        ("This allows Bf3, which skewers your queen on d5 and the rook behind it.", "skewer"),
        ("r4rk1/2p3pp/1p1bbp2/3q4/3Npn2/P1BP3P/1PPQBPP1/R4R1K b - -", "exd3 Bf3 Qe5 Nxe6 Qxe6", "e3 Bf3", FALL),
        {"line": "exd3 Rg1 dxe2"},
    ),
    (
        ("This allows Bxg4, which takes your queen on g4 and attacks your rook on f3.", "enPrise"),
        (
            "r1b2r2/pp4kp/3q2p1/4p3/3b1PQ1/2N1BRP1/PP5P/R3K3 w Q -",
            "Bxd4 Bxg4 Bxe5+ Qxe5+ fxe5 Rxf3 O-O-O Re8",
            "Qh4 Qc6 Kf2",
            FALL,
        ),
        {"line": "Bxd4 exd4 Qh4"},
    ),
    (
        ("You could have taken the pawn on g6 with Qxg6.", "hangingPawn"),
        (
            "4r1k1/ppq3p1/6pp/P7/1P3P2/2P4P/2Q2P2/5RK1 w - -",
            "Qd2 Rd8 Qc2 Rf8 Qxg6 Qxc3 Rd1 Qxh3",
            "Qxg6 Rf8 Qe6+ Kh7 Qe4+ Kg8",
            LET_GO,
        ),
        {"line": "Qd3 Rd8 Qxg6 Qxc3"},
    ),
    (
        ("leaves your a-pawns doubled and isolated. You lose a pawn after Rxc4.", "doubledPawns"),
        (
            "1r5r/4kppp/p1Bp1n2/2n5/4pP2/1P2P1B1/P1P3PP/R4RK1 w - -",
            "c4 Rhc8 Ba4 Nxa4 bxa4 Rxc4 Bh4 Kd7 Bxf6 gxf6",
            "Bh4 Rhc8 Bd5 a5",
            FALL,
        ),
        {"line": "c4 Rhc8 Ba4 Nxa4 bxa4 h6 Rfc1"},
    ),
    (
        ("You could have played d3, which traps the rook on a1. ", "corneredPiece"),
        (
            "r4rk1/p4ppp/1p3b2/5P2/1P1p1PQ1/8/P1q4P/R1BN1R1K b - -",
            "Rfe8 Qg2 Rac8",
            "d3 Bb2 Bxb2 Nxb2 Qxb2 Qg5 Rad8 f6 g6",
            Swing("winning", "level", 4.4, 0.1),
        ),
        {"better": "d3 Qg2 Qxg2+ Kxg2"},
    ),
    (
        ("Your rook takes away your king’s escape square.", "mate"),
        ("r3r3/1Q3pkp/p5p1/1p6/1P1RPqn1/2N5/P1P2PPP/4R1K1 w - -", "Re2 Qxh2+ Kf1 Qh1#", "Rdd1", FALL),
        {"line": "a3 Qxf2+ Kh1 Qxe1#"},
    ),
    (
        ("This allows Qxg2#, checkmate. Your queen was guarding g2.", "mate"),
        ("6k1/5pp1/p1pB2p1/2P5/1P2b3/P7/q5PP/6QK w - -", "Qc1 Qxg2#", "Bg3", FALL),
        {"line": "Qf1 Qxg2+ Qxg2"},
    ),
    (
        ("This spends a move on your queen while your other pieces are still at home.", "development"),
        ("rnbqkbnr/ppp2ppp/3p4/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq -", "Qf6 Nc3 Bg4 Be2", "exd4 Nxd4 Nf6", SLIP),
        {"better": "exd4 Nxd4 a6"},
    ),
    (
        ("This moves your knight again while other pieces are still at home.", "development"),
        ("r1bqkb1r/5ppp/p3p2n/2ppP3/2P2P2/5N2/PP4PP/RNBQK2R b KQkq -", "Ng4 Ng5 Nh6", "Be7 Nc3", LET_GO),
        {"better": "a5 Nc3"},
    ),
    (
        ("This spends a move on a wing pawn while your pieces are still at home.", "development"),
        ("rn1qkbnr/pp2pppp/2p3b1/8/3P4/5NN1/PPP2PPP/R1BQKB1R b KQkq -", "h6 Ne5 Qd6 Bf4 Qf6", "Nd7 h4", SLIP),
        {"line": "e6 Ne5 Qd6 Bf4 Qd8"},
    ),
    (
        ("This check gains nothing: the king steps to g2.", "idleCheck"),
        ("r2qr1k1/1p3ppp/p7/2b5/3pP3/1Q3RP1/PP1N1K1P/R7 b - -", "d3+ Kg2 Qe7 Raf1", "Re7 Kg2", LET_GO),
        {"line": "d3+ Kg2 Rxe4 Nxe4"},
    ),
    (
        ("This trades off your bishop, and gives up the pin on the knight on d7.", "pinnedPiece"),
        ("2br1k2/p2n1ppp/8/1Bp1P3/8/1PN2P2/P4P1P/2KR4 w - -", "Bxd7 Rxd7 Rxd7 Bxd7 f4", "f4 Ke8", LET_GO),
        {"better": "Re1 Ke8"},
    ),
    (
        ("This releases the tension too soon: the trade of pawns suits White.", "pawnTension"),
        ("r1bq1rk1/pp2p1b1/2np2pn/2p2p1p/4PP2/P1NP1N1P/1PP1B1P1/1RBQ1RK1 b - -", "fxe4 dxe4 e6", "Nd4 Nd5", SLIP),
        {"better": "Nd4 Kh2 fxe4"},
    ),
    (
        ("This advance comes too soon, and only trades pawns.", "pawnBreak"),
        ("r3kb1r/1ppq1ppp/p2p1n2/3P4/3QP3/2N5/PPP2PPP/R1B2RK1 w kq -", "e5 dxe5 Qxe5+ Be7 Bf4", "b3 Be7", LET_GO),
        {"line": "e5 Ng8 Bf4"},
    ),
    (
        ("This opens the e-file while your king is still on it.", "exposedKing"),
        ("3rkb1r/ppp2qpp/3p4/3Pp3/1n1P4/2N5/PPP2PPP/R1BQ1RK1 b k -", "exd4 Qxd4 c5 Qe4+ Be7", "Be7 dxe5 dxe5", FALL),
        {"line": "exd4 Qxd4 c5 Qd1 Be7"},
    ),
    (
        ("This castles into an attack.", "exposedKing"),
        ("1rbq1rk1/p3pp1p/3p1bp1/2p5/4P3/2NB4/PPPQ1PPP/R3K2R w KQ -", "O-O-O Be6 h4 a5", "b3 e6", FALL),
        {"line": "O-O Be6 h3 a5"},
    ),
    (
        ("After Qa4+ Qd7 Qxd7+ Kxd7, your knight on h4 has lost a defender", "removedGuard"),
        (
            "r2qkb1r/1b3ppp/p7/2ppPn2/5PP1/2N2N1P/PP6/R1BQ1RK1 b kq -",
            "Nh4 Qa4+ Qd7 Qxd7+ Kxd7 Nxh4 d4",
            "Ne7 Qe1",
            FALL,
        ),
        {"line": "Nh4 Qa4+ Qd7 Qxd7+ Kxd7 Rd1 Nxf3+"},
    ),
    (
        ("After Qh5+ g6 Nxg6 hxg6, a line is open for the queen on h5 to take your rook on h8.", "clearance"),
        (
            "r2qk2r/ppb2ppp/2p1p3/P2nN3/3P1P2/2P2Q2/1P1B2PP/R4RK1 b kq -",
            "f6 Qh5+ g6 Nxg6 hxg6 Qxh8+ Kd7",
            "O-O a6",
            FALL,
        ),
        {"line": "f6 Qh5+ g6 Qh3 fxe5"},
    ),
    (
        (
            "This allows dxe4, which attacks your knight on f3 and uncovers an attack on your queen on b3.",
            "doubleAttack",
        ),
        (
            "rn1q1rk1/p3bppp/1p2b3/2pp4/3Pn3/1QN1PN2/PP2BPPP/R1B2RK1 w - -",
            "Nxe4 dxe4 Qd1 exf3 Bxf3 Bd5",
            "Ne5 Nxc3 bxc3",
            FALL,
        ),
        {"line": "Nxe4 c4 Qc2 dxe4"},
    ),
    (
        ("After Rd1, Bc5 attacks it again.", "pinnedPiece"),
        ("1rr5/p4pk1/1q1b1pp1/4n3/4Q3/P4P2/1P2N1PP/R1B2R1K w - -", "Nd4 Rc4 Rd1 Bc5 f4 Ng4", "Be3 Qa6", SLIP),
        {"line": "Nd4 Rc4 Rd1 a6"},
    ),
    (
        ("You put your bishop on f3, where the rook on e3 takes it.", "hangingPiece"),
        (
            "r3r1k1/1p5p/2p3p1/p2p4/5Pbq/P2BR3/1PPQN1K1/7R b - -",
            "Bf3+ Rxf3 Qg4+ Rg3 Rxe2+ Bxe2 Qd7 Bd3 Rf8",
            "Qf6 Re1",
            Swing("worse", "lost", -3.1, -6.9),
        ),
        {"line": "Bf3+ Kg1 Qxh1+"},
    ),
    (
        ("After a5, Kb2 traps the bishop on a2. That wins a bishop after a4 Kxa2.", "corneredPiece"),
        (
            "r2k2nr/p1p2ppp/2p5/8/4P3/3B4/bPPN1PPP/2KR3R w - -",
            "Bc4 Bxc4 Nxc4+ Kc8",
            "b3 a5 Kb2 a4 Kxa2 axb3+ Kxb3 Ne7 Kb2 Re8 g3",
            Swing("winning", "better", 5.2, 2.4),
        ),
        {"better": "b3 a5 f3 a4"},
    ),
    (
        ("This allows Qxf2+, which takes the pawn on f2 from in front of your king.", "exposedKing"),
        ("5rk1/p5pp/b1p1p3/8/8/P6P/1q3PP1/2RQR1K1 w - -", "Rxc6 Qxf2+ Kh1", "Qc2", SLIP),
        {"line": "Rxc6 Kh8"},
    ),
    (
        ("This allows e4, which attacks your knight on f3.", "tempo"),
        ("rnb1kbnr/ppp2ppp/8/4pq2/8/2N2N2/PPPP1PPP/R1BQKB1R w KQkq -", "Be2 e4 Nh4 Qe6", "d4", SLIP),
        {"line": "Be2 Ne7"},
    ),
    (
        ("This allows Qc1+, which chases your king.", "exposedKing"),
        ("8/8/pK2p3/3p3p/qp6/8/k2Q4/8 b - -", "Ka3 Qc1+ Kb3", "Kb1", SLIP),
        {"line": "Ka3 Kc7"},
    ),
    (
        ("This allows Nd4, which plants the knight where no pawn can drive it away.", "outpost"),
        ("5r2/pp4k1/2pb1p2/8/4P3/8/PP2n2P/R4R1K w - -", "Rf2 Nd4 Rd1", "Rad1", SLIP),
        {"line": "Rf2 Rh8"},
    ),
    (
        ("This allows Bxf6 gxf6, which doubles your f-pawns.", "doubledPawns"),
        ("rn1qk2r/pp3ppp/2pb1n2/4p1Bb/4N3/3P1N1P/PPP1BPP1/R2Q1RK1 b kq -", "h6 Bxf6 gxf6", "Bg6", SLIP),
        {"line": "h6 Bh4"},
    ),
    (
        ("This allows Nxe2+ Qxe2, which breaks up your bishop pair.", "bishopPair"),
        ("r3kb1r/pp3ppp/4pn2/q6b/3n4/2NB1N1P/PP3PP1/R1BQR1K1 w kq -", "Be2 Nxe2+ Qxe2", "g4", SLIP),
        {"line": "Be2 Rg8"},
    ),
    (
        ("Trading your bishop takes the pressure off Black.", "simplification"),
        ("r2q1r1k/1b5p/p4b2/1p1p3Q/P1pB4/1PP5/3N1PPP/R3R1K1 w - -", "Bxf6+ Qxf6 Qe5", "Re5", LET_GO),
        {"better": "Qf7"},
    ),
    (
        ("The knight on e5 could wait. Qh8+ chases the king.", "exposedKing"),
        ("r1bk4/ppq1b3/5Q2/2ppn3/8/1P2P3/PBPN2PP/5RK1 w - -", "Qxe5 Qxe5", "Qh8+ Kd7 Bxe5", LET_GO),
        {"better": "Qh8+ Kd7 Qh3+"},
    ),
    (
        ("You could have taken with the rook, and not the knight. Rxe2 attacks the queen on e8", "tempo"),
        ("4Qbk1/p4p1p/6p1/q4b2/2Pn4/5N2/Pr2BPPP/3R1RK1 b - -", "Nxe2+ Kh1 Qc5", "Rxe2", SLIP),
        {"better": "Kh8"},
    ),
    (
        ("Taking with the pawn leaves it doubled.", "captureOrder"),
        ("r4rk1/pp2ppbp/2np1np1/q7/N1BP1B2/1PPQ1b2/P4PPP/R4RK1 w - -", "gxf3 a6 d5", "Qxf3", SLIP),
        {"better": "Bh6"},
    ),
    (
        ("This promotes too soon: Bxa1 takes the new piece.", "advancedPawn"),
        ("2k4B/8/6P1/8/5K2/5P2/p1n5/8 b - -", "a1=Q Bxa1 Nb4", "Kd7", SLIP),
        {"line": "a1=Q Bg7"},
    ),
    (
        ("This opens the h-file for White’s rook, beside your king.", "openFile"),
        ("r2q1rk1/1ppbbpp1/2np1n1p/p3p1N1/P1B1P2P/2PPBP2/1P2Q1P1/RN2K2R b KQ -", "hxg5 hxg5 d5", "Nh5", SLIP),
        {"line": "hxg5 Be6"},
    ),
    (
        ("This puts your knight on the edge, where it has few squares.", "passivePiece"),
        ("rn3rk1/pp3ppp/8/3N4/6b1/5NP1/PP5P/2KR1R2 b - -", "Na6 Rd4 Bh3", "Nc6", SLIP),
        {"better": "Kh8"},
    ),
    (
        ("This loosens the pawns round your king. Now Nxg3 takes the pawn on g3", "exposedKing"),
        ("r3r1k1/pp3pp1/2p1b2p/3pP2n/3P1P1q/P1NB4/1PQ3PP/4RRK1 w - -", "g3 Nxg3 Qf2", "Ne2", SLIP),
        {"line": "g3 Kh8"},
    ),
    (
        ("This blocks your own f-pawn, which needed to advance.", "pawnBreak"),
        ("r1b1kbnr/ppp1qppp/8/4B3/3Q4/8/PPP1BPPP/RN3RK1 b kq -", "Nf6 Nc3 c6", "f6", SLIP),
        {"better": "Nh6"},
    ),
    (
        ("This allows h4, which breaks open the pawns in front of your king: gxh4.", "pawnStorm"),
        ("6k1/2p2q1r/2Pp4/B2P2np/P2QP1p1/3B2P1/6K1/8 w - -", "Be2 h4 gxh4", "Qe3", SLIP),
        {"line": "Be2 Kf8"},
    ),
    (
        ("Nxf3+ gxf3 breaks up the pawns in front of your king.", "exposedKing"),
        ("r2qr1k1/pp2bppp/8/2pn4/2Pn4/5B2/P4PPP/R1BQR1K1 w - -", "cxd5 Nxf3+ gxf3", "Bxd5", SLIP),
        {"line": "cxd5 Kh8"},
    ),
    (
        ("After gxf4 exf4, your pawn has been drawn away from the defence of your pawn on d4.", "deflection"),
        ("r2qr1k1/2pb1p1n/p1n2b1p/1pPp2p1/1P1PpPPP/P3P3/4B1K1/RN1QB2R w - -", "h5 gxf4 exf4", "hxg5", SLIP),
        {"line": "h5 Kh8"},
    ),
    (
        ("After Nxc5 dxc5, a line is open for the rook on d8 to take your knight on d2.", "clearance"),
        ("r2rn1k1/1p1n1ppp/2pBp1b1/2p1P3/3P4/P5P1/3N1PBP/R3R1K1 w - -", "Bxc5 Nxc5 dxc5 Rxd2", "Be7", SLIP),
        {"line": "Bxc5 Nxc5 dxc5 Kf8 Nc4 Ke7 h3"},
    ),
    (
        ("This allows Rxe5: your knight on e5 only seemed defended.", "enPrise"),
        ("r3qr2/6kn/p3Bbp1/3Pn3/8/2N3Q1/1P3P1P/2K1R1R1 b - -", "g5 Rxe5 Qb8 Re2", "Nf3 h4 Nxg1 Rxg1 Kh8", FALL),
        {"line": "g5 Bg8"},
    ),
    (
        ("This allows Rxa1+, and taking back runs into a fork: Bxa1 Re1+.", "doubleAttack"),
        ("r5k1/1pR3pp/2b2p2/1p6/3B4/7P/4rPP1/2R3K1 w - -", "Ra1 Rxa1+ Kh2", "Rc3", SLIP),
        {"line": "Ra1 Rxa1+ Bxa1 h6"},
    ),
    (
        ("It has too few defenders.", "enPrise"),
        ("5RK1/r7/2p1k3/2p5/2P5/7P/1P6/8 w - -", "Rf7 Rxf7 h4", "h4", SLIP),
        {"line": "Rf7 Re7"},
    ),
    (
        ("This allows Bxf3, removing the knight that defends your pawn on d4.", "removedGuard"),
        ("3r2k1/pp3ppp/8/8/3P2b1/5N2/PP2BPPP/6K1 w - -", "a3 Bxf3 Bxf3 Rxd4 Kf1", "h3", SLIP),
        {"line": "a3 Kh8"},
    ),
    (
        ("This allows Nxd7 Qxd7 Qh5, which threatens Qxh7#.", "mateThreat"),
        ("r2q1rk1/pb1n1ppp/1p1bpn2/2ppN3/3P1P2/1P1BP2R/PBPN2PP/R2Q2K1 b - -", "Ne4 Nxd7 Qxd7 Qh5 h6", "g6", SLIP),
        {"line": "Ne4 Nxd7 Qxd7 Qe2"},
    ),
    (
        ("The better line gives up a rook too, but leaves you better placed.", "enPrise"),
        (
            "rnbq1rk1/1p3p1p/p5p1/2p5/4p3/N1bP4/P1P1BPPP/R1BQR1K1 w - -",
            "Rb1 Bxe1 Qxe1 exd3 Bxd3 Nc6",
            "Bd2 Bxa1 Qxa1 Re8 Bh6 Qd4 Nc4",
            SLIP,
        ),
        {"better": "Bd2 Bg7 Rb1 Re8"},
    ),
    (
        ("This allows cxb5, which takes your bishop on b5.", "enPrise"),
        ("r1bqk2r/p2n1ppp/1pp2b2/3p4/5P2/5N2/PPP3PP/RN1QKB1R w KQkq -", "Bb5 cxb5 Qxd5 Bxb2 Qxa8 O-O c3", "Qe2+", SLIP),
        {"line": "Bb5 O-O Be2"},
    ),
]
IDEAS = [
    ("Rb1 attacks the pawn on b7.", "6k1/1p3ppp/8/8/8/8/P4PPP/R5K1 w - -", "g3 g6", "Rb1", SLIP),
    (
        "Bxf1 trades down to a pawn ending after Kxf1.",
        "8/8/p1p2k2/2P3p1/6P1/7b/P4K2/5B2 b - -",
        "Bxg4 Bxa6 Ke5",
        "Bxf1 Kxf1",
        SLIP,
    ),
    (
        "Re3 pins the knight on g3 to the king.",
        "4rr2/2p3k1/7p/p2P1pp1/P7/1BP3NK/1B6/R7 b - -",
        "Kg6 Ba3 Rf6",
        "Re3",
        SLIP,
    ),
    (
        "Bg5 brings your bishop into the attack on the king.",
        "r4r2/p1q1kpQp/4bN1B/3pPp2/3n4/2p5/2P2PPP/R4RK1 w - -",
        "Qxh7 Rh8 Qg7",
        "Bg5",
        SLIP,
    ),
    (
        "Nf4 leaves your pawn on e4 defended.",
        "4r3/pk6/8/PPp2p1n/2P1p2p/2N4P/5KP1/4R3 b - -",
        "f4 Rxe4 Rg8",
        "Nf4",
        SLIP,
    ),
    (
        "Nd5 plants your knight where no pawn can drive it away.",
        "r2q1rk1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/R2Q1RK1 w - -",
        "a3 Rc8",
        "Nd5",
        SLIP,
    ),
    ("Rd7 gets behind the passed pawn on d4.", "8/1R6/2p5/5p2/1Prp1P2/P5PK/2k4P/8 w - -", "a4 d3 b5", "Rd7 d3", SLIP),
]


@both_colours
@pytest.mark.parametrize(("said", "case", "otherwise"), NAMED, ids=[named[0][1] for named in NAMED])
def test_a_reason_is_given_only_if_the_lines_bear_it_out(said, case, otherwise, mirrored):
    check_reason(said, case, otherwise, mirrored)


@both_colours
@pytest.mark.parametrize(("words", "fen", "line", "better", "swing"), IDEAS, ids=[idea[0] for idea in IDEAS])
def test_the_better_move_has_its_idea_named(words, fen, line, better, swing, mirrored):
    assert reason_for(fen, line, better, mirrored, swing=swing).better_text == (flip(words) if mirrored else words)


@both_colours
def test_a_man_is_not_said_to_be_traded_for_a_lesser_one_or_saved_from_no_attack(mirrored):
    fen = "r1b3k1/ppp2pp1/5b1p/1B1N3r/8/8/PPP5/2KR2R1 b - -"
    said = reason_for(fen, "Be6 Nxf6+ Kh8 Nxh5", "Rxd5 Rxd5", mirrored, swing=FALL).better_text
    assert "trades" not in said
    fen = "6k1/p1r3pp/8/8/5N2/8/P4PPP/6K1 b - -"
    assert "danger" not in (reason_for(fen, "Kf8 Ne6+ Ke7 Nxc7", "Rc6", mirrored, swing=FALL).better_text or "")
