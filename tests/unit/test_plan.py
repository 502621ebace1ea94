"""What follows from reviews: where the points go, the plan and the drills."""

import io

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.blunders import hung_queen_as_white, mated_as_black
from support.engine import review_all, stockfish
from support.games import game, history_of
from tiltclock._advice.plan import apportion, plan
from tiltclock._advice.practice.drills import Drill, attempt, drills, exercise
from tiltclock._advice.practice.pgn import study_pgn
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._board.engine import Evaluation
from tiltclock._board.review import AREAS, Review, Slip
from tiltclock._board.reviews import Reviewed, Reviews
from tiltclock._sections.mistakes.blunders import blunders
from tiltclock._sections.mistakes.highlights import mistake_highlights as highlights
from tiltclock._sections.mistakes.kinds import kinds
from tiltclock._sections.mistakes.losses import losses


def slip(area="tactics", lost=20, *, own=True, kind=None, fen=chess.STARTING_FEN, played="f2f3", best="e2e4"):
    move = chess.Move.from_uci(played)
    return Slip(0, own, fen, None, move, Evaluation(0, 1, best), Evaluation(0, 1), lost, area, kind)


def reviewed(*slips, session=0, games_before=0, losses_before=0):
    review = Review(game(), list(slips), dict.fromkeys(chess.COLORS, 25), {}, has_clocks=True)
    return Reviewed(review, chess.WHITE, session, games_before, losses_before)


def bad_at_endgames(n):
    return [
        reviewed(slip("endgame", 30 + i % 7), slip("tactics", 10), slip(lost=8 + i % 5, own=False)) for i in range(n)
    ]


def week(games, hours=10, rating=1200):
    return plan(games, [], hours, rating, "intermediate")


def test_losses_are_per_game_and_compared_with_the_opponents():
    found = losses(bad_at_endgames(35))
    assert [(a.area, a.own.value, a.opponents.value, a.claim.direction) for a in found.areas] == [
        ("opening", 0, 0, 0),
        ("tactics", 10, 10, 0),
        ("endgame", 33, 0, 1),
        ("time", 0, 0, 0),
    ]
    assert "clearly more than your opponents in the endgame" in found.comparison
    assert [(h.kind, h.title) for h in highlights(bad_at_endgames(35))] == [("fix", "what you lose in the endgame")]


def test_few_games_support_no_comparison():
    assert losses(bad_at_endgames(4)).areas == []
    assert [area.claim.kind for area in losses(bad_at_endgames(29)).areas] == ["too_few"] * 4
    assert highlights(bad_at_endgames(29)) == []


def test_a_kind_recurs_when_it_comes_up_in_three_games():
    forks = [reviewed(slip(kind="fork"), slip(kind="fork"), slip(kind="missed_mate", own=False)) for _ in range(3)]
    assert kinds(forks[:2]).commonest is None
    assert kinds(forks).commonest == "fork"
    assert kinds(forks).table.rows[0] == ["Forks, missed or allowed", "3", "0"]
    assert ["Missed mates", "0", "3"] in kinds(forks).table.rows
    assert week(forks).lines[0].links[0].url == "https://lichess.org/training/fork"


def test_blunder_rates_by_session_and_after_losses():
    early = [reviewed(slip(), slip(lost=14.9), slip(own=False), session=i, losses_before=i % 2) for i in range(30)]
    late = [reviewed(*[slip()] * 4, session=i, games_before=3, losses_before=i % 2) for i in range(30)]
    by_game, by_loss = blunders(early + late).claims
    assert (by_game.answer, by_loss.kind) == ("You blunder more late in a session.", "not_found")
    assert "16.0 times late in a session (30 games) and 4.0 times otherwise (30)" in by_game.evidence
    assert "10.0 times after a loss (30 games) and 10.0 times otherwise (30)" in by_loss.evidence
    assert blunders(early + late[1:]).claims[0].kind == blunders([]).claims[0].kind == "too_few"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.floats(0.001, 100), min_size=4, max_size=4), st.integers(0, 336))
def test_half_hours_add_up_and_stay_within_one_of_their_share(weights, units):
    shares = {area: weight / sum(weights) for area, weight in zip(AREAS, weights, strict=True)}
    given_out = apportion(shares, units)
    assert sum(given_out.values()) == units
    assert all(abs(given_out[area] - shares[area] * units) <= 1 for area in AREAS)


