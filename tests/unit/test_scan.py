"""Choosing, searching and judging games, and keeping what was found."""

import json
from zlib import crc32

import chess
import pytest

from support.blunders import SCHOLARS_MATE, hung_queen_as_white, lost, mated_as_black
from support.engine import analysis_of, board_of, scanned, scripted, stockfish
from support.games import DAY, MONDAY_NOON, game
from support.workspace import as_lines
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._board.phases import Phase, phase_of
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import CLOSE_NODES, DEEP_NODES, MATE_CP, QUICK_NODES
from tiltclock._games.filters import Filters
from tiltclock._records.moves import MoveText, plies
from tiltclock._records.record import Batch, Ending
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._report.sample import sample_games
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.marks import AREAS
from tiltclock._review.thresholds import win_percent
from tiltclock._sections.mistakes.areas import mistakes_in
from tiltclock._worker.ops import games, tasks
from tiltclock._worker.ops import scan as ops
from tiltclock._worker.workspace import Workspace

QUIET = "a3 a6 b3 b6 c3 c6 d3 d6"
ROOK_ENDING = "4k2r/7p/8/8/8/8/P7/R3K3 w - - 0 1"
MIDDLEGAME = "r2qk2r/pppppppp/2n2n2/8/8/2N2N2/PPPPPPPP/R2QK2R w - - 0 1"


def review_of(record, run):
    return scan.evaluations(scanned([record], run)).scanned[record.id]


def showing(records, **filters):
    workspace = Workspace()
    games.begin(workspace, ["Subject"])
    workspace.put("games/all", Batch(list(records)))
    workspace.analysis = Analysis(workspace.history, Filters(**filters))
    return workspace


def scan_all(workspace, run):
    """Do the shell's part."""
    while run_task(ops.next_task(workspace), run):
        pass
    return finish(ops.progress(workspace))


def level(searches):
    return [[f"info score cp 0 pv {next(iter(board_of(search).legal_moves))}"] for search in searches]


def test_the_real_engine_finds_known_blunders_for_both_colours_and_repeats_itself():
    records = [mated_as_black(0), hung_queen_as_white(1)]
    with stockfish() as run:
        first, second = scanned(records, run), scanned(records, run)
    assert scan.evaluations(first).entries.texts == scan.evaluations(second).entries.texts
    defeats = [each.review.defeat for each in scan.reviewed(first)]
    assert [(defeat.blunder.evaluation.move.played.uci(), defeat.cause, defeat.blunder.area) for defeat in defeats] == [
        ("h5e5", "hangingPiece", "tactics"),
        ("g8f6", "mate", "tactics"),
    ]


def test_win_percent_follows_lichess():
    assert [win_percent(cp, chess.WHITE) for cp in (0, 100, 1000, MATE_CP)] == pytest.approx(
        [50, 59.10, 97.54, 97.54], abs=0.01
    )
    assert win_percent(100, chess.BLACK) == pytest.approx(40.90, abs=0.01)


def test_a_won_game_gets_one_quick_look_at_each_position_from_the_last():
    record = game("W", moves=MoveText(QUIET))
    scanned([record], run := scripted(record, {}))
    assert run.asked == [(index, QUICK_NODES) for index in range(8, -1, -1)]


def test_a_closer_look_can_move_the_turning_point_or_clear_it():
    record = lost(QUIET, white=True)
    moved = review_of(record, run := scripted(record, {5: -300}, closer={3: -300}))
    assert [index for index, nodes in run.asked if nodes == CLOSE_NODES] == [5, 4, 3, 2]
    assert moved.defeat.blunder.ply == 2
    slide = review_of(record, scripted(record, {5: -300}, closer={4: -120, 5: -200})).defeat
    assert (slide.blunder, slide.cause) == (None, "overByMove20")


