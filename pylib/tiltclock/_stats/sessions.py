"""Errors, means and differences between means that allow for games of one session being alike."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._stats.evidence import MIN_GAMES, MIN_SESSIONS
from tiltclock._stats.intervals import Z95, Estimate
from tiltclock._stats.student import student_t


@dataclass(frozen=True, slots=True)
class Contrast:
    """The mean of some games against that of others."""

    inside: float
    inside_games: int
    outside: float
    outside_games: int
    gap: Estimate  # inside minus outside


def effective_sessions(weights: Floats | Ints) -> Floats:
    """How many sessions of equal weight each row is worth: (Σw)² / Σw² (Kish 1965)."""
    weights = np.asarray(weights, dtype=np.float64)
    sessions: Floats = weights.sum(axis=-1) ** 2 / np.maximum(np.square(weights).sum(axis=-1), 1e-18)
    return sessions


def error_by_session(
    influence: Floats, sessions: Floats, least_variance: Floats | float, other_variance: Floats | float = 0.0
) -> Floats:
    """The standard error of each row's estimate, from how far each session pulls it (Liang and Zeger 1986).

        error² = max(G / (G − 1) · Σ influence² + other_variance, least_variance)

    G is the effective number of sessions. A few sessions can agree by luck, so `least_variance` is about that of
    independent games.
    """
    variance = np.square(influence).sum(axis=-1) * sessions / np.maximum(sessions - 1, 1)
    error: Floats = np.sqrt(np.maximum(variance + other_variance, least_variance))
    return error


def t_interval(value: float, error: float, sessions: float, games: int, z: float = Z95) -> Estimate:
    """value ± t × error, on one degree of freedom fewer than the sessions, and at least one."""
    half = student_t(z, max(1.0, sessions - 1)) * error
    return Estimate(value, value - half, value + half, games)


def mean(values: Floats, session_id: Ints, z: float = Z95) -> Estimate:
    """The mean of one or more values. With each in a session of its own, this is Student's usual interval."""
    centre = float(values.mean())
    pull, sessions = (values - centre) / len(values), effective_sessions(np.bincount(session_id))
    error = error_by_session(np.bincount(session_id, pull).astype(np.float64), sessions, float(np.square(pull).sum()))
    return t_interval(centre, float(error), float(sessions), len(values), z)


def contrast(values: Floats, inside: Bools, outside: Bools, session_id: Ints, z: float = Z95) -> Contrast | None:
    """Compare two separate groups, leaving out NaN. None unless each `is_enough`.

    The error is never under that of independent games, whether the two groups' variances are pooled or not.
    """
    known = ~np.isnan(values)
    inside, outside = inside & known, outside & known
    if not (is_enough(session_id[inside]) and is_enough(session_id[outside])):
        return None
    first, second = values[inside], values[outside]
    pull = np.zeros(len(values))
    pull[inside], pull[outside] = (first - first.mean()) / len(first), (second.mean() - second) / len(second)
    pooled = float(values[inside | outside].var()) * (1 / len(first) + 1 / len(second))
    sessions = np.minimum(*(effective_sessions(np.bincount(session_id[side])) for side in (inside, outside)))
    by_game = max(float(np.square(pull).sum()), pooled)
    error = error_by_session(np.bincount(session_id, pull).astype(np.float64), sessions, by_game)
    gap = t_interval(float(first.mean() - second.mean()), float(error), float(sessions), len(first) + len(second), z)
    return Contrast(float(first.mean()), len(first), float(second.mean()), len(second), gap)


def count_sessions(session_id: Ints) -> int:
    return int(np.count_nonzero(np.bincount(session_id)))


def is_enough(session_id: Ints) -> bool:
    return len(session_id) >= MIN_GAMES and count_sessions(session_id) >= MIN_SESSIONS
