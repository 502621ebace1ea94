"""Who and what the report is about: the counts beside the verdict."""

from dataclasses import dataclass

import numpy as np

from tiltclock._games.clocks import describe_unstated
from tiltclock._games.history import History
from tiltclock._games.selection import Selection
from tiltclock._games.views import VIEWS
from tiltclock._records.record import Timing
from tiltclock._records.skipped import describe_skipped
from tiltclock._stats.intervals import wilson
from tiltclock._stats.sessions import count_sessions
from tiltclock._text.numbers import MISSING, count, listing, percent, percent_range, signed
from tiltclock._text.shapes import Figure
from tiltclock._text.times import month_of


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
    baseline = wilson(float(games.score.sum()), len(games)) if len(games) else None
    changes = games.rating_change[~np.isnan(games.rating_change)]
    rating_change = round(float(changes.sum())) if len(changes) else None
    since = f"since {month_of(selection.local_s[0])}" if len(games) else ""
    last_played = [f"last played {month_of(selection.local_s[-1])}"] if len(games) else []
    figures = [
        Figure("Games", f"{len(games):,}", since),
        Figure(
            "Sessions", f"{sessions:,}", f"{np.sum(games.session >= 0) / sessions:.1f} games each" if sessions else ""
        ),
        Figure(
            "Baseline score",
            percent(baseline.value, 1) if baseline else MISSING,
            f"likely {percent_range(baseline.low, baseline.high)}" if baseline else "",
        ),
        Figure(
            "Rating change",
            MISSING if rating_change is None else signed(rating_change),
            f"over {count(len(changes), 'game')}",
        ),
    ]
    return Overview(
        player=player,
        games=len(games),
        sessions=sessions,
        baseline=baseline.value if baseline else None,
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


def _timing_notes(selection: Selection) -> list[str]:
    by_date = listing([view.name for view in VIEWS if not view.needs_time_of_day], "or")
    caveats = {
        Timing.START_ESTIMATED: "The start is estimated for {}: the source gives only the end.",
        Timing.END_ESTIMATED: "The end is estimated for {}: the source gives only the start.",
        Timing.DATE_ONLY: f"No time of day is recorded for {{}}, so only the {by_date} view includes them.",
    }
    counts = np.bincount(selection.games.timing, minlength=len(Timing)).tolist()
    return [text.format(count(counts[timing], "game")) for timing, text in caveats.items() if counts[timing]]
