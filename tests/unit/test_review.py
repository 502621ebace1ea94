"""Choosing, searching and judging games."""

import json

import chess
import pytest

from support.blunders import HUNG_QUEEN, SCHOLARS_MATE, hung_queen_as_white, lost, mated_as_black
from support.engine import review_all, scripted, stockfish
from support.games import game, history_of
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._base.plain import plain
from tiltclock._board.engine import CHEAP_NODES, DEEP_NODES, Evaluation, Search, read_output, win_percent
from tiltclock._board.motifs import kind_of
from tiltclock._board.phases import Phase, phase_of
from tiltclock._board.review import AREAS
from tiltclock._board.reviews import Reviews
from tiltclock._board.search import GameSearch
from tiltclock._records.moves import MATE_CP, MoveText, plies
from tiltclock._records.record import Ending
from tiltclock._report.sample import sample_games

QUIET = "a3 a6 b3 b6 c3 c6 d3 d6"
ROOK_ENDING = "4k2r/7p/8/8/8/8/P7/R3K3 w - - 0 1"
MIDDLEGAME = "r2qk2r/pppppppp/2n2n2/8/8/2N2N2/PPPPPPPP/R2QK2R w - - 0 1"


def table(*records):
    return history_of(records).timeline


def review_of(record, run):
    reviews = Reviews()
    review_all(reviews, table(record), run)
    return reviews.among(table(record))[0].review


def test_the_real_engine_finds_known_blunders_for_both_colours_and_repeats_itself():
    games, reviews = table(mated_as_black(0), hung_queen_as_white(1)), Reviews()
    with stockfish() as run:
        assert review_all(reviews, games, run) == review_all(Reviews(), games, run)
    found = [
        [(slip.played.uci(), slip.kind, slip.area) for slip in game.review.slips if slip.lost >= 15]
        for game in reviews.among(games)
    ]
    assert found == [[("h5e5", "hanging_piece", "tactics")], [("g8f6", "allowed_mate", "tactics")]]


def test_win_percent_follows_lichess():
    assert [win_percent(cp, chess.WHITE) for cp in (0, 100, 1000, MATE_CP)] == pytest.approx(
        [50, 59.10, 97.54, 97.54], abs=0.01
    )
    assert win_percent(100, chess.BLACK) == pytest.approx(40.90, abs=0.01)


def test_output_is_read_from_whites_side_and_bounds_are_passed_over():
    search = Search("4k3/8/8/8/8/8/8/R3K3 b - - 0 1", 10)
    finished = "info depth 8 seldepth 9 multipv 1 score mate -3 nodes 8 pv e8d8 a1a7"
    unfinished = "info depth 9 multipv 1 score cp -5 lowerbound nodes 10 pv e8e7"
    assert read_output(search, [finished, unfinished]) == Evaluation(MATE_CP - 3, 10, "e8d8 a1a7")
    with pytest.raises(InputError, match="no evaluation"):
        read_output(search, ["info string hello"])


def test_only_suspects_are_searched_deeply_and_a_false_alarm_is_dropped():
    record = lost(QUIET, white=True)
    search, run = GameSearch(record), scripted(record, {3: -300, 4: 0}, deep={})
    assert [s.nodes for s in search.searches()] == [CHEAP_NODES] * 9
    search.accept(run(search.searches()))
    assert search.searches() == [Search(search.fens[index], DEEP_NODES) for index in (4, 3, 2)]
    assert review_of(record, run).slips == []


def test_a_deep_look_can_move_the_blame_to_an_earlier_move():
    record = lost(QUIET, white=True)
    slips = review_of(record, scripted(record, {5: -300}, deep={3: -300})).slips
    assert [(slip.ply, slip.before.nodes, slip.after.nodes) for slip in slips] == [(2, DEEP_NODES, DEEP_NODES)]


def test_exported_evaluations_replace_the_cheap_pass_and_outrank_ours():
    record = game(moves=MoveText(QUIET, evals_cp=[0, 0, -300, -300, -300, -300, -300, -300]))
    assert GameSearch(record).searches() == [Search(chess.STARTING_FEN, CHEAP_NODES)]
    (slip,) = review_of(record, scripted(record, {})).slips
    assert (slip.ply, slip.lost) == (2, pytest.approx(50 - win_percent(-300, chess.WHITE)))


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
    expected = {**dict.fromkeys(AREAS, 0), area: 50 - win_percent(-300, chess.WHITE)}
    assert {name: review.lost(chess.WHITE, name) for name in AREAS} == pytest.approx(expected)
    assert sum(review.lost(chess.BLACK, name) for name in AREAS) == 0


@pytest.mark.parametrize("white", [True, False])
def test_a_loss_on_time_costs_the_chances_that_were_left(white):
    record = lost(QUIET, white=white, ending=Ending.TIME)
    review = review_of(record, scripted(record, {0: 200}))
    assert (review.lost(white, "time"), review.lost(not white, "time")) == (win_percent(200, white), 0)


