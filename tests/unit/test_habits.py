"""Habits, the statistics behind them, and how often they are claimed wrongly."""

import numpy as np
import pytest

from support.games import DAY, MONDAY_NOON, daily_sessions, game, history_of, session
from support.habits import NO_HABIT, PLANTED, Habits, claims_found, selection_of, simulate_habits
from tiltclock._games.context import context_of
from tiltclock._games.multiple_testing import HABIT_CLAIMS
from tiltclock._records.record import Ending, Side, Timing
from tiltclock._sections.habits.section import habit_highlights, habits


def claim(records, key, **filters):
    return next(claim for claim in habits(selection_of(records, **filters)).claims if claim.key == key)


def test_context_of_a_session_worked_out_by_hand():
    rival = Side("Rival", 1500)
    records = [
        game("L", MONDAY_NOON, 300, black=rival),
        game("W", MONDAY_NOON + 295, 300, black=rival),  # overlaps
        game("L", MONDAY_NOON + 600, DAY, time_class="daily"),
        game("L", MONDAY_NOON + 1195, 200),
        game("D", MONDAY_NOON + 2 * DAY),
    ]
    context, nan = context_of(history_of(records).timeline), np.nan
    np.testing.assert_equal(context.previous_score, [nan, 0, nan, 1, nan])
    np.testing.assert_equal(context.pause_s, [nan, 0, nan, 600, nan])
    np.testing.assert_equal(context.same_opponent, [False, True, False, False, False])
    np.testing.assert_equal(context.elapsed_s, [0, 295, nan, 1195, 0])
    np.testing.assert_equal(context.session_losses, [0, 1, nan, 1, 0])
    np.testing.assert_equal(context.played_on, [1, 1, nan, 0, nan])
    np.testing.assert_equal(context.session_length_s, [1395, 1395, nan, 1395, 300])


@pytest.mark.parametrize("fields", [{"timing": Timing.END_ESTIMATED}, {"site": "lichess", "ending": Ending.TIME}])
def test_a_pause_is_unknown_when_the_end_before_it_is(fields):
    assert np.isnan(context_of(history_of(session("LW", **fields)).timeline).pause_s).all()


def test_anonymous_opponents_are_never_a_rematch():
    assert not context_of(history_of(session("LW", black=Side("", None))).timeline).same_opponent.any()


def test_chasing_is_told_with_counts_and_examples():
    records = daily_sessions(["LLW"] * 30 + ["WL"] * 10 + ["W"])
    found = claim(records, "play_on")
    assert (found.kind, found.answer) == ("found", "You chase losses.")
    assert "after 86% of your losses and 25% of your wins" in found.evidence
    assert "From 70 losses and 40 wins" in found.sure
    assert [link.url for link in found.examples] == [records[row].url for row in (88, 87, 85)]


def test_playing_on_counts_games_that_the_filters_leave_out():
    records = []
    for day in range(40):
        start = MONDAY_NOON + day * DAY
        records += [game("L", start), game("W", start + 310, time_class="bullet"), game("W", start + 620)]
    assert "after 100% of your losses and 0% of your wins" in claim(records, "play_on", time_class="blitz").evidence


def test_a_habit_that_has_gone_is_no_highlight():
    old = daily_sessions(["LLW"] * 400)
    new = daily_sessions(["WWL", "LLW"] * 50, start=MONDAY_NOON + 400 * DAY)
    assert claim(old + new, "play_on").kind == "found"
    assert "chasing losses" in [highlight.title for highlight in habit_highlights(selection_of(old))]
    assert "chasing losses" not in [highlight.title for highlight in habit_highlights(selection_of(old + new))]


def test_chasing_has_a_price_only_when_games_after_losses_go_worse():
    selection = selection_of(daily_sessions(["LW"] * 100))
    free, costly = (habit_highlights(selection, drop)[0] for drop in (0, 0.08))
    gap = habits(selection).claims[0].gap
    assert (free.kind, free.worth) == ("watch", 0)
    assert (costly.kind, costly.worth) == ("fix", pytest.approx(50 * 0.08 * gap.low))  # half of all games are chased


def test_a_break_is_advised_only_where_it_helps():
    helped, not_helped = (claim(simulate_habits(Habits(break_gain=gain), 0), "breaks") for gain in (0.35, 0))
    assert "Step away" in helped.evidence
    assert (not_helped.answer, "Step away" in not_helped.evidence) == ("No sign that a break helps you.", False)


def test_a_marathon_is_judged_only_past_the_mark():
    """Sessions that start badly run long. Their early losses are no cost of the marathon."""
    found = claim(daily_sessions(["L" * 18 + "WL" * 3, "W" * 9, "W" * 9] * 20), "marathons")
    assert "hold 480 of your 840 games (57%)" in found.sure
    assert "50% past the 90-minute mark, and 50% before it" in found.evidence
    assert "From 120 games and 720 others" in found.sure
    assert found.kind == "not_found"


@pytest.mark.parametrize(
    ("sessions", "kind"), [(["LW"] * 29, "too_few"), (["LW"] * 31, "found"), (["LLLLLWWWWW"] * 7, "too_few")]
)
def test_a_claim_takes_30_games_a_side_from_8_sessions(sessions, kind):
    assert claim(daily_sessions(sessions), "play_on").kind == kind


def test_the_family_counts_every_habit_question():
    assert len(habits(selection_of([game()])).claims) == HABIT_CLAIMS


@pytest.mark.slow
def test_players_with_no_habit_rarely_get_a_claim():
    """Ten players catch only a gross fault: at 5%, one may well get a claim. `build.py bench habits` has the rate."""
    runs = [claims_found(simulate_habits(player, seed)) for player in NO_HABIT.values() for seed in range(2)]
    assert sum(map(bool, runs)) <= 1


@pytest.mark.parametrize("name", PLANTED)
def test_planted_habits_are_found(name):
    player, key, direction = PLANTED[name]
    assert claims_found(simulate_habits(player, 0)).get(key) == direction
