"""What release 89c3aac stored, in a database and in a backup, must open whole.

That release's own build wrote both fixtures in Chromium, from made-up games, with its clock at `THEN`. Bob has two
games. Subject has eight from three sources, a zone, a limit, a commitment, an entry, a tick and two practice answers.
Both were scanned. Never regenerate or edit the fixtures: devices hold data like them. A new format gets its own.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import go, settled, unfold
from support.games import DAY, MONDAY_NOON
from support.lichess import lichess_fixture  # noqa: F401
from support.store import restore, seeded, stored

FIXTURES = Path(__file__).parents[1] / "fixtures"
DATABASE = FIXTURES / "89c3aac-database.json"
THEN = MONDAY_NOON + 70 * DAY + 120


def released(prefix):
    records = (record for store in json.loads(DATABASE.read_text())["stores"] for record in store["records"])
    return {record["key"]: record["value"] for record in records if record["key"].startswith(prefix)}


@pytest.mark.parametrize("form", ["database", "backup"])
def test_it_opens_whole(form, open_page, site, chesscom, lichess):
    def before(page):
        page.clock.set_fixed_time(THEN)
        if form == "database":
            seeded(site, DATABASE)(page)

    # Neither site knows the players and the engine cannot be had, so everything comes from what was stored.
    site.broken = ["stockfish"]
    page = open_page(before=before)
    if form == "backup":
        restore(page, (FIXTURES / "89c3aac.tiltclock").read_bytes())
    expect(page.locator("#verdict")).to_have_attribute("data-games", "8")
    settled(page)
    here = "#" + page.url.partition("#")[2]
    assert all(part in here for part in ("chesscom=subject", "lichess=subject", "files=ltmw6wyo", "tz=Europe%2FParis"))

    go(page, f"{here}&tab=improve")
    expect(page.locator("#scan")).to_have_attribute("data-games", "4")
    expect(page.locator("#drills")).to_contain_text("1 learnt")

    go(page, f"{here}&tab=tonight")
    expect(page.locator("#tonight")).to_contain_text("Stop after 4 games or after 3 losses.")
    expect(page.locator("#tonight")).to_contain_text("Lost 1.")
    go(page, f"{here}&tab=tonight&at=promise")
    expect(page.locator("main")).to_contain_text("From 11 March 2024, 13:01. Stop after 4 games or after 3 losses.")

    unfold(go(page, "")).get_by_role("button", name="Open bob on Chess.com").click()
    expect(page.locator("#verdict")).to_have_attribute("data-games", "2")
    assert "hours=3" in page.url

    now = stored(page)
    for key, value in (released("finding/") | released("answer/")).items():
        assert now[key] == value
    for key, value in released("player/").items():
        assert (now[key]["sources"], now[key]["settings"]) == (value["sources"], value["settings"])
