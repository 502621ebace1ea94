"""Each thing that a move can do, and each fault that it can have in itself. Colours are swapped throughout."""

import chess
import pytest

from support.reasons import FALL, LET_GO, SLIP, both_colours, flip, moves_of, reason_for
from tiltclock._reasons.effects import DETECTORS
from tiltclock._reasons.effects.ply import Ply, phrase
from tiltclock._reasons.line import Line
from tiltclock._reasons.phrases import PHRASES

# The position, a line, and what its first move does.
EFFECTS = {
    "takes_piece": ("2k4B/8/6P1/8/5K2/5P2/2n5/q7 w - -", "Bxa1", "takes your queen on a1"),
    "takes_pawn": ("8/8/5k2/6pp/4PK1P/8/8/8 w - -", "hxg5+", "takes your pawn on g5"),
    "takes_passer": ("1r4k1/3P1pp1/5n1p/1B6/1KN2P2/1P6/8/8 b - -", "Nxd7", "takes your passed pawn on d7"),
    "takes_shelter": (
        "5r1k/1p4p1/6rp/4b1q1/2P5/5B2/3RQ1PP/4R2K b - -",
        "Bxh2",
        "takes the pawn on h2 from in front of your king",
    ),
    "wins_pawn": ("3rb1k1/pp3pp1/1q2p2p/3rN3/3P3Q/1P4R1/P4PPP/3R2K1 b - -", "Rxd4 Rxd4 Rxd4", "wins your pawn on d4"),
    "nets_pawn": (
        "8/3rk2p/R5p1/3BPp2/2P2n2/P5KP/6P1/8 b - -",
        "Nxd5 cxd5 Rxd5",
        "wins a pawn, since your bishop on d5 has too few defenders",
    ),
    "traps": ("2k5/1pp1R1pr/3rp3/pP1pn2p/P1P5/N2bP3/3N2PP/R5K1 b - -", "Kd8 Rf7 Nxf7", "traps your rook on e7"),
    "forks": ("2rr2k1/p6p/5p2/7q/b5N1/P4P2/2p3PP/2Q1R2K w - -", "Nxf6+ Kh8 Nxh5", "forks your king and queen on h5"),
    "attacks_two": (
        "6k1/1p3pp1/7p/5b2/8/8/5PPP/3Q2K1 w - -",
        "Qf3 Be6 Qxb7",
        "attacks both your bishop on f5 and your pawn on b7",
    ),
    "corners": (
        "6k1/pp3pp1/7p/8/8/1P6/bBP2PPP/3R2K1 w - -",
        "Ra1 a5 Bc3",
        "attacks your bishop on a2, which has no safe square",
    ),
    "skewers": (
        "5rk1/4qppp/8/8/8/8/1B3PPP/R2Q2K1 w - -",
        "Ba3 Qe5 Bxf8",
        "skewers your queen on e7 and the rook behind it",
    ),
    "combines": (
        "rn1qkbnr/ppp1pppp/3p4/8/2B1P1b1/5N2/PPPP1PPP/RNBQK2R w KQkq -",
        "Bxf7+ Kxf7 Ng5+ Ke8 Qxg4 Nf6 Qe2",
        "is a sacrifice that wins back more: Kxf7 Ng5+ Ke8 Qxg4",
    ),
    "forces_trade": (
        "3r4/8/1k6/8/8/1Pb2K2/8/1N5R w - -",
        "Nxc3 Rd3+ Kf4 Rxc3 Rb1",
        "forces a trade of your bishop on c3: Rd3+ Kf4 Rxc3",
    ),
    "trades_pawn": (
        "r1bqkbnr/pppp1ppp/2n5/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq -",
        "exd4 Nxd4",
        "trades off your centre pawn on d4",
    ),
    "attacks_and_uncovers": (
        "1k3r2/pp5p/8/6p1/2Pb4/P5PB/R2NrPK1/5R2 w - -",
        "Nb3",
        "attacks your bishop on d4 and uncovers an attack on your rook on e2",
    ),
    "checks_and_attacks": (
        "8/8/1p5r/1k3p2/8/1KP5/PP1R4/8 w - -",
        "Rd5+ Ka6 Rxf5",
        "attacks your pawn on f5 with check",
    ),
    "checks_and_uncovers": (
        "7Q/8/2P3R1/1b6/1k3K2/2r2P2/6P1/q7 b - -",
        "Rc4+",
        "uncovers an attack on your queen on h8, with check",
    ),
    "attacks_pinned": (
        "r3q3/6kn/p3Br2/3PQ1p1/8/2N5/1P3P1P/2K3R1 w - -",
        "Ne4",
        "attacks your rook on f6 while it is pinned to your king",
    ),
    "uncovers": ("6k1/3R4/1p3B2/p1p3K1/P3b3/2Pp4/1r6/8 w - -", "c4", "uncovers an attack on your rook on b2"),
    "threatens_capture": ("6k1/p5pp/1pp5/4p3/3b4/3r1P2/P4NPP/2R3K1 w - -", "Kf1", "threatens your rook on d3"),
    "drives_back": (
        "8/3k4/2p4K/6p1/7r/1P2R2P/6P1/8 w - -",
        "Kxg5 Rh8",
        "drives your rook on h4 back with gain of time",
    ),
    "attacks": ("3K1b2/4r3/4P3/2p4p/1p6/1B4k1/8/4R3 w - -", "Rf1", "attacks your bishop on f8"),
    "attacks_pawn": ("8/2k5/2p3bP/2K5/P7/2B5/2P5/8 b - -", "Bxc2", "attacks your pawn on a4"),
    "pins": ("r4rk1/1pp3b1/p3R3/5p1N/8/7P/P1P2PP1/5RK1 w - -", "Rg6", "pins your bishop on g7 to your king"),
    "pins_again": (
        "4r2k/p5pp/1p6/2n5/6q1/1N4P1/PPQ2PP1/5RK1 b - -",
        "Qa4",
        "attacks your knight on b3 and pins it to your queen",
    ),
    "develops_with_tempo": (
        "r1b1k1nr/pppp1ppp/8/4Pq2/3Q4/8/PPP2PPP/RN2KB1R w KQkq -",
        "Bd3 Qh5",
        "develops with an attack on your queen on f5",
    ),
    "threatens_mate": ("5rk1/pp3ppp/8/8/8/3B4/PP3PPP/3Q2K1 w - -", "Qh5", "threatens Qxh7#"),
    "storms_open": (
        "6k1/2p2q1r/2Pp4/B2P2np/P2QP1p1/6P1/4B1K1/8 b - -",
        "h4 gxh4 Rxh4",
        "breaks open the pawns in front of your king: gxh4 Rxh4",
    ),
    "hunts_pawn": (
        "8/pp6/3K1k2/2P2n2/P7/8/8/8 w - -",
        "Kc7 Ke6 Kxb7",
        "attacks your pawn on b7, and wins it after Ke6 Kxb7",
    ),
    "hunts_king": (
        "8/1p4p1/1P6/2q3pk/K1P5/8/8/8 b - -",
        "Qxc4+ Ka3 Qa6+",
        "gets at your king, with Ka3 Qa6+ to follow",
    ),
    "sacrifices": (
        "8/1q6/2b3pk/p4p2/1p2p3/4Nn2/PPP2Q2/1K1R4 w - -",
        "Nxf5+ gxf5 Rh1+ Kg7 Qg3+ Kf8 Rh8+ Kf7",
        "gives up material to open your king: gxf5 Rh1+ Kg7 Qg3+ Kf8 Rh8+",
    ),
    "runs": ("3q4/7K/p5P1/Pk6/7P/8/8/8 w - -", "h5 Qd3 h6", "sets the passed h-pawn running: Qd3 h6"),
    "stops_castling": (
        "r3r1k1/pp2qppp/8/3pn3/Q7/4PP2/PP3P1P/1BR1K2R b K -",
        "Nxf3+ Ke2",
        "leaves your king stuck in the centre, unable to castle",
    ),
    "draws_king": (
        "r1b1k2r/2p1bppp/p1Np1n2/2p5/4P2q/2P2P2/PP4PP/RNBQ1RK1 w kq -",
        "Nxe7 Kxe7",
        "costs your king the right to castle",
    ),
    "holds_king": ("r4rk1/pp4pp/2p1p3/3pQqP1/3P1P2/2P1P3/P6P/R3K2R b KQ -", "Qd3", "keeps your king from castling"),
    "drives_king_back": ("8/8/6k1/5R1p/4P1p1/6P1/r3rPK1/3R4 w - -", "Rd6+ Kg7", "drives your king back"),
    "storms": (
        "2kr1r2/2p2pQp/pp1p4/3Pn2q/P1P1PR2/3B2P1/2P4P/1R4K1 w - -",
        "c5",
        "strikes at the pawns in front of your king",
    ),
    "starts_storm": (
        "1k1r3r/ppp3p1/6pn/3pqp2/8/2P1PQP1/PP1N1P1P/R2R2K1 b - -",
        "g5 Nf1 g4",
        "starts a pawn storm against your king",
    ),
    "joins_attack": (
        "r3q3/6kn/p3Br2/3PQ1p1/8/2N5/1P3P1P/2K3R1 w - -",
        "Ne4",
        "brings the knight into the attack on your king",
    ),
    "promotes": ("8/2P4k/8/8/8/8/8/6K1 w - -", "c8=Q", "makes a queen"),
    "makes_passer": ("8/8/5k2/6pp/4PK1P/8/8/8 w - -", "hxg5+", "makes a passed g-pawn"),
    "breaks": ("6k1/R5p1/7p/p3rp2/1P2p3/7P/P1r2PP1/3R2K1 b - -", "e3", "strikes at your pawn on f2"),
    "shuts_in": ("r5k1/1b3ppp/p2p4/1p6/2PP4/8/PP3PPP/3R2K1 w - -", "d5", "shuts in your bishop on b7"),
    "discovered_check": ("4k3/pp4pp/8/8/4N3/8/PP4PP/4R1K1 w - -", "Nc3+ Kf8", "gives a discovered check"),
    "wedge": ("7r/pp1bk1p1/1q6/3pPpN1/1n1p1P2/8/PPPQ2PP/R3K2R b KQ -", "d3", "wedges a pawn into your position"),
    "breaks_shelter": (
        "r1b3k1/4qpbp/3p4/1BpPn3/4P1p1/N6P/1P1Q1RPK/5R2 b - -",
        "gxh3 gxh3",
        "breaks up the pawns in front of your king",
    ),
    "wrecks": (
        "2r3k1/p4pp1/1p6/2P5/3prR1P/P5P1/5P2/5K1R b - -",
        "Rxf4 gxf4",
        "leaves your f-pawns doubled and isolated",
    ),
    "doubles": ("3r2k1/2p1qp2/3r2p1/np2p1Q1/4P1NP/2PpR3/5PP1/3R2K1 b - -", "Qxg5 hxg5", "doubles your g-pawns"),
    "isolates": ("rr4k1/p4ppp/4p3/4n3/8/5Q2/PP4PP/3N2K1 b - -", "Nxf3+ gxf3", "leaves your f-pawn isolated"),
    "outpost": (
        "5r2/pp4k1/2pb1p2/8/4P3/8/PP2nR1P/R6K b - -",
        "Nd4",
        "plants the knight where no pawn can drive it away",
    ),
    "doubles_rooks": (
        "6k1/1R4pp/p2p1r2/3Pp3/1P1b4/3P1P1P/4n1P1/2R4K w - -",
        "Rcc7",
        "doubles rooks on the seventh rank",
    ),
    "seventh": ("r5k1/1pp1r3/p3R3/5p2/8/7P/P1P2PP1/6K1 w - -", "Rxe7", "gets the rook to the seventh rank"),
    "invades": ("r3q1k1/5p2/p2p3p/2p2Qp1/1nP4P/5P2/P2B2P1/3R3K b - -", "Qe2", "brings the queen in behind your lines"),
    "takes_opposition": ("8/4k3/8/8/4K3/4P3/8/8 b - -", "Ke6", "takes the opposition"),
    "king_in": ("8/5p2/8/p3k1p1/Pp4P1/1P3K1P/5P2/8 b - -", "Kd4", "walks the king in"),
    "stops_passer": ("8/8/1R6/8/6pk/8/r6p/6K1 w - -", "Kh1", "gets in front of your passed pawn on h2"),
    "behind_passer": ("8/1R6/2p5/5p2/1Prp1P2/P5PK/2k4P/8 w - -", "Rd7", "gets behind your passed pawn on d4"),
    "pawn_ending": ("8/8/p1p2k2/2P3p1/6b1/8/P3BK2/8 b - -", "Bxe2 Kxe2", "trades down to a pawn ending"),
    "ends_attack": ("8/p4pkp/1p3pp1/8/4R3/4KPQ1/PP4PP/2r1q3 w - -", "Qxe1 Rxe1+", "trades queens and ends your attack"),
    "trades_ahead": (
        "3r2k1/2p1qp2/3r2p1/np2p1Q1/4P1NP/2PpR3/5PP1/3R2K1 b - -",
        "Qxg5 hxg5",
        "trades queens while ahead in material",
    ),
    "wins_pair": (
        "r3kb1r/pp3ppp/4pn2/q6b/3n4/2N2N1P/PP2BPP1/R1BQR1K1 b kq -",
        "Nxe2+ Qxe2",
        "breaks up your bishop pair",
    ),
    "offers_ahead": (
        "8/ppQ3k1/2p3bp/8/2qp4/5BK1/P6P/8 b - -",
        "Qf7",
        "offers a trade of queens while ahead in material",
    ),
    "offers_relief": ("5rk1/p5pp/3Qp3/8/8/P6P/5qRK/8 b - -", "Qf4+", "offers a trade of queens to end your attack"),
    "unpins": ("1r4k1/5pp1/3P1n1p/1B6/1KN2P2/1P6/8/8 w - -", "Kc5", "gets the bishop on b5 out of the pin"),
    "moves_away": ("6r1/8/5N2/8/5k1K/8/8/8 b - -", "Rh8+", "takes the rook out of danger"),
    "defends": ("8/3k4/2p4K/6p1/1r6/1P2R2P/6P1/8 b - -", "Rb5", "defends the pawn on g5"),
    "drives_king": ("8/8/8/7p/R4pk1/1P5r/P3K2P/8 b - -", "Rxh2+ Kd3", "chases your king"),
    "castles": ("rn3rk1/pp4pp/5bp1/q1Pp4/6P1/2N1PN1P/PP3P2/R2QK2R w KQ -", "O-O", "gets the king to safety"),
    "pushes_passer": ("r5k1/5ppp/8/3P4/8/8/5PPP/3R2K1 w - -", "d6", "pushes the passed d-pawn"),
    "takes_centre": ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "e4", "takes space in the centre"),
    "centralises": ("6k1/p3q1pp/1p2p3/2rb1p2/4n3/3BPN2/PP2QPPP/3R2K1 w - -", "Nd4", "brings the knight to the centre"),
    "open_file": ("5bk1/5p1p/2r3p1/R1P1pb2/P3n3/B7/5PPP/2R3K1 w - -", "Rb5", "puts the rook on the open b-file"),
    "king_up": ("8/8/5kp1/7p/4PK1P/8/8/8 b - -", "Ke6", "brings the king towards the centre"),
    "develops": ("1rr5/p4pk1/1q1b1pp1/4n3/4Q3/P4P2/1P2N1PP/R1B2R1K w - -", "Be3", "develops the bishop"),
    "trades_queens": ("2r2rk1/4b1pp/2qp4/3Qp3/1p2P3/4BP2/1PP3PP/2R2RK1 b - -", "Qxd5 exd5", "trades queens"),
    "offers_queens": ("4r1k1/pp2qp1p/6p1/8/3P4/3Q4/PP3PPP/3R2K1 b - -", "Qe2", "offers a trade of queens"),
    "challenges": ("8/8/4k3/6p1/5b2/r6P/6K1/1B3R2 w - -", "Rf3", "challenges your rook on a3"),
    "trades_off": (
        "5rk1/ppp3pp/8/3p2N1/2p1n3/2P5/PP3PPP/5RK1 w - -",
        "Nxe4 dxe4",
        "trades off your active knight on e4",
    ),
}
# The position, the mistake with its punishment, the better line, the engine's verdict and the words.
FAULTS = {
    "lost_ending": (
        "8/p4kpp/4r3/2p2p2/2P5/P7/6PP/4R2K w - -",
        "Rxe6 Kxe6",
        "Rb1",
        FALL,
        "This trades the last pieces, and the pawn ending is lost.",
    ),
    "drawn_ending": (
        "8/7p/6p1/1r2k3/1R2p3/2K1P2P/6P1/8 b - -",
        "Rxb4 Kxb4",
        "Rd5",
        LET_GO,
        "This trades the last pieces, and the pawn ending is only level.",
    ),
    "bad_ending": (
        "8/7p/6p1/1r2k3/1R2p3/2K1P2P/6P1/8 b - -",
        "Rxb4 Kxb4",
        "Rd5",
        SLIP,
        "This trades the last pieces, and the pawn ending suits White.",
    ),
    "attack_traded": (
        "r4rk1/pp3p1p/6pQ/8/3p4/4q3/PP4PP/R4R1K w - -",
        "Qxe3 dxe3",
        "Qh4",
        SLIP,
        "Trading queens gives up your attack on the king.",
    ),
    "traded_behind": (
        "rn2kb1r/ppp1pppp/2q5/1Q6/6b1/5N2/PP1P1PPP/RNB2RK1 w kq -",
        "Qxc6+ Nxc6",
        "a4",
        SLIP,
        "Trading queens suits Black, who is ahead in material.",
    ),
    "two_for_rook": (
        "r1bq1rk1/pp2bppp/1npp1n2/4p1N1/3PP3/1BN5/PPP2PPP/R1BQK2R w KQ -",
        "Nxf7 Rxf7 Bxf7+ Kxf7",
        "dxe5",
        SLIP,
        "After Rxf7 Bxf7+ Kxf7 you have given two pieces for a rook and a pawn, which do less.",
    ),
    "pawns_traded": (
        "6k1/8/6p1/5p2/4P3/5P2/2r5/3RB1K1 w - -",
        "exf5 gxf5",
        "e5",
        LET_GO,
        "Trading pawns leaves you few to win with.",
    ),
    "pair_given": (
        "r1bk3r/4pBbp/p1p3pn/1p6/4P3/8/PPP2PPP/RNB2RK1 w - -",
        "Bxh6 Bxh6",
        "Bb3",
        SLIP,
        "This gives a bishop for a knight, and leaves Black the bishop pair.",
    ),
    "pressure_released": (
        "2k2r2/1p5Q/p1p5/5R2/4P1K1/1P3P2/3q4/8 b - -",
        "Rxf5 Qxf5+",
        "Qg2+",
        LET_GO,
        "Trading your rook takes the pressure off White.",
    ),
    "king_file_opened": (
        "r2qr1k1/1p3p2/p6p/n2p1Npn/1Q2p3/4P1B1/PPP2PPP/R4RK1 b - -",
        "Nxg3 fxg3",
        "Re6",
        SLIP,
        "This opens the f-file for White’s rook, beside your king.",
    ),
    "file_opened": (
        "1rbq2k1/2n2rbp/3pnpp1/pN1B4/P1PP4/6B1/1P3PPP/2RQ1RK1 b - -",
        "Nxb5 cxb5",
        "Bh6",
        SLIP,
        "This opens the c-file for White’s rook.",
    ),
    "promoted_too_soon": (
        "2k4B/8/6P1/8/5K2/5P2/p1n5/8 b - -",
        "a1=Q Bxa1",
        "Kd7",
        SLIP,
        "This promotes too soon: Bxa1 takes the new piece.",
    ),
    "shelter_loosened": (
        "1r3rk1/pp3pq1/2pb2n1/4p1N1/4P3/6PQ/PP2PP1P/R4RK1 b - -",
        "f6 Qe6+",
        "Be7",
        SLIP,
        "This loosens the pawns round your king.",
    ),
    "square_given": (
        "r2q1rk1/4n1p1/2p1p2p/p1bpP3/8/2N2N2/PPQB1PPP/5R1K b - -",
        "d4 Ne4",
        "Ba7",
        SLIP,
        "This gives up e4 for good, and a knight goes there.",
    ),
    "wrong_pawn": (
        "r2q1rk1/1p3ppp/p2b4/3p4/8/1Q2n1P1/PP1N1P1P/R4RK1 w - -",
        "fxe3 Qe7",
        "Qxe3",
        SLIP,
        "Taking with the pawn leaves it isolated.",
    ),
    "bishop_blocked": (
        "r1b1r1k1/ppq2ppp/2p2pn1/8/3P1b1P/2PQBN2/PPB2PP1/R4RK1 b - -",
        "f5 h5",
        "Bg4",
        SLIP,
        "This shuts in your own bishop on c8.",
    ),
    "castled_into_attack": (
        "1rbq1rk1/p3pp1p/3p1bp1/2p5/4P3/2NB4/PPPQ1PPP/R3K2R w KQ -",
        "O-O-O Be6 e5 Bxe5 f4",
        "b3 e6 Rd1",
        FALL,
        "This castles into an attack.",
    ),
    "castling_given_up": (
        "rnbqk2r/p3np1p/1p2p1pQ/3pP3/3N4/2N5/PPP2PPP/R3KB1R b KQkq -",
        "Kd7 Qf4",
        "a6",
        SLIP,
        "This gives up castling while the queens are still on.",
    ),
    "king_walked": (
        "2k4r/ppr1b1p1/4p2q/1QPp3n/4pP2/P1P1B1P1/1P2P1BP/R4RK1 w - -",
        "Kf2 g5",
        "Qa4",
        SLIP,
        "This brings your king into the open while the queens are still on.",
    ),
    "pawn_blocked": (
        "6k1/pq4pp/np2pr2/2p2p2/2P5/P2QP3/1PB2PPP/R5K1 b - -",
        "Rg6 Qd8+",
        "g6",
        SLIP,
        "This blocks your own g-pawn, which needed to advance.",
    ),
    "on_the_rim": (
        "rn3rk1/pp3ppp/8/3N4/6b1/5NP1/PP5P/2KR1R2 b - -",
        "Na6 Rd4",
        "Nc6",
        SLIP,
        "This puts your knight on the edge, where it has few squares.",
    ),
    "retreat": (
        "8/p7/1p1b1pk1/1Pp5/2P1PB2/4K3/6P1/8 b - -",
        "Be7 Bb8",
        "Be5",
        SLIP,
        "This retreat leaves your bishop with little to do.",
    ),
    "pawns_mended": (
        "r3k1r1/ppqn1p1p/2p2pb1/3p4/3P3N/1QP1PP2/P3B1PP/2R2RK1 w q -",
        "Nxg6 hxg6",
        "c4",
        SLIP,
        "This trade mends Black’s pawns.",
    ),
    "good_for_bad": (
        "r4rk1/ppp2ppp/2b2q2/3p4/1b6/1P2PN2/P2N1PPP/R2Q1RK1 b - -",
        "Bxd2 Qxd2",
        "Rfe8",
        SLIP,
        "This trades your active bishop for a passive one.",
    ),
    "unguards": (
        "3r4/4qpkp/1p2p3/p3P2p/P2N1Q2/2P5/1P4P1/6K1 w - -",
        "Qf2 Qg5",
        "Kf2",
        SLIP,
        "This takes a defender from your pawn on e5. Now Qg5 attacks it.",
    ),
    "unblocks": (
        "r4rk1/1pp5/p3Rb2/5p1N/8/7P/P1P2PP1/5RK1 b - -",
        "Bg7 Rg6",
        "Bc3",
        SLIP,
        "This opens a line for White’s rook. Now Rg6 pins your bishop on g7 to your king.",
    ),
}