def test_a_deciding_move_gets_a_deep_look_only_if_the_closer_one_shows_no_reason():
    quiet, hung = lost(QUIET, white=True), hung_queen_as_white()
    with stockfish() as real:
        for record, run, nodes in ((quiet, scripted(quiet, {5: -300}), DEEP_NODES), (hung, real, CLOSE_NODES)):
            search = EvaluatedGame(record)
            run_task(search.scan(find_turning_point=True), run)
            assert search.nodes_at(4) == nodes


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("e4 {[%eval 31,20]} e5 Qh5 Nc6 Qxe5+ {[%eval 12,20]} Nxe5 {[%eval 9,20]}", "hangingPiece"),
        ("g4 {[%eval -0.9]} e6 {[%eval -0.5]} f4 {[%eval #-1]} Qh4# {[%eval #0]}", "mate"),
    ],
)
def test_another_programs_evaluations_count_for_nothing(moves, cause):
    with stockfish() as run:
        assert review_of(lost(moves, white=True), run).defeat.cause == cause


@pytest.mark.parametrize(
    ("moves", "area"),
    [
        (MoveText(QUIET), "opening"),
        (MoveText(QUIET, clocks_cs=[1800] * 8), "opening"),
        (MoveText(QUIET, clocks_cs=[1799] * 8), "time"),
        (MoveText(QUIET, clocks_cs=[9000, 100, 100, 100]), "opening"),  # the long think was on this very move
        (MoveText("a3 a6 b3 b6", fen=MIDDLEGAME), "tactics"),
        (MoveText("a3 h6 a4 h5", fen=ROOK_ENDING), "endgame"),
    ],
)
def test_a_move_is_counted_in_one_area(moves, area):
    record = game(moves=moves)
    review = review_of(record, scripted(record, {3: -300}))
    assert {name: mistakes_in(review, chess.WHITE, name) for name in AREAS} == {**dict.fromkeys(AREAS, 0), area: 1}
    assert sum(mistakes_in(review, chess.BLACK, name) for name in AREAS) == 0


@pytest.mark.parametrize("white", [True, False])
def test_a_loss_on_time_is_a_mistake_unless_the_game_was_lost_anyway(white):
    record = lost(QUIET, white=white, ending=Ending.TIME)
    review = review_of(record, scripted(record, {0: 200}))
    assert (mistakes_in(review, white, "time"), mistakes_in(review, not white, "time")) == (int(white), 0)


def test_phases():
    fens = [chess.STARTING_FEN, MIDDLEGAME, ROOK_ENDING, "rnbqkbnr/ppp2ppp/8/3PP3/3pp3/8/PPP2PPP/RNBQKBNR w - - 0 1"]
    expected = [Phase.OPENING, Phase.MIDDLEGAME, Phase.ENDGAME, Phase.MIDDLEGAME]
    assert [phase_of(chess.Board(fen)) for fen in fens] == expected


@pytest.mark.parametrize("white", [True, False])
@pytest.mark.parametrize(
    ("own", "ending", "late", "cause"),
    [
        ({0: -150}, Ending.TIME, False, "onTime"),
        ({0: 500}, Ending.RESIGNATION, False, "resignedLevel"),
        ({}, Ending.ABANDONED, False, "unfinished"),
        ({2: -100, 4: -200, 6: -300}, Ending.TIME, False, "overByMove20"),  # the board was lost before the flag fell
        ({2: -100, 4: -200, 6: -300}, Ending.RESIGNATION, True, "outplayed"),
        ({0: 400, 3: 200, 4: 50, 5: -50, 6: -130, 7: -175}, Ending.RESIGNATION, True, "thrownAway"),
        ({2: -400, 4: 0, 6: -100, 7: -175}, Ending.RESIGNATION, True, "outplayed"),  # a blunder that was let off
    ],
)
def test_losses_that_no_one_move_decided(own, ending, late, cause, white):
    moves = MoveText(QUIET, fen=chess.STARTING_FEN.replace("0 1", "0 30") if late else "")
    record = game("L", white=white, ending=ending, moves=moves)
    defeat = review_of(record, scripted(record, {at: cp if white else -cp for at, cp in own.items()})).defeat
    assert (defeat.cause, defeat.blunder) == (cause, None)


