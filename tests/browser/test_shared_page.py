"""What the other tests rely on: the shared page passes nothing from one of them to the next."""

import pytest
from playwright.sync_api import expect

from support.browser import VIEWPORT, hurry, search, settled, unfold
from support.games import session
from support.shared_page import NATIVE_TIME


def test_a_used_page_comes_back_as_new_and_reports_its_errors(visit, _shared_page, chesscom):
    chesscom.add("subject", session("WL"))
    page = visit("#chesscom=subject", viewport={"width": 360, "height": 500}, color_scheme="dark")
    settled(page)
    unfold(page).get_by_label("Platform").select_option("Lichess")
    hurry(page)
    page.emulate_media(media="print")
    page.context.set_offline(True)
    page.evaluate("reportError(new Error('planted'))")
    assert _shared_page.take_back(reusable=True) == ["planted"]

    assert visit() is page
    assert (page.viewport_size, page.evaluate("location.hash"), page.evaluate(NATIVE_TIME)) == (VIEWPORT, "", True)
    assert not page.evaluate("matchMedia('print, (prefers-color-scheme: dark)').matches")
    assert page.evaluate("navigator.connection.saveData")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_focused()
    chesscom.add("subject", session("WLW"))
    search(page, "subject")
    assert settled(page).get_attribute("data-games") == "3"
    with pytest.raises(AssertionError, match="open_page"):
        page.add_init_script("")
