"""Asking an engine: searches, their output, the queue of tasks, and engines that misbehave."""

import shutil
import sys

import chess
import pytest

from support.engine import board_of, stockfish_command
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._engine.protocol import read_output
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import (
    MATE_CP,
    Evaluation,
    Search,
    SearchResult,
    Update,
    best_lines,
    deepen,
    evaluate,
    mate_in,
    moves_of,
)
from tiltclock._engine.uci import local_engine
from tiltclock._worker import registry
from tiltclock._worker.ops import tasks
from tiltclock._worker.workspace import Workspace

BLACK_TO_MOVE = "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"
QUEEN_DOWN = "1n1qk3/pppp4/8/8/8/8/PPPP4/4K1N1 b - - 0 1"


@pytest.fixture(scope="module", params=["shipped", "native"])
def engine(request):
    native = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    if request.param == "native" and not native:
        pytest.skip("no Stockfish is installed")
    with local_engine([native] if request.param == "native" else stockfish_command()) as run:
        yield run


def played(moves, fen=chess.STARTING_FEN, chess960=False):
    board = chess.Board(fen, chess960=chess960)
    for move in moves.split():
        board.push_san(move)
    return board


def info(depth, rank, score, line):
    return f"info depth {depth} seldepth 30 multipv {rank} score {score} nodes 8 pv {line}"


@pytest.mark.parametrize(
    ("moves", "sent"),
    [
        ("", ""),
        ("e4 e5", ""),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", "g1f3 b8c6 f1c4 f8c5 e1g1"),
        ("e4 e5 Nf3 Nc6 Nxe5 Nf6", "g8f6"),
        ("Nf3 -- Nc3", "b1c3"),
    ],
)
def test_a_search_has_the_moves_that_could_be_repeated(moves, sent):
    board = played(moves)
    search = Search.of(board, 1)
    assert (" ".join(search.moves), board_of(search).fen(), search.turn) == (sent, board.fen(), board.turn)


def test_the_engine_sees_a_repetition(engine):
    board = played("Nc6 Nf3 Nb8 Ng1 Nc6 Nf3 Nb8", QUEEN_DOWN)
    (drawn,), (lost,) = (run_task(evaluate([each], 5000), engine) for each in (board, board.copy(stack=False)))
    assert (abs(drawn.cp) <= 2, drawn.line[:4], lost.cp < -300) == (True, "f3g1", True)


def test_castling_reaches_the_engine_in_both_kinds_of_chess(engine):
    """Castling is the only mate, or else it was the last move and gave check."""
    mate = played("", "4rkr1/4p1p1/8/8/8/8/8/5K1R w H - 0 1", chess960=True)
    shuffled = played("O-O", "5k2/8/8/8/8/8/8/1K5R w H - 0 1", chess960=True)
    standard = played("O-O", "5k2/8/8/8/8/8/8/4K2R w K - 0 1")
    found = run_task(evaluate([mate, shuffled, standard], 5000), engine)
    assert [found[0].line, found[1].line[:2], found[2].line[:2]] == ["f1h1", "f8", "f8"]


def test_several_lines_come_best_first_and_leave_the_next_search_alone(engine):
    start, ladder, forced = chess.Board(), chess.Board("8/7k/R7/1R6/8/8/8/4K3 w - - 0 1"), played("e4 f5 Qh5+")
    alone = run_task(best_lines([start], 20_000, 1), engine)
    opening, mating, only = run_task(best_lines([start, ladder, forced], 20_000, 3), engine)
    assert len({moves_of(line)[0] for line in opening.lines}) == 3
    assert opening.lines == sorted(opening.lines, key=lambda line: -line.cp)
    assert 3 < opening.depth < alone[0].depth
    assert mate_in(mating.lines[0].cp, chess.WHITE) == 2
    assert [line.line[:4] for line in only.lines] == ["g7g6"]
    assert run_task(best_lines([start], 20_000, 1), engine) == alone
    assert not any("multipv 2" in line for line in engine([Search.of(start, 500, 3), Search.of(start, 500)])[1])


