"""A file that was chosen and never read stays named, on a remembered return too."""

from playwright.sync_api import expect

from support.browser import settled
from support.formats import chesscom_pgn
from support.games import daily_sessions

HOLD_JUNE = """() => {
    const released = new Promise((done) => (window.release = done));
    File.prototype.slice = function (...span) {
        const part = Blob.prototype.slice.apply(this, span);
        const isHeld = this.name === "june.pgn" && part.size > 1000;
        return isHeld ? { arrayBuffer: () => released.then(() => part.arrayBuffer()) } : part;
    };
}"""


def saved(name, records):
    text = "".join(map(chesscom_pgn, records))
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_a_cancelled_file_is_missing_until_it_is_opened_again(open_page):
    records = daily_sessions(["WLWL"] * 1000)
    may, june = saved("may.pgn", records[:5]), saved("june.pgn", records[5:])
    assert len(june["buffer"]) > 2**20  # so that it is read on its own
    page = open_page()
    page.evaluate(HOLD_JUNE)
    page.locator("#files").set_input_files([may, june])
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("Reading june.pgn")
    page.get_by_role("button", name="Cancel").click()
    page.evaluate("release()")
    settled(page)
    page.get_by_role("button", name="Remember on this device").click()
    expect(page.get_by_text("Remembered in this browser")).to_be_visible()

    page.reload()
    expect(verdict).to_have_attribute("data-games", "5")
    expect(verdict).to_contain_text("Missing: the games in 'june.pgn'.")
    expect(page.get_by_role("button", name="Do without")).to_be_visible()
    page.locator("#files").set_input_files(june)
    expect(verdict).to_have_attribute("data-games", "4000")
    expect(verdict).not_to_contain_text("Missing")
