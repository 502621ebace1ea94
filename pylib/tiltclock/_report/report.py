"""The library's way in: `analyse`, and the report that it returns."""

import warnings
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from numbers import Integral
from os import PathLike, fspath
from typing import Any

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._base.validation import quoted, several
from tiltclock._games.filters import Filters, own_accounts
from tiltclock._games.history import History
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._records.record import STANDARD
from tiltclock._report.analysis import Analysis
from tiltclock._report.fields import FIELDS, chosen_fields, write_fields
from tiltclock._sections.verdict.methods import DEFAULT_METHOD


class Report:
    """What `analyse` returns."""

    def __init__(self, analysis: Analysis, engine: Sequence[str] = (), scan: int = SCANNED_GAMES) -> None:
        self._analysis, self._engine, self._scan = analysis, engine, scan

    def to_dict(self, fields: str | Iterable[str] | None = None) -> dict[str, Any]:
        """The report as JSON values: these top-level fields, or all. docs/library.md lists them.

        Only the work for those fields is done, and never twice. Raises ValueError for an unknown one. An engine
        that fails gives a warning that names it and the cause, and the rest of the report stands.
        """
        names = chosen_fields(fields)
        if self._engine and any(FIELDS[name].needs_engine for name in names):
            self._run_engine()
        return finish(write_fields(self._analysis, names))

    def _run_engine(self) -> None:
        from tiltclock._report.local_scan import scan_with  # loads python-chess

        engine, self._engine = self._engine, ()
        try:
            scan_with(engine, self._analysis, self._scan)
        except InputError as problem:
            warnings.warn(str(problem), stacklevel=3)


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
    engine: str | PathLike[str] | Sequence[str] | None = None,
    scan: int = SCANNED_GAMES,
) -> Report:
    """Report on a history, with hours and dates in `timezone`.

    The filters choose which games are scored, and None lets all through: `time_class` ("blitz", or several), `since`
    and `until` (dates, both included), `colour` ("white" or "black"), `rated`, `variant` ("standard", "chess960" and
    so on) and `account` ("chesscom:name", "lichess:name"). Raises ValueError for a value that makes no sense.

    `engine` is the path of a UCI engine, or a command as a list. It looks at the newest `scan` games, and at the moves
    that the player repeats, when `to_dict` first needs them.
    """
    if not isinstance(history, History):
        raise InputError(f"The history must be what read_history returns, not {quoted(history)}.")
    filters = Filters(time_class, since, until, colour, rated, variant, own_accounts(history.timeline, account))
    if isinstance(scan, bool) or not isinstance(scan, Integral) or scan < 0:
        raise InputError(f"scan must be a number of games, such as {SCANNED_GAMES}, not {quoted(scan)}.")
    return Report(Analysis(history, filters, timezone, method), engine_command(engine), int(scan))


def engine_command(engine: object) -> list[str]:
    words = [] if engine is None else several(engine)
    command = [fspath(word) for word in words if isinstance(word, str | PathLike) and word]
    if engine is not None and not 0 < len(command) == len(words):
        raise InputError(f"engine must be the path of a UCI engine, or a command as a list, not {quoted(engine)}.")
    return command