def effects_in(fen, line, mirrored=False):
    board = chess.Board(fen).mirror() if mirrored else chess.Board(fen)
    ply = Ply(Line(board, moves_of(board, flip(line) if mirrored else line)), 0)
    return {effect.name: effect for detect in DETECTORS for effect in detect(ply)}


@both_colours
@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_found_and_worded(name, mirrored):
    fen, line, words = EFFECTS[name]
    assert phrase([effects_in(fen, line, mirrored)[name]], missed=False) == (flip(words) if mirrored else words)


@both_colours
@pytest.mark.parametrize(
    ("name", "fen", "line"),
    [
        pytest.param("forks", "r3k3/5ppp/3b4/3N4/8/8/5PPP/6K1 w - -", "Nc7+ Bxc7", id="the forker is taken"),
        pytest.param("discovered_check", "3k4/pp4pp/8/8/8/8/PP4PP/R3K3 w Q -", "O-O-O+ Ke7", id="castling with check"),
        pytest.param("shuts_in", "2r3k1/2P2pp1/b3p2p/3p4/p3n2B/P4N2/1r3PPP/2R1R1K1 b - -", "g5", id="it is attacked"),
        pytest.param("invades", "6k1/pp3pp1/7p/8/8/8/PP2QPPP/6K1 w - -", "Qe8+ Kh7", id="a check from behind"),
        pytest.param(
            "wins_pawn",
            "rnbqkbnr/ppp2ppp/4p3/3p4/2P1P3/8/PP1P1PPP/RNBQKBNR w KQkq -",
            "exd5 exd5 cxd5 Nf6 Bb5+ Nbd7 Nc3",
            id="the line puts off taking back",
        ),
        pytest.param("takes_piece", "6k1/5ppp/4p3/3n4/8/2N5/5PPP/6K1 w - -", "Nxd5 exd5", id="a trade"),
        pytest.param("hunts_pawn", "8/pp6/3K1k2/2P2n2/P7/8/8/8 w - -", "Kc7 b5 axb5", id="the pawn moves"),
        pytest.param("outpost", "6k1/8/8/8/8/2P5/4n3/7K b - -", "Nd4", id="a pawn can take the knight"),
        pytest.param("takes_opposition", "8/4k3/8/8/4K3/4P3/8/8 b - -", "Kd6", id="a knight's move apart"),
        pytest.param("open_file", "3r2k1/pp3ppp/8/8/8/8/PP3PPP/3rR1K1 w - -", "Rxd1", id="a capture on the file"),
        pytest.param("stops_castling", "r2qk2r/pp3ppp/5n2/8/8/8/PP2BPPP/R2Q1RK1 w kq -", "Bb5+ Nd7", id="blocked"),
    ],
)
def test_an_effect_that_its_line_does_not_bear_out_is_not_found(name, fen, line, mirrored):
    assert name not in effects_in(fen, line, mirrored)


@both_colours
def test_an_attack_counts_though_the_man_that_it_traps_takes_the_attacker(mirrored):
    found = effects_in("4Q3/6bk/1p1q2p1/3r1p2/PP6/2P1RPPp/3nBK1P/8 w - -", "Re6 Qxe6 Qxe6", mirrored)
    assert found["attacks"].facts["man"].startswith("queen")


@both_colours
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_of_the_move_itself_is_told(name, mirrored):
    fen, line, better, swing, words = FAULTS[name]
    reason = reason_for(fen, line, better, mirrored, swing=swing)
    assert (flip(words) if mirrored else words) in reason.text
    assert PHRASES[name].theme in reason.themes


def test_a_promotion_that_came_too_soon_is_not_counted_as_letting_a_pawn_through():
    fen, line, better, swing, _ = FAULTS["promoted_too_soon"]
    assert reason_for(fen, line, better, swing=swing).kind == "material"
