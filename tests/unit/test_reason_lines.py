"""Every move that a reason names is on the board: in its line, in a side line or, for a threat, as an arrow."""

import io

import chess
import chess.pgn

from support.games import game
from support.reasons import both_colours, flip, moves_of
from tiltclock._advice.analysis.verdict import _verdict
from tiltclock._advice.browse.pgn import study_pgn
from tiltclock._advice.mistakes import Mistake
from tiltclock._advice.practice.lesson import lesson
from tiltclock._advice.practice.turn import punish
from tiltclock._base.jobs import finish
from tiltclock._engine.search import DEEP_NODES, MATE_CP, Evaluation
from tiltclock._review.move import MoveEvaluation, PlayedMove

# The position, and then lines from it with their centipawns for the player: the mistake's, the better one, variations.
TRAPPED = (
    "rn1qk2r/ppp1bppp/4pn2/3p1bB1/2PP3P/2N2P2/PP2P1P1/R2QKBNR b KQkq - 0 6",
    ("O-O g4 c5 e3", -215),
    ("h6 Be3 c5 g4", 103),
    ("O-O g4 Bg6 h5 h6 Bxf6 Bxf6 hxg6 fxg6", -270),
)
OVERWORKED = (
    "r3r1k1/pp3p1p/2p1bnpq/4R3/3P1p2/2PQ1N2/PPB2PP1/4R1K1 w - - 0 26",
    ("Ng5 Ng4 Rxe6 Qh2+ Kf1 fxe6 Qh3 Qxh3 gxh3", -314),
    ("Bb3 Bxb3 axb3 Qf8 Qd2", -17),
    ("Ng5 Ng4 R5e4 Qxg5 R4e2 Bf5 Qd2", -503),
)
NO_RECAPTURE = (
    "r1bqk1nr/pppp1ppp/2n5/2b5/3NP3/4B3/PPP2PPP/RN1QKB1R b KQkq - 0 5",
    ("d5 Nxc6 Qd6 Nd4 Nf6 Be2 O-O Nd2", -515),
    ("Qf6 c3 Nge7 Bb5", -17),
)
TWO_STEPS = (
    "3k2r1/1b3p1p/p3p3/1N2Pp2/3p4/8/PPP2PPP/R4RK1 w - - 0 20",
    ("Nd6 Rxg2+ Kh1 Bf3 h4 Rg4+ Kh2 Rxh4+", 0),
    ("f3 axb5 Rfd1", 550),
)


def judged(case, mirrored=False):
    fen, *lines = case
    board = chess.Board(fen).mirror() if mirrored else chess.Board(fen)
    found = [(moves_of(board, flip(line) if mirrored else line), cp if board.turn else -cp) for line, cp in lines]
    (played, *reply), cp = found[0]
    after, before, *variations = (
        Evaluation(each, DEEP_NODES, " ".join(map(chess.Move.uci, moves))) for moves, each in [(reply, cp), *found[1:]]
    )
    return MoveEvaluation(PlayedMove(board.fen(), played), before, after, tuple(variations))


def written(evaluation, moves, mirrored=False):
    board = evaluation.move.before()
    said = " ".join(board.san_and_push(move) for move in moves)
    return flip(said) if mirrored else said


def arrows(frame):
    return {f"{each.start}{each.end}" for each in frame.arrows}


def lesson_of(case):
    return lesson(Mistake("id", found := judged(case), found.move.colour))


@both_colours
def test_a_defence_that_fails_is_played_on_from_the_end_of_the_line(mirrored):
    found = judged(TRAPPED, mirrored)
    assert [written(found, line, mirrored) for line in found.told_lines] == ["O-O g4 Bg6 h5", ""]
    assert (written(found, found.reason.line, mirrored), found.reason.material) == ("O-O g4 Bg6 h5", 0)


@both_colours
def test_a_recapture_that_loses_as_much_is_the_line(mirrored):
    found = judged(NO_RECAPTURE, mirrored)
    assert (written(found, found.reason.line, mirrored), found.reason.material) == ("d5 Nxc6 bxc6 Bxc5", 3)


@both_colours
def test_a_defence_that_loses_more_is_a_side_line_and_no_part_of_the_claim(mirrored):
    found = judged(OVERWORKED, mirrored)
    lines = [written(found, line, mirrored) for line in found.told_lines]
    assert (lines, found.reason.material) == (["Ng5 Ng4 Rxe6 Qh2+ Kf1 fxe6", "Ng5 Ng4 R5e4 Qxg5"], 2)


