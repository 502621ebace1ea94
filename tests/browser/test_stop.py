"""Stop and its pages, as a player meets them."""

from urllib.parse import unquote

from playwright.sync_api import expect

from support.browser import from_menu, open_subpage, open_tab, overflows, settled, violations
from support.games import history_of, simulated
from support.habits import Habits, selection_of, simulate_habits
from tiltclock._base.jobs import finish
from tiltclock._games.filters import Filters
from tiltclock._games.selection import select
from tiltclock._sections.slump.section import slump
from tiltclock._sections.verdict.checks import checks_section
from tiltclock._sections.verdict.selftest import self_test


def test_a_finding_is_priced_checked_and_tested_on_a_phone(visit, chesscom):
    records = simulated(games=500, late_drop=0.25)
    selection = select(history_of(records), Filters())
    chesscom.add("subject", records)
    page = visit("#chesscom=subject", viewport={"width": 360, "height": 740})
    expect(settled(page)).to_contain_text("Stop after game 4.")
    expect(page.get_by_label("Username")).to_be_hidden()

    page.get_by_role("link", name="All four charts").click()
    view = page.get_by_role("region", name="Game in the session")
    expect(view).to_contain_text("Stop after game 4")
    expect(page.locator(".view .chart").get_by_role("img")).to_have_count(4)
    expect(view.locator(".marker.bad")).to_have_count(4)  # games 5, 6, 7 and 8+
    view.get_by_role("link", name="Table and checks").click()
    page.get_by_role("button", name="Test this tool on me").click()
    expect(page.locator("#self-test").get_by_role("progressbar")).to_be_visible()
    page.keyboard.press("Enter")  # the same button now stops it
    expect(page.locator("#self-test").get_by_role("progressbar")).to_have_count(0)
    page.keyboard.press("Enter")

    # The checks are asked for while the test runs, and both must match CPython's.
    expect(view).to_contain_text("Ratings recover by themselves")
    checks = finish(checks_section(selection))["session"]
    expect(view.get_by_role("listitem")).to_contain_text([check.evidence for check in checks])
    tested = finish(self_test(selection))
    for text in (tested.no_pattern.text, tested.planted.text, tested.conclusion):
        expect(page.locator("#self-test")).to_contain_text(text)
    assert not overflows(page)
    assert violations(page) == []


def test_the_plain_method_is_one_switch_away_and_the_difference_is_explained(visit, chesscom):
    chesscom.add("subject", simulated(games=800, late_opponent_edge=150))
    page = visit("#chesscom=subject", color_scheme="dark")
    settled(page)

    open_tab(page, "Stop")
    view = page.get_by_role("region", name="Game in the session")
    view.get_by_role("link", name="Table and checks").click()
    expect(view.get_by_role("heading", level=1)).not_to_contain_text("Stop after")
    expect(view).to_contain_text("rating points stronger")
    view.get_by_label("Method").select_option("plain")
    expect(view.get_by_role("heading", level=1)).to_have_text("Stop after game 4.")
    expect(view).to_contain_text("Newcombe")
    assert "method=plain" in page.url
    assert violations(page) == []

    page.get_by_role("button", name="Allow for opponents").click()
    expect(view).to_contain_text("standard errors by whole session")
    assert "method" not in page.url

    from_menu(page, "How this works")
    expect(page.get_by_role("table")).to_contain_text("Stronger opponents")
    assert violations(page) == []


def test_a_player_with_no_rule_sees_their_own_evenings(visit, chesscom):
    chesscom.add_history("chesscom-club")
    page = visit("#chesscom=subject&tab=stop")
    hours = page.get_by_role("region", name="Time of day")
    expect(hours).to_contain_text("Nothing stands out")
    dial = hours.get_by_role("img", name="You play most from 12:00 to 15:00")
    dial.press("End")
    expect(hours.locator(".dial .readout")).to_have_text("23:00 0 games")
    expect(page.locator(".marker.bad")).to_have_count(0)
    expect(page.locator("#lengths")).to_contain_text("Your usual session is 5 games")
    expect(page.locator("#worst .result-strip")).to_have_count(3)

    open_subpage(page, "Clock")
    expect(page.locator("#clock")).to_contain_text("a piece or more up in 6 of 50 recent losses on time")
    page.get_by_label("Time control").select_option("1+0")
    expect(page.locator("#clock")).to_contain_text("games of 1+0")


def test_the_clock_habits_and_sessions_on_a_phone(visit, chesscom):
    records = simulate_habits(Habits(games=400, quit_after_win=0.5, quit_after_loss=0.1, flag_share=0.8, think=1.5), 0)
    chesscom.add("subject", records)
    page = visit("#chesscom=subject&at=clock", viewport={"width": 360, "height": 740})
    clock = page.locator("#clock")
    expect(clock.get_by_role("heading", name="You are behind on the clock by move 20.")).to_be_visible()
    expect(clock).to_contain_text("as your opponents do, or try 3+2.")
    expect(clock.get_by_role("img", name="Move 20")).to_be_visible()
    clock.get_by_text("The trend").click()
    expect(clock.get_by_role("columnheader", name="Losses on time")).to_be_attached()

    open_subpage(page, "Habits")
    example = page.get_by_role("region", name="You chase losses.").get_by_role("link", name="Lost against").first
    assert unquote(example.get_attribute("href")).partition("at=game:")[2] in {record.id for record in records}

    open_subpage(page, "Sessions")
    for low in finish(slump(selection_of(records))).claims:  # the same replays as in CPython
        expect(page.locator("#slump")).to_contain_text(low.evidence)
    sessions = page.locator("#sessions")
    newest = sessions.locator(".session").first
    assert unquote(newest.get_by_role("link").last.get_attribute("href")).endswith(f"game:{records[-1].id}")
    sessions.get_by_role("button", name="Next").click()
    expect(sessions).to_contain_text("10 to 18 of")

    sessions.locator(".calendar [tabindex='0']").press("PageUp")
    page.keyboard.press("Enter")
    day = sessions.locator(".calendar [aria-pressed=true]").get_attribute("aria-label").partition(":")[0]
    expect(newest).to_contain_text(day)
    newest.get_by_role("link").first.click()
    page.go_back()
    expect(newest).to_contain_text(day)
    assert not overflows(page)
