"""What further searches add to a reason. Colours are swapped throughout."""

import chess
import pytest

from support.reasons import FALL, SLIP, both_colours, flip, moves_of, reason_for
from tiltclock._engine.protocol import commands_for
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import evaluate_branches
from tiltclock._reasons import MoveLines, Swing, Variation, questions
from tiltclock._reasons.variations import was_threatened

# The position, the mistake with its punishment, the better line and the engine's verdict; a variation; the words.
ANSWERED = {
    "the check is harmless after the better move": (
        ("4r1k1/p3r1p1/n1p3p1/1p1p4/3P4/2P2Q2/PP3KPP/R7 w - -", "a3 Rf8 Kg3 Rxf3+ Kxf3", "Qg3 Re6", FALL),
        ("Qg3 Rf8+ Kg1 Rf6 Re1", 0.5),
        "Qg3 lets you meet Rf8+ with Kg1.",
    ),
    "taking back fails in another way than the board suggests": (
        (
            "r2qkb1r/pp2nppp/2n1p3/1BppP3/3P2b1/2P2N2/PP3PPP/RNBQK2R w KQkq -",
            "h3 Bxf3 Qxf3 cxd4 O-O dxc3 Nxc3 a6 Bxc6+ bxc6",
            "dxc5 Qa5 Bxc6+ Nxc6 b4",
            SLIP,
        ),
        ("h3 Bxf3 Qxf3 cxd4 cxd4 Qb6 Nc3 Qxd4 O-O a6", -1.9),
        "your pawn on d4 only seemed defended.",
    ),
    "a promotion that is taken at once is to a queen": (
        (
            "r3k2r/1p1bbppp/pqn1p3/3pPP2/1P6/P1NB1Q2/6PP/R1B2R1K b kq -",
            "O-O f6 Nxe5 Bxh7+ Kxh7 Qh5+ Kg8 fxe7 Rfc8 Qxe5",
            "Nxe5 Qg3 Nxd3 Qxd3",
            Swing("better", "worse", 2.7, -3.3),
        ),
        ("O-O f6 Bd8 fxg7 Nxe5 gxf8=R+ Kxf8 Bh6+ Ke8 Qg3 Bc7 Qg7 Bc6", -9.0),
        "gxf8=Q+ Kxf8 wins a rook for a pawn.",
    ),
    "a long mate is threatened": (
        ("5Q2/2p3pk/3p3p/3Pq3/b7/7P/5RPK/1r3B2 w - -", "Kg1 Bb5", "g3", Swing("worse", "worse", -1.1, -3.5)),
        ("g3 -- Bd3+ Qf5 Qxf5+ g6 Qxg6+ Kh8 Qh7#", 12.0),
        "g3, which threatens mate in 4, starting with Bd3+.",
    ),
    "a fork is threatened": (
        ("6k1/3R4/1p3B2/p1p3K1/P3b3/2Pp4/1r6/8 w - -", "Kh6 Rg2", "c4", Swing("worse", "lost", -1.7, -4.2)),
        ("Kh6 Rg2 -- Rg6+ Kh5 Rxf6", -6.9),
        "This allows Rg2, which threatens a fork with Rg6+.",
    ),
    "a trap is threatened": (
        (
            "8/5pkp/6p1/p3p3/2b1P3/r1P1RP2/6PP/2NK4 b - -",
            "a4 Kc2 Ra1 Kb2 Rxc1",
            "g5",
            Swing("level", "worse", 0.7, -2.2),
        ),
        ("a4 Kc2 -- Kb2 Rb3+ Nxb3", -3.6),
        "This allows Kc2, which threatens to trap your rook with Kb2.",
    ),
    "a new queen is threatened": (
        ("2Q5/4r3/6pk/5p2/PP1b1Pn1/6Pp/4B3/4K3 w - -", "Kd2 h2", "Qf8+", Swing("better", "level", 3.5, 0.0)),
        ("Kd2 h2 -- Rxe2+ Kxe2 h1=Q", -6.4),
        "threatens Rxe2+ and a new queen.",
    ),
    "a pawn is threatened": (
        ("3r2k1/6pp/1P3p2/2R5/8/PK2n3/8/8 w - -", "a4 Rd1 a5 Rb1+", "b7", Swing("winning", "better", 4.7, 1.0)),
        ("a4 Rd1 -- Rb1+ Kc3", -4.6),
        "This allows Rd1, which threatens to win a pawn, starting with Rb1+.",
    ),
    "a long combination is threatened": (
        (
            "1r3rk1/p4pp1/1q1b1np1/4n3/8/P3NP2/1PQ1N1PP/R1B2R1K w - -",
            "Ng4 Nexg4 fxg4 Nxg4 Qc4 Nf2+",
            "b4",
            Swing("level", "worse", -0.2, -3.6),
        ),
        ("Ng4 Nexg4 fxg4 Nxg4 -- Nf2+ Kg1 Ng4+ Kh1", -4.9),
        "Nxg4 also threatens to win a pawn, starting with Nf2+.",
    ),
    "the threat was there before": (
        ("7k/1R6/p3pn1B/r3n3/6P1/6K1/1PB5/8 b - -", "Rc5 Bg7+ Kg8", "Nfd7", Swing("worse", "lost", -1.8, -6.5)),
        ("-- Bg7+", -5.6),
        "This ignores the threat of Bg7+, forking your king and knight.",
    ),
    "taking back fails": (
        ("4r3/pk6/8/PPp4n/2P1pp1p/2N4P/5KP1/4R3 w - -", "Nd5 Kb8", "Rxe4 Rf8", Swing("winning", "level", 5.3, 0.5)),
        ("Rxe4 Rxe4 Nxe4", 5.6),
        "If Black takes back with Rxe4, Nxe4 wins a pawn.",
    ),
    "running fails": (
        ("3K1b2/4r3/4P3/2p4p/1p3k2/1B6/8/4R3 b - -", "Kg3 Rf1 Rxe6 Bxe6 Bh6", "h4", Swing("level", "lost", 0.1, -4.0)),
        ("Kg3 Rf1 Bh6 Kxe7", -6.0),
        "If your bishop runs with Bh6, Kxe7 wins a rook.",
    ),
    "running leads to a trap": (
        (
            "rn1qk2r/ppp1bppp/4pn2/3p1bB1/2PP3P/2N2P2/PP2P1P1/R2QKBNR b KQkq -",
            "O-O g4 c5 e3",
            "h6",
            Swing("better", "worse", 1.0, -2.2),
        ),
        ("O-O g4 Bg6 h5 h6 Bxf6 Bxf6 hxg6 fxg6", -2.7),
        "If your bishop runs with Bg6, h5 traps your bishop on g6.",
    ),
    "taking back leads to a long mate": (
        (
            "rb3rk1/1p3ppb/p2q3p/3N4/1P6/P2nP1PP/1B2B2N/2RQ1RK1 w - -",
            "Nf6+ gxf6 Rf3 Nxb2 Qd4 Qxd4 exd4 Kg7",
            "Nf4 Nxb2 Qb3 Ba7",
            Swing("level", "lost", -0.1, -3.8),
        ),
        ("Nf6+ gxf6 Rxf6 Qxg3+ Kf1 Qxh3+ Kg1 Qxh2+ Kf1 Qh1#", -12.0),
        "If you take back with Rxf6, Qxg3+ leads to mate.",
    ),
    "a piece only seemed defended": (
        (
            "5rk1/p3q1pp/4bp2/Q7/2p5/6P1/P4PBP/4R1K1 b - -",
            "Qd7 Rxe6 c3 Qd5 Qxd5 Bxd5 Kh8 Bb3 Rd8",
            "Rd8 Bd5 Rd6 Bxc4 Qd7",
            Swing("worse", "lost", -1.5, -5.4),
        ),
        ("Qd7 Rxe6 Qxe6 Bd5 Qf7 Bxf7+ Rxf7", -6.2),
        "This allows Rxe6: your bishop on e6 only seemed defended. You lose a bishop.",
    ),
    "a pass is no worse, so the move let a chance go": (
        (
            "r2qk2r/pppbn1bp/2n5/1B1p1p2/3P4/5N2/PP3PPP/RNBQR1K1 w kq -",
            "Bf4 O-O Nc3 Be8",
            "Bxc6 Bxc6 Bg5 Bf8",
            Swing("winning", "better", 6.3, 2.5),
        ),
        ("-- O-O Bg5 Re8", 2.5),
        "You could have played Bxc6 Bxc6 Bg5, which attacks the knight on e7 while it is pinned",
    ),
    "a pass is far better, so there was no chance to miss": (
        (chess.STARTING_FEN, "g4 d5 h3 h5", "e4 e5 Nf3", Swing("level", "worse", 0.3, -1.2)),
        ("-- e5 e4 Nf6", -0.3),
        "You go from level to clearly worse. Better was e4.",
    ),
    "the better move takes back with another man": (
        (
            "rn3rk1/pp3p1p/8/8/Rb1qP1P1/1P1p1P2/1P5R/2BQ1KN1 b - -",
            "b5 Rxb4 Qxb4 Qxd3 Qc5 Bh6 Na6 Bxf8 Rxf8",
            "Na6 Nh3 Nc5",
            Swing("better", "worse", 1.2, -3.0),
        ),
        ("Na6 Rxb4 Nxb4 Qd2", 2.3),
        "Na6 lets you meet Rxb4 with Nxb4.",
    ),
    "a plain capture does as well": (
        ("7r/2k1Rppp/p1pr4/8/8/7P/P4PP1/4R1K1 b - -", "Kb6 Rb1+", "Rd7", Swing("better", "level", 1.2, -0.6)),
        ("Kb6 Rxf7", -0.5),
        "Your pawn on f7 was already under attack, and the rook on e7 takes it.",
    ),
    "the natural recapture shows the point": (
        ("8/1b6/8/2p3kp/8/2p1K2P/6P1/1B6 w - -", "Be4 Bxe4 g3", "g3", Swing("worse", "lost", -1.4, -8.2)),
        ("Be4 Bxe4 Kxe4 c2 Kd5 c1=Q", -8.1),
        "This lets a pawn promote: Bxe4 Kxe4 c2 Kd5 c1=Q.",
    ),
    "the reply fails after the better move": (
        (
            "5r2/2p3pk/p1p4p/4p3/4P2q/2P2N2/PP3RP1/3R2K1 b - -",
            "Qxe4 Ng5+ hxg5",
            "Qg4",
            Swing("winning", "better", 4.3, 1.0),
        ),
        ("Qg4 Ng5+ hxg5 Rxf8", 5.7),
        "Qg4 lets you meet Ng5+ with hxg5 Rxf8 Qxd1+, winning a knight.",
    ),
}


