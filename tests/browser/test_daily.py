"""A player with only daily games, with the real engine."""

import re

from playwright.sync_api import expect

from support.blunders import SCHOLARS_MATE, lost
from support.browser import settled
from support.games import DAY
from support.lichess import lichess_fixture  # noqa: F401
from tiltclock._records.record import Ending


def test_daily_games_get_everything_but_the_verdict(open_page, chesscom, lichess):
    daily = {"time_class": "daily", "base_s": 0, "length": 3 * DAY, "ending": Ending.MATE}
    chesscom.add("subject", [lost(SCHOLARS_MATE, white=False, day=day, **daily) for day in range(3)])
    lichess.add("subject", [lost(SCHOLARS_MATE, white=False, day=4, site="lichess", **daily)])
    page = open_page("#chesscom=subject&lichess=subject&tab=tonight", save_data=False)
    verdict = settled(page)
    expect(verdict).to_have_attribute("data-games", "4")
    expect(verdict.get_by_role("heading")).to_have_text("These are all daily games, so there is no tilt to measure.")
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    expect(page.locator("#fix")).to_contain_text("Nf6")
    expect(page.get_by_role("region", name="Your latest games")).to_contain_text("Lost 4.")
    expect(page.get_by_role("link", name=re.compile("^(Stop|Tonight|Why)"))).to_have_count(0)
    assert not re.search("session|tonight|clock", page.locator("main").inner_text(), re.IGNORECASE)

    page.locator("#practice-due").get_by_role("button", name="Practise", exact=True).click()
    expect(page.locator("#practice")).to_contain_text("You played 3...Nf6.")
    expect(page.locator("#plan")).to_contain_text("See the mate coming.")
