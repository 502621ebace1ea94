"""The analysis board's positions, verdicts, engine lines and PGN."""

import io

import chess
import chess.pgn
import pytest

from support.engine import stockfish
from tiltclock._advice.analysis import lines
from tiltclock._advice.analysis.lines import score_of
from tiltclock._advice.analysis.pgn import annotated_pgn
from tiltclock._advice.analysis.position import Material
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import MATE_CP
from tiltclock._worker.ops import analysis

START = chess.STARTING_FEN
SCHOLAR = "e4 e5 Bc4 Nc6 Qh5"
QUEEN_UP = "6k1/5ppp/8/8/8/8/5PPP/1Q4K1 w - - 0 1"


def uci(sans, start=START):
    board = chess.Board(start)
    return [board.push_san(san).uci() for san in sans.split()]


def moves(sans):
    return [{"uci": move} for move in uci(sans)]


def positions(sans="", start=START, first=0):
    return finish(analysis.positions(None, start, uci(sans, start) if sans else [], first))


@pytest.fixture(scope="module")
def ask():
    with stockfish() as engine:
        yield lambda op, sans, start=START: run_task(op(None, start, uci(sans, start)), engine)


def test_a_position_has_its_move_check_and_material():
    found = positions("e4 f5 exf5 g6 fxg6 Nf6 g7 Nh5 Qxh5#")
    assert [each.label for each in found[:3]] == ["", "1.e4", "1...f5"]
    assert (found[3].is_capture, found[3].is_check, found[3].turn) == (True, False, "black")
    assert (found[-1].white, found[-1].black) == (Material(["knight", "pawn", "pawn"], 5), Material([], 0))
    assert (found[-1].is_check, found[-1].legal, found[-1].outcome) == (True, [], "Checkmate. White wins.")
    assert positions("e4 f5 exf5", first=2) == found[2:4]


def test_the_king_may_castle_onto_its_rook_and_it_is_the_same_move():
    start = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
    first, castled = finish(analysis.positions(None, start, ["e1h1"], 0))
    assert {"e1g1", "e1h1"} <= set(first.legal)
    assert (castled.uci, castled.san) == ("e1g1", "O-O")


@pytest.mark.parametrize(
    ("start", "sans", "said"),
    [
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "three times"),
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "Stalemate"),
        ("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2", "Neither side can mate"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rc1", "Fifty moves"),
    ],
)
def test_a_draw_by_rule_is_named_and_not_a_move_early(start, sans, said):
    *before, last = positions(sans, start)
    assert said in last.outcome
    assert not any(each.outcome for each in before)


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("hello", "cannot be read"),
        (" ", "cannot be read"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "a king is missing"),
        ("k7/8/8/8/8/8/8/KP6 w - - 0 1", "a pawn stands on a back rank"),
        ("k6R/8/8/8/8/8/8/K7 w - - 0 1", "not to move is in check"),
        ("k7/8/8/8/QQQQQ3/1QQQQQ2/8/K7 b - - 0 1", "too many men"),
        ("k7/8/8/8/8/8/8/KR6 w - - 40000 1", "too many moves"),
        ("8/" * 200, "too long"),
    ],
)
def test_an_impossible_position_is_refused_before_any_search(fen, cause):
    for op in (analysis.judge, analysis.best, analysis.lines, analysis.threat):
        with pytest.raises(InputError, match=cause):
            op(None, fen, [])


def test_a_pasted_fen_may_have_underscores_no_counts_and_rights_that_it_cannot_use():
    assert positions(start="4k3/8/8/8/8/8/8/R3K3_w_KQkq_e6")[0].fen == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"


@pytest.mark.parametrize("move", ["e2e5", "0000", "x"])
def test_an_illegal_move_is_refused(move):
    with pytest.raises(InputError, match="not a legal move"):
        analysis.judge(None, START, [move])


@pytest.mark.parametrize(
    ("cp", "text"),
    [(123, "+1.2"), (-40, "−0.4"), (-3, "0.0"), (MATE_CP - 3, "#3"), (2 - MATE_CP, "#−2"), (-MATE_CP, "0–1")],
)
def test_a_score_in_print(cp, text):
    assert score_of(cp)["text"] == text


def test_a_blunder_has_its_reason_reply_and_better_move(ask):
    verdict = ask(analysis.judge, f"{SCHOLAR} Nf6")
    assert (verdict.title, verdict.mark, verdict.works) == ("3...Nf6 is a blunder", "blunder", False)
    assert "Qxf7#" in verdict.text and "Qxf7#" in verdict.discreet_text
    assert (verdict.reply.labels, verdict.reply.score["text"]) == (["4.Qxf7#"], "#1")
    assert verdict.better.labels[0] in ("3...g6", "3...Qe7")
    assert verdict.better.labels[0][4:] not in verdict.discreet_text


