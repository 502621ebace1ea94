"""The viewer, with the real engine."""

from playwright.sync_api import expect

from support.blunders import HUNG_QUEEN, hung_queen_as_white
from support.browser import go, serious_violations, settled
from tiltclock._records.moves import MoveText

IMPROVE = "#chesscom=subject&tab=improve"
HUNG = hung_queen_as_white(3)._replace(
    moves=MoveText(HUNG_QUEEN, clocks_cs=[18000, 18000, 17900, 17500, 17500, 17000, 16000, 9000])
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_an_unscanned_game_opens_from_a_session_and_is_played_through_by_keyboard(open_page, chesscom, site):
    chesscom.add("subject", [HUNG])
    page = open_page("#chesscom=subject&at=sessions")
    settled(page)
    page.locator("#sessions details summary").first.click()
    page.locator(".session-games a").click()
    viewer, caption = page.locator("#viewer"), page.locator(".replay-caption")
    expect(viewer.locator(".moves")).to_contain_text("3.Qxe5+Nxe5")
    for key in ("End", "ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    expect(caption).to_have_text("3.Qxe5+ It took 4 seconds.")
    expect(viewer.locator(".player strong")).to_have_text(["2:55", "2:55"])
    expect(viewer.get_by_role("link", name="Open on Chess.com")).to_have_attribute("href", HUNG.url)

    site.broken = ["stockfish"]
    button(viewer, "Scan this game").click()  # under Save-Data
    expect(viewer).to_contain_text("Stockfish did not load")
    site.broken = []
    button(viewer, "Try again").click()
    expect(caption).to_contain_text("3.Qxe5+?? You put your queen on e5")
    expect(viewer.locator(".graph polygon")).to_be_visible()
    assert serious_violations(page) == []

    page.wait_for_url("**%235")
    address = "#" + page.url.partition("#")[2]
    page.keyboard.press("Escape")
    expect(page.locator("#sessions")).to_have_attribute("open", "")

    go(page, address).reload()
    expect(caption).to_contain_text("3.Qxe5+")
    button(viewer, "Close").click()
    page.locator("#game-list").get_by_role("link", name="Lost").click()
    expect(caption).to_have_text("Start")
    button(viewer, "Scan this game").click()  # nothing was stored
    button(viewer, "Next key moment").click()
    button(viewer, "Practise this position").click()
    expect(page.locator("#practice[data-fen] cg-board")).to_be_in_viewport()
    expect(go(page, f"{IMPROVE}&at=game:gone").locator("#viewer")).to_contain_text("not among those on the page")
