import pytest
from scipy import stats

from tiltclock._stats.intervals import critical_z, newcombe, wilson


@pytest.mark.parametrize(("wins", "games"), [(0, 20), (1, 20), (27, 40), (30, 30), (1249, 2338)])
@pytest.mark.parametrize("comparisons", [1, 23])
def test_wilson_agrees_with_scipy(wins, games, comparisons):
    expected = stats.binomtest(wins, games).proportion_ci(1 - 0.05 / comparisons, method="wilson")
    found = wilson(wins, games, critical_z(comparisons))
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=1e-12)


def test_newcombe_agrees_with_statsmodels():
    # statsmodels 0.15.0: confint_proportions_2indep(56, 70, 48, 80, method="newcomb")
    gap = newcombe(wilson(56, 70), wilson(48, 80))
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=5e-5)


@pytest.mark.parametrize(("points", "games"), [(0, 0), (-1, 5), (6, 5)])
def test_impossible_counts_raise(points, games):
    with pytest.raises(ValueError, match="points"):
        wilson(points, games)
