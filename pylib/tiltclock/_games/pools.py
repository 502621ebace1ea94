"""Rating pools: one account's games under one set of rules and in one time class."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._games.pairing import SETTLED_STEP, rating_after
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline, only_daily
from tiltclock._records.record import SITES, STANDARD, TIME_CLASSES
from tiltclock._stats.evidence import MIN_GAMES

SETTLING_GAMES = 20  # a new rating is still finding its level
MOST_GAMES = 3000


@dataclass(frozen=True, slots=True)
class PoolRating:
    name: str
    rating: int
    change: int | None  # since the rating settled
    since_s: float


def pool_name(games: Timeline, row: int) -> str:
    """Blitz, or Lichess chess960 blitz where that needs saying; in lower case but for the site."""
    site, _, name = games.accounts[games.account[row]].partition(":")
    alike = [account for account in games.accounts if account.startswith(f"{site}:")]
    whose = name if len(alike) > 1 else SITES[site] if len(games.accounts) > 1 else ""
    variant = games.variants[games.variant[row]].replace(STANDARD, "")
    return " ".join(filter(None, [whose, variant, TIME_CLASSES[games.time_class[row]]]))


def _rated_rows(selection: Selection, pool: int, skip: int = 0) -> Ints:
    """A pool's latest rows among all games, without its first `skip`.

    A rating moves with every game of its pool, so of the filters only the dates apply.
    """
    games = selection.everything
    own = games.rated & ~np.isnan(games.rating) & (games.pool == pool)
    rows = np.flatnonzero(own)
    if only_daily(games):  # many are under way at once, and the rating moves as each ends
        rows = rows[np.argsort(games.end_s[rows], kind="stable")]
    rows = rows[skip:]
    shown: Ints = rows[(own & selection.in_dates)[rows]]
    return shown[-MOST_GAMES:]


def settled_rows(selection: Selection, pool: int) -> Ints:
    """Those after the rating has settled, or none if they are too few to judge."""
    rows = _rated_rows(selection, pool, SETTLING_GAMES)
    return rows if np.count_nonzero(np.nan_to_num(selection.everything.rating_change[rows])) >= MIN_GAMES else rows[:0]


def shown_rows(selection: Selection, pool: int) -> Ints:
    """What a rating's chart and its stated change both cover: the settled rows, or else all since its last jump."""
    if len(settled := settled_rows(selection, pool)):
        return settled
    games, rows = selection.everything, _rated_rows(selection, pool)
    early = rows[:SETTLING_GAMES]
    jumps = np.flatnonzero(games.provisional[early] | (np.abs(games.rating_change[early]) > SETTLED_STEP))
    return rows[jumps.max(initial=0) :]


def changes_by_pool(games: Timeline) -> dict[str, int]:
    """How far these games moved each rating, by its name. Ratings of different pools are never added up."""
    known = np.flatnonzero(~np.isnan(games.rating_change))
    pools = (known[games.pool[known] == pool] for pool in dict.fromkeys(games.pool[known].tolist()))
    return {pool_name(games, rows[0]): round(games.rating_change[rows].sum()) for rows in pools}


def pool_ratings(selection: Selection) -> list[PoolRating]:
    """Of each pool with a scored game, the most recently played first."""
    scored, games = selection.games, selection.everything
    pools = np.flatnonzero(np.bincount(scored.pool[scored.rated & ~np.isnan(scored.rating)])).tolist()
    rating, found = rating_after(games), []
    for rows in sorted((shown_rows(selection, pool) for pool in pools), key=lambda rows: -int(rows[-1])):
        first, last = rows[0], rows[-1]
        change = round(rating[last] - rating[first]) if first < last else None
        found.append(PoolRating(pool_name(games, last), round(rating[last]), change, float(games.start_s[first])))
    return found
