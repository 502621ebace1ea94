"""What follows from reviews: comparisons with opponents, and the plan."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reviews import reviewed, slip
from tiltclock._advice.plan import Evidence, apportion, plan
from tiltclock._base.errors import InputError
from tiltclock._board.findings import Findings
from tiltclock._board.slips import AREAS
from tiltclock._sections.mistakes.blunders import blunders
from tiltclock._sections.mistakes.losses import losses


def bad_at_endgames(n):
    return [
        reviewed(slip("endgame", 30 + i % 7), slip("tactics", 10), slip(lost=8 + i % 5, own=False)) for i in range(n)
    ]


def week(games, hours=10, rating=1200, commonest=None):
    return plan(Evidence(games, Findings(), commonest, []), hours, rating, "intermediate")


def test_losses_are_per_game_and_compared_with_the_opponents():
    found = losses(bad_at_endgames(35))
    assert [(a.area, a.own.value, a.opponents.value, a.claim.direction) for a in found.areas] == [
        ("opening", 0, 0, 0),
        ("tactics", 10, 10, 0),
        ("endgame", 33, 0, 1),
        ("time", 0, 0, 0),
    ]
    assert "clearly more than your opponents in the endgame" in found.comparison
    assert losses([replace(game, mismatched=True) for game in bad_at_endgames(35)]).areas == []


def test_few_games_support_no_comparison():
    assert losses(bad_at_endgames(4)).areas == []
    assert [area.claim.kind for area in losses(bad_at_endgames(29)).areas] == ["too_few"] * 4


def test_the_tactics_hours_go_to_the_commonest_cause_of_a_loss():
    assert week([], commonest="fork").lines[0].links[0].url == "https://lichess.org/training/fork"
    assert week([], commonest="onTime").lines[0].links[0].url == "https://lichess.org/training/middlegame"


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