def test_a_lesson_goes_back_to_where_the_side_line_begins():
    story = lesson_of(OVERWORKED).story
    assert [frame.label for frame in story[-3:]] == ["Or", "27.R5e4", "Qxg5"]
    assert story[-3].fen == story[2].fen


def test_each_move_that_is_told_has_its_own_arrows():
    assert [arrows(frame) for frame in lesson_of(TRAPPED).story[2:]] == [{"g4f5"}, set(), {"h5g6"}]


def test_a_threat_is_an_arrow_on_the_board_after_the_move_that_makes_it():
    shown = lesson_of(TWO_STEPS)
    assert "Bf3 threatens Rg3#" in shown.why
    assert (shown.story[-1].label, arrows(shown.story[-1])) == ("Bf3", {"g2g3"})


def test_the_analysis_board_lists_only_the_lines_that_the_engine_does_not():
    found = judged(OVERWORKED)
    (side_line,) = _verdict(found, found.move.after()).side_lines
    assert [frame.label for frame in side_line] == ["26.Ng5", "Ng4", "27.R5e4", "Qxg5"]


def test_a_study_has_the_side_line_as_a_variation():
    found = judged(OVERWORKED)
    chapter = chess.pgn.read_game(io.StringIO(finish(study_pgn([Mistake("id", found, chess.WHITE, game())]))))
    fork = chapter.variation(found.move.played).next()
    assert [each.san() for each in fork.variations] == ["Rxe6", "R5e4"]


@both_colours
def test_the_better_line_is_the_one_that_its_words_spell_out(mirrored):
    fen = "rn3rk1/pp3p1p/8/8/Rb1qP1P1/1P1p1P2/1P5R/2BQ1KN1 b - - 3 22"
    lines = ("b5 Rxb4 Qxb4 Qxd3 Qc5 Bh6 Na6 Bxf8 Rxf8", -296), ("Na6 Nh3 Nc5", 115), ("Na6 Rxb4 Nxb4 Qd2", 226)
    found = judged((fen, *lines), mirrored)
    assert written(found, found.better_line, mirrored) == "Na6 Rxb4 Nxb4"


@both_colours
def test_a_better_line_does_not_stop_in_the_middle_of_an_exchange(mirrored):
    fen = "3r1rk1/pQ3ppp/2nb1n2/2q4b/2B5/P3NP2/1P2N1PP/R1B2RK1 w - - 1 17"
    found = judged((fen, ("Qb3 Na5 Qc3", -135), ("b4 Qe5 Qxc6 Qxa1 Nf5 Be5", -21)), mirrored)
    assert written(found, found.better_line, mirrored) == "b4 Qe5 Qxc6 Qxa1"


def test_a_better_move_with_nothing_to_show_is_named_once_beside_one_as_good():
    fen = "5RK1/r7/2p1k3/2p5/2P5/7P/1P6/8 w - - 0 44"
    reason = judged((fen, ("Rf7 Rxf7 h4", -800), ("h4 Rb7 Rf2", 114), ("Re8+ Kf5", 110))).reason
    assert reason.better_text == reason.better_next(is_named=False) == "Better was h4, and Re8+ was about as good."
    assert reason.better_next(is_named=True) == "Re8+ was about as good."


def test_a_mate_that_the_line_does_not_reach_is_played_to_its_last_forcing_move():
    checks = "Qxg6+ Bg7 Qe8+ Bf8 Qxe6+ Kg7 Qxf5"
    fen = "5bk1/ppp5/2n1b1p1/4pp2/4P3/2P3Q1/1r3PP1/4K1NR w - - 0 23"
    found = judged((fen, ("Qh2 Bg7 Qh7+ Kf7 Nf3", 316), (f"{checks} Rb1+ Kd2", MATE_CP - 10)))
    assert written(found, found.told_lines[0]) == checks


def test_the_answer_to_a_blunder_check_is_the_reply_that_the_reason_tells():
    fen = "6k1/5ppp/8/3p4/8/2N5/r4PPP/4R1K1 w - - 0 30"
    found = judged((fen, ("Ne4 h6 Nc3 Rc2", -450), ("Nxa2 Kf8 Nc3", 700), ("Ne4 dxe4 g3 f5", -430)))
    assert written(found, found.reason.line) == "Ne4 dxe4"
    assert punish(found)["line"] == ["d5e4"]


def test_a_piece_that_is_lost_is_counted_as_material_and_not_under_the_attack_that_began_it():
    assert judged(OVERWORKED).kind == "material"
