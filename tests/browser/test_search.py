"""The main journey: a Chess.com name in, a verdict out."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support import histories
from support.browser import counted, from_menu, go, open_panel, open_tab, search, settled
from support.games import DAY, MONDAY_NOON, daily_sessions, game, session
from support.shared_page import STORED
from tiltclock import analyse

# What each tab shows only once its code has arrived and done its work. Until then it has no progress bar either.
LAZY_PARTS = {
    "Summary": ["#ratings .plot"],
    "Stop": [".dial svg", "#lengths"],
    "Games": ["main .result"],
    "Improve": ["#plan"],
    "Tonight": ["#following:has-text('Checked under a minute ago')"],
}


def leaves(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {inner: leaf for key, item in items for inner, leaf in leaves(item, f"{path}/{key}").items()}


def exported_report(page):
    open_panel(page, "Menu")
    with page.expect_download() as download:
        page.get_by_role("button", name="Report as JSON").click()
    return json.loads(Path(download.value.path()).read_text())


@pytest.mark.parametrize("name", ["chesscom-club", "chesscom-large"])
def test_a_real_history_gives_the_same_report_as_in_cpython(visit, chesscom, name):
    chesscom.add_history(name)
    page = visit()
    search(page, " @SubJect ")
    expected = analyse(histories.history(name)).to_dict()
    assert settled(page).get_attribute("data-games") == str(expected["games"])
    expect(page.get_by_role("heading", level=1)).to_have_text(expected["verdict"]["headline"])
    months = [path for path in chesscom.paths if path[-2:].isdigit()]
    assert months == sorted(set(months), reverse=True)

    report = exported_report(page)
    assert report.pop("filters")["timezone"] == "UTC"
    histories.assert_matches_expected(report, name)
    assert leaves(report) == pytest.approx(leaves(expected), abs=1e-9)

    open_tab(page, "Stop")
    expect(page.locator(".view")).to_have_count(4)
    page.locator("#view-session").get_by_role("link", name="Table and checks").click()
    expect(page.locator("#sure-session .chart")).to_have_count(2)
    expect(page.locator("#sure-session tbody tr").first.locator("th, td")).to_have_text(
        expected["views"]["session"]["table"]["rows"][0]
    )


def test_filters_recompute_without_a_download_and_live_in_the_address(open_page, chesscom):
    late = MONDAY_NOON + 11 * 3600
    records = [
        *session("WWW"),
        *session("LL", late + DAY, time_class="bullet", white=False),
        game("D", late, rated=False),
    ]
    chesscom.add("subject", records)
    page = open_page(timezone_id="Asia/Tokyo")
    search(page, "https://www.chess.com/member/Subject?ref=1")
    verdict = settled(page)
    expect(counted(page).get_by_text("1 left out: 1 unrated.")).to_be_visible()
    requests = len(chesscom.requests)

    open_panel(page, "Filters")
    page.get_by_label("Bullet").check()
    expect(verdict).to_have_attribute("data-games", "2")
    expect(counted(page)).to_contain_text("Baseline score0%")
    page.go_back()
    expect(verdict).to_have_attribute("data-games", "5")
    page.get_by_label("Rated", exact=True).select_option("all")
    expect(verdict).to_have_attribute("data-games", "6")
    page.get_by_label("Colour").select_option("white")
    expect(verdict).to_have_attribute("data-games", "4")
    page.get_by_label("Dates").select_option("Last 30 days")
    expect(verdict).to_have_attribute("data-games", "0")
    page.get_by_label("Dates").select_option("Choose dates")
    page.get_by_label("To", exact=True).fill("2024-01-01")
    expect(verdict).to_have_attribute("data-games", "3")  # 23:00 UTC is the next day in Tokyo
    page.get_by_label("Time zone").select_option("Europe/London")
    expect(verdict).to_have_attribute("data-games", "4")
    assert len(chesscom.requests) == requests

    page.reload()
    assert settled(page).get_attribute("data-games") == "4"
    page.evaluate("location.hash += '&time=warp'")
    expect(verdict).to_contain_text("Unknown time class")
    page.get_by_role("button", name="Reset filters").click()
    expect(verdict).to_have_attribute("data-games", "5")


def test_cancel_keeps_what_arrived_and_a_new_search_shows_nothing_old(visit, chesscom):
    chesscom.add("subject", session("WWW") + session("LL", MONDAY_NOON + 40 * DAY))
    chesscom.fail("/2024/01", "hang")
    chesscom.fail("/player/other", "hang")
    page = visit("#chesscom=subject")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("1 of 2 months · 2 games")
    page.get_by_role("button", name="Cancel").click()
    assert settled(page).get_attribute("data-games") == "2"

    search(page, "other")
    expect(verdict).to_have_attribute("data-state", "loading")
    assert verdict.get_attribute("data-games") is None
    assert "Subject" not in page.locator("body").inner_text()


def test_nothing_else_is_contacted_and_nothing_is_stored(open_page, chesscom, site, internet):
    chesscom.add("subject", daily_sessions(["WLWL"] * 40))
    asked = []
    page = open_page(before=lambda page: page.context.on("request", lambda request: asked.append(request.url)))
    search(page, "subject")
    settled(page)
    for tab, parts in LAZY_PARTS.items():
        open_tab(page, tab)
        expect(page.get_by_role("navigation").get_by_role("link", name=tab)).to_have_attribute("aria-current", "page")
        for part in parts:
            expect(page.locator(part).first).to_be_visible()
        expect(page.locator("progress:not(#scan *)")).to_have_count(0)
    from_menu(page, "How this works")
    expect(page.get_by_role("heading", name="Privacy")).to_be_visible()

    assert {urlsplit(url.removeprefix("blob:")).hostname for url in asked} == {"127.0.0.1", "api.chess.com"}
    assert not any("subject" in path for path in site.requests)
    assert not any("Referer" in headers or "Cookie" in headers for _, headers in chesscom.requests)
    assert (page.evaluate(STORED), page.context.cookies()) == ([0, 0, [], []], [])

    # The policy, not good manners, is what keeps the page and its worker from any other address.
    elsewhere = f"fetch('{internet.address}/', {{mode: 'no-cors'}}).then(() => 'sent', () => 'barred')"
    assert [scope.evaluate(elsewhere) for scope in (page, page.workers[0])] == ["barred", "barred"]


def test_the_sample_player_needs_no_site(visit, chesscom):
    page = visit()
    page.get_by_role("button", name="Try a sample player").click()
    expect(settled(page)).to_contain_text("simulated")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Stop after game")
    assert chesscom.requests == []


def test_a_date_can_be_typed_and_the_filters_outlive_an_error(visit, chesscom):
    chesscom.add("subject", daily_sessions(["W", "WL", "WWL"]))
    page = visit("#chesscom=subject&since=2024-01-02")
    verdict = settled(page)
    open_panel(page, "Filters")
    until = page.get_by_label("To", exact=True)
    until.press_sequentially("0101202")  # the same in either order of day and month
    assert ("until" in page.url, verdict.get_attribute("data-games")) == (False, "5")
    page.keyboard.press("4")
    expect(verdict).to_contain_text("The dates run backwards")
    expect(until).to_be_focused()
    page.get_by_label("From", exact=True).fill("")
    expect(verdict).to_have_attribute("data-games", "1")
    assert exported_report(page)["filters"]["until"] == "2024-01-01"

    go(page, "#chesscom=subject&period=constructor")
    expect(verdict).to_have_attribute("data-games", "6")
