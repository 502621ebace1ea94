"""Practice, with the real engine."""

import re

import chess
from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.board import drag, type_move
from support.browser import from_menu, go, open_tab, overflows, violations
from support.games import DAY, MONDAY_NOON
from support.store import of_kind, remember, wait_until_stored

IMPROVE = "#chesscom=subject&tab=improve"
CASTLING = "e4 e5 Nf3 Nc6 Bc4 Bc5 Ba6 bxa6 d3 d6"  # 4.O-O is as good as any move
PROMOTION = "a4 b5 axb5 h6 b6 h5 bxc7 h4 h3 Qxc7"  # 5.cxd8=Q+ wins the queen
STORED = """async () => {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("tiltclock"));
  for (let tries = 0; tries < 5000; tries++) {
    const keys = await answer(database.transaction("kept").objectStore("kept").getAllKeys());
    if (keys.filter((key) => key.startsWith("answer/")).length >= 2) break;
  }
  database.close();
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_scanned(open_page, **options):
    page = open_page(IMPROVE, save_data=False, **options)
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    return page


def test_a_round_survives_everything_and_its_miss_comes_back_tomorrow(open_page, chesscom):
    chesscom.add("subject", [*map(mated_as_black, range(3)), hung_queen_as_white(3)])
    page = open_scanned(open_page, before=lambda page: page.clock.set_fixed_time(MONDAY_NOON + 10 * DAY))
    practice = page.locator("#practice")
    said = practice.locator(".lesson-message")
    five = page.locator("#drills [data-fen]")
    expect(five).to_contain_text(["Find better", "Is it safe?"])
    expect(five.locator(".arrow")).to_have_count(0)
    shown = [board.get_attribute("data-fen") for board in five.all()]
    assert violations(page) == []
    button(page, "Practise").dblclick()
    expect(practice).to_have_attribute("data-fen", shown[0])
    expect(practice).to_contain_text("Position 1 of 2")
    expect(practice).to_have_attribute("data-due", "0")
    expect(practice.locator(".lesson-words")).to_have_text("Black to move. You played 3...Nf6. Find better.")
    expect(practice.locator(".cg-shapes line, a")).to_have_count(0)
    drag(practice, "a7a6", chess.BLACK)
    expect(said).to_contain_text("This allows Qxf7#, checkmate.")
    expect(practice.locator(".cg-shapes line")).to_have_count(1)
    drag(practice, "g7g6", chess.BLACK)  # the press brings the position back
    expect(said).to_contain_text("Right: 3...g6")
    expect(button(practice, "Next position")).to_be_focused()
    on_the_board = practice.get_by_role("link", name="Try it on the board").get_attribute("href")
    assert re.search(r"at=(game%3A.*%235|board%3A.*)$", on_the_board)
    page.keyboard.press("Enter")

    expect(practice).to_contain_text("You are about to play 3.Qxe5+. Is it safe?")
    expect(practice).to_have_attribute("data-fen", shown[1])
    assert violations(page) == []
    button(practice, "Not safe").dblclick()
    open_tab(page, "Summary")
    go(page, f"{IMPROVE}&colour=black")
    expect(practice).to_contain_text("Show why: play Black’s reply.")
    page.reload()
    expect(practice).to_contain_text("Position 2 of 2")
    expect(practice).to_contain_text("Show why: play Black’s reply.")
    assert page.evaluate("indexedDB.databases()") == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    type_move(page, "nxe5")
    button(practice, "Next position").click()
    expect(practice).to_contain_text("1 of 2 right first time.")
    button(practice, "Remember on this device").click()
    expect(practice).to_contain_text("0 due, 1 learnt. 1 position comes back tomorrow.")
    page.evaluate(STORED)
    button(practice, "Close").click()

    chesscom.add("subject", [*map(mated_as_black, range(3)), hung_queen_as_white(3), mated_as_black(10.5)])
    page.clock.set_fixed_time(MONDAY_NOON + 11 * DAY)
    page.reload()
    card = page.locator("#drills")
    expect(card).to_contain_text("1 to see again")
    expect(card.get_by_label("Days practised this week: Thursday")).to_be_visible()
    expect(card).to_contain_text("One caught you again in a real game.")
    expect(card).to_contain_text("you played 3...Nf6 again.")
    button(page, "Practise").click()
    expect(practice).to_have_attribute("data-due", "1")
    for hint in ("What went wrong with 3...Nf6?", "Move the "):
        button(practice, "Hint").click()
        expect(said).to_contain_text(hint)

    from_menu(page, "Forget")
    button(page, "Yes, forget").click()
    expect(button(page, "Practise")).to_be_visible()
    expect(card).not_to_contain_text("learnt")
    page.wait_for_function("() => history.state.carried.practice.round === null")


def test_on_a_phone_it_fits_either_way_up_and_a_promotion_can_be_taken_back(open_page, chesscom):
    chesscom.add("subject", [lost(PROMOTION, white=True), lost(CASTLING, white=True, day=1)])
    page = open_scanned(open_page, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    practice = page.locator("#practice")
    said = practice.locator(".lesson-message")
    button(page, "Practise").click()
    expect(practice).to_contain_text("You played 4.Ba6.")
    for size in ({"width": 667, "height": 375}, {"width": 360, "height": 640}):
        page.set_viewport_size(size)
        practice.evaluate("round => round.scrollIntoView()")
        floor = page.get_by_role("navigation").bounding_box()["y"]
        for part in practice.locator("cg-board, button, input").all():
            box = part.bounding_box()
            assert 0 <= box["y"] <= floor - box["height"]
        assert not overflows(page)
    drag(practice, "e1h1", chess.WHITE)
    expect(said).to_contain_text("Right: 4.O-O")
    button(practice, "Next position").click()

    expect(practice).to_contain_text("You played 5.h3.")
    drag(practice, "c7b8", chess.WHITE)
    button(practice, "Take back").click()
    drag(practice, "c7d8", chess.WHITE)
    button(practice, "Queen").click()
    expect(said).to_contain_text("Right: 5.cxd8=Q+")


def test_tomorrows_first_position_shows_before_python_has_started(open_page, chesscom):
    chesscom.add("subject", [*map(mated_as_black, range(3)), hung_queen_as_white(3)])
    page = open_scanned(open_page, before=lambda page: page.clock.set_fixed_time(MONDAY_NOON + 10 * DAY))
    practice = page.locator("#practice")
    open_tab(page, "Summary")
    remember(page)
    open_tab(page, "Improve")
    button(page, "Practise").click()
    expect(practice).to_contain_text("You played 3...Nf6")
    missed = practice.get_attribute("data-fen")
    drag(practice, "a7a6", chess.BLACK)
    expect(practice.locator(".lesson-message")).to_contain_text("checkmate")
    drag(practice, "g7g6", chess.BLACK)

    def is_ready(held):
        ahead = [part["value"]["basis"] for part in of_kind(held, "summary") if part["id"] == "practice"]
        return ahead == ["1 0"] and len(of_kind(held, "review")) == 4

    wait_until_stored(page, is_ready, with_caches=True)

    tomorrow, held = page.context.new_page(), []
    tomorrow.clock.set_fixed_time(MONDAY_NOON + 11 * DAY)
    tomorrow.route("**/pyscript-*/core.js", lambda route: held.append(route))
    tomorrow.goto(page.url.partition("#")[0], wait_until="commit")
    page.close()
    tomorrow.locator("#practice-due").get_by_role("button").click()
    practice = tomorrow.locator("#practice")
    expect(practice).to_have_attribute("data-fen", missed)
    drag(practice, "g7g6", chess.BLACK)  # it is judged once Python is there
    for route in held:
        route.continue_()
    expect(practice.locator(".lesson-message")).to_contain_text("Right: 3...g6")
