"""A player with only daily games gets everything but the tilt verdict."""

import json
import re

import pytest

from support import formats
from support.blunders import HUNG_QUEEN, lost
from support.engine import scanned, stockfish
from support.games import DAY, MONDAY_NOON, game, history_of
from support.workspace import on_the_page
from tiltclock import analyse
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._cli import main
from tiltclock._records.record import Ending
from tiltclock._worker.ops import news, plan, practice, progress

DAILY = {"time_class": "daily", "base_s": 0, "length": 9 * DAY}
SAID = "These are all daily games, so there is no tilt to measure."
GAMES = [game("WL"[day % 2], MONDAY_NOON + day * DAY, rating=1500 - 8 * (day % 2), **DAILY) for day in range(120)]


def sentences(value):
    return re.sub(r'"\w+":', "", json.dumps(jsonable(value)))


def test_the_report_scores_them_and_says_nothing_of_sessions_or_clocks():
    report = analyse(history_of(GAMES)).to_dict()
    assert (report["games"], report["sessions"], report["baseline"], report["skipped"]) == (120, 0, 0.5, {})
    assert report["verdict"] == {"kind": "too_few", "headline": SAID, "detail": ""}
    assert [figure["label"] for figure in report["figures"]] == ["Games", "Baseline score", "Daily"]
    assert (report["habits"]["claims"], report["clock"], report["slump"], report["activity"]) == ([], [], None, None)
    assert {group["games"] for view in report["views"].values() for group in view["groups"]} == {0}


def test_one_live_game_leaves_them_out():
    report = analyse(history_of([*GAMES, game()])).to_dict(["games", "skipped"])
    assert report == {"games": 1, "skipped": {"daily": 120}}


def test_the_rating_is_that_of_the_game_that_ended_last():
    long, short = game(rating=1516, **DAILY), game(start=MONDAY_NOON + DAY, rating=1508, **DAILY | {"length": DAY})
    assert analyse(history_of([long, short])).to_dict("figures")["figures"][-1]["value"] == "1516"


@pytest.mark.parametrize(
    "text", [formats.month(GAMES), formats.ndjson(map(formats.lichess_json, GAMES))], ids=["chesscom", "lichess"]
)
def test_the_command_says_it_once(text, tmp_path, capsys):
    (tmp_path / "games").write_text(text)
    assert main([str(tmp_path / "games")]) == 0
    printed = capsys.readouterr().out
    assert (printed.count(SAID), "Games: 120" in printed, "session" in printed.lower()) == (1, True, False)


def test_they_are_scanned_practised_and_planned_for():
    flagged = [lost("e4 e5 Nf3 Nc6 Bb5 a6", white=True, day=day, ending=Ending.TIME, **DAILY) for day in range(4)]
    with stockfish() as run:
        page = on_the_page(scanned([*flagged, lost(HUNG_QUEEN, white=True, day=5, **DAILY)], run))
    assert finish(practice.pick(page, {}, [], [], [], 1000 * MONDAY_NOON)).key.endswith("#4")
    said = sentences(
        [finish(plan.week(page, "3", [])), news.rating(page), news.games(page, None, MONDAY_NOON + 99 * DAY, "games:3")]
    )
    said += sentences([finish(progress.compare(page, None, "2024-01-07")), progress.trends(page)])
    assert "Look in on every game that is waiting" in said
    assert not re.search("session|clock", said)
