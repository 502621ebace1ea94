"""Every tab, with everything opened: axe-core, narrow screens and the keyboard."""

from playwright.sync_api import expect

from support.browser import open_tab, overflows, serious_violations, settled

OPEN_NEXT = """() => {
  const closed = [...document.querySelectorAll("details:not([open])")].filter((one) => !one.closest("li"));
  closed.forEach((details) => (details.open = true));
  return closed.length;
}"""
# A phone, and a 1280 px window at 200% zoom.
WIDTHS = (360, 640)


def check(page, where):
    expect(page.get_by_role("heading", level=1)).to_have_count(1)
    while True:
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
        expect(page.locator("progress:not([id], #scan *)")).to_have_count(0)
        if not page.evaluate(OPEN_NEXT):
            break
    for scheme, width in zip(("light", "dark"), WIDTHS, strict=True):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert serious_violations(page) == [], (where, scheme)
        assert not overflows(page), (where, width)
    assert page.locator("canvas:not([aria-label])").count() == 0


def test_every_tab_in_light_and_dark(visit):
    page = visit()
    page.get_by_label("Username").wait_for()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Username")).to_be_focused()
    check(page, "start")

    page.get_by_role("button", name="Try a sample player").click()
    expect(settled(page).get_by_role("status").first).to_contain_text("Stop after game")
    page.get_by_role("button", name="Filters").click()
    page.get_by_role("button", name="Export").click()
    check(page, "Summary")
    for tab, landmark in (("Stop", "#view-session"), ("Improve", "#plan"), ("Tonight", "#tonight")):
        open_tab(page, tab)
        page.locator(landmark).wait_for()
        check(page, tab)
    page.get_by_role("link", name="How this works").first.click()
    page.get_by_role("heading", name="Privacy").wait_for()
    check(page, "How this works")