def test_phases():
    fens = [chess.STARTING_FEN, MIDDLEGAME, ROOK_ENDING, "rnbqkbnr/ppp2ppp/8/3PP3/3pp3/8/PPP2PPP/RNBQKBNR w - - 0 1"]
    expected = [Phase.OPENING, Phase.MIDDLEGAME, Phase.ENDGAME, Phase.MIDDLEGAME]
    assert [phase_of(chess.Board(fen)) for fen in fens] == expected


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(
    ("fen", "played", "best", "punishment", "mates", "kind"),
    [
        ("4k3/8/4p3/8/8/2N5/8/4K3", "c3d5", "e1e2", "e6d5", (0, 0), "hanging_piece"),
        ("4k3/8/4p3/3n4/8/2N5/8/4K3", "c3d5", "e1e2", "e6d5", (0, 0), None),  # an exchange
        ("4k3/8/5n2/8/4P3/2N5/8/4K3", "c3d5", "e1e2", "f6d5", (0, 0), None),  # defended
        ("4k3/8/8/3b4/8/2N5/8/4K3", "e1e2", "c3d5", "d5e6", (0, 0), "missed_capture"),
        ("4k3/8/4p3/3b4/8/2N5/8/4K3", "e1e2", "c3d5", "d5c6", (0, 0), None),
        ("r3k3/8/8/3N4/8/8/8/4K3", "e1e2", "d5c7 e8d7 c7a8", "e8d7", (0, 0), "fork"),
        ("4k3/8/8/8/3n4/8/7P/R3K3", "h2h3", "e1d2", "d4c2 e1d2 c2a1", (0, 0), "fork"),
        ("r3k3/8/8/3N4/8/8/8/4K3", "e1e2", "d5c7 e8d7 c7b5", "e8d7", (0, 0), None),  # wins nothing
        ("6k1/5ppp/8/8/8/8/8/R3K3", "e1e2", "a1a8", "h7h6", (MATE_CP - 1, 0), "missed_mate"),
        ("6k1/5ppp/8/8/8/8/8/R3K3", "e1e2", "a1a7", "h7h6", (MATE_CP - 12, 0), None),
        ("r5k1/8/8/8/8/8/1P3PPP/6K1", "b2b3", "g1f1", "a8a1", (0, 1 - MATE_CP), "allowed_mate"),
    ],
)
def test_kinds_are_named_only_when_the_board_bears_them_out(fen, played, best, punishment, mates, kind, mirrored):
    board, flip = chess.Board(f"{fen} w - - 0 1"), str.maketrans("12345678", "87654321" if mirrored else "12345678")
    before, after = (
        Evaluation(-cp if mirrored else cp, DEEP_NODES, line.translate(flip))
        for cp, line in zip(mates, (best, punishment), strict=True)
    )
    move = chess.Move.from_uci(played.translate(flip))
    assert kind_of(board.mirror() if mirrored else board, move, before, after) == kind


def test_the_queue_takes_the_newest_usable_games_and_counts_the_rest():
    good = [hung_queen_as_white(day) for day in range(3)]
    bad = [
        lost(HUNG_QUEEN, white=True, day=3, opponent_rating=1900),
        lost("e4 e5 Ke3 Nc6 d4", white=True, day=4),
        lost("e4 e5 -- Nc6 d4", white=True, day=5),
        game(start=good[2].start_s + 999, moves=MoveText("Ka2 Ka7 Ka1 Ka8", fen="k7/8/8/8/8/8/8/KK6 w - - 0 1")),
        lost(SCHOLARS_MATE.removesuffix(" Qxf7"), white=False, day=6, ending=Ending.MATE),
        game(start=good[2].start_s + 1999, moves=MoveText(QUIET, clocks_cs=[9000] * 30)),
        lost("e4", white=True, day=7),
        lost("", white=True, day=8),
    ]
    games, reviews = table(*good, *bad), Reviews()
    queue = finish(reviews.queue(games, 2))
    assert (queue.ids, queue.more) == ([good[2].id, good[1].id], True)
    assert queue.skipped == {"mismatch": 1, "unreadable": 3, "cut_off": 2, "too_short": 1, "no_moves": 1}
    review_all(reviews, games, scripted(good[0], {}), wanted=2)
    queue = finish(reviews.queue(games, 2))
    assert (queue.ids, queue.more) == ([good[0].id], False)


def test_a_step_whose_reply_was_lost_is_given_again():
    record, reviews = hung_queen_as_white(), Reviews()
    finish(reviews.queue(table(record), 1))
    deep = reviews.step(record.id, scripted(record, {5: -900})(reviews.step(record.id).searches))
    assert deep.searches
    assert reviews.step(record.id) == deep
    last = reviews.step(record.id, scripted(record, {5: -900})(deep.searches))
    assert last.kept
    assert reviews.step(record.id) == last


def test_kept_reviews_come_back_without_the_engine_unless_they_do_not_fit():
    record, first = hung_queen_as_white(), Reviews()
    games = table(record)
    (kept,) = json.loads(json.dumps(plain(review_all(first, games, scripted(record, {5: -900})))))

    def restored(entry, into=games):
        reviews = Reviews()
        finish(reviews.restore(into, [entry]))
        return reviews.among(into)

    assert restored(kept) == first.among(games) != []
    assert restored(kept, table(record._replace(moves=MoveText(QUIET)))) == []
    for change in ({"version": 2}, {"id": "gone"}, {"found": kept["found"][1:]}, {"found": [None] * 9}, {"found": 3}):
        assert restored({**kept, **change}) == []
    assert restored(None) == []


def test_the_samples_newest_games_are_legal_and_agree_with_their_results_and_clocks():
    for record in sample_games().records[-60:]:
        board = chess.Board(GameSearch(record).fens[-1])
        assert board.is_checkmate() == (record.ending == Ending.MATE)
        assert record.white_score == 0.5 or board.turn == (record.white_score == 0)
        clocks = [ply.clock_s for ply in plies(record.moves)]
        assert all(0 < later <= earlier <= 180 for earlier, later in zip(clocks, clocks[2:], strict=False))
