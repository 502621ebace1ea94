"""Every page, with everything opened: axe-core in both themes, narrow screens and the keyboard."""

import re
from pathlib import Path

from playwright.sync_api import expect

from support.blunders import mated_as_black
from support.browser import go, open_panel, overflows, settled, violations
from support.games import simulated

OPEN_FOLDS = "() => document.querySelectorAll('details').forEach((details) => (details.open = true))"
PAGE_TABLE = Path(__file__).parents[2] / "web" / "src" / "lib" / "pages.ts"


def check(page, where):
    expect(page.get_by_role("heading", level=1)).to_have_count(1)
    for _ in ("the page", "what its folds hold"):
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
        expect(page.locator("progress:indeterminate")).to_have_count(0)
        page.evaluate(OPEN_FOLDS)
    assert page.locator("details details").count() == 0, where
    for scheme, width in (("light", 320), ("dark", 1280)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert violations(page) == [], (where, scheme)
        assert not overflows(page), (where, width)


def test_the_start_page_by_keyboard(visit):
    page = visit()
    page.get_by_label("Username").wait_for()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Username")).to_be_focused()
    check(page, "start")

    page.get_by_role("button", name="Try a sample player").press("Enter")
    expect(settled(page).get_by_role("status").first).to_contain_text("Stop after game")
    for panel in ("Filters", "Menu"):
        open_panel(page, panel).get_by_role("button").first.wait_for()
        check(page, panel)


def test_every_page_in_light_and_dark(open_page, chesscom):
    losses = [mated_as_black(day) for day in range(3)]
    chesscom.add("subject", simulated(games=200, late_drop=0.3) + losses)
    page = open_page("#chesscom=subject", save_data=False)
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    subjects = {"game": f":{losses[0].id}", "board": ":4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}
    names = re.findall(r'^  "?([a-z-]+)"?: \{\s+(?:tab|title):', PAGE_TABLE.read_text(), re.MULTILINE)
    assert {"summary", "sure-hour", "mistakes", "game", "about"} < set(names)
    for name in names:
        go(page, f"#chesscom=subject&at={name}{subjects.get(name, '')}")
        expect(page.locator("main")).to_have_attribute("data-page", name)
        check(page, name)
