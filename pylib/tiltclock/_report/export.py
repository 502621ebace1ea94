"""Games and tables as CSV, for spreadsheets."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from datetime import UTC, datetime
from inspect import isfunction, signature
from math import isnan
from types import GeneratorType
from typing import Any

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._records.record import SITES, Record, Timing
from tiltclock._report import sections
from tiltclock._report.analysis import Analysis
from tiltclock._report.caveats import about_method, incomplete
from tiltclock._text.shapes import Table

GAME_COLUMNS = (
    *("url", "site", "player", "colour", "opponent", "score", "ending", "start", "end", "timing"),
    *("time_class", "base_s", "increment_s", "variant", "rated", "rating", "opponent_rating", "rating_change"),
    *("session", "game_in_session", "losses_before", "opening", "scored", "notes"),
)

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n]")
_NUMBER = re.compile(r"[+-]\d[\d,]*(?:\.\d+)?%?")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(cell, str):
        return cell
    text = cell.encode(errors="replace").decode()
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def game_rows(analysis: Analysis, first: int, last: int) -> Iterator[list[object]]:
    """These rows of all the player's games, under GAME_COLUMNS.

    `scored` marks those that the filters let through, and the first row's `notes` says what the history lacks.
    """
    selection = analysis.selection
    games, rows = selection.everything, selection.rows
    scored = set(rows[(first <= rows) & (rows < last)].tolist())
    for row in range(first, min(last, len(games))):
        record: Record = games.record[row]
        own, other = (record.white, record.black) if games.white[row] else (record.black, record.white)
        change = float(games.rating_change[row])
        place = [games.session[row] + 1, games.games_before[row] + 1, games.losses_before[row]]
        yield [
            *(record.url, SITES[record.site], own.name, "white" if games.white[row] else "black", other.name),
            *(f"{games.score[row]:g}", record.ending.name.lower(), *_times(record, selection)),
            *(record.timing.name.lower(), record.time_class, record.base_s, record.increment_s, record.variant),
            *(int(record.rated), own.rating, other.rating, None if isnan(change) else int(change)),
            *(place if games.session[row] >= 0 else [None] * len(place)),
            *(record.opening, int(row in scored), None if row else " ".join(incomplete(analysis.history))),
        ]


def _times(record: Record, selection: Selection) -> list[str]:
    if record.timing is Timing.DATE_ONLY:
        return [f"{datetime.fromtimestamp(record.start_s, UTC):%Y-%m-%d}"] * 2
    moments = (datetime.fromtimestamp(moment_s, selection.zone) for moment_s in (record.start_s, record.end_s))
    return [moment.isoformat(" ", "seconds") for moment in moments]


def table_rows(analysis: Analysis) -> Job[list[Sequence[str]]]:
    """The notes, then every table of every section: its caption, its columns, its rows, then an empty row."""
    overview, verdict = (yield from sections.overview(analysis)), (yield from sections.verdict(analysis))
    notes = [overview.byline, *overview.notes, *about_method(verdict)]
    tables = [Table("About these tables", ["Note"], [[note] for note in notes])]
    registered = _whole_sections()
    for done, work in enumerate(registered):
        yield done / len(registered)
        found = work(analysis)
        for table in _tables_in((yield from found) if isinstance(found, GeneratorType) else found):
            if table.rows and table not in tables:
                tables.append(table)
    return [row for table in tables for row in ([table.caption], table.columns, *table.rows, [])]


def _whole_sections() -> list[Callable[[Analysis], Any]]:
    """The registry's public functions that need nothing but an analysis."""
    return [
        work
        for name, work in vars(sections).items()
        if isfunction(work) and work.__module__ == sections.__name__ and not name.startswith("_")
        if sum(parameter.default is parameter.empty for parameter in signature(work).parameters.values()) == 1
    ]


def _tables_in(value: object) -> Iterator[Table]:
    if isinstance(value, Table):
        yield value
    elif is_dataclass(value):
        yield from _tables_in([getattr(value, name) for name in value.__dataclass_fields__])
    elif isinstance(value, Mapping | list | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _tables_in(part)
