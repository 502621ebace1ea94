"""The Improve tab, with the real engine."""

import io
import re

import chess
import chess.pgn
from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.browser import open_tab, overflows, serious_violations, settled
from support.games import DAY, MONDAY_NOON, game
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Ending

IMPROVE = "#chesscom=subject&tab=improve"
PHONE = {"viewport": {"width": 360, "height": 780}, "has_touch": True, "color_scheme": "dark"}

# One engine at a time, which a test can stall or crash: `fault(n)` says what happens to the nth batch of searches.
FAULTS = """
Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
window.engines = [];
window.batches = 0;
window.fault = () => null;
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (String(url).includes("stockfish")) engines.push(this);
  }
  postMessage(message, ...rest) {
    const kind = message === "isready" && fault(++batches);
    if (kind === "crash") this.dispatchEvent(new ErrorEvent("error", { cancelable: true }));
    if (!kind) super.postMessage(message, ...rest);
  }
  terminate() {
    this.ended = true;
    super.terminate();
  }
};
"""

# Resolves once the write that follows remembering has gone through.
REVIEWS_STORED = """async () => {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("tiltclock"));
  const findings = IDBKeyRange.bound("finding/", "finding0");
  for (let tries = 0; tries < 1000; tries++)
    if (await answer(database.transaction("kept").objectStore("kept").count(findings))) break;
  database.close();
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, name, colour):
    """Where a square of the drill's board is on the screen."""
    board = page.locator("#drills cg-board")
    board.evaluate("board => board.scrollIntoView({block: 'center'})")
    box, index = board.bounding_box(), chess.parse_square(name)
    index = index if colour == chess.WHITE else 63 - index
    size = box["width"] / 8
    return box["x"] + size * (chess.square_file(index) + 0.5), box["y"] + size * (7.5 - chess.square_rank(index))


def drag(page, move, colour):
    page.mouse.move(*square(page, move[:2], colour))
    page.mouse.down()
    page.mouse.move(*square(page, move[2:], colour), steps=4)
    page.mouse.up()


def type_move(page, text):
    page.get_by_label("type your move").fill(text)
    page.keyboard.press("Enter")


def test_known_blunders_are_found_drilled_and_exported(open_page, chesscom):
    as_white, as_black = hung_queen_as_white(0), mated_as_black(1)
    mismatch = lost("e4 e5 d4 d5", white=True, day=3, opponent_rating=2000)
    chesscom.add("subject", [as_white, as_black, lost("e4 e5 Ke3 d5 d4", white=True, day=2), mismatch])
    requests = []
    page = open_page(IMPROVE, before=lambda page: page.on("request", lambda r: requests.append(r.url)), **PHONE)
    expect(page.locator("#plan")).to_contain_text("This is the rule of thumb")
    assert not [url for url in requests if "stockfish" in url]

    button(page, "Review my games").click()
    expect(page.locator("#review")).to_contain_text("2 games reviewed. That is all of them.")
    expect(page.locator("#review")).to_contain_text("1 against someone over 300 rating points away, 1 with an illegal")
    page.get_by_text("Kinds of mistake").click()
    for kind in ("Hanging pieces", "Allowed mates"):
        expect(page.get_by_role("row", name=kind).get_by_role("cell")).to_have_text(["1", "0"])

    button(page, "Drill your 2 positions").click()
    drills = page.locator("#drills")
    said = drills.locator(".drill-message")
    expect(drills).to_contain_text("Black to move. In the game you played 3...Nf6.")
    type_move(page, "Nf3")
    expect(said).to_contain_text("not a legal move")
    drag(page, "a7a6", chess.BLACK)
    expect(said).to_contain_text("Not quite: 3...a6")
    assert (serious_violations(page), overflows(page)) == ([], False)
    for name in ("d8", "e7"):
        page.touchscreen.tap(*square(page, name, chess.BLACK))
    expect(said).to_contain_text("Right: 3...Qe7 is about as good")
    expect(drills).to_contain_text("It allowed a forced mate.")
    expect(drills.get_by_role("link", name="Open the game")).to_have_attribute("href", as_black.url)
    expect(drills.get_by_role("group", name="Stockfish's line")).to_contain_text("3...g6")

    page.keyboard.press("Enter")
    expect(drills).to_contain_text("White to move. In the game you played 3.Qxe5+.")
    type_move(page, "bc4")
    expect(said).to_contain_text("Right: 3.Bc4")
    assert (serious_violations(page), overflows(page)) == ([], False)

    with page.expect_download() as download:
        button(page, "Download as PGN").click()
    text = io.StringIO(download.value.path().read_text())
    chapters = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [chapter.variations[1].san() for chapter in chapters] == ["Nf6", "Qxe5+"]


