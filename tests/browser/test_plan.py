"""The week's checklist, progress and the page to hand over."""

import re

from playwright.sync_api import expect

from support.blunders import HUNG_QUEEN, lost, mated_as_black
from support.browser import go, open_subpage, open_tab, overflows, search, settled, violations
from support.games import daily_sessions, game

# Thursday. Timers run as usual.
SET_DATE = """(() => {
    const Real = Date, shift = () => Real.parse(localStorage.now ?? "2024-02-15T12:00:00Z") - began, began = Real.now();
    window.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [Real.now() + shift()])); }
    };
})()"""


def test_ticks_and_ratings_stay_with_their_player_and_their_week(open_page, chesscom):
    chesscom.add("subject", daily_sessions(["WL"] * 3, rating=820))
    chesscom.add("bob", [(one := game(rating=2520))._replace(white=one.white._replace(name="Bob"))])
    address = "#chesscom=subject&at=calculator"
    page = open_page(address, before=lambda page: page.context.add_init_script(SET_DATE))
    plan, rating = page.locator("#plan"), page.get_by_label("Rating", exact=True)
    boxes = plan.get_by_role("checkbox")
    expect(rating).to_have_value("820")
    rating.fill("1300")
    page.get_by_label("Hours a week").fill("0")
    open_subpage(page, "Today")
    expect(plan).to_contain_text("at least half an hour")
    plan.get_by_role("button", name="30 min").click()
    expect(plan).to_contain_text("Learn to mate with a queen")
    boxes.first.press("Space")
    open_subpage(page, "Study calculator")
    expect(page.get_by_label("Hours a week")).to_have_value("3.5")

    open_tab(page, "Summary")
    search(page, "bob")
    expect(page.locator("#verdict")).to_have_attribute("data-games", "1")
    open_tab(page, "Improve")
    expect(plan).to_contain_text("Calculate hard endings")
    expect(boxes.first).not_to_be_checked()
    open_subpage(page, "Study calculator")
    expect(rating).to_have_value("2520")
    expect(page.locator("#calculator")).to_contain_text("does not apply at 2400")

    go(page, "#chesscom=subject&at=plan")
    expect(plan).to_contain_text("Learn to mate with a queen")
    boxes.first.check()
    page.get_by_role("button", name="Remember on this device").first.click()
    page.wait_for_url(lambda url: "done=" not in url)
    other = page.context.new_page()
    other.goto(page.url)
    theirs = other.locator("#plan").get_by_role("checkbox")
    expect(theirs.first).to_be_checked()
    theirs.last.check()
    expect(boxes.last).to_be_checked()
    other.close()
    expect(boxes.first).to_be_checked()

    page.evaluate("localStorage.now = '2024-02-19T08:00:00Z'")
    plan.get_by_role("button", name="60 min").click()
    expect(plan.get_by_role("checkbox", checked=True)).to_have_count(0)

    # A typed rating is remembered for them alone, even when a link takes it along to someone else.
    open_subpage(page, "Study calculator")
    rating.fill("1300")
    go(page, "#chesscom=bob&tab=improve&at=calculator&rating=1300")
    expect(rating).to_have_value("2520")
    go(page, address)
    expect(page.get_by_text("rating is 820.")).to_be_visible()
    expect(rating).to_have_value("1300")
    page.get_by_role("button", name="Use my rating").click()
    expect(rating).to_have_value("820")
    assert "rating=" not in page.url


def test_a_scanned_player_gets_a_checklist_progress_and_one_printed_page(open_page, chesscom):
    hung = [lost(f"{file}3 {file}6 {HUNG_QUEEN}", white=True, day=day) for day, file in enumerate("abh")]
    chesscom.add("subject", [*hung, *map(mated_as_black, (40, 41, 42))])
    page = open_page("#chesscom=subject&tab=improve&hours=7&at=progress", viewport={"width": 390, "height": 844})
    settled(page)
    plan, progress = page.locator("#plan"), page.locator("#progress")
    expect(progress).to_contain_text("Counting blunders needs a scan of 6 games.")
    progress.get_by_role("button", name="Scan them").click()
    expect(progress).to_contain_text(re.compile(r"Hanging pieces a game\s*Before 1\.00Now 0\.00"))
    progress.get_by_label("or since").fill("2024-03-01")
    expect(progress).to_contain_text("There is no game since then")
    progress.get_by_role("button", name="30 days").click()
    expect(progress).to_contain_text("Too little play to tell yet.")
    assert (violations(page), overflows(page)) == ([], False)
    open_subpage(page, "Today")
    expect(plan).to_contain_text("Repair 3...Nf6")
    expect(page.locator("#trends")).to_contain_text("Trends begin at 20 scanned games")
    assert (violations(page), overflows(page)) == ([], False)

    page.evaluate("void (window.print = () => (window.printed = true))")
    for paper in ("A4", "Letter"):
        page.evaluate("window.printed = false")
        plan.get_by_role("button", name="Print").press("Enter")
        page.wait_for_function("() => window.printed")
        expect(page.locator(".handout .diagram")).to_have_count(3)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1

    plan.get_by_role("button", name="Start: Repair").click()
    expect(page.locator("#practice")).to_have_attribute("data-fen", re.compile("^r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3"))
