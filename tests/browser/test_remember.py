"""Remembering and forgetting."""

from playwright.sync_api import expect

from support import formats
from support.browser import go, open_panel, overflows, search, settled, unfold, violations
from support.games import DAY, MONDAY_NOON, game
from support.lichess import lichess_fixture  # noqa: F401
from support.store import back_up, button, games_in, remember, restore, stored, wait_until_stored

MONTHLY = [game("W", MONDAY_NOON + 31 * DAY * month) for month in range(5)]
STREAMED = [game("L", MONDAY_NOON + DAY * day) for day in range(1, 5)]
BOTH = "#chesscom=subject&lichess=subject"

REFUSE = """{
    IDBFactory.prototype.open = function () {
        throw new DOMException("Refused", "SecurityError");
    };
}"""

SPOIL_WRITES = """(how) => {
    const put = IDBObjectStore.prototype.put;
    let writes = 0;
    window.mend = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (...values) {
        if (this.name !== "batches" || ++writes < 2) return put.apply(this, values);
        if (how === "full") throw new DOMException("Full", "QuotaExceededError");
        const busy = () => (this.count().onsuccess = busy);  // the transaction never ends
        busy();
        window.midWrite = true;
        return put.apply(this, values);
    };
}"""

AS_SAFARI = """
    Object.defineProperty(Navigator.prototype, "vendor", { get: () => "Apple Computer, Inc." });
    StorageManager.prototype.persist = async () => !(window.askedToPersist = true);
"""


def has_store(page):
    return page.evaluate("indexedDB.databases().then((all) => all.some(({name}) => name === 'tiltclock'))")


def stored_sources(page):
    return {key.partition("/")[0] for key, value in stored(page).items() if "parts" in value}


def months_asked(chesscom):
    return [path[-7:] for path in chesscom.paths if path[-1].isdigit()]


def test_the_next_visit_fetches_only_what_is_new_and_forget_reaches_every_tab(open_page, site, chesscom, lichess):
    chesscom.add("subject", MONTHLY[:4])
    lichess.add("Subject", STREAMED[:3])
    first = open_page(BOTH)
    settled(first)
    saved = formats.lichess_pgn(game(start=MONDAY_NOON - DAY)).encode()
    first.locator("#files").set_input_files({"name": "old.pgn", "mimeType": "text/plain", "buffer": saved})
    expect(first.locator("#verdict")).to_have_attribute("data-games", "8")
    assert not has_store(first)
    remember(first)
    expect(first.get_by_text("Remembered in this browser")).to_be_visible()

    chesscom.add("subject", MONTHLY)
    lichess.add("Subject", STREAMED)
    chesscom.requests.clear()
    lichess.exports.clear()
    second = first.context.new_page()
    second.goto(site.url)
    assert settled(second).get_attribute("data-games") == "10"
    assert months_asked(chesscom) == ["2024/05", "2024/04", "2024/03"]
    assert [int(query["since"]) for query in lichess.exports] == [STREAMED[2].start_s * 1000 + 1]
    expect(second.get_by_text("Remembered in this browser")).to_be_visible()
    wait_until_stored(second, lambda all: games_in(all) == 10)  # new games are written after the verdict is up

    chesscom.fail("/subject", 410)
    lichess.faults = [403]
    first.reload()
    assert settled(first).get_attribute("data-games") == "10"
    expect(first.locator("#verdict")).to_contain_text("Some games may be missing")

    open_panel(second, "Menu").get_by_role("button", name="Forget").dblclick()
    assert has_store(first)
    button(second, "Yes, forget").dblclick()
    expect(second.get_by_role("dialog")).to_be_hidden()
    expect(first.get_by_role("button", name="Remember on this device")).to_be_visible()
    expect(second.get_by_text("Everything is forgotten")).to_be_visible()
    assert not has_store(first)


