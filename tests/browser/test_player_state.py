"""A player's state as accounts and files come and go. web/src/data/player has the unit tests of each rule."""

import gzip
import json
import re

from playwright.sync_api import expect

from support import formats
from support.blunders import hung_queen_as_white, mated_as_black
from support.board import type_move
from support.browser import go, open_tab, settled, unfold
from support.games import DAY, MONDAY_NOON, daily_sessions, session
from support.lichess import lichess_fixture  # noqa: F401
from support.store import back_up, button, games_in, of_kind, remember, restore, stored, wait_until_stored

REMEMBERED = "Remembered in this browser"


def here(page, more=""):
    """The page's address with no tab, and then `more`."""
    parts = [part for part in page.url.partition("#")[2].split("&") if not part.startswith(("tab=", "at="))]
    return "#" + "&".join(parts) + more


def add_lichess(page):
    button(unfold(page), "Add another account").click()
    page.get_by_label("Username").fill("lichess.org/@/subject")
    button(page, "Add").click()


def choose_limit(page, name):
    go(page, here(page, "&tab=tonight&at=limit"))
    page.get_by_role("button", name=name).first.click()


def open_file(page, name, data):
    page.locator("#files").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def expect_games(page, count):
    expect(page.locator("#verdict")).to_have_attribute("data-games", str(count))
    settled(page)


def test_a_limit_and_entries_outlast_back_an_added_account_and_remember(open_page, chesscom, lichess):
    chesscom.add("subject", daily_sessions(["WL", "LW"]))
    lichess.add("Subject", session("WD", MONDAY_NOON + 5 * DAY))
    page = open_page("#chesscom=subject")
    settled(page)
    tonight = page.locator("#tonight")
    choose_limit(page, "3 losses in a row")
    expect(tonight).to_contain_text("Stop after 3 losses in a row.")
    page.go_back()
    page.go_back()
    expect(page).to_have_url(re.compile("#chesscom=subject&limit=streak%3A3$"))
    remember(page)
    expect(page.get_by_text(REMEMBERED).first).to_be_visible()

    add_lichess(page)
    expect_games(page, 6)
    choose_limit(page, "2 losses in a row")
    for count in (1, 2):
        page.wait_for_timeout(1100)  # a double tap counts once
        button(page, "Lost").click()
        expect(tonight).to_contain_text(f"Lost {count}")
    assert of_kind(stored(page), "player")[0]["settings"] == {"limit": ["streak:3"]}
    page.reload()
    settled(go(page, here(page)))
    remember(page)
    wait_until_stored(page, lambda all: of_kind(all, "player")[0]["settings"]["limit"] == ["streak:2"])

    later = page.context.new_page()
    later.goto(page.url.partition("#")[0])
    expect_games(later, 6)
    for tab in (page, later):
        open_tab(tab, "Tonight")
        for words in ("Lost 2", "Stop after 2 losses in a row."):
            expect(tab.locator("#tonight")).to_contain_text(words)


def test_answers_outlast_an_added_account_and_a_removed_one_takes_all_that_came_from_it(open_page, chesscom, lichess):
    chesscom.add("subject", [*map(mated_as_black, range(3))])
    lichess.add("Subject", [*map(hung_queen_as_white, range(3, 6))])
    page = open_page("#chesscom=subject&tab=improve", save_data=False)
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    button(page, "Practise").click()
    expect(page.locator("#practice")).to_contain_text("3...Nf6")
    type_move(page, "g6")
    expect(page.locator("#practice")).to_contain_text("Right: 3...g6")

    def has_queen_sortie(contents):
        return any(finding["id"].endswith(" h5e5") for finding in of_kind(contents, "finding"))

    add_lichess(page)
    expect_games(page, 6)
    remember(page)
    both = wait_until_stored(page, lambda all: has_queen_sortie(all) and of_kind(all, "answer"))

    button(unfold(page), "Remove subject on Lichess").click()
    expect(page.get_by_role("dialog")).to_contain_text("findings in them and your practice answers")
    button(page, "Yes, remove").click()
    expect_games(page, 3)
    expect(go(page, here(page, "&tab=improve")).locator("#scan")).to_have_attribute("data-state", "done")
    left = stored(page)
    assert not has_queen_sortie(left)
    assert "lichess" not in json.dumps(left)
    assert of_kind(left, "answer") == of_kind(both, "answer")
    assert any(finding["id"].endswith(" g8f6") for finding in of_kind(left, "finding"))


def test_files_never_change_the_player_and_a_backup_is_read_whole_or_refused(open_page):
    def pgn(records):
        return "".join(map(formats.lichess_pgn, records)).encode()

    page = open_page()
    open_file(page, "own.pgn", pgn(daily_sessions(["WLD"] * 200)))
    expect_games(page, 600)
    remember(page)
    expect(page.get_by_text(REMEMBERED).first).to_be_visible()
    backup = back_up(page)

    others = daily_sessions(["WLD"] * 201, MONDAY_NOON - 300 * DAY)
    open_file(page, "ann.pgn", pgn(record._replace(white=record.white._replace(name="Ann")) for record in others))
    expect(page.get_by_text("Not remembered yet: ann.pgn.").first).to_be_visible()
    expect_games(page, 600)
    assert games_in(stored(page)) == 600

    lines = gzip.decompress(backup).splitlines(keepends=True)
    part = json.loads(lines[-2])["part"]
    halved = json.dumps({"part": part[: len(part) // 2]}).encode() + b"\n"
    before = stored(go(page, ""))
    for damaged in ([*lines[:-2], halved, lines[-1]], [*lines[:-2], lines[-1]]):
        restore(page, b"no backup")  # so that the next refusal is a new one
        expect(page.get_by_text("This is not a Tilt Clock backup.")).to_be_visible()
        restore(page, gzip.compress(b"".join(damaged)))
        expect(page.get_by_text("This backup is damaged or cut off.")).to_be_visible()
        assert stored(page) == before

    other = open_page()
    open_file(other, "backup.tiltclock", backup)
    button(other, "Restore").click()
    expect_games(other, 600)
