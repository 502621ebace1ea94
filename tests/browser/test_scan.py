"""The scan and what it shows on Summary and Improve, with the real engine."""

import re

import chess
from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.board import drag
from support.browser import open_subpage, open_tab, overflows, settled, violations
from support.games import DAY, MONDAY_NOON, game
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Ending

SUMMARY, IMPROVE = "#chesscom=subject", "#chesscom=subject&tab=improve"
PHONE = {"viewport": {"width": 360, "height": 780}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}

# Engines that a test can stall or crash: `fault(n)` says what happens to the nth batch of searches.
FAULTS = """
window.engines = [];
window.batches = 0;
window.fault = () => null;
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (String(url).includes("stockfish")) engines.push(this);
  }
  postMessage(message, ...rest) {
    const kind = engines.includes(this) && fault(++batches);
    if (kind === "crash") this.dispatchEvent(new ErrorEvent("error", { cancelable: true }));
    if (!kind) super.postMessage(message, ...rest);
  }
  terminate() {
    this.ended = true;
    super.terminate();
  }
};
"""

# Resolves once the findings that remembering sets off have been written.
FINDINGS_STORED = """async (wanted) => {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("tiltclock"));
  for (let tries = 0; tries < 5000; tries++) {
    const kept = await answer(database.transaction("kept").objectStore("kept").getAll());
    if (kept.filter((value) => value?.found).length >= wanted) break;
  }
  database.close();
}"""


def with_cores(cores):
    script = f'Object.defineProperty(navigator, "hardwareConcurrency", {{ value: {cores} }});'
    return lambda page: page.add_init_script(script + FAULTS)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def scanned(page, games):
    expect(page.locator(f"#scan[data-state=done][data-games='{games}']")).to_be_visible()


def test_a_phone_gets_every_count(open_page, chesscom):
    mates = [mated_as_black(day) for day in range(3)]
    chesscom.add("subject", [*mates, hung_queen_as_white(3), lost("d4 e5 Ke3 d5 d4", white=True, day=4)])
    page = open_page(SUMMARY, before=with_cores(8), save_data=False, **PHONE)
    scanned(page, 4)
    assert page.evaluate("engines.length") == 2
    expect(page.locator("#scan")).to_contain_text("Games passed over: 1 with an illegal move.")

    page.locator("#how-you-lose").get_by_role("link").click()
    page.locator("#defeats").get_by_role("button", name="Left a piece hanging 1").click()
    expect(page.locator(".tiles label")).to_have_text(["3.Qxe5+"])
    page.reload()  # the choice stays
    expect(page.get_by_label("Kind")).to_have_value("lost/hangingPiece")
    assert (violations(page), overflows(page)) == ([], False)


def test_under_save_data_it_waits_for_a_tap_and_survives_a_failed_download_a_pause_and_crashes(open_page, chesscom):
    quiet = [
        game("W", MONDAY_NOON + DAY * day, moves=MoveText(f"{first}3 e5 g3 Nc6"))
        for day, first in enumerate("abcde", 1)
    ]
    chesscom.add("subject", [lost("f3 e5 g4 Qh4", white=True, ending=Ending.MATE), *quiet])
    page, requests = open_page(IMPROVE, before=with_cores(1)), []
    page.on("request", lambda request: requests.append(request.url))
    scan = page.locator("#scan")
    expect(page.locator("#plan")).to_contain_text("until your games are scanned")
    expect(scan).to_have_attribute("data-state", "paused")
    assert not [url for url in requests if "stockfish" in url]
    open_subpage(page, "Study calculator")  # where nothing but the scan asks for the engine
    page.route("**/stockfish*.wasm", lambda route: route.abort())
    button(page, "Scan my games").click()
    expect(scan).to_contain_text("Stockfish did not load")
    page.unroute("**/stockfish*.wasm")

    page.evaluate("void (fault = (batch) => (batch === 2 ? 'crash' : batch > 4 && 'stall'))")
    button(page, "Resume").click()
    expect(scan).to_contain_text(re.compile("Scanning: [1-5] of 6 games"))
    button(page, "Pause").dblclick()
    expect(scan).to_contain_text(re.compile("Paused at [1-5] of 6 games"))
    assert page.evaluate("engines.map((engine) => engine.ended)") == [True, True]

    page.evaluate("void (fault = () => 'crash')")
    button(page, "Resume").click()
    expect(scan).to_contain_text("Stockfish keeps stopping")
    expect(scan).to_contain_text(re.compile("Paused at [1-5] of 6 games"))

    page.evaluate("void (fault = () => null)")
    button(page, "Resume").click()
    scanned(page, 6)
    page.wait_for_function("() => engines.every((engine) => engine.ended)")
    open_subpage(page, "Today")
    expect(page.locator("#how-you-lose")).to_contain_text("Allowed mate 1")
    expect(page.locator("#plan")).to_contain_text("no one way of losing stands out")


def test_the_sample_has_its_leads_and_a_plan_that_follows_the_calculator(visit):
    page = visit("#sample=1&at=conversion")
    settled(page)
    expect(page.locator("#conversion")).to_contain_text(re.compile(r"\d+ of \d+\s+\(\d+%"))
    open_subpage(page, "Study calculator")
    page.get_by_label("Hours a week").fill("20")
    open_subpage(page, "Today")
    expect(page.locator("#plan")).to_contain_text("171 minutes a day")
    expect(page.locator("#plan")).to_contain_text("Repair 1.e4 c5 as Black")


def test_a_scan_is_kept_only_when_asked_and_is_never_repeated(open_page, chesscom):
    chesscom.add("subject", [lost("a4 b5 axb5 h6 b6 h5 bxc7 h4 h3 Qxc7", white=True)])  # 5.cxd8=Q+ wins the queen
    page = open_page(IMPROVE, before=with_cores(1), save_data=False)
    scanned(page, 1)
    assert "tiltclock" not in [database["name"] for database in page.evaluate("indexedDB.databases()")]
    button(page.locator("#scan"), "Remember on this device").click()
    expect(page.locator("#scan")).to_contain_text("Remembered in this browser.")
    page.evaluate(FINDINGS_STORED, 2)  # the game, and the deep look at its mistake

    open_tab(page, "Summary")
    page.reload()
    scanned(page, 1)
    fix = page.locator("#fix")
    expect(fix).to_contain_text("You played 5.h3")
    assert page.evaluate("engines.length") == 0
    drag(fix, "c7d8", chess.WHITE)
    page.get_by_role("group", name="Promote to").get_by_role("button", name="Queen").click()
    expect(fix.locator(".lesson-message")).to_contain_text("Right: 5.cxd8=Q+")
