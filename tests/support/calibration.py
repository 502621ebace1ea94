"""Simulated players with known truths, as selections that a method can judge.

The players are those of `_report.simulate`, but many runs are played side by side and no records are built, which
is what makes thousands of runs affordable.
"""

from dataclasses import replace
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._base.localtime import DAY_S, hour_of, weekday_of
from tiltclock._games.pairing import TYPICAL_K, elo_expectation, ratings_before
from tiltclock._games.selection import Selection
from tiltclock._games.table import Games
from tiltclock._games.timeline import build_timeline
from tiltclock._games.views import VIEWS
from tiltclock._records.record import STANDARD, TIME_CLASSES
from tiltclock._report.simulate import DRAW_RATE, ELO_PER_UNIT_SCORE, FIRST_DAY_S, Player
from tiltclock._sections.verdict.bounds import Sample
from tiltclock._sections.verdict.methods import judge
from tiltclock._sections.verdict.view_result import view_result
from tiltclock._stats.sessions import count_sessions

NO_PATTERN = {
    "Flat": Player(),
    "Quits after 33% of wins, 6% of losses": Player(quit_after_win=0.33, quit_after_loss=0.06),
    "Quits after 6% of wins, 33% of losses": Player(quit_after_win=0.06, quit_after_loss=0.33),
    "Opponents 90 points stronger from game 5": Player(late_opponent_edge=90),
    "Opponents 55 points weaker from game 5": Player(late_opponent_edge=-55),
    "Gains 900 points in the first third, played in the morning": Player(games=1500, early_gain=900),
    "Form varies by 110 points a session": Player(form_sd=110),
    "The same, in sessions of about 100 games": Player(form_sd=110, quit_after_win=0.01, quit_after_loss=0.01),
}
# Each with the view that should find it.
PATTERNS = {
    "8 pp worse from game 5": (Player(late_drop=0.08), "session"),
    "The same, hidden by opponents 55 points weaker": (Player(late_drop=0.08, late_opponent_edge=-55), "session"),
    "8 pp worse after two losses": (Player(drop_after_two_losses=0.08), "losses"),
    "8 pp worse from 00:00 to 04:00": (Player(night_drop=0.08), "hour"),
}
# How far the true gaps of 24 real players lie apart: as fitted, and at the fit's 95% upper limit. Sessions have a
# figure for each rule, and these are the middles of their ranges.
TYPICAL_AFTER_LOSS = -0.012
SPREADS = {
    "Upper limit": {"session": 0.03, "losses": 0.018, "hour": 0.014, "weekday": 0.009},
    "Fitted": {"session": 0.014, "losses": 0.007, "hour": 0.007, "weekday": 0.0},
}


def false_verdict(player, judgement):
    """Where form varies, a loss does predict the next result, so a finding there is not false."""
    return bool(judgement.findings().keys() - ({"losses"} if player.form_sd else set()))


def true_gap(effect, covered):
    return effect[covered].mean() - effect[~covered].mean()