def test_the_plan_leaves_the_rule_of_thumb_as_evidence_grows():
    plans = [week(bad_at_endgames(n)) for n in (0, 5, 100)]
    assert [{line.area: line.hours for line in p.lines} for p in plans] == [
        {"tactics": 7, "opening": 1.5, "endgame": 1.5},
        {"tactics": 6, "endgame": 3, "opening": 1},
        {"endgame": 7, "tactics": 3},
    ]
    assert "This is the rule of thumb" in plans[0].basis
    assert "stays near the rule of thumb" in plans[1].basis
    # Ten hours of tactics score 6.81; with seven of them on endgames, 6.81 × (7 × 0.9 + 3 × 1.2) / 12.
    assert [figure.value for figure in plans[2].scores] == ["5.62", "6.81"]


def test_the_plan_at_the_edges():
    with pytest.raises(InputError, match="half an hour"):
        week([], hours=0.4)
    assert [(line.time, line.area) for line in week([], hours=0.9).lines] == [("½ h", "tactics")]
    assert (len(week([], rating=None).lines), week([], rating=None).scores) == (3, [])
    assert "This is the rule of thumb" in week([reviewed() for _ in range(9)]).basis


@pytest.fixture(scope="module")
def real():
    """The engine, and its drills: Black's allowed mate, then White's hung queen."""
    games, reviews = history_of([mated_as_black(0), hung_queen_as_white(1)]).timeline, Reviews()
    with stockfish() as run:
        review_all(reviews, games, run)
        yield run, sorted(drills(reviews.among(games)), key=lambda drill: drill.slip.colour)


@pytest.mark.parametrize(
    ("move", "state"), [("g6", "right"), ("3... qe7", "right"), ("D8F6", "right"), ("Nf6", "wrong"), ("a6", "wrong")]
)
def test_any_move_about_as_good_as_the_engines_is_right(real, move, state):
    run, (drill, _) = real
    result = attempt(drill.slip, move)
    if result.searches:
        result = attempt(drill.slip, move, run(result.searches))
    assert result.state == state


@pytest.mark.parametrize(
    ("typed", "uci"),
    [("o-o", "e1g1"), ("0-0", "e1g1"), ("a8=n", "a7a8n"), ("a7a8q", "a7a8q"), ("bxc4", "b3c4"), ("Bxc4!", "d3c4")],
)
def test_typed_moves(typed, uci):
    assert attempt(slip(fen="4k3/P7/8/8/2p5/1P1B4/8/4K2R w K - 0 1"), typed).after.last_move == uci


@pytest.mark.parametrize("typed", ["", "--", "0000", "e5", "Ke2", "<b>", "e2e9"])
def test_what_is_no_legal_move_is_refused(typed):
    with pytest.raises(InputError, match="not a legal move"):
        attempt(slip(), typed)


def test_an_oversight_that_lasted_is_one_drill_and_only_own_mistakes_are_set():
    games = [reviewed(slip(), slip(lost=30), slip("endgame", 40, best="d2d4"), slip(lost=9, best="c2c4"))]
    games.append(reviewed(slip(own=False)))
    assert [drill.slip.lost for drill in drills(games)] == [40, 20]
    assert [drill.slip.lost for drill in drills(games, "tactics")] == [20]


def test_an_exercise_offers_the_legal_moves_and_links_the_game(real):
    drill = real[1][1]
    shown = exercise(drill)
    assert shown.prompt == "White to move. In the game you played 3.Qxe5+. Find better."
    assert set(shown.legal) == {move.uci() for move in chess.Board(shown.start.fen).legal_moves}
    assert shown.url.startswith("https://www.chess.com/game/live/")


def test_the_export_reads_back_as_one_chapter_a_position(real):
    text = io.StringIO(finish(study_pgn(real[1])))
    for drill in real[1]:
        chapter = chess.pgn.read_game(text)
        assert (chapter.errors, chapter.board().fen(), chapter.headers["Site"]) == ([], drill.slip.fen, drill.url)
        assert " ".join(move.uci() for move in chapter.mainline_moves()) == drill.slip.before.line
        assert (chapter.variations[1].move, chapter.variations[1].nags) == (drill.slip.played, {4})
    assert chess.pgn.read_game(text) is None


def test_the_export_fits_one_study_and_a_strange_address_stays_in_its_tag():
    text = finish(study_pgn([Drill("", slip(), 'https://lichess.org/a"]\n[Event "x')] * 70))
    assert text.count("[Event ") == 64
