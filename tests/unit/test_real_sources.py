"""Every real form of history against an independent tally, and against each other."""

import numpy as np
import pytest

import tiltclock
from support import histories
from support.games import FIRST_SCREEN
from tiltclock._games.filters import Filters
from tiltclock._games.selection import select
from tiltclock._games.views import VIEWS

pytestmark = pytest.mark.slow
KOLKATA = "Asia/Kolkata"


@pytest.mark.parametrize(
    "name", ["pair-api", "two-sites-chesscom", "two-sites-lichess", "lichess-ndjson", "lichess-pgn"]
)
def test_matches_the_independent_tally(name):
    history = histories.history(name)
    assert history.problems == ()
    histories.assert_matches_expected(tiltclock.analyse(history, method="plain").to_dict(FIRST_SCREEN), name)


@pytest.mark.parametrize("timezone", ["UTC", KOLKATA])
def test_the_website_download_agrees_with_the_api(timezone):
    api, website = (
        select(history, Filters(), timezone)
        for history in (histories.history("pair-api"), histories.history("pair-website", KOLKATA))
    )
    api_order, website_order = np.argsort(api.games.end_s), np.argsort(website.games.end_s)
    assert website.games.end_s[website_order].tolist() == api.games.end_s[api_order].tolist()
    assert website.games.score[website_order].tolist() == api.games.score[api_order].tolist()
    for view in VIEWS:
        assert np.mean(view.group_of(website)[website_order] == view.group_of(api)[api_order]) >= 0.995, view.name


@pytest.mark.parametrize("timezone", ["UTC", KOLKATA])
def test_the_two_forms_together_count_each_game_once_in_either_order(timezone):
    files = histories.files("pair-website") + histories.files("pair-api")
    for paths in (files, files[::-1]):
        history = tiltclock.read_history(paths, timezone=timezone)
        assert history.skipped == {"duplicate": 739}
        histories.assert_matches_expected(tiltclock.analyse(history, method="plain").to_dict(), "pair-api")


def test_two_sites_merge_into_one_person():
    names = ["two-sites-chesscom", "two-sites-lichess"]
    merged = tiltclock.read_history([path for name in names for path in histories.files(name)])
    both = tiltclock.analyse(merged, method="plain").to_dict()
    apart = [tiltclock.analyse(histories.history(name), method="plain").to_dict() for name in names]
    assert both["games"] == 1785 + 2088
    assert both["sessions"] < sum(report["sessions"] for report in apart)
    assert both["rating_change"] == sum(report["rating_change"] for report in apart)
    assert tiltclock.analyse(merged, method="plain", account="lichess:subject").to_dict()["games"] == 2088