def drawn_players(view, spread, games, runs, seed=0):
    """Runs in which each player has gaps of their own in one view, drawn from a normal spread."""
    rng, each = np.random.default_rng([seed, games]), np.arange(runs)
    first_late, own = rng.integers(1, 8, runs), rng.normal(0, spread, (7, runs))
    # A group's gap is from the mean of the others, whose own draws widen it by this much.
    by_block, by_day = own / np.sqrt(1 + 1 / 3), own / np.sqrt(1 + 1 / 6)
    gains = {
        "session": lambda played, losses, now: own[0] * (played >= first_late),
        "losses": lambda played, losses, now: (TYPICAL_AFTER_LOSS + own[0]) * (losses > 0),
        "hour": lambda played, losses, now: by_block[hour_of(now) // 4, each],
        "weekday": lambda played, losses, now: by_day[weekday_of(now), each],
    }
    return simulated_runs(Player(games=games), runs, [seed, games, 1], gains[view])


def result_of(selection, view):
    sample = Sample(len(selection.games), count_sessions(selection.games.session), dates_only=False)
    return view_result(next(each for each in VIEWS if each.name == view), judge(selection, "adjusted"), sample)


def accuracy(view, runs):
    """The share of ranges that held the true gap, and the root mean square error of three ways to put it."""
    held, errors = [], []
    for selection, effect in runs:
        result = result_of(selection, view)
        truth = true_gap(effect, result.comparison.covers(result.view.group_of(selection)))
        held.append(result.estimate.low <= truth <= result.estimate.high)
        guesses = result.estimate.value, result.measured.gap.value, result.comparison.among_players.typical
        errors.append([guess - truth for guess in guesses])
    sizes = [np.mean(held), *np.sqrt(np.mean(np.square(errors), axis=0))]
    return {
        key: round(float(size), 5) for key, size in zip(("covered", "estimate", "raw", "guess"), sizes, strict=True)
    }


def simulated_runs(player, runs, seed, gain=None):
    """For each run, a selection and what the planted drop did to each game's expected score."""
    rng, shape = np.random.default_rng(seed), (player.games, runs)
    length, pause = rng.uniform(150, 350, shape).round(), rng.uniform(5, 120, shape).round()
    edge, white = rng.normal(0, 60, shape), rng.random(shape) < 0.5
    start, score, rating, opponent, effect = np.empty((5, *shape))
    live, day, quits = np.full(runs, 1500.0), np.full(runs, float(FIRST_DAY_S)), np.arange(runs)
    now, form, played, losses = np.zeros((4, runs))
    for index in range(player.games):
        learnt = min(1, 3 * index / player.games)
        hour = rng.normal(9.5 if player.early_gain and learnt < 1 else 21.5, 3, len(quits))
        day[quits] += DAY_S * rng.integers(1, 3, len(quits))
        now[quits] = np.maximum(now[quits] + 7200, day[quits] + np.round(3600 * hour))
        form[quits], played[quits], losses[quits] = rng.normal(0, player.form_sd, len(quits)), 0, 0
        drop = player.late_drop * (played >= 4) + player.drop_after_two_losses * (losses >= 2)
        drop += player.night_drop * (now % DAY_S < 4 * 3600)
        drop -= gain(played, losses, now) if gain else 0
        rival = live + edge[index] + player.late_opponent_edge * (played >= 4)
        lead = 1500 + player.early_gain * learnt + form - rival
        expected = elo_expectation(lead - ELO_PER_UNIT_SCORE * drop)
        score[index] = result = _results(expected, rng)
        step = TYPICAL_K * (result - elo_expectation(live - rival))
        live += step
        start[index], rating[index], opponent[index] = now, live, rival - step
        effect[index] = expected - elo_expectation(lead)
        now += length[index] + pause[index]
        played, losses = played + 1, (losses + 1) * (result == 0)
        leaving = player.quit_after_loss + result * (player.quit_after_win - player.quit_after_loss)
        quits = np.flatnonzero(rng.random(runs) < leaving)
    for run in zip(white.T, score.T, start.T, length.T, rating.T, opponent.T, effect.T, strict=True):
        *columns, own_effect = map(np.ascontiguousarray, run)
        yield _selection(*columns), own_effect


def on_schedule(selection, player, runs, seed):
    """Selections in which `player` plays a real history's schedule, pools and rating gaps, with a live rating.

    The schedule is fixed, so the player's quitting habits play no part, and nothing is planted.
    """
    games, rng = selection.everything, np.random.default_rng(seed)
    own, opponent = ratings_before(games)
    edge = np.nan_to_num(opponent - own) + player.late_opponent_edge * (games.games_before >= 4)
    strength = 1500 + player.early_gain * np.minimum(1, 3 * np.arange(len(games)) / len(games))
    form = rng.normal(0, player.form_sd, (games.session.max() + 1, runs))
    live = np.full((games.pool.max() + 1, runs), 1500.0)
    score, before, step = np.empty((3, len(games), runs))
    for index, (pool, predicted) in enumerate(zip(games.pool, elo_expectation(-edge), strict=True)):
        before[index] = live[pool]
        lead = strength[index] + form[games.session[index]] - live[pool] - edge[index]
        score[index] = _results(elo_expectation(lead), rng)
        step[index] = TYPICAL_K * (score[index] - predicted) * games.rated[index]
        live[pool] += step[index]
    for run in zip(score.T, before.T, step.T, strict=True):
        results, rating, change = map(np.ascontiguousarray, run)
        redrawn = replace(
            games,
            score=results,
            rating=(rating + change * games.listed_after).round(),
            opponent_rating=(rating + edge - change * games.listed_after).round(),
            stated_rating_change=np.where(games.listed_after, np.nan, change.round()),
        )
        timeline = build_timeline(redrawn)
        yield replace(selection, games=timeline.take(selection.rows), everything=timeline)


def _results(expected, rng):
    draws, luck = np.minimum(DRAW_RATE / 2, np.minimum(expected, 1 - expected)), rng.random(len(expected))
    return 0.5 * (luck < expected - draws) + 0.5 * (luck < expected + draws)


def _selection(white, score, start, length, rating, opponent):
    """Rated blitz games as Chess.com lists them."""
    zeros, yes = np.zeros(len(score), dtype=np.intp), np.ones(len(score), dtype=np.bool_)
    table = Games(
        **dict.fromkeys(["record", "ending", "timing", "base_s", "increment_s", "account", "variant", "pool"], zeros),
        white=white,
        score=score,
        start_s=start,
        end_s=start + length,
        time_class=zeros + TIME_CLASSES.index("blitz"),
        rated=yes,
        ending_stated=yes,
        rating=rating.round(),
        opponent_rating=opponent.round(),
        listed_after=yes,
        stated_rating_change=zeros + np.nan,
        provisional=~yes,
        accounts=("chesscom:simulated",),
        variants=(STANDARD,),
        gaps=(),
    )
    timeline = build_timeline(table)
    return Selection(timeline, start, timeline, np.arange(len(score)), ZoneInfo("UTC"), {})
