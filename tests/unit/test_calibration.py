"""A quick version of the calibration benchmark. With so few runs it catches a broken method, not a point of drift."""

import json
from dataclasses import replace

import pytest
from scipy.stats import binom

from support import figures, histories
from support.calibration import (
    NO_PATTERN,
    PATTERNS,
    SPREADS,
    accuracy,
    drawn_players,
    false_verdict,
    on_schedule,
    result_of,
    simulated_runs,
    true_gap,
)
from tiltclock._games.filters import Filters
from tiltclock._games.selection import select
from tiltclock._report.simulate import Player
from tiltclock._sections.verdict.methods import groups_of, judge
from tiltclock._sections.verdict.view_result import best_estimate

RUNS = 80
_LUCK = 0.005  # the chance that a method exactly on target fails a test


def at_most(rate, runs=RUNS):
    return binom.isf(_LUCK, runs, rate)


def at_least(rate, runs=RUNS):
    return binom.ppf(_LUCK, runs, rate)


@pytest.mark.parametrize("name", NO_PATTERN)
def test_players_with_no_pattern_seldom_get_a_verdict(name):
    player = replace(NO_PATTERN[name], games=1500)
    fired = [false_verdict(player, judge(run, "adjusted")) for run, _ in simulated_runs(player, RUNS, seed=1)]
    assert sum(fired) <= at_most(0.05)


@pytest.mark.parametrize(("name", "target"), list(zip(PATTERNS, [0.9, 0.9, 0.55, 0.65], strict=True)))
def test_real_drops_are_found_and_their_intervals_cover_the_truth(name, target):
    player, view = PATTERNS[name]
    covered = []
    for run, effect in simulated_runs(player, RUNS, seed=2):
        if found := judge(run, "adjusted").finding(view):
            truth = true_gap(effect, found.comparison.covers(groups_of(run)[view]))
            covered.append([gap.low <= truth <= gap.high for gap in (found.widened, best_estimate(found, "adjusted"))])
    assert len(covered) >= at_least(target)
    assert min(map(sum, zip(*covered, strict=True))) >= at_least(0.93, len(covered))


@pytest.mark.parametrize("view", ["session", "losses", "hour"])
def test_best_estimates_cover_the_truth_and_beat_both_the_raw_gap_and_the_typical_one(view):
    found = accuracy(view, drawn_players(view, SPREADS["Upper limit"][view], 3000, RUNS, seed=7))
    assert found["covered"] * RUNS >= at_least(0.93)
    assert found["estimate"] < min(found["raw"], found["guess"])


def test_a_large_drop_comes_through():
    runs = simulated_runs(Player(games=6000, late_drop=0.1), 20, seed=8)
    assert sum(result_of(run, "session").estimate.value <= -0.07 for run, _ in runs) >= at_least(0.9, 20)


def test_a_beginners_first_leap_is_not_a_time_of_day():
    runs = simulated_runs(Player(games=200, early_gain=900), 300, seed=5)
    assert sum("hour" in judge(run, "adjusted").findings() for run, _ in runs) <= at_most(0.0125, 300)


def test_the_plain_method_is_fooled_by_opponents():
    runs = simulated_runs(Player(late_opponent_edge=90), 20, seed=3)
    assert sum("session" in judge(run, "plain").findings() for run, _ in runs) >= 19


def test_good_and_bad_days_on_a_real_schedule_seldom_get_a_verdict():
    real, player = select(histories.history("pair-api"), Filters()), Player(form_sd=110)
    fired = [false_verdict(player, judge(run, "adjusted")) for run in on_schedule(real, player, RUNS, seed=4)]
    assert sum(fired) <= at_most(0.05)


def test_the_manual_has_the_recorded_figures():
    assert figures.METHODS.read_text() == figures.methods_with(json.loads(figures.FIGURES.read_text()))
