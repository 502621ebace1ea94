"""A remembered player's return: their last Summary, before the library has started."""

from playwright.sync_api import expect

from support.browser import go, serious_violations, settled
from support.games import simulated


def test_the_last_summary_stands_in_until_the_new_one_is_ready(open_page, chesscom):
    records = simulated(games=500, late_drop=0.25)
    chesscom.add("subject", records[:-20])
    page = open_page("#chesscom=subject")
    settled(page)
    page.locator("#highlights[data-state=done]").wait_for(state="attached")
    ratings = page.locator("#ratings ul").inner_text()
    page.get_by_role("button", name="Remember on this device").click()
    expect(page.get_by_role("button", name="Forget", exact=True)).to_be_enabled()

    chesscom.add("subject", records)
    held = []
    page.route("**/pyscript-*/core.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("From your last visit. Refreshing")
    expect(verdict).to_contain_text("480 games")
    expect(page.get_by_role("heading", level=1)).to_have_text("Stop after game 4.")
    expect(page.locator("#ratings ul")).to_have_text(ratings, use_inner_text=True)
    assert verdict.get_attribute("data-state") == "loading"
    assert serious_violations(page) == []

    # It answers for these filters alone.
    expect(go(page, "#chesscom=subject&colour=white").locator(".verdict-card")).to_have_count(0)
    expect(go(page, "#chesscom=subject").locator(".verdict-card")).to_be_visible()

    for route in held:
        route.continue_()
    assert settled(page).get_attribute("data-games") == "500"
    expect(verdict).not_to_contain_text("last visit")

    page.get_by_role("button", name="Forget", exact=True).click()
    page.get_by_role("button", name="Yes, forget").click()
    expect(page.get_by_text("Nothing is stored in this browser.")).to_be_visible()
    assert page.evaluate("indexedDB.databases()") == []
