"""Improve's layout, its list of positions and the viewer, with the real engine."""

import io
import re

import chess.pgn
from playwright.sync_api import expect

from support.blunders import HUNG_QUEEN, hung_queen_as_white, lost, mated_as_black
from support.browser import go, open_part, overflows, serious_violations, settled, words
from tiltclock._records.moves import MoveText

IMPROVE = "#chesscom=subject&tab=improve"
PHONE = {"viewport": {"width": 390, "height": 844}, "color_scheme": "dark"}
HUNG = hung_queen_as_white(3)._replace(
    moves=MoveText(HUNG_QUEEN, clocks_cs=[18000, 18000, 17900, 17500, 17500, 17000, 16000, 9000])
)
GAMES = [*map(mated_as_black, range(3)), HUNG, lost("d4 e5 Ke3 d5 d4", white=True, day=4)]

CATCH_PRINT = "() => void (window.print = () => (window.printed = true))"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def on_paper(page):
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    text = page.locator("body").inner_text()
    page.emulate_media(media="screen")
    page.evaluate("printed = false, dispatchEvent(new Event('afterprint'))")
    return text


def test_improve_is_short_and_its_positions_become_a_sheet_a_pgn_and_a_round(open_page, chesscom):
    chesscom.add("subject", GAMES)
    page = open_page(IMPROVE, save_data=False, **PHONE)
    expect(page.locator("#scan[data-state=done][data-games='4']")).to_be_visible()
    expect(page.locator("#plan")).to_be_visible()
    expect(button(page, "Practise")).to_be_visible()
    expect(page.locator("progress:not(#scan *, #plan *)")).to_have_count(0)
    assert words(page, within="body") <= 250
    expect(page.locator(".parts details[open], #calculator, #positions")).to_have_count(0)

    page.evaluate(CATCH_PRINT)
    page.keyboard.press("Control+p")
    report = on_paper(page)
    for held in (
        "You walk into mates.",
        "Allowed mate",
        "1 opening move to stop",
        "3...Nf6 3 times",
        "AHEAD AND BEHIND",
        "Study calculator",
    ):
        assert held in report
    expect(page.locator(".parts details[open]")).to_have_count(0)

    open_part(page, "Mistakes")
    titles = page.locator(".tiles label")
    expect(titles).to_have_text(["3.Qxe5+", "3...Nf6", "3...Nf6", "3...Nf6"])
    button(page, "Left a piece hanging 1").click()
    expect(titles).to_have_text(["3.Qxe5+"])
    expect(page.locator(".tiles")).to_contain_text(f"Against {HUNG.black.name}, 4 January 2024. You took 4 seconds.")
    expect(page.locator(".tiles piece")).to_have_count(32)
    page.get_by_label("3.Qxe5+", exact=True).check()
    page.get_by_label("Kind").select_option("mate")
    button(page, "Tick all").click()
    expect(page.locator(".tiles :checked")).to_have_count(3)
    expect(button(page, "Practise 2")).to_be_enabled()  # three of the four are one position
    assert (serious_violations(page), overflows(page)) == ([], False)

    button(page, "Print 2").dblclick()
    questions, answers = on_paper(page).split("Answers")
    assert (questions.count("Find better."), "What to study" in questions) == (2, False)
    assert ("checkmate" in questions, "checkmate" in answers) == (False, True)
    with page.expect_download() as download:
        button(page, "PGN of 2").dblclick()
    text = io.StringIO(download.value.path().read_text())
    chapters = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [chapter.variations[1].san() for chapter in chapters] == ["Qxe5+", "Nf6"]

    # A board opens its game, and Back returns to the list as it was.
    board = page.locator(".tiles a").first
    board.press("Enter")
    expect(page.locator("#viewer .replay-caption")).to_contain_text("3...Nf6?? This allows Qxf7#, checkmate.")
    page.go_back()
    expect(board).to_be_focused()
    expect(page.locator(".tiles :checked")).to_have_count(3)

    go(page, f"{IMPROVE}&colour=white")
    button(page, "Practise 1").click()
    expect(page.locator("#practice")).to_have_attribute("data-fen", re.compile("^r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/"))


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
