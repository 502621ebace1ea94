"""How often each method gives a verdict for simulated players whose truth is known. docs/methods.md has the tables."""

from collections import Counter
from dataclasses import replace
from statistics import median

import tiltclock
from support import histories
from support.calibration import NO_PATTERN, PATTERNS, false_verdict, on_schedule, simulated_runs, true_gap
from tiltclock._games.selection import Filters, select
from tiltclock._games.views import session
from tiltclock._report.simulate import Player
from tiltclock._sections.verdict.methods import groups_of, judge
from tiltclock._sections.verdict.outcome import MIN_GAMES, MIN_GAP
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


def main():
    print(f"{RUNS:,} runs in each cell. A true rate of 5% shows as 3.6–6.4% nineteen times in twenty.")
    patterns()
    no_patterns()
    schedules()


def patterns():
    columns = ["Plain", "Adjusted", "Adjusted, in the right view", "Findings", "Covered", "Naive", "Median width"]
    _heading("Real patterns: runs with a verdict, and the adjusted findings' intervals", ["Player", "Games", *columns])
    tallies = []
    for games in (3000, 1000):
        for name, (player, view) in PATTERNS.items():
            tally, widths = _find(replace(player, games=games), view)
            rates = [_share(tally[key]) for key in ("plain", "adjusted", "right view")]
            covered = [_share(tally[key], len(widths)) for key in ("covered", "naive")]
            _row([name, f"{games:,}", *rates, f"{len(widths):,}", *covered, f"{100 * median(widths):.1f} pp"])
            tallies.append(tally)
    rules, buckets = tallies[0]["plain rule"], tallies[0]["bucket"]
    print(f"\nPlain, 8 pp worse from game 5: rules find {_share(rules)} and single buckets {_share(buckets)}.")


def no_patterns():
    sizes = [None, 200, 500, 20_000]
    _heading("No pattern: false verdicts, plain / adjusted", ["Player", "Usual size", "200", "500", "20,000"])
    for name, player in NO_PATTERN.items():
        sized = [replace(player, games=games or player.games) for games in sizes]
        _row([name, *(_false_verdicts(each, (run for run, _ in _runs(each))) for each in sized)])
    flat = [judge(selection, "plain") for selection, _ in _runs(Player())]
    widened, unwidened = sum(bool(j.sizes) for j in flat), sum(map(_fires_unwidened, flat))
    print(f"\nPlain, flat player: {_share(widened)} get a verdict with widened intervals, {_share(unwidened)} without.")


def schedules():
    if not histories.FOLDER.exists():
        print("\nThe real histories are absent, so their schedules were not run.")
        return
    _heading("Real schedules: false verdicts, plain / adjusted", ["Schedule", "Games", *_ON_SCHEDULES])
    for name, sets in _SCHEDULES.items():
        real = select(tiltclock.read_history([file for each in sets for file in histories.files(each)]), Filters())
        cells = [_false_verdicts(player, _scheduled_runs(real, player)) for player in _ON_SCHEDULES.values()]
        _row([name, f"{len(real.games):,}", *cells])


def _find(player, view):
    tally, widths = Counter(), []
    for selection, effect in _runs(player):
        plain, adjusted, groups = judge(selection, "plain"), judge(selection, "adjusted"), groups_of(selection)
        tally["plain"] += bool(plain.sizes)
        tally["plain rule"] += "session" in plain.sizes
        tally["bucket"] += _a_bucket_stands_out(selection, groups["session"], plain.thresholds["session"])
        tally["adjusted"] += bool(adjusted.sizes)
        tally["right view"] += view in adjusted.sizes
        for name, found in adjusted.findings().items():
            truth, size = true_gap(effect, found.comparison.covers(groups[name])), adjusted.sizes[name]
            tally["covered"] += size.low <= truth <= size.high
            tally["naive"] += found.gap.low <= truth <= found.gap.high
            widths.append(size.high - size.low)
    return tally, widths


def _false_verdicts(player, selections):
    fired = Counter()
    for selection in selections:
        for method in ("plain", "adjusted"):
            fired[method] += false_verdict(player, judge(selection, method))
    return f"{_share(fired['plain'])} / {_share(fired['adjusted'])}"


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


def _share(count, total=RUNS):
    return f"{count / total:.1%}"


def _heading(title, columns):
    print(f"\n### {title}\n")
    _row(columns)
    _row(["---"] * len(columns))


def _row(cells):
    print("|", " | ".join(cells), "|", flush=True)
