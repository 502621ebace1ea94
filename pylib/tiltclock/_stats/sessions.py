"""Means and differences between means, with intervals that allow for games of one session being alike."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._stats.intervals import Estimate, student_t

MIN_GAMES = 30
MIN_SESSIONS = 8


@dataclass(frozen=True, slots=True)
class Contrast:
    """The mean of some games against that of others."""

    inside: float
    inside_games: int
    outside: float
    outside_games: int
    gap: Estimate  # inside minus outside


def contrast(values: Floats, inside: Bools, outside: Bools, sitting: Ints, z: float) -> Contrast | None:
    """Compare two separate groups, leaving out NaN. None unless each has 30 games from 8 sessions.

    The interval is the widest of three: by whole session, by game, and by game with the groups' variance pooled.
    """
    known = ~np.isnan(values)
    inside, outside = inside & known, outside & known
    if not (_is_enough(sitting[inside]) and _is_enough(sitting[outside])):
        return None
    first, second = values[inside], values[outside]
    pull = np.zeros(len(values))
    pull[inside], pull[outside] = (first - first.mean()) / len(first), (second.mean() - second) / len(second)
    pooled = float(values[inside | outside].var()) * (1 / len(first) + 1 / len(second))
    sessions = min(_effective_sessions(sitting[inside]), _effective_sessions(sitting[outside]))
    margin = _margin(pull, sitting, sessions, z, pooled)
    gap = float(first.mean() - second.mean())
    estimate = Estimate(gap, gap - margin, gap + margin, len(first) + len(second))
    return Contrast(float(first.mean()), len(first), float(second.mean()), len(second), estimate)


def mean(values: Floats, sitting: Ints, z: float) -> Estimate | None:
    """The mean of the values that are not NaN. None unless there are 30, from 8 sessions."""
    known = ~np.isnan(values)
    values, sitting = values[known], sitting[known]
    if not _is_enough(sitting):
        return None
    centre = float(values.mean())
    margin = _margin((values - centre) / len(values), sitting, _effective_sessions(sitting), z)
    return Estimate(centre, centre - margin, centre + margin, len(values))


def count_sessions(sitting: Ints) -> int:
    return int(np.count_nonzero(np.bincount(sitting)))


def _is_enough(sitting: Ints) -> bool:
    return len(sitting) >= MIN_GAMES and count_sessions(sitting) >= MIN_SESSIONS


def _effective_sessions(sitting: Ints) -> float:
    """How many sessions of equal length the games are worth (Kish 1965), and never under 3."""
    sizes = np.bincount(sitting).astype(np.float64)
    return max(3.0, float(sizes.sum() ** 2 / np.square(sizes).sum()))


def _margin(pull: Floats, sitting: Ints, sessions: float, z: float, least_variance: float = 0.0) -> float:
    """Half an interval's width, from how far each game pulls the estimate."""
    by_session = float(np.square(np.bincount(sitting, pull)).sum()) * sessions / (sessions - 1)
    by_game = max(float(np.square(pull).sum()), least_variance)
    return max(student_t(z, sessions - 1) * sqrt(by_session), z * sqrt(by_game))
