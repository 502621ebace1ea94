"""Openings and conversion."""

import chess
import numpy as np
import pytest
from scipy.stats import binomtest

import tiltclock
from support import histories
from support.games import DAY, MONDAY_NOON, game, history_of, simulated
from tiltclock._base.jobs import finish
from tiltclock._board.opening_names import name_of
from tiltclock._games.filters import Filters
from tiltclock._games.selection import select
from tiltclock._records.moves import MoveText
from tiltclock._sections.conversion.leads import first_to_lead
from tiltclock._sections.conversion.section import conversion, conversion_highlights
from tiltclock._sections.openings.lines import repertoire
from tiltclock._sections.openings.section import opening_highlights, openings

WHITE_WINS_A_QUEEN = "e4 e5 Nf3 Qh4 Nxh4 d6 d3 h6 h3"
BLACK_WINS_A_QUEEN = "e4 e5 Qh5 Nf6 d3 Nxh5 h3 d6 a3 h6"


def played(moves, wins, losses, **fields):
    results = "W" * wins + "L" * losses
    fields = {"site": "lichess", "moves": MoveText(moves), **fields}  # Lichess lists ratings before the game
    return [game(result, MONDAY_NOON + DAY * day, **fields) for day, result in enumerate(results)]


def selected(records):
    return select(history_of(records), Filters())


def lines_of(records):
    return {line.moves: line for line in finish(openings(selected(records).games)).lines}


@pytest.mark.parametrize("white", [True, False])
def test_lines_are_marked_keep_watch_or_fix(white):
    records = [
        *played("e4 e5", 140, 60, white=white),
        *played("d4 d5", 60, 140, white=white),
        *played("c4 c5", 24, 16, white=white),
    ]
    assert {moves[:4]: line.mark for moves, line in lines_of(records).items()} == {
        "1.e4": "keep",
        "1.d4": "fix",
        "1.c4": "watch",
    }
    assert [(h.kind, h.title[:4]) for h in opening_highlights(finish(openings(selected(records).games)))] == [
        ("fix", "1.d4"),
        ("keep", "1.e4"),
    ]


def test_a_high_score_against_weak_opponents_is_no_reason_to_keep():
    line = lines_of(played("e4", 152, 48, opponent_rating=1300) + played("d4", 100, 100))["1.e4"]
    assert (line.mark, line.score.value) == ("watch", 0.76)
    assert line.predicted == pytest.approx(0.7597 + 0.02, abs=1e-4)


def test_a_player_who_is_overrated_everywhere_has_no_opening_to_fix():
    lines = lines_of([record for first in ("e4", "d4", "c4") for record in played(first, 160, 240)])
    assert [line.mark for line in lines.values()] == ["watch"] * 3


def test_the_bar_rises_with_the_number_of_lines_tried():
    suspect = played("e4", 38, 62)
    others = [f"{file}{rank}" for file in "abcfgh" for rank in "34"]
    assert lines_of(suspect + played("d4", 312, 288))["1.e4"].mark == "fix"
    assert lines_of(suspect + [r for first in others for r in played(first, 26, 24)])["1.e4"].mark == "watch"


def test_small_samples_are_shrunk_and_need_thirty_games():
    lines = lines_of(played("e4", 24, 6) + played("d4", 29, 0))
    assert list(lines) == ["1.e4"]
    assert lines["1.e4"].gap == pytest.approx((0.8 - 0.52) * 30 / 130)
    reference = binomtest(24, 30).proportion_ci(method="wilson")
    assert (lines["1.e4"].score.low, lines["1.e4"].score.high) == pytest.approx(reference)


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("e4 e5 Nf3", "King's Knight Opening"),
        ("Nf3 Nc6 e4 e5 Bb5", "Ruy Lopez"),  # by transposition
        ("e4 e5 Nf3 h5 Rg1", "King's Knight Opening"),  # the last named position on the way
    ],
)
def test_a_line_is_named_by_its_position(moves, name):
    board = chess.Board()
    assert name_of(board.push_san(san) for san in moves.split()) == name