def test_a_review_survives_a_failed_download_a_pause_and_crashes(open_page, chesscom):
    quiet = [game("W", MONDAY_NOON + DAY * day, moves=MoveText("e4 e5 Nf3 Nc6")) for day in range(1, 6)]
    chesscom.add("subject", [lost("f3 e5 g4 Qh4", white=True, ending=Ending.MATE), *quiet])
    page = open_page(IMPROVE, before=lambda page: page.add_init_script(FAULTS))
    review = page.locator("#review")
    page.route("**/stockfish*.wasm", lambda route: route.abort(), times=1)
    button(page, "Review my games").click()
    expect(review).to_contain_text("Stockfish did not load")

    page.evaluate("void (fault = (batch) => (batch === 2 ? 'crash' : batch > 3 && 'stall'))")
    button(page, "Resume").click()
    expect(review).to_contain_text("2 of 6 reviewed")
    expect(page.locator("#points")).to_contain_text("you have 2")
    button(page, "Pause").click()
    expect(review).to_contain_text("Paused: 2 of 6")
    assert page.evaluate("engines.map((engine) => engine.ended)") == [True, True]

    page.evaluate("void (fault = () => 'crash')")
    button(page, "Resume").click()
    expect(review).to_contain_text("Stockfish keeps stopping")
    expect(review).to_contain_text("2 of 6")

    page.evaluate("void (fault = () => null)")
    button(page, "Resume").click()
    expect(review).to_contain_text("6 games reviewed")
    expect(page.locator("#points h2")).to_have_text("So far you lose most to tactics.")
    expect(page.locator("#plan")).to_contain_text("stays near the rule of thumb")
    assert page.evaluate("engines.every((engine) => engine.ended)")


def test_the_sample_has_openings_and_a_plan_that_follows_the_calculator(open_page):
    page = open_page("#sample=1")
    settled(page)
    open_tab(page, "Improve")
    expect(page.locator("#openings h2")).to_contain_text("Fix 1.e4 c5 as Black")
    expect(page.locator("#openings cg-board").first.locator("piece")).to_have_count(32)
    expect(page.locator("#conversion")).to_contain_text(re.compile(r"\d+% of \d+ games"))
    page.get_by_label("Hours a week").fill("20")
    expect(page.locator("#plan .week-time")).to_have_text(["14 h", "3 h", "3 h"])
    expect(page.locator("#plan")).to_contain_text("Repair 1.e4 c5 as Black")


def test_reviews_are_kept_only_when_asked_and_come_back_without_the_engine(open_page, chesscom):
    chesscom.add("subject", [lost("a4 b5 axb5 h6 b6 h5 bxc7 h4 h3 Qxc7", white=True)])  # 5.cxd8=Q+ wins the queen
    page = open_page(IMPROVE, before=lambda page: page.add_init_script(FAULTS))
    button(page, "Review my games").click()
    expect(page.locator("#review")).to_contain_text("1 game reviewed")
    assert "tiltclock" not in [database["name"] for database in page.evaluate("indexedDB.databases()")]
    open_tab(page, "Summary")
    button(page, "Remember on this device").click()
    expect(button(page, "Forget")).to_be_visible()
    page.evaluate(REVIEWS_STORED)
    open_tab(page, "Improve")

    page.reload()
    expect(page.locator("#review")).to_contain_text("1 game reviewed")
    assert page.evaluate("engines.length") == 0
    button(page, "Start drilling").click()
    expect(page.locator("#drills")).to_contain_text("you played 5.h3")
    drag(page, "c7d8", chess.WHITE)
    page.get_by_role("group", name="Promote to").get_by_role("button", name="Queen").click()
    expect(page.locator(".drill-message")).to_contain_text("Right: 5.cxd8=Q+")
