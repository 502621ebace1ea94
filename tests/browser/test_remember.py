"""Remembering and forgetting."""

from playwright.sync_api import expect

from support import formats
from support.browser import settled
from support.games import DAY, MONDAY_NOON, game
from support.lichess import lichess_fixture  # noqa: F401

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


def has_store(page):
    return page.evaluate("indexedDB.databases().then((all) => all.some(({name}) => name === 'tiltclock'))")


def remember(page):
    page.get_by_role("button", name="Remember on this device").click()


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

    chesscom.fail("/subject", 410)
    lichess.faults = [403]
    first.reload()
    assert settled(first).get_attribute("data-games") == "10"
    expect(first.locator("#verdict")).to_contain_text("Some games may be missing")

    second.get_by_role("button", name="Forget", exact=True).click()
    expect(first.get_by_role("button", name="Remember on this device")).to_be_visible()
    expect(second.get_by_text("Everything is forgotten")).to_be_visible()
    assert not has_store(first)


def test_a_full_store_and_a_reload_during_a_write_lose_nothing(open_page, chesscom):
    chesscom.add("subject", MONTHLY)
    page = open_page("#chesscom=subject")
    settled(page)
    page.evaluate(SPOIL_WRITES, "full")
    remember(page)
    expect(page.get_by_text("no room to remember")).to_be_visible()
    expect(page.get_by_text("Coming back?")).to_be_visible()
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
