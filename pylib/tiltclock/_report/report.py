"""The library's way in: `analyse`, and the report that it returns."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

from tiltclock._base.errors import InputError
from tiltclock._base.given import quoted
from tiltclock._base.jobs import finish
from tiltclock._games.filters import Filters, own_accounts
from tiltclock._games.history import History
from tiltclock._records.record import STANDARD
from tiltclock._report.analysis import Analysis
from tiltclock._report.fields import write_fields
from tiltclock._sections.verdict.methods import DEFAULT_METHOD


class Report:
    """What `analyse` returns."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    def to_dict(self, fields: str | Iterable[str] | None = None) -> dict[str, Any]:
        """The report as JSON values: these top-level fields, or all. docs/library.md lists them.

        Only the work for those fields is done, and never twice. Raises ValueError for an unknown one.
        """
        return finish(write_fields(self._analysis, fields))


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
    if not isinstance(history, History):
        raise InputError(f"The history must be what read_history returns, not {quoted(history)}.")
    filters = Filters(time_class, since, until, colour, rated, variant, own_accounts(history.timeline, account))
    return Report(Analysis(history, filters, timezone, method))