@pytest.mark.parametrize(
    "search", [Search("8/8/8/8/8/8/8/8 w - - 0 1", 10), Search(chess.STARTING_FEN, 10, ("e2e5",))], ids=["fen", "move"]
)
def test_a_position_that_the_engine_refuses_is_an_error_and_no_wait(search):
    with local_engine(stockfish_command()) as run, pytest.raises(InputError, match=r"refused a position: \w"):
        run([search])


def test_output_is_read_from_whites_side_and_bounds_are_passed_over():
    search = Search(BLACK_TO_MOVE, 10)
    finished, unfinished = info(8, 1, "mate -3", "e8d8 a1a7"), info(9, 1, "cp -5 lowerbound", "e8e7")
    assert read_output(search, [finished, unfinished]) == SearchResult([Evaluation(MATE_CP - 3, 10, "e8d8 a1a7")], 8)
    assert read_output(search, [unfinished]).lines == [Evaluation(5, 10, "e8e7")]
    assert read_output(search, ["info pv e8d8 score cp +7"]).lines == [Evaluation(-7, 10, "e8d8")]  # in any order
    with pytest.raises(InputError, match="no evaluation"):
        read_output(search, ["info string hello"])


@pytest.mark.parametrize(("score", "plies"), [("cp 5", 12), ("mate 12", 20)])
def test_more_is_kept_of_a_line_that_mates(score, plies):
    (found,) = read_output(Search(BLACK_TO_MOVE, 10), [info(8, 1, score, " ".join(["e8d8"] * 23))]).lines
    assert len(found.line.split()) == plies


@pytest.mark.parametrize(
    "later",
    [
        [],
        [info(6, 1, "cp 9", "e8f8")],
        [info(6, 1, "cp 9", "e8f8"), info(6, 2, "cp 8 upperbound", "e8d8")],
        [info(6, 1, "cp 9", "e8f8"), info(5, 2, "cp 10", "e8d8")],
    ],
)
@pytest.mark.parametrize("asked", [2, 3])
def test_several_lines_are_those_of_the_last_finished_depth(later, asked):
    output = [info(4, 2, "cp 0", "e8d7"), info(5, 1, "cp 2", "e8e7"), info(5, 2, "cp 1", "e8d8"), *later]
    lines, depth = read_output(Search(BLACK_TO_MOVE, 10, lines=asked), output)
    assert (lines, depth) == ([Evaluation(-2, 10, "e8e7"), Evaluation(-1, 10, "e8d8")], 5)


def test_the_page_hears_a_task_before_its_search_as_it_deepens_and_at_its_end(monkeypatch):
    def watch(workspace, fen):
        yield 0.5
        yield Update("thinking")
        return (yield from deepen(chess.Board(fen), 900, 1, lambda found: (found.depth, found.lines[0].nodes)))

    monkeypatch.setitem(registry._registered, "tasks.watch", watch)
    page = Workspace()
    step = finish(tasks.start(page, 1, "tasks.watch", {"fen": BLACK_TO_MOVE}))
    assert (step.value, step.batch.is_watched) == ("thinking", True)
    assert tasks.peek(page, 1, [info(3, 1, "cp 0", "e8d8")]) == (3, 0)
    assert finish(tasks.resume(page, 1, [[info(7, 1, "cp 0", "e8d8")]])) == tasks.TaskStep(None, (7, 900))
    stalemate = "k7/8/1Q6/8/8/8/8/K7 b - - 0 1"
    assert finish(tasks.start(page, 2, "tasks.watch", {"fen": stalemate})).batch is None


FLOOD = """
import sys
for line in sys.stdin:
    while line.startswith({on!r}):
        sys.stdout.write({text!r} * 1000)
    print({{"uci": "uciok", "isready": "readyok"}}.get(line.strip(), ""), flush=True)
"""


@pytest.mark.parametrize("on", ["uci", "go"])
@pytest.mark.parametrize(
    ("text", "limit"),
    [("x", "a line of more than 10,000"), ("info score cp 1 pv e2e4\n", "more than 2,000,000"), ("\n", "2,000,000")],
)
def test_an_engine_that_floods_is_refused(on, text, limit):
    command = [sys.executable, "-c", FLOOD.format(on=on, text=text)]
    with pytest.raises(InputError, match=f"{limit} characters"), local_engine(command) as run:
        run([Search(chess.STARTING_FEN, 10)])