def test_the_deciding_move_is_the_last_fall_and_knows_its_seconds():
    clocks = [18000, 18000, 17000, 17900, 16800, 17800, 16650, 17700]
    record = game("L", moves=MoveText(QUIET, clocks_cs=clocks))
    marked = review_of(record, scripted(record, {3: -900, 4: 0, 7: -300})).defeat.blunder
    assert (marked.ply, marked.spent_s) == (6, 1.5)
    unclocked = record._replace(moves=MoveText(QUIET, clocks_cs=clocks[:6]))
    assert review_of(unclocked, scripted(unclocked, {3: -900, 4: 0, 7: -300})).defeat.blunder.spent_s is None


def test_the_scan_takes_the_newest_games_losses_first_and_counts_the_rest():
    firsts = ["a3", "b3", "c3", "d3", "e3"]
    good = [
        game(result, MONDAY_NOON + DAY * day, moves=MoveText(f"{first} e6 h3 h6"), opponent_rating=2000)
        for day, (result, first) in enumerate(zip("LLWLW", firsts, strict=True))
    ]
    bad = [
        lost("e4 e5 Ke3 Nc6 d4", white=True, day=6),
        lost("d4 e5 -- Nc6 a4", white=True, day=7),
        game(start=MONDAY_NOON + 8 * DAY, moves=MoveText("Ka2 Ka7 Ka1 Ka8", fen="k7/8/8/8/8/8/8/KK6 w - - 0 1")),
        lost(SCHOLARS_MATE.removesuffix(" Qxf7"), white=False, day=9, ending=Ending.MATE),
        game(start=MONDAY_NOON + 10 * DAY, moves=MoveText(QUIET, clocks_cs=[9000] * 30)),
        lost("e4", white=True, day=11),
        lost("", white=True, day=12),
    ]
    workspace = showing(good + bad)
    scan.reach(workspace.analysis).games = 10
    done = scan_all(workspace, level)
    assert list(scan.evaluations(workspace.analysis).scanned) == [good[index].id for index in (3, 1, 4, 2)]
    assert (done.games, done.left, done.is_done, done.has_more) == (4, 0, True, True)
    assert done.passed_over == (
        "Games passed over: 1 with no moves or in a variant, 3 with an illegal move, 2 with moves missing, "
        "1 with hardly any moves."
    )
    finish(ops.widen(workspace))
    assert (done := scan_all(workspace, level)).games == 5
    assert not done.has_more


def test_the_scan_follows_the_filters_and_repeats_nothing():
    records, asked = [hung_queen_as_white(0), mated_as_black(1)], []

    def counting(searches):
        asked.extend(searches)
        return level(searches)

    workspace = showing(records, colour="white")
    assert scan_all(workspace, counting).games == 1
    workspace.analysis = Analysis(workspace.history, Filters())
    assert finish(ops.progress(workspace)).left == 1
    assert scan_all(workspace, counting).games == 2
    assert sum(search.nodes == QUICK_NODES for search in asked) == 9 + 7  # the mate needs no search
    games.begin(workspace, ["Subject"], keep=["games"])  # a source is added
    workspace.analysis = Analysis(workspace.history, Filters())
    assert finish(ops.progress(workspace)).games == 2
    games.begin(workspace, ["Other"])  # another person
    workspace.analysis = analysis_of(records)
    assert finish(ops.progress(workspace)).games == 0


def test_a_task_goes_to_one_lane_and_comes_back_when_dropped_last_if_it_failed():
    workspace = showing([mated_as_black(0), hung_queen_as_white(1)])
    first, second, third = (finish(tasks.start(workspace, lane, "scan.next_task", {})) for lane in range(3))
    assert (first.batch != second.batch, third) == (True, tasks.TaskStep(None, False))
    tasks.drop(workspace, 0, failed=True)
    tasks.drop(workspace, 1, failed=False)
    assert [finish(tasks.start(workspace, lane, "scan.next_task", {})) for lane in (3, 4)] == [second, first]
    with pytest.raises(InputError, match="no longer"):
        finish(tasks.resume(workspace, 0, []))