def test_a_lines_caption_ignores_what_the_source_calls_the_whole_game():
    line = lines_of(played("1. e4 e5 2. Nf3 Nc6 3. Bb5", 18, 18, white=False, opening="Ruy Lopez"))["1.e4 e5"]
    assert (line.name, line.score.games, line.colour, line.last_move) == ("King's Pawn Game", 36, "black", "e7e5")
    assert line.fen.startswith("rnbqkbnr/pppp1ppp/8/4p3/4P3/")


def test_illegal_lines_and_set_positions_are_no_openings():
    from_position = MoveText("e4", fen="4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    assert lines_of(played("e5", 40, 0) + [r._replace(moves=from_position) for r in played("", 40, 0)]) == {}


def test_few_players_with_no_good_or_bad_opening_get_a_mark():
    rng = np.random.default_rng(5)
    firsts = [f"{file}{rank}" for file in "abcdefgh" for rank in "34"]
    marked = 0
    for _ in range(40):
        wins = rng.binomial(40, 0.52, len(firsts)).tolist()
        records = [r for first, won in zip(firsts, wins, strict=True) for r in played(first, won, 40 - won)]
        marked += any(line.mark != "watch" for line in finish(repertoire(selected(records).games)).lines)
    assert marked <= 4  # 2 are expected at 5%; unwidened, 22


@pytest.mark.slow
def test_the_club_player_is_told_to_keep_the_centre_game():
    selection = select(histories.history("chesscom-club"), Filters())
    found = finish(openings(selection.games))
    line = next(line for line in found.lines if line.moves == "1.e4 e5 2.d4")
    assert (line.mark, line.score.games, round(line.score.value, 2)) == ("keep", 444, 0.61)
    assert "Keep 1.e4 e5 2.d4 as White" in found.conclusion


@pytest.mark.parametrize(
    ("moves", "leader"),
    [
        (WHITE_WINS_A_QUEEN, chess.WHITE),
        (BLACK_WINS_A_QUEEN, chess.BLACK),
        ("e4 e5 Nf3 Qh4 Nxh4 d6 d3 h6", None),  # not yet held
        ("d4 e5 dxe5 d6 exd6 Qxd6 Qxd6 Bxd6 a3 a6 h3 h6", None),  # an exchange, and a pawn
    ],
)
def test_a_lead_must_be_a_piece_and_last(moves, leader):
    assert first_to_lead(game(moves=MoveText(moves))) is leader


def test_conversion_compares_both_sides_of_the_same_games():
    records = [
        *played(WHITE_WINS_A_QUEEN, 10, 10),
        *played(BLACK_WINS_A_QUEEN, 10, 10, white=False),
        *played(BLACK_WINS_A_QUEEN, 3, 47),
        *played(WHITE_WINS_A_QUEEN, 9, 0, opponent_rating=900),
        *played("e4 e4", 1, 0),
    ]
    found = finish(conversion(selected(records).games))
    assert (found.leads.games, found.leads.unreadable, found.claim.direction) == (90, 1, -1)
    assert [row[1:] for row in found.table.rows] == [
        ["20 of 40 (50%)", "47 of 50 (94%)"],
        ["3 of 50 (6%)", "20 of 40 (50%)"],
    ]
    assert "finishing won games" in [h.title for h in conversion_highlights(found)]


def test_conversion_claims_nothing_from_29_leads():
    found = finish(conversion(selected(played(WHITE_WINS_A_QUEEN, 0, 29) + played(BLACK_WINS_A_QUEEN, 0, 50)).games))
    assert found.claim.kind == "too_few"


@pytest.mark.parametrize("filters", [{}, {"time_class": "rapid"}])
def test_games_without_moves_give_empty_sections(filters):
    sections = tiltclock.analyse(history_of(simulated(games=50)), **filters).to_dict()
    assert (sections["openings"]["lines"], sections["conversion"]["leads"]["own"]) == ([], None)
