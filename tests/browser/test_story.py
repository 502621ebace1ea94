"""The highlights on Summary, and the detail one click down."""

from urllib.parse import unquote

from playwright.sync_api import expect

from support.browser import overflows, settled, words
from support.habits import Habits, selection_of, simulate_habits
from tiltclock._base.jobs import finish
from tiltclock._sections.sessions.listing import session_page
from tiltclock._sections.slump.section import slump


def test_a_highlight_leads_to_its_detail_on_a_phone(visit, chesscom):
    records = simulate_habits(Habits(games=400, quit_after_win=0.5, quit_after_loss=0.1, flag_share=0.8, think=1.5), 0)
    chesscom.add("subject", records)
    page = visit("#chesscom=subject", viewport={"width": 360, "height": 740})
    settled(page)
    highlights = page.locator("#highlights").get_by_role("listitem")
    expect(highlights).to_have_count(3)
    expect(highlights.nth(1)).to_contain_text("Worth a look: chasing losses")

    highlights.first.get_by_role("link", name="Fix: your 3+0 clock").press("Enter")
    clock = page.locator("#clock")
    expect(clock.get_by_role("heading", name="You are behind on the clock by move 20.")).to_be_visible()
    expect(clock).to_contain_text("as your opponents do, or try 3+2.")
    expect(clock.get_by_role("img", name="Move 20")).to_be_visible()
    clock.get_by_text("The trend").click()
    expect(clock.get_by_role("columnheader", name="Losses on time")).to_be_attached()

    page.get_by_role("heading", name="Habits", exact=True).click()
    example = page.locator("#habits").get_by_role("link", name="Lost against").first
    assert unquote(example.get_attribute("href")).partition("at=game:")[2] in {record.id for record in records}

    page.get_by_role("heading", name="Slumps").click()
    for low in finish(slump(selection_of(records))).claims:  # the same replays as in CPython
        expect(page.locator("#slump")).to_contain_text(low.evidence)
    page.get_by_text("That session:").click()
    expect(page.locator("#slump .session-games")).to_contain_text("Lost")

    page.get_by_role("heading", name="Sessions", exact=True).click()
    sessions = page.locator("#sessions")
    sessions.get_by_label("Order").select_option("Newest first")
    expect(sessions.locator(".session summary").first).to_contain_text(
        session_page(selection_of(records), 0, "newest").sessions[0].when
    )
    sessions.locator(".session summary").first.click()
    assert unquote(sessions.locator(".session-games a").last.get_attribute("href")).endswith(f"game:{records[-1].id}")
    sessions.get_by_role("button", name="Next").click()
    expect(sessions).to_contain_text("11 to 20 of")

    assert not overflows(page)


def test_summary_with_a_finding_a_board_and_a_highlight_is_short(open_page):
    page = open_page("#sample=1", save_data=False)
    for part in ("#fix cg-board", "#highlights[data-state=done] li", "#ratings canvas"):
        page.locator(part).first.wait_for()
    expect(page.locator("#how-you-lose")).to_contain_text("decided")
    page.get_by_role("button", name="Pause").click()
    labels = page.locator("#fix coord").count()  # of the board's files and ranks
    assert words(page) - labels <= 150


def test_the_club_players_summary_leads_with_the_clock_they_play_now(visit, chesscom):
    chesscom.add_history("chesscom-club")
    page = visit("#chesscom=subject&at=clock", color_scheme="dark")
    settled(page)
    expect(page.locator("#ratings")).to_contain_text("Blitz 1006 +550 since February 2023")
    expect(page.get_by_role("img", name="from 456 to 1006")).to_be_visible()
    first = page.locator("#highlights").get_by_role("listitem").first
    expect(first).to_contain_text("Fix: your 3+0 clock")
    expect(first).to_contain_text("50 of your last 70 losses were on time")
    expect(page.locator("#clock")).to_contain_text("a piece or more up in 6 of 50 recent losses on time")
    page.get_by_label("Time control").select_option("1+0")
    expect(page.locator("#clock")).to_contain_text("games of 1+0")
