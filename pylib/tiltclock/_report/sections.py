"""The registry of sections. `to_dict`, the worker and the exports all get theirs here, and each is worked out once.

Only the overview and the verdict are imported up front. The rest take time to load, and some fetch python-chess.
`scan.py` has the workings of those that rest on an engine.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tiltclock._base.jobs import Job
from tiltclock._games.timeline import only_daily
from tiltclock._report.analysis import Analysis, section
from tiltclock._sections import overview as overview_section
from tiltclock._sections.verdict.daily import daily_verdict
from tiltclock._sections.verdict.section import VerdictReport, verdict_section

if TYPE_CHECKING:
    from tiltclock._games.recent import Control
    from tiltclock._sections.clock.section import Clock
    from tiltclock._sections.conversion.section import Conversion
    from tiltclock._sections.habits.section import Habits
    from tiltclock._sections.mistakes.defeat_words import Defeats
    from tiltclock._sections.mistakes.repeats import RepeatedMistake
    from tiltclock._sections.openings.section import Openings
    from tiltclock._sections.sessions.activity import Activity
    from tiltclock._sections.slump.section import Slump
    from tiltclock._text.claims import Claim
    from tiltclock._text.shapes import Highlight


@section
def overview(analysis: Analysis) -> Job[overview_section.Overview]:
    yield 0
    return overview_section.overview(analysis.history, analysis.selection)


@section
def verdict(analysis: Analysis) -> Job[VerdictReport]:
    yield 0
    judge = daily_verdict if only_daily(analysis.selection.everything) else verdict_section
    return judge(analysis.selection, analysis.method)


@section
def checks(analysis: Analysis) -> Job[dict[str, list[Claim]]]:
    from tiltclock._sections.verdict.checks import checks_section

    return checks_section(analysis.selection, analysis.method)


@section
def habits(analysis: Analysis) -> Job[Habits]:
    from tiltclock._sections.habits.section import habits

    yield 0
    return habits(analysis.selection)


@section
def clock(analysis: Analysis, control: Control) -> Job[Clock]:
    from tiltclock._sections.clock.section import clock

    return clock(analysis.selection, control)


def clocks(analysis: Analysis) -> Job[list[Clock]]:
    from tiltclock._games.recent import controls

    found = []
    for control in controls(analysis.selection.games):
        found.append((yield from clock(analysis, control)))
    return found


@section
def slump(analysis: Analysis) -> Job[Slump | None]:
    from tiltclock._sections.slump.section import slump

    return slump(analysis.selection)


@section
def activity(analysis: Analysis) -> Job[Activity | None]:
    from tiltclock._sections.sessions.activity import activity

    yield 0
    return activity(analysis.selection)


@section
def openings(analysis: Analysis) -> Job[Openings]:
    from tiltclock._sections.openings.section import openings

    return openings(analysis.selection.games)


@section
def conversion(analysis: Analysis) -> Job[Conversion]:
    from tiltclock._sections.conversion.section import conversion

    return conversion(analysis.selection.games)


@section
def early_candidates(analysis: Analysis) -> Job[list[Highlight]]:
    """The candidates for a highlight that need no game replayed."""
    from tiltclock._advice.highlights import candidates_from_results

    found, lows = (yield from verdict(analysis)), (yield from slump(analysis))
    return (yield from candidates_from_results(analysis.selection, found, lows))


@section
def ranked(analysis: Analysis) -> Job[list[Highlight]]:
    """The highlights that need no engine."""
    from tiltclock._advice.highlights import rank
    from tiltclock._sections.conversion.section import conversion_highlights
    from tiltclock._sections.openings.section import opening_highlights

    return rank(
        [
            *(yield from early_candidates(analysis)),
            *opening_highlights((yield from openings(analysis))),
            *conversion_highlights((yield from conversion(analysis))),
        ]
    )


def highlights(analysis: Analysis) -> Job[list[Highlight]]:
    from tiltclock._advice.highlights import PLACES
    from tiltclock._report import scan

    leading = (yield from scan.highlights(analysis)) if scan.has_begun(analysis) else []
    return [*leading, *(yield from ranked(analysis))][:PLACES]


def repeats(analysis: Analysis) -> Job[list[RepeatedMistake]]:
    from tiltclock._report import scan

    return (yield from scan.repeats(analysis)) if scan.has_begun(analysis) else []


def defeats(analysis: Analysis) -> Job[Defeats | None]:
    from tiltclock._report import scan

    return (yield from scan.defeats(analysis)) if scan.has_begun(analysis) else None
