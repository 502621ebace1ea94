"""Games and tables as CSV, for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from math import isnan
from typing import Any

from tiltclock._games.selection import Selection
from tiltclock._records.record import SITES, Record, Timing

GAME_COLUMNS = (
    *("url", "site", "player", "colour", "opponent", "score", "ending", "start", "end", "timing"),
    *("time_class", "base_s", "increment_s", "variant", "rated", "rating", "opponent_rating", "rating_change"),
    *("session", "game_in_session", "losses_before", "opening", "scored"),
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


def game_rows(selection: Selection, first: int, last: int) -> Iterator[list[object]]:
    """These rows of all the player's games, under GAME_COLUMNS. `scored` marks those that the filters let through."""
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
            *(record.opening, int(row in scored)),
        ]


def _times(record: Record, selection: Selection) -> list[str]:
    if record.timing is Timing.DATE_ONLY:
        return [f"{datetime.fromtimestamp(record.start_s, UTC):%Y-%m-%d}"] * 2
    moments = (datetime.fromtimestamp(moment_s, selection.zone) for moment_s in (record.start_s, record.end_s))
    return [moment.isoformat(" ", "seconds") for moment in moments]


def table_rows(report: Any) -> Iterator[list[str]]:
    """Every table anywhere in a report's JSON values: its caption, its columns, its rows, then an empty row."""
    if isinstance(report, dict) and report.keys() >= {"caption", "columns", "rows"}:
        yield from ([report["caption"]], report["columns"], *report["rows"], [])
    elif isinstance(report, dict | list):
        for part in report.values() if isinstance(report, dict) else report:
            yield from table_rows(part)
