"""The opening explorer, with the repeated mistakes and the lines under it."""

import re

from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, mated_as_black
from support.browser import overflows, violations

PHONE = {"viewport": {"width": 360, "height": 780}, "has_touch": True, "color_scheme": "dark"}
MATE_IN_ONE = re.compile("^r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/")


def test_the_explorer_leads_to_a_repeated_mistake_and_so_does_its_board(open_page, chesscom):
    chesscom.add("subject", [*map(mated_as_black, range(3)), hung_queen_as_white(3)])
    page = open_page("#chesscom=subject&at=repertoire", save_data=False, **PHONE)
    explorer, board, verdict = page.locator("#explorer"), page.locator(".analysis"), page.locator(".move-verdict")
    expect(explorer).to_contain_text("Only one of your games as White came here.")
    expect(page.locator("#repeats")).to_contain_text("This allows Qxf7#, checkmate.")
    page.locator("#repeats").get_by_role("button", name="3...Nf6").click()
    expect(board).to_have_attribute("data-fen", MATE_IN_ONE)
    expect(verdict).to_contain_text("Qxf7#")
    expect(explorer).to_contain_text("You score 0% in 3 games as Black.")
    assert (violations(page), overflows(page)) == ([], False)

    page.keyboard.press("Home")
    for move in ("1.e4", "1...e5", "2.Bc4", "2...Nc6", "3.Qh5"):
        explorer.get_by_role("button", name=re.compile(rf"^{re.escape(move)} 1 to fix ahead")).press("Enter")
    expect(explorer.get_by_role("button", name="3...Nf6 A repeated mistake")).to_be_visible()
    expect(explorer).to_contain_text(re.compile(r"Stockfish [+−]?\d"))

    explorer.get_by_role("link").first.click()
    expect(explorer).to_have_count(0)
    assert page.url.endswith("%235")
    page.go_back()
    expect(explorer.get_by_role("button", name="3...Nf6 A repeated mistake")).to_be_visible()


def test_a_line_to_fix_opens_in_the_explorer(visit):
    page = visit("#sample=1&at=openings")
    lines = page.locator("#openings")
    expect(lines.locator("h2")).to_contain_text("Fix 1.e4 c5 as Black")
    expect(lines.locator(".diagram").first.locator("piece")).to_have_count(32)
    lines.get_by_role("button", name="1.e4 c5", exact=True).click()
    expect(page.locator("#explorer h2")).to_have_text("Sicilian Defense")
    expect(page.locator("#explorer")).to_contain_text("games as Black")
    expect(page.locator("#explorer h2")).to_be_in_viewport()
