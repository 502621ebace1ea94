"""One period beside the one before, the trends, and what the share image shows."""

from contextlib import suppress
from datetime import date

from tiltclock._advice import progress as measures
from tiltclock._advice.share_image import ShareImage, share_image_of
from tiltclock._base.arrays import Floats
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import day_of
from tiltclock._base.validation import quoted
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis, section
from tiltclock._sections.progress.changes import MEASURES, Measure, changes
from tiltclock._sections.progress.periods import Periods, periods
from tiltclock._sections.progress.wording import ProgressReport, progress_section
from tiltclock._sections.trends.wording import Trends, trends_section
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def compare(workspace: Workspace, since: str | None, today: str) -> Job[ProgressReport]:
    """The measures from the board wait until both periods are scanned: see `ask_scan`."""
    analysis, cache = workspace.analysis, scan.evaluations(workspace.analysis)
    compared, trouble = yield from _without_engine(analysis, since)
    by_game: dict[Measure, Floats] = {"trouble": trouble}
    left = len(measures.unscanned(compared.selection, cache))
    if not left:
        by_game |= yield from measures.on_the_board(compared.selection, cache)
        if (yield from scan.agenda(analysis)).repeats_are_known():
            repeats = yield from scan.repeats(analysis)
            by_game["repeats"] = measures.repeats_avoided(compared.selection, repeats, cache)
    found = changes(compared, {measure: by_game[measure] for measure in MEASURES if measure in by_game})
    return progress_section(compared, found, left, day_of(_date(today)))


@operation
def trends(workspace: Workspace) -> Trends:
    analysis = workspace.analysis
    return trends_section(*measures.for_trends(analysis.selection, scan.evaluations(analysis)))


@operation
def ask_scan(workspace: Workspace, since: str | None) -> Job[None]:
    """Add both periods' games to the scan, in place of any that were asked for before."""
    compared, _ = yield from _without_engine(workspace.analysis, since)
    scan.reach(workspace.analysis).also = frozenset(record.id for record in compared.selection.games.record)


@operation
def share_image(workspace: Workspace) -> Job[ShareImage]:
    analysis = workspace.analysis
    return share_image_of(analysis.selection, (yield from scan.repeats(analysis)) if scan.has_begun(analysis) else [])


@section
def _without_engine(analysis: Analysis, since: str | None) -> Job[tuple[Periods, Floats]]:
    compared = periods(analysis.selection, None if since is None else _date(since))
    return compared, (yield from measures.time_trouble(compared.selection))


def _date(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise InputError(f"{quoted(text)} is not a date: write it as 2025-03-31.")
