"""Student's t, for any real number of degrees of freedom from 1. Both directions match SciPy to a millionth."""

from math import copysign, erfc, exp, expm1, lgamma, log1p, pi, sqrt
from statistics import NormalDist

_SERIES_FROM = 12  # degrees of freedom


def normal_score(t: float, degrees_of_freedom: float) -> float:
    """The normal statistic that is as rare as `t`."""
    return copysign(_score(log1p(t * t / degrees_of_freedom), degrees_of_freedom), t)


def student_t(z: float, degrees_of_freedom: float) -> float:
    """The quantile of Student's t that matches the normal quantile `z`, which must be positive."""
    depth = z * z / degrees_of_freedom
    for _ in range(40):  # the score grows almost exactly as the root of the depth, so a few rounds settle it
        correction = (z / _score(depth, degrees_of_freedom)) ** 2
        depth *= correction
        if abs(correction - 1) < 1e-12:
            break
    return sqrt(degrees_of_freedom * expm1(depth))


def upper_tail(z: float) -> float:
    """The chance that a normal statistic passes `z`."""
    return erfc(z / sqrt(2)) / 2


def _score(depth: float, n: float) -> float:
    """The normal score of the t for which depth = ln(1 + t²/n).

    Hill's series (1970, algorithm 395) needs a large n. The tail is ½ I_x(n/2, ½) with x = exp(−depth), so a small
    one is raised two at a time by I_x(a, ½) = I_x(a + 1, ½) + xᵃ √(1 − x) Γ(a + ½) / (Γ(a + 1) √π).
    """
    extra_tail = 0.0
    while n < _SERIES_FROM:
        extra_tail += exp(lgamma((n + 1) / 2) - lgamma(n / 2 + 1) - depth * n / 2) * sqrt(-expm1(-depth) / pi) / 2
        n += 2
    y, b = (n - 0.5) * depth, 48 * (n - 0.5) ** 2
    z = sqrt(y) * (1 + (y + 3 - (((0.4 * y + 3.3) * y + 24) * y + 85.5) / (0.8 * y * y + 100 + b)) / b)
    return -NormalDist().inv_cdf(upper_tail(z) + extra_tail) if extra_tail else z
