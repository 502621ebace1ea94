"""The page's games in the worker: what is missing, whose names count where, and files that come together."""

import csv
import io

import pytest

from support import formats
from support.games import DAY, MONDAY_NOON, chesscom_months, game, session
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._records.readers import limits
from tiltclock._records.record import Batch, Side
from tiltclock._worker.ops import export, files, games, report
from tiltclock._worker.workspace import Workspace

CHESSCOM, LICHESS = "chesscom:subject", "lichess:subject"
THREE_MONTHS = [game(start=MONDAY_NOON + day * DAY, rating=1500 + day) for day in (0, 1, 40, 70, 71)]


def with_months(records):
    workspace = Workspace()
    games.begin(workspace, [], accounts=[CHESSCOM])
    for month, data in chesscom_months(records).items():
        games.add_month(workspace, "subject", month, data)
    return workspace


def first_screen(workspace, **options):
    return report.first_screen(workspace, {"timezone": "UTC", **options})


def test_what_is_missing_is_in_the_notes_and_every_export_until_it_comes():
    workspace = with_months(THREE_MONTHS[:2] + THREE_MONTHS[3:])
    said = "Missing: February 2024 (subject on Chess.com)."
    assert games.note_missing(workspace, {CHESSCOM: {"months": ["2024/02"]}}) == {CHESSCOM: said}
    screen = first_screen(workspace, method="plain")
    assert screen.caveats == [said, "These are raw scores, which stronger opponents can fool."]
    assert screen.overview.rating_change == 2
    assert finish(report.whole(workspace))["notes"][0] == said
    assert all(caveat in finish(export.tables(workspace)) for caveat in screen.caveats)
    assert [row["notes"] for row in csv.DictReader(io.StringIO(export.games(workspace, 0)))] == [said, "", "", ""]

    assert games.note_missing(workspace, {CHESSCOM: {"months": []}}) == {}
    screen = first_screen(workspace)
    assert (screen.caveats, screen.overview.notes, screen.overview.rating_change) == ([], [], 71)


def test_no_rating_change_crosses_the_unseen_end_of_a_month():
    workspace = with_months(THREE_MONTHS)
    games.note_missing(workspace, {CHESSCOM: {"months": ["2024/02"]}})
    overview = first_screen(workspace).overview
    assert overview.rating_change == 1 + 39 + 1
    assert overview.notes == ["Some games may be missing: anything new from subject on Chess.com."]


@pytest.mark.parametrize(
    ("source", "missing", "words"),
    [
        (
            CHESSCOM,
            {"months": [f"{year}/{month:02}" for year in range(2018, 2024) for month in range(1, 13)]},
            "Missing: January 2018 to December 2023 (subject on Chess.com).",
        ),
        (
            CHESSCOM,
            {"months": [f"2023/{month:02}" for month in (1, 3, 5, 7, 9, 11, 12)]},
            "Missing: November to December 2023, September 2023, July 2023, May 2023 and 2 earlier months "
            "(subject on Chess.com).",
        ),
        (LICHESS, {"older": True, "listed": 1341}, "Stopped at your newest 3 of 1,341 Lichess games (subject)."),
        (LICHESS, {"older": True, "listed": None}, "Stopped at your newest 3 Lichess games (subject)."),
        (LICHESS, {"older": False, "listed": 4}, "Missing: 1 of the 4 games of subject on Lichess."),
        (LICHESS, {"absent": 2}, "Lichess counts 2 more games for subject than it sends."),
        ("files:a", {"files": list("abcdef")}, "Missing: the games in 'a', 'b', 'c', 'd' and 2 other files."),
        ("lichess:sub", {"unchecked": True}, "Missing: every game of sub on Lichess."),
        ("files:a", {"unchecked": True}, "Missing: the games in your files."),
    ],
)
def test_each_kind_of_gap_has_a_short_sentence(source, missing, words):
    workspace = with_months(THREE_MONTHS)
    workspace.put(f"{LICHESS}/all", Batch(session("WWW", site="lichess")))
    assert games.note_missing(workspace, {source: missing}) == {source: words}


