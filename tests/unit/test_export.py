"""CSV for spreadsheets."""

import csv
import io

import pytest

from support.games import DAY, MONDAY_NOON, game, history_of, session
from tiltclock._base.jobs import finish
from tiltclock._games.filters import Filters
from tiltclock._records.record import Side, Timing
from tiltclock._report import sections
from tiltclock._report.analysis import Analysis, section
from tiltclock._report.export import to_csv
from tiltclock._report.report import Report
from tiltclock._text.shapes import Table
from tiltclock._worker.ops import export
from tiltclock._worker.workspace import Workspace


def showing(records, timezone="UTC"):
    workspace = Workspace()
    workspace.analysis = Analysis(history_of(records), Filters(), timezone, "plain")
    return workspace


def rows(text):
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "  =1", "\t1", "\r=1", "\uff1d1", '=a,"b"\nc'])
def test_a_cell_that_looks_like_a_formula_stays_text(cell):
    assert rows(to_csv([[cell, -7, "+12", "a=b"]])) == [[f"'{cell}", "-7", "+12", "a=b"]]


def test_a_row_for_every_game_from_the_players_side():
    records = [
        game("L", white=False, rating=1500),
        game("W", MONDAY_NOON + 400, rating=1508, opening="=cmd", black=Side("@rival", 1400)),
        game("D", MONDAY_NOON + DAY, 0, rated=False, timing=Timing.DATE_ONLY),
    ]
    first, second, third = csv.DictReader(io.StringIO(export.games(showing(records, "Asia/Kolkata"), 0)))
    assert (first["colour"], first["score"], first["start"]) == ("black", "0", "2024-01-01 17:30:00+05:30")
    assert (second["opponent"], second["opening"], second["rating_change"]) == ("'@rival", "'=cmd", "8")
    assert (second["session"], second["game_in_session"], second["losses_before"], second["scored"]) == tuple("1211")
    assert (third["start"], third["session"], third["scored"]) == ("2024-01-02", "", "0")


def test_the_parts_join_into_one_file():
    records = session("WL" * 300)
    parts = [export.games(showing(records), part) for part in range(3)]
    assert parts[-1] == ""
    assert [row[0] for row in rows("".join(parts))] == ["url", *(record.url for record in records)]


def test_every_views_table_is_exported():
    workspace = showing(session("WWLD" * 10))
    exported = rows(finish(export.tables(workspace)))
    for view in Report(workspace.analysis).to_dict()["views"].values():
        first = exported.index(view["table"]["columns"]) + 1
        assert exported[first : first + len(view["groups"])] == view["table"]["rows"]


def test_a_new_sections_table_is_exported_once_and_in_steps_without_being_a_field(monkeypatch):
    table = Table("New", ["Kind"], [["Fork"]])

    def stepped(analysis):
        yield 0.123
        return {"deep": [table, table]}

    def at_once(analysis):
        return Table("Newer", ["Kind"], [["Pin"]])

    stepped.__module__ = at_once.__module__ = sections.__name__
    monkeypatch.setattr(sections, "stepped", section(stepped), raising=False)
    monkeypatch.setattr(sections, "at_once", at_once, raising=False)
    workspace = showing(session("WL"))
    assert 0.123 in list(export.tables(workspace))
    assert rows(finish(export.tables(workspace)))[-8:] == [
        ["New"],
        ["Kind"],
        ["Fork"],
        [],
        ["Newer"],
        ["Kind"],
        ["Pin"],
        [],
    ]
