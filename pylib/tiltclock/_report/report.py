"""The report: every number and sentence about a history under one set of filters."""

from collections.abc import Collection
from datetime import date
from typing import Any

from tiltclock._base.jobs import Job, finish
from tiltclock._base.plain import plain
from tiltclock._games.history import History
from tiltclock._games.selection import Filters, select
from tiltclock._records.record import STANDARD
from tiltclock._sections.overview import overview
from tiltclock._sections.verdict.section import DEFAULT_METHOD, verdict_section


class Report:
    """What `analyse` returns. Only `to_dict` is public."""

    def __init__(self, history: History, filters: Filters, timezone: str, method: str) -> None:
        self.selection = select(history, filters, timezone)
        self.overview = overview(history, self.selection)
        self.verdict = verdict_section(self.selection, method)

    def first_screen(self) -> dict[str, Any]:
        """The overview, the verdict and the views: the part that nothing else may delay."""
        return {**plain(self.overview), **plain(self.verdict)}

    def whole(self) -> Job[dict[str, Any]]:
        # Imported here, because these take time to load and a verdict needs none of them.
        from tiltclock._report.story import story_sections
        from tiltclock._report.study import study_sections
        from tiltclock._sections.verdict.checks import checks_section

        checks = yield from checks_section(self.selection, self.verdict.method)
        story = yield from story_sections(self.selection, self.verdict)
        study = yield from study_sections(self.selection)
        return {**self.first_screen(), **plain({"checks": checks, **story, **study})}

    def to_dict(self) -> dict[str, Any]:
        """The whole report as JSON values. docs/library.md lists the fields."""
        return finish(self.whole())


def analyse(
    history: History,
    timezone: str = "UTC",
    method: str = DEFAULT_METHOD,
    *,
    time_class: str | Collection[str] | None = None,
    since: date | str | None = None,
    until: date | str | None = None,
    colour: str | None = None,
    rated: bool | None = True,
    variant: str | Collection[str] | None = STANDARD,
    account: str | Collection[str] | None = None,
) -> Report:
    """Report on a history, with hours and dates in `timezone`.

    The filters choose which games are scored, and None lets all through: `time_class` ("blitz", or several), `since`
    and `until` (dates, both included), `colour` ("white" or "black"), `rated`, `variant` ("standard", "chess960" and
    so on) and `account` ("chesscom:name", "lichess:name"). Raises ValueError for a value that makes no sense.
    """
    return Report(history, Filters(time_class, since, until, colour, rated, variant, account), timezone, method)