def test_part_of_a_history_is_not_called_empty():
    workspace = with_months([])
    for missing, code in (({"months": ["2023/12"]}, "incomplete"), ({}, "no_games")):
        games.note_missing(workspace, {CHESSCOM: missing})
        with pytest.raises(InputError) as raised:
            first_screen(workspace)
        assert raised.value.code == code


def test_a_download_of_older_games_begins_at_the_oldest_held():
    workspace = Workspace()
    starts = {"new": 1_700_000_009.0, "old": 1_700_000_000.123}
    workspace.put(f"{LICHESS}/all", Batch([game(start=at, id=f"https://lichess.org/{n}") for n, at in starts.items()]))
    assert games.oldest_on_lichess(workspace, "subject") == games.OldestGames(1_700_000_000_124, ["old"])


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (b"[", 100_000, "300 levels"),
        (rb'["\"]\\",', 100_000, "300 levels"),  # a bracket in a string closes nothing
        (b"{},", 1_000_001, "3,000,000"),
    ],
)
def test_a_month_too_deep_or_intricate_to_decode_is_refused(piece, times, limit):
    with pytest.raises(InputError, match=f"passes the limit of {limit}"):
        games.add_month(Workspace(), "subject", "2024/01", b'{"games":[' + piece * times)


def test_lines_read_again_are_not_counted_again():
    workspace, lines = Workspace(), b'{"id": "a", "status": "noStart"}'
    assert [games.add_lichess(workspace, "subject", lines, again) for again in (False, True)] == [1, 1]


def played(site, white, *opponents):
    return [game(site=site)._replace(white=Side(white, 1500), black=Side(name, 1500)) for name in opponents]


@pytest.mark.parametrize(
    ("accounts", "given", "file", "expected"),
    [
        (["chesscom:ann", "lichess:bob"], [], played("other", "Bob", "X"), 3),
        (["chesscom:ann"], ["Bob"], played("lichess", "Bob", "Ann", "X"), 4),
        (["chesscom:ann"], [], played("lichess", "Bob", "Ann", "X"), 2),
        (["chesscom:ann"], [], played("lichess", "Ann", "X", "Y"), 4),
        (["chesscom:ann"], ["lichess:bob"], played("other", "Bob", "X"), 2),
    ],
)
def test_a_namesake_on_the_other_site_is_a_stranger(accounts, given, file, expected):
    workspace = Workspace()
    games.begin(workspace, given, accounts=accounts)
    workspace.put("chesscom:ann/2024/01", Batch(played("chesscom", "Ann", "Bob", "Z")))
    workspace.put("files:a/one", Batch(file, file="one"))
    assert (len(workspace.history.timeline), workspace.history.skipped.get("own_accounts")) == (expected, None)


def test_small_files_are_read_together_and_refused_or_removed_one_by_one(monkeypatch):
    first, second = (formats.month(session(results)).encode() for results in ("WL", "WWW"))
    contents = {"a": first, "empty": b"", "cat": b"\x89PNG", "b": second, "over": first}
    monkeypatch.setattr(limits, "MAX_BYTES", len(first + second))
    workspace = Workspace()
    listed = [{"key": f"files:x/{name}", "name": name, "size": len(data)} for name, data in contents.items()]
    assert finish(files.read_small(workspace, listed, 0, b"".join(contents.values()))) == [2, None, None, 3, None]
    assert [problem.name for problem in files.summary(workspace).problems] == ["empty", "cat", "over"]

    for name in ("cat", "a"):
        files.remove(workspace, f"files:x/{name}")
    assert [problem.key for problem in files.summary(workspace).problems] == ["files:x/empty", "files:x/over"]
    assert workspace.game_count == len(workspace.history.timeline) == 3