def all_that_is_said(case, mirrored, *variations):
    reason = reason_for(*case[:3], mirrored, variations=variations, swing=case[3])
    return f"{reason.text} {reason.better_text}"


@both_colours
@pytest.mark.parametrize(("case", "variation", "words"), ANSWERED.values(), ids=list(ANSWERED))
def test_what_rests_on_a_variation_is_said_only_with_it(case, variation, words, mirrored):
    words = flip(words) if mirrored else words
    assert words in all_that_is_said(case, mirrored, variation)
    assert words not in all_that_is_said(case, mirrored)


@both_colours
@pytest.mark.parametrize("name", ["a fork is threatened", "running fails", "a plain capture does as well"])
def test_a_variation_that_costs_the_player_nothing_proves_nothing(name, mirrored):
    case, (moves, _), words = ANSWERED[name]
    assert (flip(words) if mirrored else words) not in all_that_is_said(case, mirrored, (moves, case[3].pawns_before))


@both_colours
@pytest.mark.parametrize(("pawns", "is_blamed"), [(0.0, False), (2.0, True)])
def test_a_reply_is_not_blamed_on_the_move_if_it_does_as_well_after_the_better_one(pawns, is_blamed, mirrored):
    case = "r4rk1/pp3ppp/4p3/3p4/3P4/4PP2/PP4PP/R4RK1 b - -", "a6 e4", "b6 h3", SLIP
    assert ("strikes at" in all_that_is_said(case, mirrored, ("b6 e4", pawns))) == is_blamed


