"""The adjusted method's parts, against outside references."""

from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.sandbox.regression.gmm import IV2SLS

from support.games import DAY, MONDAY_NOON, game, history_of, simulated
from tiltclock._games.pairing import ratings_before
from tiltclock._sections.verdict.regression import SLOPE_DOUBT, Regression
from tiltclock._sections.verdict.stretches import lay_out
from tiltclock._stats.threshold import joint_threshold


@pytest.fixture(scope="module")
def games():
    return history_of(simulated(3, games=2000, late_drop=0.08, late_opponent_edge=60, form_sd=110)).timeline


def late_effect(games, layout):
    late = (games.games_before >= 4).astype(np.intp)
    return late, Regression(layout, games.score).effects(late, np.array([[False, True]]))


def columns(layout, late, pairing):
    """The design matrix, with a last row that states the prior on the slope."""
    stretches = np.eye(len(layout.stretches.starts))[layout.stretches.index()]
    matrix = np.column_stack([late[layout.rows], pairing, layout.white, stretches])
    return np.vstack([matrix, np.eye(matrix.shape[1])[1]])


def reference_inputs(games, layout, late):
    prior = games.score.std() / SLOPE_DOUBT
    regressors, instruments = columns(layout, late, layout.expected), columns(layout, late, layout.paired)
    regressors[-1] *= prior
    instruments[-1] *= prior
    return np.append(games.score[layout.rows], prior), regressors, instruments


def test_the_gap_is_statsmodels_two_stage_least_squares(games):
    layout = lay_out(games)
    late, effects = late_effect(games, layout)
    assert effects.gap[0] == pytest.approx(IV2SLS(*reference_inputs(games, layout, late)).fit().params[0], abs=1e-9)


@pytest.mark.slow
def test_the_error_is_that_of_leaving_out_each_session_in_statsmodels(games):
    layout = lay_out(games)
    layout = replace(layout, paired=layout.expected)  # which makes it ordinary least squares
    late, effects = late_effect(games, layout)
    score, regressors, _ = reference_inputs(games, layout, late)
    model, sessions = sm.OLS(score, regressors), np.append(layout.session + 1, 0)
    by_session = model.fit(cov_type="cluster", cov_kwds={"groups": sessions})
    assert effects.gap[0] == pytest.approx(by_session.params[0], abs=1e-9)
    left_out = [sm.OLS(score[sessions != s], regressors[sessions != s]).fit().params[0] for s in np.unique(sessions)]
    jackknife = np.std(left_out) * np.sqrt(len(left_out) - 1)
    assert effects.error[0] == pytest.approx(jackknife, rel=0.02)
    assert effects.error[0] > by_session.bse[0] > model.fit().bse[0]  # ordinary clustered errors run small


def test_strength_is_a_line_through_each_stretch(games):
    layout, (own, opponent) = lay_out(games), ratings_before(games)
    assert layout.stretches.sizes.tolist() == [250] * 8
    line = stats.linregress(np.arange(250), own[250:500])
    assert (layout.lead + opponent)[250:500] == pytest.approx(line.intercept + line.slope * np.arange(250), abs=1e-3)


def test_provisional_ratings_do_not_bend_the_line(games):
    new = np.arange(len(games)) < 8
    starting_high = replace(games, rating=games.rating + 500 * new, provisional=new)
    assert lay_out(starting_high).lead[8:] == pytest.approx(lay_out(replace(games, provisional=new)).lead[8:], abs=1)


@pytest.mark.parametrize("two_sided", [False, True])
@pytest.mark.parametrize("likeness", [0.0, 0.6, 0.9])
def test_the_joint_threshold_gives_its_level_by_scipy(likeness, two_sided):
    correlation = likeness ** np.abs(np.subtract.outer(np.arange(5), np.arange(5)))
    bar = np.full(5, joint_threshold(correlation, two_sided, 0.0125))
    normal = stats.multivariate_normal(cov=correlation, seed=0, abseps=1e-4)
    assert 1 - normal.cdf(bar, lower_limit=-bar if two_sided else None) == pytest.approx(0.0125, rel=0.12)


def before_second_game(result, rating, opponent_rating, **fields):
    second = game(result, MONDAY_NOON + DAY, rating=rating, opponent_rating=opponent_rating, **fields)
    own, opponent = ratings_before(history_of([game(rating=1500), second]).timeline)
    return own[1], opponent[1]


def test_ratings_are_rebuilt_as_they_stood_before_the_game():
    assert before_second_game("W", 1509, 1540) == (1500, 1549)
    assert before_second_game("W", 1509, 1540, site="lichess") == (1509, 1540)
    assert before_second_game("W", 1509, 1540, rated=False) == (1509, 1540)


def test_an_odd_step_is_not_passed_on_to_the_opponent():
    assert before_second_game("W", 1650, 1650) == (1500, 1658)  # a new account's jump
    assert before_second_game("L", 1540, 1540) == (1548, 1532)  # a refund, or games missing in between
