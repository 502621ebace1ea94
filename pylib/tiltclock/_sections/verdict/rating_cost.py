"""What a drop costs: the games that it covers, the rating that moved in them, and the part that lasts."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._games.pairing import ELO_PER_LOG_ODDS
from tiltclock._games.timeline import Timeline, session_ids
from tiltclock._sections.verdict.outcome import Outcome
from tiltclock._stats.intervals import Estimate
from tiltclock._stats.sessions import mean
from tiltclock._text.numbers import count, signed


@dataclass(frozen=True, slots=True)
class RatingCost:
    games: int
    hours: float
    rating_change: Estimate | None  # summed over those games
    lasting_cost: Estimate  # in rating points
    text: str


def rating_cost(games: Timeline, covered: Bools, outcome: Outcome) -> RatingCost:
    n = int(np.count_nonzero(covered))
    hours = float(np.maximum(games.end_s - games.start_s, 0)[covered].sum()) / 3600
    change, lasting = _rating_change(games, covered), _lasting_cost(games, outcome)
    comparison = outcome.comparison
    who = f"Not playing {comparison.inside}" if comparison.stop_after is None else "This rule"
    skipped = f"{who} would have skipped {count(n, 'game')}" + (
        f" ({count(round(hours), 'hour')})" if hours >= 1 else ""
    )
    cost = f"about {count(max(1, round(lasting.value)), 'rating point')}"
    if change is None:
        return RatingCost(n, hours, None, lasting, f"{skipped}. The lasting cost of playing them is {cost}.")
    moved = f"{signed(change.value)} in them"
    text = f"{skipped}. Your rating moved {moved}. Ratings recover by themselves, so the lasting cost is {cost}."
    return RatingCost(n, hours, change, lasting, text)


def _rating_change(games: Timeline, covered: Bools) -> Estimate | None:
    """The sum, with the range that luck could have given it."""
    known = covered & ~np.isnan(games.rating_change)
    changes = games.rating_change[known]
    if not len(changes):
        return None
    each = mean(changes, session_ids(games)[known])
    return Estimate(float(changes.sum()), each.low * each.games, each.high * each.games, each.games)


def _lasting_cost(games: Timeline, outcome: Outcome) -> Estimate:
    """A rating settles at the player's average strength, so it sits lower by the share of games × the drop in Elo."""
    # A plain hour or weekday is held against all games, its own included, which understates its drop from the others.
    size = outcome.widened
    inside, others = outcome.inside.games, size.games - outcome.inside.games
    share = inside / (size.games if others else max(1, outcome.reference.games - inside))
    rate = min(0.9, max(0.1, float(games.score.mean())))
    elo = share * ELO_PER_LOG_ODDS / (rate * (1 - rate))
    return Estimate(-size.value * elo, max(0.0, -size.high * elo), -size.low * elo, inside)
