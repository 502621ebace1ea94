"""A game's review, and a pasted game's, with the real engine."""

import re
from urllib.parse import quote

import chess
from playwright.sync_api import expect

from support.blunders import HUNG_QUEEN, hung_queen_as_white, mated_as_black
from support.board import type_move
from support.browser import go, overflows, violations
from tiltclock._records.moves import MoveText

HUNG = hung_queen_as_white(3)._replace(
    moves=MoveText(HUNG_QUEEN, clocks_cs=[18000, 18000, 17900, 17500, 17800, 17000, 16000, 9000]), increment_s=0
)
PHONE = {"viewport": {"width": 390, "height": 844}, "color_scheme": "dark"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def after(moves):
    board = chess.Board()
    for san in moves.split():
        board.push_san(san)
    return board.fen()


def test_a_game_opens_unreviewed_and_its_key_moment_is_tried_shown_and_stored(open_page, chesscom, site):
    chesscom.add("subject", [mated_as_black(0), HUNG])
    page = open_page(f"#chesscom=subject&at=game:{quote(HUNG.id)}%235")
    review, said = page.locator("#review"), page.get_by_role("region", name="This move")
    expect(review).to_have_attribute("data-fen", after("e4 e5 Qh5 Nc6 Qxe5"))
    expect(review.locator(".analysis-player .chip")).to_have_text(["2:55", "2:58"])
    expect(review.get_by_role("link", name="Open on Chess.com")).to_have_attribute("href", HUNG.url)
    button(page, "Remember on this device").click()

    site.broken = ["stockfish"]
    button(review, "Review this game").click()  # under Save-Data
    expect(review).to_contain_text("Stockfish did not load")
    site.broken = []
    button(review, "Try again").first.click()
    expect(review).to_have_attribute("data-state", "done")
    expect(said.get_by_role("heading")).to_have_text("3.Qxe5+?? lost the game")
    expect(said).to_contain_text("Instead, Bc4 threatens Qxf7#.")
    expect(said).to_contain_text("Played in 1 second with 2:59 left.")
    assert violations(page) == []

    review.get_by_role("slider").press("Home")
    expect(said).to_contain_text("3.Qxe5+ left your queen hanging.")
    button(said, "3.Qxe5+??").click()
    expect(review).to_have_attribute("data-fen", after("e4 e5 Qh5 Nc6"))
    expect(said.get_by_role("heading")).to_have_text("Find a better move")
    type_move(page, "Qxf7")
    expect(said).to_contain_text("queen")
    expect(said).not_to_contain_text("Played in")  # that was the game's move
    button(said, "Try again").click()
    type_move(page, "Bc4")
    expect(said.locator("h2.good")).to_contain_text("3.Bc4")
    button(said, "Show me").click()
    expect(review).to_have_attribute("data-fen", after("e4 e5 Qh5 Nc6 Qxe5 Nxe5"))  # which plays itself
    expect(said.get_by_role("heading")).to_have_text("3.Qxe5+?? lost the game")
    expect(button(said, "Next key moment")).to_be_focused()
    expect(review.locator("ul.print-only")).to_be_hidden()
    page.emulate_media(media="print")
    expect(review.locator(".move-list .move").last).to_be_visible()
    expect(review.locator("ul.print-only")).to_be_visible()
    page.emulate_media(media="screen")
    button(said, "Add to my practice").click()
    expect(button(said, "In your practice")).to_be_visible()

    review.get_by_role("link", name="Previous game").click()
    expect(said).to_contain_text("3...Nf6 allowed mate in 1.")
    page.go_back()
    site.broken = ["stockfish"]
    page.reload()
    expect(review).to_have_attribute("data-state", "done")
    expect(go(page, "#chesscom=subject&at=game:gone").locator("#review")).to_contain_text("not among those on the page")


def test_a_pasted_game_needs_no_account_fits_a_phone_and_survives_a_reload(open_page):
    page = open_page("", **PHONE)
    page.get_by_role("link", name="Review any game").click()
    field, review, said = page.get_by_label("Paste a game"), page.locator("#review"), page.locator(".review-said")
    field.fill("no game")
    button(page, "Review").click()
    expect(page.locator("#paste").get_by_role("alert")).to_contain_text("No moves were found")

    field.fill("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
    button(page, "I had Black").click()
    button(page, "Review").dblclick()
    expect(review).to_have_attribute("data-state", "done")
    expect(said).to_contain_text("Lost by mate")
    button(said, "3...Nf6??").click()
    button(said, "Show me").click()
    expect(review).to_have_attribute("data-fen", after("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"))
    expect(button(said, "Add to my practice")).to_have_count(0)
    page.evaluate("scrollTo(0, 0)")
    for part in (review.locator("cg-board"), said.get_by_role("status")):
        expect(part).to_be_in_viewport(ratio=1)
    assert (violations(page), overflows(page)) == ([], False)

    page.reload()
    expect(review.get_by_role("group", name="Move list")).to_contain_text("Qxf7#")
    assert page.evaluate("indexedDB.databases().then((all) => all.length + localStorage.length)") == 0
    page.go_back()
    expect(field).to_have_value(re.compile("Qxf7$"))
    field.fill(after("d4"))
    button(page, "Review").click()
    expect(page.locator(".analysis")).to_have_attribute("data-fen", after("d4"))


def test_the_side_line_of_a_reason_can_be_played_on_the_board(open_page):
    board = chess.Board("r3r1k1/pp3p1p/2p1bnpq/4R3/3P1p2/2PQ1N2/PPB2PP1/4R1K1 w - - 0 26")
    page = open_page("#at=paste", **PHONE)
    page.get_by_label("Paste a game").fill(f'[FEN "{board.fen()}"]\n\n26. Ng5 Ng4 27. R5e4 Qxg5 0-1')
    button(page, "Review").click()
    review, said = page.locator("#review"), page.locator(".review-said")
    expect(review).to_have_attribute("data-state", "done")
    button(said, "26.Ng5??").click()
    button(said, "Show me").click()
    expect(said).to_contain_text("If your rook runs with R5e4, Qxg5")
    said.locator("dl > div", has=page.get_by_text("Or", exact=True)).get_by_role("button", name="Qxg5").click()
    for san in ("Ng5", "Ng4", "R5e4", "Qxg5"):
        board.push_san(san)
    expect(review).to_have_attribute("data-fen", board.fen())
    expect(said.get_by_role("heading")).to_contain_text("26.Ng5??")
    assert (violations(page), overflows(page)) == ([], False)
