"""A remembered player's return: their last Summary before the library has started, and then what is new."""

import re
import time

from playwright.sync_api import expect

from support.browser import go, open_panel, settled, violations
from support.games import simulated

# Whether these parts of Summary come to be stored, with a visit that has seen games up to this time.
STORED = """async ([parts, seen_s]) => {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("tiltclock"));
  let found = false;
  for (const until = Date.now() + 60000; !found && Date.now() < until; ) {
    const kept = await answer(database.transaction("kept").objectStore("kept").getAll());
    found = parts.every((part) => kept.some((one) => one.id === part)) && kept.some((one) => one.seen_s >= seen_s);
  }
  database.close();
  return found;
}"""


def test_the_last_summary_stands_in_and_a_reload_is_no_new_visit(open_page, chesscom):
    records = simulated(games=500, late_drop=0.25)
    chesscom.add("subject", records[:-20])
    page = open_page("#chesscom=subject")
    settled(page)
    page.locator("#ratings .plot").wait_for()
    rating, news = page.locator("#ratings h2").inner_text(), page.locator("#news")
    expect(news).to_contain_text("Your last session")
    page.get_by_role("button", name="Remember on this device").click()
    expect(page.get_by_role("button", name="Remember on this device")).to_have_count(0)
    assert page.evaluate(STORED, [["head", "rating"], records[-21].start_s])

    chesscom.add("subject", records)
    held = []
    page.route("**/pyscript-*/core.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("From your last visit. Refreshing")
    expect(verdict.get_by_role("img", name="480 games")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Stop after game 4.")
    expect(page.locator("#ratings h2")).to_have_text(rating)
    assert verdict.get_attribute("data-state") == "loading"
    assert violations(page) == []

    # It answers for these filters alone.
    expect(go(page, "#chesscom=subject&colour=white").locator(".verdict-card")).to_have_count(0)
    expect(go(page, "#chesscom=subject").locator(".verdict-card")).to_be_visible()

    for route in held:
        route.continue_()
    assert settled(page).get_attribute("data-games") == "500"
    expect(verdict).not_to_contain_text("last visit")

    def games_since():
        expect(news).to_contain_text("Since your last visit")
        return sum(map(int, re.findall(r"(?:won|drew|lost) (\d+)", news.locator(".news-words").inner_text().lower())))

    assert games_since() == 20
    assert page.evaluate(STORED, [[], records[-1].start_s])
    page.unroute("**/pyscript-*/core.js")
    page.reload()
    settled(page)
    expect(page.locator("#practice-due")).to_contain_text("positions")  # it is asked for after the news
    assert games_since() == 20

    page.clock.set_system_time(time.time() + 7200)
    go(page, "#chesscom=subject&colour=white")
    expect(news).to_contain_text("Your last session")

    open_panel(page, "Menu").get_by_role("button", name="Forget").click()
    page.get_by_role("button", name="Yes, forget").click()
    expect(page.get_by_text("Nothing is stored in this browser.")).to_be_visible()
    assert page.evaluate("indexedDB.databases()") == []
