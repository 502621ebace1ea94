"""Who and what the report is about: the counts beside the verdict."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.localtime import to_local_s
from tiltclock._games.clocks import describe_unstated
from tiltclock._games.history import History
from tiltclock._games.pools import PoolRating, pool_ratings
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import only_daily
from tiltclock._games.views import VIEWS
from tiltclock._records.record import Timing
from tiltclock._records.skipped import describe_skipped
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.numbers import MISSING, count, listing, percent, signed
from tiltclock._text.shapes import Figure
from tiltclock._text.times import month_of, months_between


@dataclass(frozen=True, slots=True)
class Overview:
    player: str
    games: int
    sessions: int
    baseline: float | None
    rating_change: int | None
    skipped: dict[str, int]
    timezone: str
    byline: str
    figures: list[Figure]
    notes: list[str]  # what was left out or estimated


def overview(history: History, selection: Selection) -> Overview:
    games = selection.games
    player = " + ".join(history.names)
    sessions = count_sessions(games.session[games.session >= 0])
    baseline = float(games.score.sum()) / len(games) if len(games) else None
    changes = games.rating_change[~np.isnan(games.rating_change)]
    rating_change = round(float(changes.sum())) if len(changes) else None
    timed = int(np.sum(games.session >= 0))
    since = months_between(selection.local_s[0], selection.local_s[-1]) if len(games) else ""
    last_played = [f"last played {month_of(selection.local_s[-1])}"] if len(games) else []
    length = f"of about {count(round(timed / sessions), 'game')}" if sessions else ""
    figures = [
        Figure("Games", f"{len(games):,}", since),
        *([] if only_daily(selection.everything) else [Figure("Sessions", f"{sessions:,}", length)]),
        Figure("Baseline score", MISSING if baseline is None else percent(baseline), ""),
        *ratings(selection),
    ]
    return Overview(
        player=player,
        games=len(games),
        sessions=sessions,
        baseline=baseline,
        rating_change=rating_change,
        skipped=dict(selection.skipped),
        timezone=selection.zone.key,
        byline=" · ".join([player, count(len(games), "game"), *last_played]),
        figures=figures,
        notes=[
            note
            for note in (
                *history.missing,
                describe_skipped(selection.skipped),
                *_timing_notes(selection),
                describe_unstated(games),
                *history.problems,
                *history.notes,
            )
            if note
        ],
    )


def _rating(pool: PoolRating, selection: Selection) -> Figure:
    since = month_of(to_local_s(np.array([pool.since_s]), selection.zone)[0])
    change = f"{signed(pool.change)} since {since}" if pool.change else ""
    return Figure(f"{pool.name[0].upper()}{pool.name[1:]}", str(pool.rating), change)


def ratings(selection: Selection) -> list[Figure]:
    """The current rating in each pool, and its change."""
    return [_rating(pool, selection) for pool in pool_ratings(selection)]


def _timing_notes(selection: Selection) -> list[str]:
    if only_daily(selection.everything):
        return []
    by_date = listing([view.name for view in VIEWS if not view.needs_time_of_day], "or")
    caveats = {
        Timing.START_ESTIMATED: "The start is estimated for {}: the source gives only the end.",
        Timing.END_ESTIMATED: "The end is estimated for {}: the source gives only the start.",
        Timing.DATE_ONLY: f"Only the {by_date} view includes {{}} with no time of day.",
    }
    counts = np.bincount(selection.games.timing, minlength=len(Timing)).tolist()
    return [text.format(count(counts[timing], "game")) for timing, text in caveats.items() if counts[timing]]
