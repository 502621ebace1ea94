"""The Mistakes page and what its positions become, with the real engine."""

import io
import re

import chess.pgn
from playwright.sync_api import expect

from support.blunders import HUNG_QUEEN, hung_queen_as_white, lost, mated_as_black
from support.browser import go, overflows, violations
from tiltclock._records.moves import MoveText

MISTAKES = "#chesscom=subject&at=mistakes"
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


def test_the_positions_become_a_sheet_a_pgn_and_a_round(open_page, chesscom):
    chesscom.add("subject", GAMES)
    page = open_page(MISTAKES, save_data=False, **PHONE)
    expect(page.locator("#scan[data-state=done][data-games='4']")).to_be_visible()
    expect(page.locator("#defeats")).to_contain_text("That decided 3 of your last 4 losses.")
    expect(button(page, "Moved it into an attack 1")).to_be_visible()
    page.evaluate(CATCH_PRINT)
    page.evaluate("print()")
    report = on_paper(page)
    assert ("You walk into mates." in report, "Allowed mate" in report) == (True, True)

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
    assert (violations(page), overflows(page)) == ([], False)

    button(page, "Print 2").dblclick()
    questions, answers = on_paper(page).split("Answers")
    assert (questions.count("Find better."), "Your positions" in questions) == (2, False)
    assert ("checkmate" in questions, "checkmate" in answers) == (False, True)
    with page.expect_download() as download:
        button(page, "PGN of 2").dblclick()
    text = io.StringIO(download.value.path().read_text())
    chapters = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [chapter.variations[1].san() for chapter in chapters] == ["Qxe5+", "Nf6"]

    # A board opens its game, and Back returns to the list as it was.
    board = page.locator(".tiles a").first
    board.press("Enter")
    page.wait_for_url(re.compile("at=game.*%235$"))
    page.go_back()
    expect(page.get_by_label("Kind")).to_have_value("mate")
    expect(page.locator(".tiles :checked")).to_have_count(3)

    go(page, f"{MISTAKES}&colour=white")
    button(page, "Practise 1").click()
    expect(page.locator("#practice")).to_have_attribute("data-fen", re.compile("^r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/"))
