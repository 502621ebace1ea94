"""The Games tab's cards and its page of opponents."""

from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.browser import open_subpage, overflows, violations
from support.games import DAY, MONDAY_NOON, game, session
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Side

GAMES = "#chesscom=subject&tab=games"
PHONE = {"width": 320, "height": 700}


def test_a_card_is_scanned_once_asked_and_in_view_and_the_rest_on_request(open_page, chesscom):
    too_short = [game("L", MONDAY_NOON + DAY * 30 + 400 * n, moves=MoveText("e4")) for n in range(SCANNED_GAMES - 1)]
    older = [mated_as_black(day)._replace(white=Side("Old", 1500)) for day in range(20)]
    chesscom.add("subject", [*older, *too_short, hung_queen_as_white(40)])
    page, requests = open_page(GAMES, viewport=PHONE), []
    page.on("request", lambda request: requests.append(request.url))
    cards = page.locator(".game-card")
    expect(cards.first).to_contain_text("Lost by resignation. Not scanned yet.")
    height = cards.first.bounding_box()["height"]
    assert not [url for url in requests if "stockfish" in url]

    page.get_by_role("button", name="Scan them (a 2 MB download)").click()
    expect(cards.first).to_contain_text("3.Qxe5+ left your queen hanging.")
    expect(cards.nth(1)).to_contain_text("It is too short to scan.")
    assert cards.first.bounding_box()["height"] == height
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")

    page.get_by_label("Opponent", exact=True).fill("old")  # beyond the scan's reach
    expect(cards.first).to_contain_text("3...Nf6 allowed mate in 1.")
    expect(cards.nth(10)).to_have_attribute("data-state", "waiting")
    cards.last.scroll_into_view_if_needed()
    expect(cards.last).to_have_attribute("data-state", "scanned")
    expect(cards.nth(10)).to_have_attribute("data-state", "waiting")
    assert (violations(page), overflows(page)) == ([], False)

    page.get_by_label("Decided by").select_option("mate")
    expect(page.locator(".list-status")).to_contain_text("of 20 games.")
    page.get_by_role("button", name="Scan the other").click()
    expect(page.locator(".list-status")).to_contain_text("known for 20 of 20 games.")
    page.get_by_role("button", name="Update the list").click()
    expect(cards).to_have_count(20)


def test_back_and_a_reload_return_to_the_same_cards_and_an_opponent_leads_to_theirs(open_page, chesscom):
    rivals = [each._replace(black=Side("<b>Ann", 1500)) for each in session("WLW", MONDAY_NOON + 50 * DAY)]
    chesscom.add("subject", [*(lost("e4 e6 d4 d5", white=True, day=day) for day in range(44)), *rivals])
    page = open_page(GAMES)
    cards, status = page.locator(".game-card"), page.locator(".list-status [role=status]")
    expect(page.locator(".game-group header").first).to_contain_text("3 games · 2 won, 1 lost")
    expect(cards.first).to_contain_text("It came without its moves.")
    page.get_by_role("button", name="Losses").click()
    expect(status).to_have_text("1 to 24 of 45 games")
    page.get_by_label("Opening", exact=True).select_option("French Defense")
    expect(status).to_have_text("1 to 24 of 44 games")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(status).to_have_text("25 to 44 of 44 games")

    cards.nth(15).get_by_role("link").click()
    expect(cards).to_have_count(0)
    assert "at=game%3A" in page.url
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(status).to_have_text("25 to 44 of 44 games")
        expect(cards.nth(15)).to_be_in_viewport()
        expect(cards.first).not_to_be_in_viewport()

    open_subpage(page, "Opponents")
    expect(page.locator("#opponents h2")).to_have_text("You have played 45 opponents, 1 of them more than once.")
    page.get_by_label("Opponent", exact=True).fill("ann")
    expect(page.locator(".opponent .match-score")).to_have_text(["2–1"])
    assert violations(page) == []
    page.get_by_role("link", name="<b>Ann", exact=True).click()
    expect(page.locator("#opponents h2")).to_have_text("You against <b>Ann")
    expect(cards).to_have_count(3)
