"""Files in, and files out."""

import csv
import json
import struct

from playwright.sync_api import expect

from support import formats
from support.browser import open_panel, overflows, settled, violations
from support.games import DAY, MONDAY_NOON, daily_sessions, game, session

MARKUP = "<img src=x onerror=alert(1)>"
GAMES = daily_sessions(["WLDW"] * 10)

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""

WATCH_CANVAS = """() => {
    const pen = CanvasRenderingContext2D.prototype;
    const [fillText, drawn] = [pen.fillText, []];
    pen.fillText = function (text, ...place) {
        drawn.push(text);
        fillText.call(this, text, ...place);
    };
    window.stopWatching = () => ((pen.fillText = fillText), drawn.join(" "));
}"""


def choose(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="files").first.click()
    chooser.value.set_files([{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()])


def export(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value.path().read_bytes()


def test_good_and_bad_files_together_then_every_export(visit):
    page = visit(viewport={"width": 360, "height": 800})
    others = [game(start=MONDAY_NOON - DAY * n) for n in (1, 2)]
    choose(
        page,
        {
            "month.json": formats.month(GAMES[:30]).encode("utf-16"),
            "cut.pgn": "".join(formats.chesscom_pgn(g, Opening="=1+1") for g in GAMES[20:])[:-20].encode(),
            "empty.pgn": b"",
            "deep.json": b'{"a":' * 100_000,
            "cat.png": b"\x89PNG\r\n\x1a\n",
            "other.pgn": "".join(formats.lichess_pgn(g, White=MARKUP) for g in others).encode(),
        },
    )
    verdict = settled(page)
    assert verdict.get_attribute("data-games") == "39"
    for message in ("cut.pgn: It is cut off", "empty.pgn: The file is empty", "cat.png: This is a picture"):
        expect(verdict).to_contain_text(message)
    expect(verdict).to_contain_text("deep.json: No games were found")
    expect(verdict).to_contain_text("other.pgn: 2 games were not played by Subject")
    page.get_by_role("button", name="Remove cat.png").click()
    expect(verdict).not_to_contain_text("cat.png")
    expect(verdict).to_contain_text("empty.pgn")
    assert settled(page).get_attribute("data-games") == "39"
    page.get_by_role("button", name=f"I am {MARKUP}").click()
    expect(verdict).to_have_attribute("data-games", "41")
    expect(page.get_by_role("banner")).to_contain_text(f"{MARKUP} + Subject")
    assert page.locator("img:not(.brand *)").count() == 0

    open_panel(page, "Menu")
    assert (violations(page), overflows(page)) == ([], False)
    games = list(csv.DictReader(export(page, "Games as CSV").decode("utf-8-sig").splitlines()))
    assert (len(games), games[0]["player"], games[-1]["opening"]) == (41, MARKUP, "'=1+1")
    assert b"After 1 loss," in export(page, "Tables as CSV")
    assert json.loads(export(page, "Report as JSON"))["games"] == 41
    page.evaluate(WATCH_CANVAS)
    image = export(page, "Verdict as an image")
    drawn = page.evaluate("stopWatching()")
    assert "3 files could not be used in full." in drawn
    assert "Rated · All speeds" in drawn
    assert (image[1:4], struct.unpack(">II", image[16:24])) == (b"PNG", (1200, 630))

    page.emulate_media(media="print")
    expect(page.locator(".verdict-card h1")).to_be_visible()
    for control in (page.get_by_label("Username"), page.get_by_role("navigation"), page.get_by_text("Games as CSV")):
        expect(control).to_be_hidden()


def test_a_dropped_file_asks_about_a_tie_and_follows_the_time_zone(open_page):
    page = open_page(timezone_id="Asia/Kolkata")
    match = session("WWL", MONDAY_NOON + 10 * 3600)  # Monday in UTC, Tuesday in India
    page.get_by_label("Username").wait_for()
    page.evaluate(DROP, ["match.pgn", "".join(formats.website_pgn(g, "Asia/Kolkata", Black="Ann") for g in match)])
    expect(settled(page, "error")).to_contain_text("Ann and Subject are in equally many games")
    page.get_by_role("button", name="I am Ann").click()
    assert settled(page).get_attribute("data-games") == "3"
    expect(page.locator("main")).to_contain_text("read here in the time zone Asia/")
    expect(page.locator("main")).to_contain_text("The start is estimated for 3 games")
    open_panel(page, "Menu")
    assert b"2024-01-02 03:35:00+05:30" in export(page, "Games as CSV")

    page.reload()
    expect(settled(page, "error")).to_contain_text("choose them again")
