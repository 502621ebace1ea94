"""What must hold whichever tab a visit begins on."""

from playwright.sync_api import expect

from support.games import DAY, MONDAY_NOON, daily_sessions, session

TONIGHT_S = MONDAY_NOON + 10 * DAY


def test_a_limit_is_watched_after_a_reload_on_improve(open_page, chesscom):
    chesscom.add("subject", daily_sessions(["WL", "WLL"]) + session("LL", TONIGHT_S))
    address = "#chesscom=subject&limit=streak:2&tab=improve"
    page = open_page(address, before=lambda page: page.clock.install(time=TONIGHT_S + 1000))
    expect(page.locator("#plan")).to_be_visible()
    expect(page).to_have_title("Stop · Tilt Clock")
