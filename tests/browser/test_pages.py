"""What every page shares: its address, its scroll position, the filters' chips, the menu and the charts."""

from pathlib import Path

from playwright.sync_api import expect

from support.browser import open_panel, open_subpage, open_tab, settled
from support.games import daily_sessions
from support.internet import first_download, gzipped_size

PHONE = {"width": 390, "height": 700}


def wait_for_scroll(page, y):
    page.wait_for_function("y => Math.abs(scrollY - y) < 2", arg=y)


def test_the_first_download_is_under_100_kb():
    assert {".css", ".js"} <= {Path(path).suffix for path in first_download()}
    assert gzipped_size(first_download()) < 100_000


def test_back_and_reload_return_to_the_same_page_and_place(open_page):
    page = open_page("#sample=1&tab=stop", viewport=PHONE)
    page.locator("#worst .result-strip").first.wait_for()
    link = page.get_by_role("link", name="Every session")
    link.scroll_into_view_if_needed()
    left_at = page.evaluate("scrollY")
    assert left_at > PHONE["height"]
    link.click()
    page.locator("#slump .low").first.wait_for()
    assert page.evaluate("scrollY") == 0

    page.go_back()
    wait_for_scroll(page, left_at)
    page.go_forward()
    first = page.locator("#sessions .session h3").first
    newest = first.inner_text()
    page.get_by_role("button", name="Worst").click()
    expect(first).not_to_have_text(newest)
    page.locator("#slump .low").first.wait_for()
    page.mouse.wheel(0, 600)
    wait_for_scroll(page, 600)
    page.reload()
    expect(page.get_by_role("button", name="Worst")).to_have_attribute("aria-pressed", "true")
    wait_for_scroll(page, 600)


def test_filters_are_chips_beside_the_count_of_games_that_they_leave(visit, chesscom):
    chesscom.add("subject", daily_sessions(["WL", "WLL"]) + daily_sessions(["W"], 1.71e9, white=False))
    page = visit("#chesscom=subject&colour=black&time=blitz&at=sessions")
    filters = page.get_by_role("button", name="Filters")
    expect(filters).to_have_text("Filters: 1 game")
    page.get_by_role("button", name="Remove As Black").click()
    expect(filters).to_have_text("Filters: 6 games")
    assert page.url.endswith("#chesscom=subject&time=blitz&at=sessions")

    expect(open_panel(page, "Filters").get_by_label("Blitz")).to_be_checked()
    menu = open_panel(page, "Menu")
    expect(menu).to_have_count(1)
    expect(menu.get_by_role("link", name="How this works")).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_have_count(0)
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_a_panel_answers_to_escape_before_it_is_first_painted(visit):
    page = visit("")
    counts = page.get_by_role("button", name="Menu").evaluate("""async (button) => {
        const panels = async () => (await Promise.resolve(), document.querySelectorAll(".dropdown-panel").length);
        button.click();
        const opened = await panels();
        dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        return [opened, await panels()];
    }""")
    assert counts == [1, 0]


def test_a_chart_is_read_by_keyboard_and_by_touch(open_page, chesscom):
    chesscom.add("subject", daily_sessions(["WL"] * 25 + ["WLW"]))
    page = open_page("#chesscom=subject", viewport=PHONE, has_touch=True)
    settled(page)
    open_tab(page, "Stop")
    open_subpage(page, "Verdict")
    view = page.locator("#view-session")
    chart, readout = view.get_by_role("img"), view.locator(".readout")
    expect(view.locator("[data-hollow=true]")).to_have_count(1)
    chart.press("ArrowRight")
    expect(readout).to_contain_text("Game 1 100% over 26 games")
    chart.press("ArrowRight")
    expect(readout).to_contain_text("Game 2 0% over 26 games")
    chart.tap(position={"x": chart.bounding_box()["width"] * 2.5 / 8, "y": 30})
    expect(readout).to_contain_text("Game 3 100% over 1 game")
