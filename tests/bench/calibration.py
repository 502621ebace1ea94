"""How often each method gives a verdict for players whose truth is known. It rewrites the figures in docs/."""

import sys
from collections import Counter
from dataclasses import replace
from statistics import median

import tiltclock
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
from tiltclock._games.views import session
from tiltclock._report.simulate import Player
from tiltclock._sections.verdict.methods import groups_of, judge
from tiltclock._sections.verdict.view_result import best_estimate
from tiltclock._stats.evidence import MIN_GAMES, MIN_GAP
from tiltclock._stats.intervals import wilson

RUNS = 1000
_GAMES_AT_ONCE = 5_000_000
_SCHEDULES = {
    "chesscom-club": ["chesscom-club"],
    "lichess-ndjson": ["lichess-ndjson"],
    "lichess-pgn": ["lichess-pgn"],
    "pair-api": ["pair-api"],
    "two-sites": ["two-sites-chesscom", "two-sites-lichess"],
    "chesscom-large": ["chesscom-large"],
}
_ON_SCHEDULES = {
    "Flat": Player(),
    "Stronger late opponents": Player(late_opponent_edge=90),
    "Gains 900 points": Player(early_gain=900),
    "Form varies": Player(form_sd=110),
}
_LARGE_DROPS = {
    "from game 5": (Player(late_drop=0.1), "session"),
    "after two losses": (Player(drop_after_two_losses=0.1), "losses"),
    "from 00:00 to 04:00": (Player(night_drop=0.1), "hour"),
}


def main():
    """All of the figures, or only these parts of them: patterns, false_verdicts, estimates."""
    assert histories.FOLDER.exists(), "the real histories are needed for their schedules"
    every = {"patterns": _patterns, "false_verdicts": _no_pattern, "estimates": _estimates}
    for part in sys.argv[1:] or every:
        figures.record({"runs": RUNS, **every[part]()})
    print(f"Wrote {figures.FIGURES.name} and the tables in {figures.METHODS.name}.")


def _patterns():
    found = {
        name: {games: _find(replace(player, games=games), view) for games in (3000, 1000)}
        for name, (player, view) in PATTERNS.items()
    }
    late, _ = found["8 pp worse from game 5"][3000]
    unwidened = sum(_fires_unwidened(judge(selection, "plain")) for selection, _ in _runs(Player()))
    return {
        "patterns": {name: {games: _rates(*run) for games, run in runs.items()} for name, runs in found.items()},
        "plain": {
            "rules": late["plain rule"] / RUNS,
            "single_games": late["bucket"] / RUNS,
            "unwidened": unwidened / RUNS,
        },
    }


def _no_pattern():
    return {
        "no_pattern": {name: _by_size(player) for name, player in NO_PATTERN.items()},
        "schedules": {name: _on_schedule(sets) for name, sets in _SCHEDULES.items()},
    }


def _estimates():
    def by_size(view, spread):
        sizes = {150: 4 * RUNS, 600: 2 * RUNS, 3000: RUNS}
        return {games: accuracy(view, drawn_players(view, spread, games, runs)) for games, runs in sizes.items()}

    return {
        "estimates": {
            name: {view: by_size(view, spread) for view, spread in spreads.items()} for name, spreads in SPREADS.items()
        },
        "large_drops": {name: _size_given(*planted) for name, planted in _LARGE_DROPS.items()},
    }


def _size_given(player, view):
    runs = simulated_runs(replace(player, games=6000), RUNS // 4, seed=6)
    sizes = [-result_of(run, view).estimate.value for run, _ in runs]
    return {"median": round(median(sizes), 4), "seven_or_more": sum(size >= 0.07 for size in sizes) / len(sizes)}


def _rates(tally, widths):
    shares = {key: tally[key] / RUNS for key in ("plain", "adjusted", "right_view")}
    held = {key: round(tally[key] / len(widths), 4) for key in ("covered", "naive")}
    return {**shares, "findings": len(widths), **held, "width": round(median(widths), 4)}


def _by_size(player):
    sized = {"usual": player, **{games: replace(player, games=games) for games in (200, 500, 20_000)}}
    return {size: _false_verdicts(each, (run for run, _ in _runs(each))) for size, each in sized.items()}


def _on_schedule(sets):
    real = select(tiltclock.read_history([file for each in sets for file in histories.files(each)]), Filters())
    players = {name: _false_verdicts(player, _scheduled_runs(real, player)) for name, player in _ON_SCHEDULES.items()}
    return {"games": len(real.games), "players": players}


def _find(player, view):
    tally, widths = Counter(), []
    for selection, effect in _runs(player):
        plain, adjusted, groups = judge(selection, "plain"), judge(selection, "adjusted"), groups_of(selection)
        tally["plain"] += bool(plain.findings())
        tally["plain rule"] += "session" in plain.findings()
        tally["bucket"] += _a_bucket_stands_out(selection, groups["session"], plain.thresholds["session"])
        tally["adjusted"] += bool(adjusted.findings())
        tally["right_view"] += view in adjusted.findings()
        for name, found in adjusted.findings().items():
            truth, size = true_gap(effect, found.comparison.covers(groups[name])), best_estimate(found, "adjusted")
            tally["covered"] += size.low <= truth <= size.high
            tally["naive"] += found.gap.low <= truth <= found.gap.high
            widths.append(size.high - size.low)
    return tally, widths


def _false_verdicts(player, selections):
    fired = Counter()
    for selection in selections:
        for method in ("plain", "adjusted"):
            fired[method] += false_verdict(player, judge(selection, method))
    return {method: fired[method] / RUNS for method in ("plain", "adjusted")}


def _fires_unwidened(judgement):
    outcomes = (outcome for made in judgement.outcomes.values() for outcome in made)
    return any(replace(outcome, widened=outcome.gap).real for outcome in outcomes)


def _a_bucket_stands_out(selection, group_of, z):
    """Each game of a session held against the baseline by itself, as hours and weekdays are."""
    score = selection.games.score
    buckets = zip(*session.VIEW.totals(group_of, score), strict=True)
    rates = [wilson(float(points), int(games), z) for games, points in buckets if games >= MIN_GAMES]
    return any(rate.high < score.mean() and rate.value <= score.mean() - MIN_GAP for rate in rates)


def _batches(games):
    """Runs and a seed for each batch. The seed varies with the size, so that no two columns share their luck."""
    size = RUNS if games * RUNS <= _GAMES_AT_ONCE else RUNS // 4
    return [(size, [games, batch]) for batch in range(RUNS // size)]


def _runs(player):
    for runs, seed in _batches(player.games):
        yield from simulated_runs(player, runs, seed)


def _scheduled_runs(real, player):
    for runs, seed in _batches(len(real.everything)):
        yield from on_schedule(real, player, runs, seed)
