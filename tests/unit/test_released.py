"""What the manual has shown keeps answering: the functions, their arguments, the flags and the report's fields.

fixtures/released-fields.json is the documented part of `fields_of` the reports below. A release adds the fields that
its manual adds. tests/browser/test_released.py does the same for addresses and the database.
"""

import json
from collections import defaultdict
from datetime import date
from pathlib import Path

import pytest

import tiltclock
from support.games import chesscom_months, daily_sessions
from tiltclock._cli import main
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Ending
from tiltclock._report.sample import sample_games

RELEASED = Path(__file__).parents[1] / "fixtures" / "released-fields.json"
JSON_TYPES = {dict: "object", list: "array", str: "text", bool: "flag", int: "number", float: "number"}


def fields_of(reports):
    """Each path in the reports, with the kinds of value found there. A view's name and a list's index are "*"."""
    found = defaultdict(set)

    def visit(value, path):
        found[path] |= set() if value is None else {JSON_TYPES[type(value)]}
        if isinstance(value, dict):
            for key, item in value.items():
                visit(item, f"{path}.{'*' if path in ('.views', '.checks') else key}")
        elif isinstance(value, list):
            for item in value:
                visit(item, f"{path}.*")

    for report in reports:
        visit(report, "")
    return {path: sorted(kinds) for path, kinds in sorted(found.items())}


def saved(records, folder):
    for month, data in chesscom_months(records).items():
        (folder / f"{month.replace('/', '-')}.json").write_bytes(data)
    return sorted(folder.iterdir())


def reports_with_every_field(folder):
    """The sample player has a finding, clocks and openings. Some of its losses become flags with a queen in hand."""
    records = sample_games().records
    for index, record in list(enumerate(records))[-300:]:
        if record.white_score == 0 and index % 5 == 0:
            records[index] = record._replace(ending=Ending.TIME, moves=MoveText("e4 e5 Nf3 Qh4 Nxh4 a6 a3 a5 b3"))
    history = tiltclock.read_history(saved(records, folder))
    options = [{}, {"method": "plain", "since": "2024-10-01", "colour": "white"}, {"rated": False}]
    return [tiltclock.analyse(history, **each).to_dict() for each in options]


def test_every_released_field_is_there_with_its_type(tmp_path):
    reports = reports_with_every_field(tmp_path)
    now, released = fields_of(reports), json.loads(RELEASED.read_text())
    assert {path: now.get(path) for path in released} == released
    for report in reports:
        assert list(report["views"])[:4] == list(report["checks"])[:4] == ["session", "losses", "hour", "weekday"]


@pytest.fixture
def files(tmp_path):
    """Eleven games at noon UTC, from Monday 1 January 2024: five usual ones, and six that each differ in one way."""
    records = daily_sessions(["WLW", "DW"])
    odd = [{"white": False}, {"time_class": "bullet"}, {"rated": False}, {"variant": "chess960"}]
    for day, fields in enumerate(odd, 2):
        records += daily_sessions([""] * day + ["L"], **fields)
    return saved(records + daily_sessions([""] * 9 + ["WW"]), tmp_path)


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ({}, 9),
        ({"time_class": "bullet"}, 1),
        ({"time_class": ["ultrabullet", "blitz", "rapid", "classical"]}, 8),
        ({"since": "2024-01-02"}, 6),
        ({"since": date(2024, 1, 2), "until": date(2024, 1, 3)}, 3),
        ({"until": "2024-01-01"}, 3),
        ({"until": "2024-01-01", "timezone": "Pacific/Auckland"}, 0),
        ({"colour": "white"}, 8),
        ({"colour": "black"}, 1),
        ({"rated": False}, 1),
        ({"rated": None}, 10),
        ({"variant": "chess960"}, 1),
        ({"variant": ["standard", "chess960"]}, 10),
        ({"variant": None}, 10),
        ({"account": "chesscom:subject"}, 9),
        ({"account": ["chesscom:Subject"]}, 9),
    ],
)
def test_each_filter_of_analyse_answers(files, options, games):
    assert tiltclock.analyse(history=tiltclock.read_history(paths=files), **options).to_dict()["games"] == games


def test_games_left_out_keep_their_reasons(files):
    options = {"time_class": "blitz", "colour": "white", "until": "2024-01-09"}
    skipped = tiltclock.analyse(tiltclock.read_history([*files, *files]), **options).to_dict()["skipped"]
    assert skipped == {"duplicate": 11, "variant": 1, "unrated": 1, "time_class": 1, "colour": 1, "date": 2}


def test_arguments_answer_by_position_and_by_name(files):
    for history in (
        tiltclock.read_history(files, "Subject", "UTC"),
        tiltclock.read_history(str(files[0]), player=["Subject", "Other"], timezone="UTC"),
    ):
        for report in (
            tiltclock.analyse(history, "Asia/Tokyo", "plain"),
            tiltclock.analyse(history, timezone="Asia/Tokyo", method="plain"),
        ):
            assert [report.to_dict()[key] for key in ("games", "timezone", "method")] == [9, "Asia/Tokyo", "plain"]
    by_name = tiltclock.study_score(hours=10, rating=1200, focus="tactics", experience="intermediate")
    assert by_name == tiltclock.study_score(10, 1200, "tactics", "intermediate") == tiltclock.study_score(10, 1200)
    assert round(by_name, 2) == 6.81


def test_bad_input_is_a_value_error(files):
    with pytest.raises(ValueError, match="No such file"):
        tiltclock.read_history(files[0].with_name("absent.pgn"))
    with pytest.raises(ValueError, match="colour"):
        tiltclock.analyse(tiltclock.read_history(files), colour="green")
    with pytest.raises(ValueError, match="focus"):
        tiltclock.study_score(10, 1200, "luck")


def test_each_flag_answers(files, capsys):
    flags = ["--player", "Other", "--player", "subject", "--timezone", "Asia/Tokyo", "--method", "plain"]
    assert main([*map(str, files), *flags, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report == tiltclock.analyse(tiltclock.read_history(files), "Asia/Tokyo", "plain").to_dict()
    assert main([*map(str, files), "--method", "adjusted"]) == 0
    assert "Subject · 9 games" in capsys.readouterr().out
    assert main([str(files[0].with_name("absent.pgn"))]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
