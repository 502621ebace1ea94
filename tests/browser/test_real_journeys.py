"""Each real history, from its username or files to a restored backup. TILTCLOCK_ALL_HISTORIES=1 runs them all."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from support import histories
from support.browser import go, search, settled
from support.lichess import lichess_fixture  # noqa: F401
from support.store import back_up, button, of_kind, remember, restore, stored, wait_until_stored

SMALL = ["pair-website"]
ON_CHESSCOM, ON_LICHESS = ["chesscom-club", "chesscom-large"], ["lichess-ndjson"]


def lasting(key, value):
    """A value without what moves on by itself: the time of the last visit, and the depth of a look at a position."""
    return {**value, "seen": None} if key.startswith("player/") else value["id"] if "/look:" in key else value


@pytest.mark.parametrize("name", histories.NAMES)
def test_a_history_goes_from_its_source_to_another_device(name, open_page, site, chesscom, lichess):
    if name not in SMALL and not os.environ.get("TILTCLOCK_ALL_HISTORIES"):
        pytest.skip("set TILTCLOCK_ALL_HISTORIES=1 for the larger histories")
    files = histories.files(name)
    tallies = json.loads((histories.FOLDER / "expected.json").read_text())
    games = str(tallies[name.replace("website", "api")]["games"])  # the pair are the same games
    page = open_page(save_data=False, timezone_id="Asia/Kolkata" if name == "pair-website" else "UTC")
    if name in ON_CHESSCOM:
        chesscom.add_history(name)
        search(page, "subject")
    elif name in ON_LICHESS:
        lichess.add_history(name)
        search(page, "lichess.org/@/subject")
    else:
        page.locator("#files").set_input_files(files)
    page.locator("#verdict[data-state=ready]").wait_for()
    assert settled(page).get_attribute("data-games") == games
    headline = page.locator("#verdict h1").inner_text()
    page.locator("#fix cg-board").wait_for()

    summary = "#" + page.url.partition("#")[2]
    go(page, f"{summary}&at=drills&tab=improve")
    button(page, "Practise").click()
    practice = page.locator("#practice[data-fen]")
    on = practice.get_by_role("button", name=re.compile("^(Not safe|Hint|Show the move|Next position)$")).first
    for _ in range(8):  # through the hints, until the position is over or counts as missed
        if (label := on.inner_text()) == "Next position":
            break
        on.click()
        if label == "Show the move":
            break
        page.wait_for_timeout(600)  # a double tap counts once

    remember(go(page, summary))
    wait_until_stored(page, lambda all: of_kind(all, "answer") and of_kind(all, "finding"))
    before = stored(page)  # the scan may go on, so the backup may have more findings, and deeper ones
    backup = back_up(page)
    page.close()

    # The other device reaches neither site and has no engine, so all that it shows is from the backup.
    chesscom.players.clear()
    lichess.players.clear()
    site.broken = ["stockfish"]
    other = open_page(timezone_id="Asia/Kolkata" if name == "pair-website" else "UTC")
    restore(other, backup)
    other.locator("#verdict[data-state=ready]").wait_for()
    assert settled(other).get_attribute("data-games") == games
    expect(other.locator("#verdict h1")).to_have_text(headline)
    after = stored(other)
    assert [
        key for key, value in before.items() if key not in after or lasting(key, after[key]) != lasting(key, value)
    ] == []
