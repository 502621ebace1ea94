"""Lichess on the page, against a slow and unreliable server."""

from playwright.sync_api import expect

from support.browser import counted, go, hurry, open_panel, search, settled, unfold, violations
from support.formats import lichess_pgn
from support.games import MONDAY_NOON, daily_sessions, game, session
from support.lichess import lichess_fixture  # noqa: F401

GAMES = daily_sessions(["WLDWW"] * 100, site="lichess")


def test_a_slow_download_shows_a_partial_report_and_can_be_stopped_and_finished(visit, lichess):
    lichess.add("Subject", GAMES)
    lichess.games_per_s = 400
    lichess.faults = [("hold", 320), ("cut", 50), ("end", 30)]
    page = hurry(visit())
    page.get_by_label("Username").fill("https://lichess.org/@/Subject/perf/blitz")
    expect(page.get_by_label("Platform")).to_have_value("lichess")
    page.get_by_role("button", name="Analyse").click()

    verdict = page.locator("#verdict")
    expect(page.get_by_role("region", name="Partial report")).to_contain_text("games so far")
    expect(verdict).to_contain_text("min left")
    expect(verdict).to_contain_text("Newest first · 320 games")
    assert verdict.get_attribute("data-state") == "loading"
    assert page.locator(".verdict-card").count() == 0
    assert violations(page) == []

    page.get_by_role("button", name="Stop here").click()
    assert settled(page).get_attribute("data-games") == "320"
    assert lichess.hung_up.wait(30)
    expect(verdict).to_contain_text("Stopped at your newest 320 of 500 Lichess games")

    lichess.faults.insert(0, None)  # the request for anything newer
    page.get_by_role("button", name="Get the rest").click()
    expect(verdict).to_have_attribute("data-games", "500")
    expect(verdict).not_to_contain_text("Stopped at")
    expect(counted(page)).to_contain_text("of about 5 games")
    expect(counted(page)).not_to_contain_text("left out")
    oldest_held = [GAMES[-held].start_s * 1000 + 1 for held in (320, 369, 398)]
    assert [int(query["until"]) for query in lichess.exports[2:]] == oldest_held
    assert lichess.exports[0] == {"clocks": "true", "opening": "true"}


def test_each_failure_has_its_message_and_a_429_is_followed_by_a_minute_of_silence(open_page, lichess):
    lichess.add("Subject", GAMES[:40])
    lichess.add("Gone", disabled=True)
    lichess.add("New")
    page = open_page("#lichess=nobody")
    expect(settled(page, "error")).to_contain_text("Lichess has no player called “nobody”")
    verdict = page.locator("#verdict")
    for name, message in [("gone", "is closed"), ("new", "has not played any games on Lichess")]:
        search(page, name)
        expect(verdict).to_contain_text(message)

    search(page, "subject")
    settled(page)
    page.clock.install()
    lichess.exports.clear()
    lichess.faults = [429, "no-cors", "no-cors"]
    search(page, "subject")
    for asked in (1, 2):
        expect(verdict).to_contain_text("Trying again in a minute")
        page.clock.fast_forward(45_000)
        assert len(lichess.exports) == asked
        with page.expect_event("requestfailed", lambda request: "/api/games/" in request.url):
            page.clock.fast_forward(16_000)
        expect(verdict).to_contain_text("Lichess could not be reached")
    expect(settled(page, "error").get_by_role("link", name="save your games from Lichess")).to_be_visible()
    expect(verdict).to_contain_text("sign in to Lichess first")

    page.clock.fast_forward(61_000)
    page.get_by_role("button", name="Try again").click()
    assert settled(page).get_attribute("data-games") == "40"


def test_two_accounts_are_one_person(visit, chesscom, lichess):
    chesscom.add("subject", session("LL"))
    alias = game("W", MONDAY_NOON + 700)
    lichess.add("Alias", [alias._replace(white=alias.white._replace(name="Alias"))])
    page = visit("#chesscom=subject")
    verdict = settled(page)
    asked = len(chesscom.requests)

    unfold(page).get_by_role("button", name="Add another account").click()
    page.get_by_label("Username").fill("alias")
    page.get_by_label("Platform").select_option("Lichess")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(verdict).to_have_attribute("data-games", "3")
    expect(counted(page)).to_contain_text("of about 3 games")
    assert page.url.endswith("#chesscom=subject&lichess=alias")

    open_panel(page, "Filters")
    page.get_by_label("Account", exact=True).select_option("lichess:alias")
    expect(verdict).to_have_attribute("data-games", "1")
    unfold(page).get_by_role("button", name="Remove alias on Lichess").click()
    expect(verdict).to_have_attribute("data-games", "2")
    assert len(chesscom.requests) == asked


def test_adding_a_file_during_a_download_loses_none_of_it(visit, lichess):
    lichess.add("Subject", GAMES[1:21])
    lichess.faults = [("hold", 15)]
    page = visit("#lichess=subject")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("15 games")
    saved = lichess_pgn(GAMES[0]).encode()
    page.locator("#files").set_input_files({"name": "old.pgn", "mimeType": "text/plain", "buffer": saved})
    expect(verdict).to_have_attribute("data-games", "21")
    assert int(lichess.exports[-1]["until"]) == GAMES[6].start_s * 1000 + 1


def test_a_name_is_found_on_the_other_site_and_a_short_stream_says_so(visit, chesscom, lichess):
    lichess.add("Subject", GAMES[:40])
    lichess.faults = [("end", 10), ("end", 0), ("end", 0)]
    page = go(hurry(visit()), "#chesscom=subject")
    settled(page, "error").get_by_role("button", name="Look on Lichess").click()
    verdict = page.locator("#verdict")
    expect(verdict).to_have_attribute("data-games", "10")
    expect(verdict).to_contain_text("Stopped at your newest 10 of 40 Lichess games")
    expect(counted(page)).to_contain_text("newest 10 of 40")
    page.keyboard.press("Escape")
    assert page.url.endswith("#lichess=subject")
    page.get_by_role("button", name="Retry").click()
    expect(verdict).to_have_attribute("data-games", "40")
    expect(page.locator("main")).not_to_contain_text("Stopped")


def test_the_logo_and_then_back_download_nothing_twice(visit, lichess):
    lichess.add("Subject", GAMES[:20])
    lichess.faults = [("hold", 15)]
    page = visit("#lichess=subject")
    verdict = page.locator("#verdict")

    def leave():
        page.get_by_role("link", name="Tilt Clock").click()
        expect(verdict).to_have_count(0)

    expect(verdict).to_contain_text("15 games")
    leave()
    assert lichess.hung_up.wait(30)
    page.go_back()
    expect(verdict).to_have_attribute("data-games", "20")
    assert [query.keys() & {"since", "until"} for query in lichess.exports] == [set(), {"since"}, {"until"}]

    leave()
    page.go_back()
    expect(verdict).to_have_attribute("data-games", "20")
    assert len(lichess.exports) == 3

    lichess.add("Subject", GAMES[:21])
    leave()
    search(page, "lichess.org/@/subject")
    expect(verdict).to_have_attribute("data-games", "21")
