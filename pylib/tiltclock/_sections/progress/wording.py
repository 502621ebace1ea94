"""Progress, as the page tells it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.localtime import day_number
from tiltclock._games.clocks import TROUBLE_SHARE
from tiltclock._games.pairing import rating_after
from tiltclock._games.pools import pool_name
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import only_daily
from tiltclock._sections.progress.changes import MEASURES, Change, Measure
from tiltclock._sections.progress.periods import Periods
from tiltclock._stats.evidence import MIN_GAMES, MIN_SESSIONS
from tiltclock._stats.sessions import count_sessions, is_enough
from tiltclock._text.numbers import count, percent, span
from tiltclock._text.shapes import Bar
from tiltclock._text.times import date_of, dates_between

_STALE_DAYS = 7


class _Words(NamedTuple):
    label: str
    better: str
    worse: str
    range: str


_WORDS: dict[Measure, _Words] = {
    "rating": _Words(
        "Rating", "Your results are really better.", "Your results are really worse.", "Score: {} games in 100."
    ),
    "blunders": _Words("Blunders a game", "You blunder less.", "You blunder more.", "Blunders: {} in 100 games."),
    "hanging": _Words(
        "Hanging pieces a game",
        "You hang fewer pieces.",
        "You hang more pieces.",
        "Hanging pieces: {} in 100 games.",
    ),
    "trouble": _Words(
        "Games in time trouble",
        "You are short of time less often.",
        "You are short of time more often.",
        "Time trouble: {} games in 100.",
    ),
    "thrown": _Words(
        "Wins thrown away",
        "You throw away fewer wins.",
        "You throw away more wins.",
        "Wins thrown away: {} games in 100.",
    ),
    "repeats": _Words(
        "Repeats put right",
        "You repeat old mistakes less.",
        "You repeat old mistakes more.",
        "Repeats put right: {} times in 100.",
    ),
}
_METHOD = (
    "A change is called one only if its range leaves out zero. Ranges hold together 95% of the time across the "
    f"{len(MEASURES)} measures, count a {{unit}}’s games as alike, and need {MIN_GAMES} games from {MIN_SESSIONS} "
    "{unit}s in each period. A small real change will not show in a month. A change does not say what caused it."
)
_DEFINITIONS: dict[Measure, str] = {
    "rating": "A rating wanders by itself, so it is judged by your results against the opponents that you met.",
    "trouble": f"Time trouble is under {percent(TROUBLE_SHARE)} of your clock, in your usual time control.",
    "thrown": "A win is thrown away when you draw or lose from a winning position.",
    "repeats": "A repeat is put right in a game where its position comes up and you avoid it.",
}


@dataclass(frozen=True, slots=True)
class ProgressRow:
    measure: Measure
    label: str
    bars: list[Bar]  # before and now, where each has games
    verdict: int  # 1 for better, −1 for worse


@dataclass(frozen=True, slots=True)
class ProgressReport:
    headline: str
    basis: str
    notes: list[str]
    rows: list[ProgressRow]
    ratings: list[Bar]  # after each game of both periods
    unscanned: int  # games that the rows from the board wait for
    ranges: list[str]
    method: list[str]


def progress_section(periods: Periods, found: Sequence[Change], unscanned: int, today: int) -> ProgressReport:
    """A measure that no game has is left out. `today` is a day's number."""
    shown = [change for change in found if len(change.before) or len(change.after)]
    defined = [_DEFINITIONS[change.measure] for change in shown if change.measure in _DEFINITIONS]
    return ProgressReport(
        headline=_headline(periods, shown, unscanned),
        basis=_basis(periods),
        notes=_notes(periods, today),
        rows=[_row(change) for change in shown],
        ratings=_ratings(periods.selection),
        unscanned=unscanned,
        ranges=[_WORDS[c.measure].range.format(span(100 * gap.low, 100 * gap.high)) for c in shown if (gap := c.gap)],
        method=[_METHOD.format(unit=_unit(periods)), " ".join(defined)],
    )


def _headline(periods: Periods, found: Sequence[Change], unscanned: int) -> str:
    if periods.later.all():
        return "There are no earlier games to compare with."
    clear = sorted((change for change in found if change.verdict), key=lambda change: -change.verdict)
    if clear:
        return " ".join(_WORDS[c.measure].better if c.verdict > 0 else _WORDS[c.measure].worse for c in clear)
    if unscanned and is_enough(periods.sitting[periods.later]):
        return "The answer waits for the scan."
    return "No change beyond chance yet." if any(change.gap for change in found) else "Too little play to tell yet."


def _basis(periods: Periods) -> str:
    games, local_s, later = periods.selection.games, periods.selection.local_s, periods.later
    now = f"Now: {count(int(later.sum()), f'{pool_name(games, 0)} game')}, {_dates(local_s[later])}."
    return now if later.all() else f"{now} Before: {count(int(np.sum(~later)), 'game')}, {_dates(local_s[~later])}."


def _dates(local_s: Floats) -> str:
    dates = dates_between(local_s.min(), local_s.max())
    return f"on {dates}" if dates == date_of(local_s.max()) else dates


def _notes(periods: Periods, today: int) -> list[str]:
    selection, notes = periods.selection, []
    if (idle := today - int(day_number(selection.local_s).max())) > _STALE_DAYS:
        notes.append(f"The newest of these games is {idle:,} days old, so this says nothing of your play since.")
    if not is_enough(sitting := periods.sitting[periods.later]):
        notes.append(
            f"It takes {MIN_GAMES} games from {MIN_SESSIONS} {_unit(periods)}s to judge, "
            f"and you have {len(sitting):,} from {count_sessions(sitting):,}."
        )
    if periods.is_cut:
        notes.append(f"A period is judged on its newest {SCANNED_GAMES} games.")
    if selection.skipped.get("date"):
        notes.append("Only games within the filter’s dates are compared.")
    return notes


def _unit(periods: Periods) -> str:
    """What games are grouped by."""
    return "day" if only_daily(periods.selection.everything) else "session"


def _row(change: Change) -> ProgressRow:
    bars = [
        Bar(label, float(values[-1] if change.measure == "rating" else values.mean()), _figure(change.measure, values))
        for label, values in (("Before", change.before), ("Now", change.after))
        if len(values)
    ]
    return ProgressRow(change.measure, _WORDS[change.measure].label, bars, change.verdict)


def _ratings(selection: Selection) -> list[Bar]:
    ratings = rating_after(selection.games)
    rows = np.flatnonzero(selection.games.rated & ~np.isnan(ratings))
    return [Bar(date_of(selection.local_s[row]), float(ratings[row]), f"{ratings[row]:.0f}") for row in rows]


def _figure(measure: Measure, values: Floats) -> str:
    if measure == "rating":
        return f"{values[-1]:.0f}"
    if measure in ("blunders", "hanging"):
        return f"{values.mean():.{1 if measure == 'blunders' else 2}f}"
    return f"{values.sum():,.0f} of {len(values):,}"