def test_each_player_is_kept_whole_and_a_backup_takes_them_to_another_device(open_page, chesscom, lichess):
    chesscom.add("subject", MONTHLY)
    lichess.add("Subject", STREAMED)
    chesscom.add("bob", [record._replace(white=record.white._replace(name="Bob")) for record in MONTHLY[:2]])
    page = open_page(
        f"{BOTH}&tz=Asia/Tokyo&hours=4",
        before=lambda page: page.add_init_script(AS_SAFARI),
        viewport={"width": 390, "height": 800},
    )
    verdict = settled(page)
    saved = formats.lichess_pgn(game(start=MONDAY_NOON - DAY)).encode()
    page.locator("#files").set_input_files({"name": "old.pgn", "mimeType": "text/plain", "buffer": saved})
    expect(verdict).to_have_attribute("data-games", "10")
    button(page, "Remember on this device").dblclick()
    expect(page.get_by_text("Safari deletes it after a week away")).to_be_visible()
    assert page.evaluate("window.askedToPersist")
    own = stored_sources(page)
    assert len(own) == 3

    # A link to one account shows that account, and Analyse brings back the whole player.
    assert settled(go(page, "#chesscom=subject")).get_attribute("data-games") == "5"
    button(unfold(page), "Analyse").click()
    expect(verdict).to_have_attribute("data-games", "10")

    # A link that adds someone does not store them.
    settled(go(page, "#chesscom=subject&chesscom=bob"))
    expect(page.get_by_text("Not remembered yet: bob on Chess.com.")).to_be_visible()
    unfold(page).get_by_role("button", name="Open subject on Chess.com, subject on Lichess and files").click()
    expect(verdict).to_have_attribute("data-games", "10")
    assert stored_sources(page) == own

    search(page, "chess.com/member/bob")
    expect(verdict).to_have_attribute("data-games", "2")
    assert page.url.endswith("#chesscom=bob")
    remember(page)
    backup = back_up(page)
    assert not overflows(page)
    assert violations(page) == []

    unfold(page).get_by_role("button", name="Open subject").click()
    expect(verdict).to_have_attribute("data-games", "10")
    button(unfold(page), "Remove subject on Lichess").click()
    expect(button(page, "Yes, remove")).to_be_enabled()
    assert violations(page) == []
    button(page, "Yes, remove").click()
    expect(verdict).to_have_attribute("data-games", "6")
    button(unfold(page), "Forget bob on Chess.com").click()
    button(page, "Yes, forget").click()
    expect(page.get_by_text("Remembered players")).to_be_hidden()
    assert stored_sources(page) == own - {"lichess:subject"}

    chesscom.fail("/subject", 410)
    chesscom.fail("/bob", 410)
    lichess.add("Subject")
    other = open_page()
    restore(other, backup[:-20])
    expect(other.get_by_text("This backup is damaged or cut off.")).to_be_visible()
    assert not has_store(other)
    restore(other, backup)
    expect(other.locator("#verdict")).to_have_attribute("data-games", "2")
    other.get_by_role("button", name="Open subject").click()
    expect(other.locator("#verdict")).to_have_attribute("data-games", "10")
    assert "tz=Asia%2FTokyo&hours=4" in other.url


def test_a_full_store_and_a_reload_during_a_write_lose_nothing(open_page, chesscom):
    chesscom.add("subject", MONTHLY)
    page = open_page("#chesscom=subject")
    settled(page)
    page.evaluate(SPOIL_WRITES, "full")
    remember(page)
    expect(page.get_by_text("no room to remember")).to_be_visible()
    expect(button(page, "Remember on this device")).to_be_visible()
    assert (has_store(page), settled(page).get_attribute("data-games")) == (False, "5")

    page.evaluate("void mend()")
    page.evaluate(SPOIL_WRITES, "endless")
    remember(page)
    page.wait_for_function("window.midWrite")
    chesscom.requests.clear()
    page.reload()
    assert settled(page).get_attribute("data-games") == "5"
    assert len(months_asked(chesscom)) == 5


def test_a_refused_store_does_not_block_the_analysis(open_page, chesscom):
    chesscom.add("subject", MONTHLY)
    page = open_page("#chesscom=subject", before=lambda page: page.add_init_script(REFUSE))
    assert settled(page).get_attribute("data-games") == "5"
    remember(page)
    expect(page.get_by_text("would not store the games")).to_be_visible()