def test_kept_findings_come_back_without_the_engine_unless_they_do_not_fit():
    record = hung_queen_as_white()
    first = showing([record])
    with stockfish() as run:
        scan_all(first, run)
    kept, evaluation = json.loads(json.dumps(jsonable(ops.unstored(first))))

    def restored(entries, into=record):
        workspace = showing([into])
        ops.restore(workspace, as_lines(entries))
        return finish(ops.progress(workspace)), workspace

    done, again = restored([kept, evaluation])
    assert (done.is_done, ops.unstored(again)) == (True, [])
    assert scan.reviewed(again.analysis) == scan.reviewed(first.analysis) != []
    assert finish(scan.fix(again.analysis)) == finish(scan.fix(first.analysis)) is not None
    assert restored([kept], record._replace(moves=MoveText(QUIET)))[0].left == 1
    for change in ({"version": 4}, {"id": "gone"}, {"found": kept["found"][1:]}, {"found": [None] * 9}, {"found": 3}):
        assert restored([{**kept, **change}])[0].left == 1
    assert (
        restored([{"id": 3}, {"id": None}, {**evaluation, "id": "look:"}, {**evaluation, "found": []}, kept])[0].games
        == 1
    )


def test_saved_findings_are_offered_again_only_after_forgetting():
    workspace = showing([game(moves=MoveText(QUIET))])
    scan_all(workspace, level)
    (entry,) = ops.unstored(workspace)
    ops.mark_stored(workspace, [entry["id"]])
    assert ops.unstored(workspace) == []
    ops.mark_stored(workspace, None)
    assert ops.unstored(workspace) == [entry]


def test_a_review_of_version_1_counts_and_its_mistakes_need_no_second_deep_look():
    record = hung_queen_as_white()
    fens = [board.fen() for board in EvaluatedGame(record).boards]
    found = [[0, 10_000, ""]] * 4 + [[-20, 150_000, "f1c4"], [-900, 150_000, "c6e5 d2d4"]] + [[-900, 10_000, ""]] * 3
    workspace = showing([record])
    entry = {"version": 1, "id": record.id, "moves": crc32(" ".join(fens).encode()), "found": found}
    ops.restore(workspace, as_lines([entry]))
    assert finish(ops.progress(workspace)).is_done
    assert finish(scan.fix(workspace.analysis)).evaluation.reason.kind == "hangingPiece"


def test_a_review_of_version_1_that_leans_on_an_export_is_scanned_again():
    record = lost("e4 {[%eval 0.3]} e5 Qh5 Nc6 Qxe5 Nxe5", white=True)
    fens, found = (
        [board.fen() for board in EvaluatedGame(record).boards],
        [[0, 10_000, ""], None] + [[0, 10_000, ""]] * 5,
    )
    workspace = showing([record])
    entry = {"version": 1, "id": record.id, "moves": crc32(" ".join(fens).encode()), "found": found}
    ops.restore(workspace, as_lines([entry]))
    assert finish(ops.progress(workspace)).left == 1
    assert scan_all(workspace, level).games == 1


def test_the_samples_newest_games_are_legal_and_agree_with_their_results_and_clocks():
    for record in sample_games().records[-60:]:
        board = EvaluatedGame(record).boards[-1]
        assert board.is_checkmate() == (record.ending == Ending.MATE)
        assert record.white_score == 0.5 or board.turn == (record.white_score == 0)
        clocks = [ply.clock_s for ply in plies(record.moves)]
        assert all(0 < later <= earlier <= 180 for earlier, later in zip(clocks, clocks[2:], strict=False))
