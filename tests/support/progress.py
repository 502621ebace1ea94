"""Simulated players for Progress: two periods of games, with good and bad days and a rating that follows results."""

from dataclasses import dataclass

import numpy as np

from support.calibration import _selection
from tiltclock._base.localtime import DAY_S
from tiltclock._games.pairing import TYPICAL_K
from tiltclock._report.simulate import FIRST_DAY_S
from tiltclock._sections.progress.changes import changes
from tiltclock._sections.progress.periods import DAYS, periods

HISTORY_DAYS = 4 * DAYS


@dataclass(frozen=True)
class Learner:
    """The defaults are an unchanged player. One draw of form a session moves strength and every kind of error."""

    games: int = 100  # in 30 days, on average
    session_games: float = 5  # on average
    form_elo: float = 60  # standard deviation
    form_errors: float = 0.25  # of the logarithm of each error rate
    form_lasts: float = 0.0  # the correlation of one session's form with the next's
    underrated: float = 0.0  # at the start of the earlier period
    gain: float = 0.0  # Elo, in the later period
    errors: float = 1.0  # the later period's error rates, as a multiple


UNCHANGED = {
    "50 games a month": Learner(games=50, session_games=3),
    "100 games a month": Learner(),
    "300 games a month": Learner(games=300),
    "300, in sessions of about 15": Learner(games=300, session_games=15),
    "300, with twice the swings in form": Learner(games=300, form_elo=120, form_errors=0.5),
    "300, from a rating 500 too low": Learner(games=300, underrated=500),
    "300, with form that carries over (0.3)": Learner(games=300, form_lasts=0.3),
}


def verdicts(player, runs, seed):
    """For each simulated player, the measures that were called better (1) or worse (−1)."""
    rng = np.random.default_rng(seed)
    for _ in range(runs):
        selection, by_game = history(player, rng)
        compared = periods(selection, None)
        found = changes(compared, {measure: values[compared.selection.rows] for measure, values in by_game.items()})
        yield {change.measure: change.verdict for change in found if change.verdict}


def history(player, rng):
    n = player.games * HISTORY_DAYS // DAYS
    session = np.cumsum(rng.random(n) < 1 / player.session_games)
    opens_s = np.sort(rng.uniform(0, HISTORY_DAYS * DAY_S, session[-1] + 1))
    start = np.sort(FIRST_DAY_S + opens_s[session] + 330 * (np.arange(n) - np.searchsorted(session, session)))
    forms = rng.normal(size=session[-1] + 1)
    for index in range(1, len(forms)):
        forms[index] = player.form_lasts * forms[index - 1] + np.sqrt(1 - player.form_lasts**2) * forms[index]
    form, age = forms[session], start[-1] // DAY_S - start // DAY_S
    strength = 1500 + player.form_elo * form + player.gain * (age < DAYS)
    edge, luck, (score, rating, opponent) = rng.normal(0, 60, n), rng.random(n), np.empty((3, n))
    live, reset = 1500.0, np.argmax(age < 2 * DAYS)
    for index in range(n):
        live -= player.underrated * (index == reset)
        rival = live + edge[index]
        chance = 1 / (1 + 10 ** ((rival - strength[index]) / 400))
        score[index] = 0.5 * (luck[index] < chance - 0.025) + 0.5 * (luck[index] < chance + 0.025)
        step = TYPICAL_K * (score[index] - 1 / (1 + 10 ** (edge[index] / 400)))
        live += step
        rating[index], opponent[index] = live, rival - step
    slack = np.exp(-player.form_errors * form) * np.where(age < DAYS, player.errors, 1)
    blunders = rng.poisson(2.5 * slack * rng.gamma(8, 1 / 8, n))
    by_game = {
        "blunders": blunders,
        "hanging": rng.binomial(blunders, 0.2),
        "trouble": rng.random(n) < 0.25 * slack,
        "thrown": (score == 0) & (rng.random(n) < 0.2 * slack),
        "repeats": np.where(rng.random(n) < 0.2, rng.random(n) > 0.6 * slack, np.nan),
    }
    selection = _selection(rng.random(n) < 0.5, score, start, np.full(n, 300.0), rating, opponent)
    return selection, {measure: values.astype(float) for measure, values in by_game.items()}
