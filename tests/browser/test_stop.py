"""The verdict, its checks and the tool's own test, as a player meets them."""

from playwright.sync_api import expect

from support.browser import open_tab, overflows, serious_violations, settled, words
from support.games import history_of, simulated
from tiltclock._base.jobs import finish
from tiltclock._games.filters import Filters
from tiltclock._games.selection import select
from tiltclock._sections.verdict.checks import checks_section
from tiltclock._sections.verdict.selftest import self_test


def test_a_finding_is_priced_checked_and_tested_on_a_phone(visit, chesscom):
    records = simulated(games=500, late_drop=0.25)
    selection = select(history_of(records), Filters())
    chesscom.add("subject", records)
    page = visit("#chesscom=subject", viewport={"width": 360, "height": 740})
    expect(settled(page)).to_contain_text("Stop after game 4.")
    expect(page.get_by_label("Username")).to_be_hidden()

    page.get_by_role("link", name="See the evidence").click()
    view = page.get_by_role("region", name="Session length")
    expect(view.get_by_role("img")).to_be_visible()
    assert words(page) <= 150
    page.get_by_role("button", name="Test this tool on me").click()
    expect(page.locator("#self-test").get_by_role("progressbar")).to_be_visible()
    page.keyboard.press("Enter")  # the same button now stops it
    expect(page.locator("#self-test").get_by_role("progressbar")).to_have_count(0)
    page.keyboard.press("Enter")

    # The checks are asked for while the test runs, and both must match CPython's.
    view.get_by_text("How sure is this?").click()
    expect(view).to_contain_text("Ratings recover by themselves")
    checks = finish(checks_section(selection))["session"]
    expect(view.get_by_role("listitem")).to_contain_text([check.evidence for check in checks])
    tested = finish(self_test(selection))
    for text in (tested.no_pattern.text, tested.planted.text, tested.conclusion):
        expect(page.locator("#self-test")).to_contain_text(text)
    assert not overflows(page)
    assert serious_violations(page) == []


def test_the_plain_method_is_one_switch_away_and_the_difference_is_explained(visit, chesscom):
    chesscom.add("subject", simulated(games=800, late_opponent_edge=150))
    page = visit("#chesscom=subject", color_scheme="dark")
    settled(page)

    open_tab(page, "Stop")
    view = page.get_by_role("region", name="Session length")
    expect(view.get_by_role("heading", level=2)).not_to_contain_text("Stop after")
    view.get_by_text("How sure is this?").click()
    expect(view).to_contain_text("rating points stronger")
    view.get_by_label("Method").select_option("plain")
    expect(view.get_by_role("heading", level=2)).to_have_text("Stop after game 4.")
    expect(view).to_contain_text("Newcombe")
    assert "method=plain" in page.url
    assert serious_violations(page) == []

    page.get_by_role("button", name="Allow for opponents").click()
    expect(view).to_contain_text("standard errors by whole session")
    assert "method" not in page.url

    page.get_by_role("link", name="How this works").click()
    expect(page.get_by_role("table")).to_contain_text("Stronger opponents")
    assert serious_violations(page) == []
