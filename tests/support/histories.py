"""The real histories in ../shared/histories. They are never committed, so tests that need them skip without them."""

import json
import os
import tarfile
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

import tiltclock

ROOT = Path(__file__).parents[2]
FOLDER = Path(os.environ.get("TILTCLOCK_HISTORIES", ROOT.parent / "shared" / "histories"))
NAMES = ["chesscom-club", "chesscom-large", "lichess-ndjson", "lichess-pgn", "pair-api", "pair-website"]
NAMES += ["two-sites-chesscom", "two-sites-lichess"]
UNPACKED = Path(tempfile.gettempdir()) / "tiltclock-histories"
TALLIED_VIEWS = ("session", "losses", "hour", "weekday")
# Lichess PGN states no end times, so these have no independent tally of sessions or views.
TOTALS_ONLY = ("lichess-pgn", "two-sites-lichess")


def files(name):
    """The paths of one set, unpacked outside the project."""
    archive = FOLDER / f"{name}.tar.xz"
    if not archive.exists():
        pytest.skip("the real histories (../shared/histories) are absent")
    if not (UNPACKED / name).exists():
        UNPACKED.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=UNPACKED) as scratch, tarfile.open(archive) as tar:
            tar.extractall(scratch, filter="data")
            with suppress(OSError):  # another test process got there first
                Path(scratch, name).rename(UNPACKED / name)
    return sorted((UNPACKED / name).iterdir())


@cache
def history(name, timezone="UTC"):
    return tiltclock.read_history(files(name), timezone=timezone)


def assert_matches_expected(report, name):
    """Compare a report with the independent tally in expected.json, which is rounded to four places."""
    expected = json.loads((FOLDER / "expected.json").read_text())[name]
    assert report["games"] == expected["games"]
    assert report["baseline"] == pytest.approx(expected["baseline"], abs=5.1e-5)
    if name in TOTALS_ONLY:
        assert set(expected) == {"games", "baseline"}
        return
    assert report["sessions"] == expected["sessions"]
    for view in TALLIED_VIEWS:
        groups, tally = report["views"][view]["groups"], expected["views"][view]
        assert [g["games"] for g in groups] == [g["games"] for g in tally["groups"]], view
        assert [g["score"] for g in groups] == pytest.approx([g["score"] for g in tally["groups"]], abs=5.1e-5), view
