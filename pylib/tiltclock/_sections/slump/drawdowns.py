"""The player's drops and losing streak, beside those of a steady player with their schedule."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.jobs import Job
from tiltclock._games.pairing import rating_after
from tiltclock._games.pools import settled_rows
from tiltclock._games.recent import as_now
from tiltclock._games.selection import Selection, select_rows
from tiltclock._games.timeline import Timeline, session_ids
from tiltclock._sections.slump.simulation import form_spread, losing_streaks, steady_runs

LUCK_RUNS = 199
FORM_RUNS = 999  # doing worse than all of them clears the bar of even the largest family of claims
_RARE = 0.025

Rarity = Literal["normal", "rare", "beyond_chance"]


@dataclass(frozen=True, slots=True)
class Drawdown:
    """One of the player's lows, with the range that holds 95% of the steady player's."""

    key: str
    value: int
    usual_low: int
    usual_high: int
    kind: Rarity


class Measured(NamedTuple):
    low: Drawdown
    game: int  # after which it was reached
    as_bad: int  # of FORM_RUNS replays


def measure(games: Timeline) -> Job[list[Measured]]:
    """The current drop, the worst drop and the longest losing streak of one pool's games."""
    rating, opens = rating_after(games), np.diff(session_ids(games), prepend=-1) != 0
    drop, streak = np.maximum.accumulate(rating) - rating, losing_streaks((games.score == 0)[:, None], opens)[:, 0]
    last, bottom, end = len(games) - 1, int(drop.argmax()), int(streak.argmax())
    values = np.array([drop[last], drop[bottom], streak[end]]).round()
    usual, as_bad = yield from _replays(games, opens, values)
    places = {"current_drop": last, "worst_drop": bottom, "longest_streak": end}
    found = []
    for (key, game), value, (low, high), n in zip(places.items(), values, usual, as_bad, strict=True):
        kind: Rarity = "normal" if value <= high else "rare" if n else "beyond_chance"
        found.append(Measured(Drawdown(key, int(value), int(low), int(high), kind), game, int(n)))
    return found


def current_pool(selection: Selection, rows_of: Callable[[Selection, int], Ints] = settled_rows) -> Selection | None:
    """The games of the pool that the player now plays: by default its settled ones, if there are enough to judge."""
    scored = selection.games
    pools = scored.pool[as_now(scored) & scored.rated]
    if not len(pools):
        return None
    rows = rows_of(selection, int(np.bincount(pools).argmax()))
    return select_rows(selection.everything, rows, selection.zone) if len(rows) else None


def peak_before(rating: Floats, game: int) -> int:
    """The latest game, up to this one, after which the rating was at its highest."""
    return game - int(rating[game::-1].argmax())


def _replays(games: Timeline, opens: Bools, values: Floats) -> Job[tuple[Floats, Ints]]:
    """The range that luck alone gives for each low, and how many replays with good and bad days do as badly.

    Those are made only when a low lies outside its range.
    """
    rng, tail = np.random.default_rng(0), int(_RARE * LUCK_RUNS)
    usual = np.sort((yield from steady_runs(games, opens, LUCK_RUNS, rng)).round())[:, [tail, -1 - tail]]
    if np.all(values <= usual[:, 1]):
        return usual, np.full(len(values), FORM_RUNS)
    runs = yield from steady_runs(games, opens, FORM_RUNS, rng, form_spread(games, opens))
    return usual, np.sum(runs.round() >= values[:, None], axis=1)
