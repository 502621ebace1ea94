"""Testing the tool on the player: the verdict on their own schedule and opponents, with results redrawn."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline, build_timeline
from tiltclock._sections.verdict.adjusted import judge_adjusted
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, groups_of, usable_method
from tiltclock._sections.verdict.outcome import TYPICAL_DROP, Judgement
from tiltclock._sections.verdict.plain import judge_plain
from tiltclock._sections.verdict.regression import Regression
from tiltclock._sections.verdict.stretches import Layout, lay_out
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import Estimate, wilson
from tiltclock._text.numbers import in_100, rate

RUNS = 200
_FALSE_ALARMS_ALLOWED = 0.05
_GOOD_CHANCE = 0.75


@dataclass(frozen=True, slots=True)
class Trial:
    title: str
    fired: int
    runs: int
    rate: Estimate  # its `games` are runs
    text: str


@dataclass(frozen=True, slots=True)
class SelfTest:
    no_pattern: Trial
    planted: Trial
    conclusion: str


def self_test(selection: Selection, method: str = DEFAULT_METHOD, runs: int = RUNS) -> Job[SelfTest]:
    """Seeded, so the same games always give the same answer."""
    games = selection.games
    if len(games) < 2 * MIN_GAMES:
        raise InputError(f"The test needs at least {2 * MIN_GAMES} games, and there are {len(games)} here.", "too_few")
    method, layout, rng = usable_method(games, method), lay_out(games), Random(0)
    fair, first_late = _fair_chances(games, layout), _first_late_game(games)
    tired = fair - TYPICAL_DROP * (games.games_before >= first_late - 1)
    false_alarms = found = 0
    for run in range(runs):
        false_alarms += bool(_judge_redrawn(selection, _draw(games, fair, rng), layout, method).findings())
        yield (run + 1) / runs / 2
    for run in range(runs):
        found += "session" in _judge_redrawn(selection, _draw(games, tired, rng), layout, method).findings()
        yield 0.5 + (run + 1) / runs / 2
    no_pattern = _trial("With no pattern", "It raised a false alarm", false_alarms, runs)
    planted = _trial(f"With a drop of {in_100(TYPICAL_DROP)} from game {first_late} on", "It found it", found, runs)
    return SelfTest(no_pattern, planted, _conclusion(no_pattern.rate, planted.rate))


def _fair_chances(games: Timeline, layout: Layout) -> Floats:
    """Each game's expected score for a player who never tilts, and who scores as this one did in each stretch."""
    surprise = games.score[layout.rows] - layout.expected
    chances = np.empty(len(games))
    chances[layout.rows] = games.score[layout.rows] - layout.stretches.centred(surprise)
    return chances


def _first_late_game(games: Timeline) -> int:
    """Game 5, or earlier for someone who seldom plays that many."""
    return next((n for n in (5, 4, 3) if np.mean(games.games_before >= n - 1) >= 0.25), 2)


def _draw(games: Timeline, expected: Floats, rng: Random) -> Floats:
    """Results with these expected scores, and the player's own share of draws where there is room for it."""
    luck = np.frombuffer(rng.randbytes(4 * len(games)), dtype="<u4") / 2**32
    draws = np.clip(np.minimum(expected, 1 - expected), 0, np.mean(games.score == 0.5) / 2)
    return np.where(luck < expected - draws, 1.0, 0.5 * (luck < expected + draws))


def _judge_redrawn(selection: Selection, score: Floats, layout: Layout, method: str) -> Judgement:
    """Losing streaks follow the new results. Ratings stay as they were before each real game."""
    all_scores = selection.everything.score.copy()
    all_scores[selection.rows] = score
    streaks = build_timeline(replace(selection.everything, score=all_scores)).losses_before[selection.rows]
    groups = groups_of(replace(selection, games=replace(selection.games, score=score, losses_before=streaks)))
    return judge_plain(score, groups) if method == "plain" else judge_adjusted(score, groups, Regression(layout, score))


def _trial(title: str, what: str, fired: int, runs: int) -> Trial:
    return Trial(title, fired, runs, wilson(fired, runs), f"{what} in {rate(fired, runs, '{} runs')}.")


def _conclusion(false_alarms: Estimate, found: Estimate) -> str:
    if false_alarms.low > _FALSE_ALARMS_ALLOWED:
        return "On games like yours this method raises too many false alarms, so treat its findings with care."
    if found.value >= _GOOD_CHANCE:
        return "On games like yours, false alarms are rare and a drop of this size is usually found."
    return "On games like yours, false alarms are rare, but a real drop could well be missed. More games would help."
