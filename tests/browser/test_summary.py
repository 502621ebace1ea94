"""The highlights on Summary, and the detail one click down."""

from playwright.sync_api import expect

from support.browser import settled
from support.habits import Habits, simulate_habits


def test_a_highlight_leads_to_its_detail_on_a_phone(visit, chesscom):
    records = simulate_habits(Habits(games=400, quit_after_win=0.5, quit_after_loss=0.1, flag_share=0.8, think=1.5), 0)
    chesscom.add("subject", records)
    page = visit("#chesscom=subject", viewport={"width": 360, "height": 740})
    settled(page)
    highlights = page.locator("#highlights").get_by_role("listitem")
    expect(highlights).to_have_count(3)
    expect(highlights.nth(1)).to_contain_text("Worth a look: chasing losses")

    highlights.first.get_by_role("link", name="Fix: your 3+0 clock").press("Enter")
    expect(page.locator("#clock")).to_contain_text("as your opponents do, or try 3+2.")


def test_the_club_players_summary_leads_with_the_clock_they_play_now(visit, chesscom):
    chesscom.add_history("chesscom-club")
    page = visit("#chesscom=subject", color_scheme="dark")
    settled(page)
    expect(page.locator("#ratings")).to_contain_text("Blitz 1006 +550 since February 2023")
    expect(page.get_by_role("img", name="from 456 to 1006")).to_be_visible()
    first = page.locator("#highlights").get_by_role("listitem").first
    expect(first).to_contain_text("Fix: your 3+0 clock")
    expect(first).to_contain_text("50 of your last 70 losses were on time")
