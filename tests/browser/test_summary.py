"""Summary: the verdict's chart, the last session, why the player lost last, and where each card leads."""

import chess
from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, mated_as_black
from support.board import drag, square, type_move
from support.browser import go, overflows, settled, violations
from support.games import DAY, MONDAY_NOON, daily_sessions
from support.habits import Habits, simulate_habits
from support.lichess import lichess_fixture  # noqa: F401

PHONE = {"viewport": {"width": 360, "height": 780}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}
BEFORE_THE_MATE = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"


def test_without_the_engine_it_has_the_verdicts_chart_the_last_session_and_a_habit(visit, chesscom):
    records = simulate_habits(Habits(games=400, quit_after_win=0.5, quit_after_loss=0.1, flag_share=0.8, think=1.5), 0)
    chesscom.add("subject", records)
    page = visit("#chesscom=subject", viewport={"width": 360, "height": 740})
    expect(settled(page).get_by_role("img", name="Your usual")).to_be_visible()
    expect(page.get_by_role("region", name="Your last session").get_by_role("listitem").first).to_be_visible()
    expect(page.locator("#ratings").get_by_role("img", name="Your blitz rating over")).to_be_visible()
    habit = page.locator("#habit")
    expect(habit).to_contain_text("Fix: your 3+0 clock")
    assert not overflows(page)
    habit.get_by_role("link").press("Enter")
    expect(page.locator("main")).to_have_attribute("data-page", "clock")


def test_a_phone_gets_its_newest_loss_to_try(open_page, chesscom):
    mates = [mated_as_black(day) for day in range(1, 4)]
    chesscom.add("subject", [hung_queen_as_white(), *mates])
    page = open_page("#chesscom=subject", **PHONE)
    card = page.get_by_role("region", name="Why you lost last")
    expect(card).to_contain_text(f"Against {mates[-1].white.name}, 4 January 2024.")
    card.get_by_role("button", name="Find the mistake").click()
    fix = page.locator("#fix")
    expect(fix).to_have_attribute("data-fen", BEFORE_THE_MATE)
    expect(fix).to_contain_text("3...Nf6 allowed mate in 1.You have played this move here in 3 games.")
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    expect(page.locator("#how-you-lose")).to_contain_text("Allowed mate")
    assert (violations(page), overflows(page)) == ([], False)

    said = fix.locator(".lesson-message")
    type_move(page, "Nf3")
    expect(said).to_contain_text("not a legal move")
    drag(fix, "a7a6", chess.BLACK)
    expect(said).to_contain_text("Not quite: after 3...a6 you are lost")
    for name in ("d8", "e7"):
        page.touchscreen.tap(*square(fix, name, chess.BLACK))
    expect(said).to_contain_text("Right: 3...Qe7 is about as good")
    fix.get_by_role("button", name="Show my mistake").click()
    expect(fix.get_by_role("button", name="4.Qxf7#")).to_have_attribute("aria-pressed", "true")  # it plays by itself

    go(page, "#chesscom=subject&colour=white")
    expect(fix).to_contain_text("You played 3.Qxe5+.")
    fix.get_by_role("link", name="Review the whole game").click()
    expect(page.locator("main")).to_have_attribute("data-page", "game")


def test_a_lichess_download_gets_its_fix_before_its_verdict(open_page, lichess):
    older = daily_sessions(["WL"] * 200, MONDAY_NOON - 300 * DAY)
    lichess.add("subject", [*older, hung_queen_as_white()])
    lichess.faults = [("hold", 320)]
    page = open_page("#lichess=subject", save_data=False)
    fix = page.locator("#fix")
    fix.get_by_role("button", name="Hint").click()
    hint = fix.locator(".lesson-message:not(:empty)").inner_text()
    expect(page.locator("#verdict")).to_have_attribute("data-state", "loading")
    page.get_by_role("button", name="Stop here").click()
    settled(page)
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    expect(fix.locator(".lesson-message")).to_have_text(hint)  # the board is as it was left
    type_move(page, "Bc4")
    expect(fix).to_contain_text("Right: 3.Bc4")