@both_colours
@pytest.mark.parametrize(
    ("fen", "line", "is_ignored"),
    [
        ("rnb1k1nr/1pp1bppp/p2q4/4N3/4PB2/2N5/PPP2PPP/R2QKB1R b KQkq -", "Qf6 Nd5", False),
        ("rnb1rk2/ppp2ppp/5b2/3Np3/4P3/3B1N2/PPP2PPP/2KRR3 b - -", "Re6 Nxc7", True),
    ],
)
def test_a_threat_is_not_ignored_by_the_man_that_walks_into_it(fen, line, is_ignored, mirrored):
    board, line = (chess.Board(fen).mirror(), flip(line)) if mirrored else (chess.Board(fen), line)
    passed = Variation(tuple(moves_of(board, f"-- {line.split()[1]}")), FALL.pawns_after)
    assert was_threatened(MoveLines.of(board, moves_of(board, line), (), FALL, [passed])) == is_ignored


def test_the_questions_are_a_pass_the_natural_defence_the_threat_and_the_reply_to_the_better_move():
    board = chess.Board("3K1b2/4r3/4P3/2p4p/1p3k2/1B6/8/4R3 b - -")
    lines = MoveLines.of(board, moves_of(board, "Kg3 Rf1 Rxe6 Bxe6"), moves_of(board, "h4"))
    asked = {" ".join(map(str, each.path)): set(map(str, each.tries)) for each in questions(lines)}
    assert asked["0000"] == asked["f4g3 e1f1 0000"] == set()
    assert asked["f4g3 e1f1"] == {"f8g7", "f8h6"}
    assert asked["h5h4"] == {"e1f1"}


def test_a_branch_is_searched_from_its_end_among_its_root_moves_and_told_from_its_start():
    board, sent = chess.Board(), []

    def answer(searches):
        sent.extend(commands[-2:] for commands in commands_for(searches))
        return [["info depth 9 score cp 40 pv d2d4 d7d5"] for _ in searches]

    mated = moves_of(board, "f3 e5 g4 Qh4#"), ()
    passed = moves_of(board, "e4 --"), [chess.Move.from_uci("d2d4"), chess.Move.from_uci("g1f3")]
    (found,) = run_task(evaluate_branches(board, [mated, passed], 500), answer)
    assert (found.cp, found.line) == (40, "e2e4 0000 d2d4 d7d5")
    assert sent == [
        [
            "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2",
            "go nodes 500 searchmoves d2d4 g1f3",
        ]
    ]
