"""Each way that Chess.com or the page can fail has its own message and a way on."""

from playwright.sync_api import expect

from support.browser import counted, go, hurry, search, settled
from support.games import DAY, MONDAY_NOON, game

THREE_MONTHS = [game(start=MONDAY_NOON + day * DAY, rating=1500 + day) for day in (0, 1, 40, 70, 71)]
AS_SAFARI_16 = "delete AbortSignal.any; delete URLSearchParams.prototype.size; delete URL.canParse"


def test_a_failed_search_says_why_and_offers_a_way_on(visit, chesscom):
    chesscom.add("subject", THREE_MONTHS)
    chesscom.add("newcomer")
    chesscom.add("banned", status="closed:fair_play_violations")
    page = hurry(visit())
    verdict = page.locator("#verdict")

    def fails(name, words, way_on):
        search(page, name)
        expect(verdict).to_have_attribute("data-state", "error")
        expect(verdict.get_by_role("alert")).to_contain_text(words)
        expect(verdict.get_by_role("button", name=way_on)).to_be_visible()

    search(page, "<b>me</b>")
    expect(page.get_by_text("only letters, digits")).to_be_visible()

    fails("nobody", "no player called “nobody”", "Try another name")
    fails("newcomer", "not played any games", "Try another name")
    fails("banned", "is closed", "Try another name")
    for fault, words in [
        ("internal-404", "fault on its side"),
        (410, "removed"),
        (503, "having trouble"),
        ("html", "web page instead"),
        ("no-cors", "could not be reached"),
        ("forbidden", "web page instead"),
    ]:
        chesscom.fail("/archives", *[fault] * 3)
        fails("subject", words, "Try a")

    chesscom.fail("/archives", 429, 429, 429)
    verdict.get_by_role("button", name="Try again").click()
    expect(verdict).to_have_attribute("data-games", "5")

    page.context.set_offline(True)
    fails("subject", "You are offline", "Try again")
    page.context.set_offline(False)

    chesscom.fail("/player/subject", *[429] * 5)
    fails("subject", "too many requests", "Try again")
    page.evaluate("window.patience = 0")
    chesscom.fail("/player/subject", "hang", "hang")
    fails("subject", "taking too long", "Try again")


def test_a_month_that_keeps_failing_is_a_gap_until_retried(visit, chesscom):
    chesscom.add("subject", THREE_MONTHS)
    chesscom.fail("/2024/02", "internal-404", 500, "html", "cut")
    page = go(hurry(visit()), "#chesscom=subject")
    verdict = settled(page)
    assert verdict.get_attribute("data-games") == "4"
    expect(verdict).to_contain_text("Missing: February 2024")
    expect(counted(page)).to_contain_text("Games4")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Retry").click()
    expect(verdict).to_contain_text("Missing: February 2024")
    expect(verdict).not_to_contain_text("web page")
    settled(page).get_by_role("button", name="Retry").click()
    expect(verdict).to_have_attribute("data-games", "5")
    expect(verdict).not_to_contain_text("Missing")
    expect(page.locator("#ratings")).to_contain_text("+31 since")  # its jump was a new rating's


def test_a_runtime_that_does_not_load_says_so(open_page, chesscom, site):
    chesscom.add("subject", THREE_MONTHS)
    for file in ("core.js", "runtime", "pyodide.asm.wasm", "python_stdlib", "numpy"):
        site.broken = [file]
        page = open_page("#chesscom=subject")
        expect(settled(page, "error")).to_contain_text("did not load")
        expect(page.get_by_role("button", name="Reload")).to_be_visible()
        page.close()


def test_an_unsupported_browser_gets_a_plain_message(open_page):
    page = open_page(before=lambda page: page.add_init_script("delete window.WebAssembly"))
    expect(page.get_by_text("It needs JavaScript, WebAssembly")).to_be_visible()
    expect(page.get_by_label("Username")).to_have_count(0)


def test_failed_months_behind_a_month_of_daily_games_can_be_retried(visit, chesscom):
    chesscom.add("subject", [*THREE_MONTHS, game(start=MONDAY_NOON + 100 * DAY, time_class="daily")])
    for month in ("01", "02", "03"):
        chesscom.fail(f"/2024/{month}", 503, 503, 503)
    page = go(hurry(visit()), "#chesscom=subject")
    verdict = settled(page)
    expect(verdict).to_contain_text("having trouble (error 503). Missing: January to March 2024")
    page.get_by_role("button", name="Retry").click()
    expect(verdict).to_have_attribute("data-games", "5")


def test_a_first_visit_in_an_older_safari_outlives_a_lost_network(open_page, chesscom, site):
    chesscom.add("subject", THREE_MONTHS)
    chesscom.fail("/2024/02", "hang")
    site.lost_at = "pyodide.asm.wasm"  # the device goes on believing that it is online
    page = hurry(open_page("#chesscom=subject", before=lambda page: page.add_init_script(AS_SAFARI_16)))
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("1 of 3 months")
    assert site.lost.wait(60)
    page.wait_for_event("requestfailed", lambda request: request.url.endswith("core.js"))
    site.reconnect()
    expect(verdict).to_contain_text("1 of 3 months · 2 games")

    site.lost.set()
    chesscom.fail("/2024/01", *["no-cors"] * 3)
    chesscom.release.set()
    expect(settled(page)).to_contain_text("Missing: January 2024")
    expect(page.get_by_text("will load when you are back online").first).to_be_visible()

    site.reconnect()
    chesscom.fail("/2024/01")
    chesscom.requests.clear()
    page.get_by_role("button", name="Retry").click()
    expect(verdict).to_have_attribute("data-games", "5")
    expect(page.get_by_text("will load when you are back online")).to_have_count(0)
    expect(counted(page)).to_be_visible()
    assert [path[-7:] for path in chesscom.paths] == ["2024/01"]