def test_a_sound_move_works_and_mate_is_best(ask):
    sound, mate = ask(analysis.judge, "e4 c6"), ask(analysis.judge, f"{SCHOLAR} Nf6 Qxf7#")
    assert (sound.works, sound.better, sound.reply.labels[0][:2]) == (True, None, "2.")
    assert ask(analysis.judge, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O").text == "It gets your king to safety. You are level."
    assert (mate.mark, mate.text, mate.reply.moves) == ("best", "Checkmate. White wins.", [])


def test_a_missed_mate_does_not_work_and_is_not_given_away(ask):
    verdict = ask(analysis.judge, "h3", QUEEN_UP)
    assert (verdict.works, verdict.better.labels) == (False, ["1.Qb8#"])
    assert "Qb8#" in verdict.text
    assert "Qb8" not in verdict.discreet_text


def test_the_same_move_is_a_blunder_when_it_repeats_for_the_third_time(ask):
    start, there_and_back = "5k2/5pp1/7p/8/8/7P/5PP1/1Q4K1 b - - 0 1", "Kg8 Qc1 Kf8 Qb1"
    once, twice = (ask(analysis.judge, " ".join([there_and_back] * times), start) for times in (1, 2))
    assert once.reply.score["cp"] > 300
    assert (twice.mark, twice.reply.score["text"]) == ("blunder", "0.0")
    assert "three times" in twice.text or "repe" in twice.text


def test_the_panel_has_three_lines_or_as_many_as_there_are(ask, monkeypatch):
    monkeypatch.setattr(lines, "PANEL_NODES", 30_000)
    view = ask(analysis.lines, f"{SCHOLAR} Nf6")
    assert (len({line.moves[0] for line in view.lines}), view.lines[0].score["text"]) == (3, "#1")
    assert view.depth > 3
    assert [line.labels[0] for line in ask(analysis.lines, "e4 f5 Qh5+").lines] == ["2...g6"]
    assert [line.score["text"] for line in ask(analysis.lines, f"{SCHOLAR} Nf6 Qxf7#").lines] == ["1–0"]


def test_a_threat_is_what_a_free_move_would_do(ask):
    threat = ask(analysis.threat, SCHOLAR)
    assert (threat.text, threat.move) == ("White threatens Qxf7#, checkmate.", "h5f7")
    assert ask(analysis.threat, "e4 d5 Nc3 d4").move == "d4c3"
    assert ask(analysis.threat, "a3").move is None
    assert "in check" in ask(analysis.threat, "e4 f5 Qh5+").text


def movetext(pgn):
    assert not chess.pgn.read_game(io.StringIO(pgn)).errors
    return " ".join(pgn.partition("\n\n")[2].split())


def test_the_pgn_has_marks_comments_clocks_and_nested_variations():
    main = moves("e4 e5 Qh5")
    main[0] |= {"clock_s": 179.0, "score": score_of(30), "mark": "book"}
    main[2] |= {"mark": "mistake", "comment": "Too} soon.", "better": ["g1f3", "b8c6"]}
    tried = [moves("e4 c5 Nf3 d6"), moves("e4 c5 c3"), moves("e4 e5 Nf3 d6")]
    assert movetext(annotated_pgn({"Result": "0-1"}, "", main, tried, "A story.")) == (
        "{ A story. } 1. e4 { [%eval 0.30] } { [%clk 0:02:59] } 1... e5 ( 1... c5 2. Nf3 ( 2. c3 ) 2... d6 ) "
        "2. Qh5 $2 { Too soon. } ( 2. Nf3 Nc6 ( 2... d6 ) ) 0-1"
    )


def test_playing_on_from_the_last_move_does_not_lengthen_the_game():
    pgn = annotated_pgn({}, "", moves("e4 e5"), [moves("e4 e5 Nf3"), moves("e4 e5 d4")])
    assert movetext(pgn) == "1. e4 e5 ( 1... e5 2. Nf3 ( 2. d4 ) ) *"
    assert movetext(annotated_pgn({}, "", [], [moves("e4 e5"), moves("d4")])) == "1. e4 ( 1. d4 ) 1... e5 *"


def test_tags_stay_text_and_those_that_lichess_refuses_are_left_out():
    tags = {"White": 'A "B"\n[C]\\', "Round_2": "x", "FEN": START, "Black": None}
    headers = chess.pgn.read_headers(io.StringIO(annotated_pgn(tags, QUEEN_UP, [{"uci": "b1b8"}])))
    assert (headers["White"], headers["Black"], headers["FEN"]) == ('A "B" [C]\\', "?", QUEEN_UP)
    assert "Round_2" not in headers
