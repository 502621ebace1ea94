"""The shared statistics, against SciPy and statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from tiltclock._stats.evidence import direction, worth
from tiltclock._stats.intervals import Estimate, critical_z
from tiltclock._stats.sessions import contrast, effective_sessions, mean
from tiltclock._stats.student import normal_score, student_t
from tiltclock._text.numbers import rate


@pytest.mark.parametrize("degrees_of_freedom", [1, 1.3, 2, 3.5, 5, 11.9, 12, 30, 5000])
@pytest.mark.parametrize("z", [0.2, 1.96, 3.22, 4.5])
def test_students_t_agrees_with_scipy_in_both_directions(z, degrees_of_freedom):
    t = stats.t.isf(stats.norm.sf(z), degrees_of_freedom)
    assert student_t(z, degrees_of_freedom) == pytest.approx(t, rel=1e-6)
    assert normal_score(-t, degrees_of_freedom) == pytest.approx(-z, rel=1e-6)


def test_no_gap_and_a_huge_one_have_a_score():
    assert normal_score(0, 5) == 0
    assert normal_score(500, 5) == pytest.approx(stats.norm.isf(stats.t.sf(500, 5)), rel=1e-3)
    assert 30 < normal_score(100, 3000) < 100


@pytest.mark.parametrize(("n", "comparisons"), [(2, 1), (5, 1), (12, 4), (50, 4)])
def test_a_mean_of_separate_games_has_students_interval(n, comparisons):
    values = np.random.default_rng(n).exponential(20, n)
    found = mean(values, np.arange(n), critical_z(comparisons))
    reference = stats.ttest_1samp(values, 0).confidence_interval(1 - 0.05 / comparisons)
    assert (found.low, found.high) == pytest.approx(tuple(reference), rel=1e-6)


@pytest.fixture
def sessions():
    rng, sitting = np.random.default_rng(0), np.repeat(np.arange(40), 10)
    return rng.normal(size=40)[sitting] + rng.normal(size=400), sitting


def test_a_mean_by_session_agrees_with_statsmodels(sessions):
    values, sitting = sessions
    fit = sm.OLS(values, np.ones(400)).fit(cov_type="cluster", cov_kwds={"groups": sitting}, use_t=True)
    found = mean(values, sitting)
    assert [found.low, found.high] == pytest.approx(fit.conf_int()[0], rel=1e-6)


def test_a_contrast_by_session_agrees_with_statsmodels(sessions):
    values, sitting = sessions
    inside = sitting < 20
    fit = sm.OLS(values, sm.add_constant(inside.astype(float))).fit(
        cov_type="cluster", cov_kwds={"groups": sitting, "use_correction": False}
    )
    gap = contrast(values, inside, ~inside, sitting).gap
    assert gap.value == pytest.approx(fit.params[1])
    assert gap.high - gap.value == pytest.approx(stats.t.ppf(0.975, 19) * fit.bse[1] * np.sqrt(20 / 19), rel=1e-6)


def test_sessions_that_agree_by_luck_keep_the_error_of_independent_games():
    found = mean(np.tile([0.0, 1.0], 50), np.repeat(np.arange(50), 2))
    assert found.high - found.value == pytest.approx(stats.t.ppf(0.975, 49) * 0.05)


def test_intervals_hold_when_events_come_in_bunches():
    rng, covered = np.random.default_rng(3), 0
    for _ in range(400):
        sitting = np.repeat(np.arange(40), rng.integers(15, 60, 40))
        found = mean((rng.random(len(sitting)) < rng.beta(1, 11, 40)[sitting]).astype(float), sitting)
        covered += found.low <= 1 / 12 <= found.high
    assert 0.92 <= covered / 400 <= 0.98


def test_uneven_sessions_are_worth_fewer():
    assert effective_sessions(np.array([[5, 5, 5, 5], [9, 1, 1, 1], [0, 0, 0, 0]])) == pytest.approx([4, 144 / 84, 0])


@pytest.mark.parametrize(
    ("gap", "sign", "priced"),
    [
        ((0.08, 0.02, 0.14), 1, 1),
        ((-0.08, -0.14, -0.02), -1, 1),
        ((0.35 - 0.3, 0.01, 0.09), 1, 0.5),  # a hair under 0.05 in floating point
        ((0.04, 0.02, 0.06), 0, 1),
        ((0.08, 0, 0.16), 0, 0),
        ((-0.08, -0.2, 0.04), 0, 0),
    ],
)
def test_a_gap_counts_when_clear_and_big_enough_and_is_priced_at_its_near_end(gap, sign, priced):
    assert direction(Estimate(*gap, 100), 0.05) == sign
    assert worth(Estimate(*gap, 100), 0.5) == pytest.approx(priced)


def test_a_rate_leads_with_its_count():
    assert rate(50, 70, "your last {} losses") == "50 of your last 70 losses (71%)"
    assert rate(1000.5, 2000) == "1,000½ of 2,000 (50%)"
    assert (rate(0.5, 1)[:6], rate(0, 0)) == ("½ of 1", "–")
