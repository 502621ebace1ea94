"""Following a session as it is played, and coming back to a commitment."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from support.blunders import hung_queen_as_white, mated_as_black
from support.browser import go, open_subpage, open_tab, overflows, violations
from support.games import DAY, MONDAY_NOON, daily_sessions, session

EARLIER = daily_sessions(["WL", "WLL"], MONDAY_NOON + DAY)
TONIGHT_S = MONDAY_NOON + 10 * DAY
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
RECORD_NOTIFICATIONS = """
    window.shown = [];
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => "granted";
        constructor(title, { body }) { shown.push(Object.assign(this, { text: `${title}: ${body}`, close() {} })); }
    };
"""
LOCKS = "async () => (await navigator.locks.query()).held.map(({ name }) => name)"


def at(now_s):
    """Prepares a page with this time on its clock, in a browser that would allow notifications."""

    def prepare(page):
        page.clock.install(time=now_s)
        page.add_init_script(RECORD_NOTIFICATIONS)

    return prepare


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def assert_opens_on(page, word, state):
    expect(page.locator(f"#tonight[data-state={state}] h1")).to_have_text(word)
    expect(page.locator("main details")).to_have_count(0)


def test_a_hidden_tab_says_stop_and_the_break_shows_the_losses(open_page, chesscom):
    first, second = hung_queen_as_white(10), mated_as_black(10.007)
    chesscom.add("subject", [*EARLIER, first])
    page = open_page("#chesscom=subject&colour=white", before=at(TONIGHT_S + 1000))
    left, icon = page.locator("#left"), page.locator("link[rel=icon]")
    expect(page.locator("#under-way")).to_contain_text("Lost 1.")
    page.locator("#under-way").get_by_role("link").click()
    assert_opens_on(page, "Go", "no_limit")
    title = page.title()
    page.get_by_role("button", name="After 2 losses in a row").dblclick()
    assert_opens_on(page, "Go", "within")
    expect(left).to_contain_text("1 left of 2")
    page.get_by_label("Notify me").click()
    expect(page.get_by_label("Notify me")).to_be_checked()

    open_tab(page, "Stop")
    set_hidden(page, True)
    assert "tiltclock-tonight" in page.evaluate(LOCKS)
    chesscom.add("subject", [*EARLIER, first, second])
    page.clock.fast_forward(60_000)
    expect(page).to_have_title("Stop · Tilt Clock")
    expect(icon).to_have_attribute("href", re.compile("^data:image/svg"))
    assert page.evaluate("shown.map(({ text }) => text)") == ["Stop: You have had your 2 losses in a row. Lost 2."]
    page.evaluate("shown[0].onclick()")
    set_hidden(page, False)
    assert_opens_on(page, "Stop", "stop")

    # The newer loss was with Black, which the filter leaves out, and this browser scans nothing unasked.
    page.get_by_role("button", name="Take five minutes").dblclick()
    pause = page.locator("#break")
    expect(pause.get_by_role("timer")).to_have_text(re.compile(r"^(5:00|[34]:)"))
    expect(pause).to_contain_text("You played 3...Nf6.")
    pause.get_by_label("type your move").fill("g6")
    pause.get_by_label("type your move").press("Enter")
    expect(pause.locator(".lesson")).to_have_attribute("data-stage", "answered")
    assert violations(page) == []
    pause.get_by_role("button", name="Next loss").click()
    expect(pause).to_contain_text("You played 3.Qxe5+.")

    chesscom.fail("/2024/01", *[500] * 9)
    page.clock.fast_forward(300_000)
    expect(pause).to_contain_text("Five minutes are up. Your limit stands. Stop after 2 losses in a row.")
    pause.get_by_role("button", name="Done").click()
    expect(page.locator("#following")).to_contain_text("Check failed")
    assert_opens_on(page, "Stop", "stop")
    assert page.evaluate("shown.length") == 1

    page.clock.fast_forward(3_600_000)
    assert_opens_on(page, "Go", "within")
    expect(page.get_by_role("region", name="Last session")).to_contain_text("2 games · 2 lost")
    expect(left).to_contain_text("2 left of 2")
    expect(page).to_have_title(title)
    expect(icon).to_have_attribute("href", "icon.svg")
    assert "tiltclock-tonight" not in go(page, "#").evaluate(LOCKS)


def test_a_phone_counts_entries_until_the_games_come_even_as_the_month_turns(open_page, chesscom):
    turn_s = datetime(2024, 2, 1, 8, tzinfo=UTC).timestamp()
    earlier, tonight = daily_sessions(["WLLLW", "WL", "LW"] * 4), session("WDLLL", turn_s - 1560)
    chesscom.add("subject", earlier + tonight[:3])
    page = open_page("#chesscom=subject&tab=tonight", before=at(turn_s + 10), **PHONE)
    card, following = page.locator("#tonight"), page.locator("#following")
    page.get_by_role("button", name="Lost").dblclick()
    expect(following).to_contain_text("1 game entered by you.")
    page.get_by_role("button", name="Won").click()
    expect(card).to_contain_text("Won 2, drew 1, lost 2.")
    page.get_by_role("button", name="Undo").click()
    expect(card).to_contain_text("Won 1, drew 1, lost 2.")
    page.get_by_role("button", name="Lost").click()
    expect(card).to_contain_text("Losing 3 in a row happens in one of your sessions in three.")
    assert_opens_on(page, "Stop?", "no_limit")
    expect(page.locator("#evening .result")).to_have_text(list("WDLLL"))
    expect(page.locator("#evening").get_by_text("Lost, entered by you")).to_have_count(2)
    expect(page.locator("#evening a")).to_have_count(3)
    assert not overflows(page)
    assert violations(page) == []

    address = "#" + page.url.partition("#")[2]
    for limit, word, state in (
        ("games:9,losses:9,streak:9,minutes:99,bedtime:23:30", "Go", "within"),
        ("games:2,losses:2,streak:2,minutes:10,bedtime:07:30", "Stop", "stop"),
    ):
        assert_opens_on(go(page, f"{address}&limit={limit}"), word, state)
        expect(page.locator("#left dt")).to_have_count(5)
        assert not overflows(page)
    expect(page.get_by_label("Notify me")).to_have_count(0)

    # Neither an older address nor a reload loses an entry.
    go(page, "#chesscom=subject&tab=tonight&limit=losses:4")
    expect(page).to_have_url(re.compile("entered="))
    page.reload()
    expect(following).to_contain_text("2 games entered by you.")

    chesscom.add("subject", earlier + tonight)
    page.clock.fast_forward(60_000)
    expect(following).not_to_contain_text("entered by you")
    expect(page.locator("#left")).to_contain_text("1 left of 4")
    expect(page.locator("#evening a")).to_have_count(5)
    page.locator("#evening a").last.click()
    expect(page).to_have_url(re.compile(f"at=game.*{tonight[-1].id.rpartition('/')[2]}"))


def test_the_page_asks_whether_an_entry_is_a_listed_game(open_page, chesscom):
    records = session("LL", TONIGHT_S)
    chesscom.add("subject", records)
    page = open_page("#chesscom=subject&tab=tonight&limit=streak:3", before=at(records[1].end_s + 120))
    card, question = page.locator("#tonight h1"), page.get_by_role("group", name="already listed")
    for answer, headline in (("Another game", "Stop"), ("Same game", "Go")):
        page.get_by_role("button", name="Lost").click()
        expect(question).to_be_visible()
        expect(card).to_have_text("Stop")
        question.get_by_role("button", name=answer).click()
        expect(question).to_have_count(0)
        page.reload()
        expect(card).to_have_text(headline)
        expect(question).to_have_count(0)
        if headline == "Stop":
            page.get_by_role("button", name="Undo").click()


def test_the_start_of_an_old_link_stops_moving_with_the_zone(visit, chesscom):
    chesscom.add("subject", EARLIER)
    page = visit("#chesscom=subject&tab=tonight&at=promise&promise=games:2&from=2024-01-03T19:30&tz=Asia/Tokyo")
    expect(page).to_have_url(re.compile("from=2024-01-03T10%3A30%3A00Z"))
    go(page, "#" + page.url.partition("#")[2].replace("Asia%2FTokyo", "UTC"))
    expect(page.locator("#promise")).to_contain_text("From 3 January 2024, 10:30.")
    expect(page.locator("#promise")).to_contain_text("kept to it: 0 of 1, against 1 of 1 before.")


def test_a_commitment_is_kept_in_the_link_and_judged_on_later_games(open_page, chesscom):
    chesscom.add("subject", EARLIER)
    page = open_page(
        "#chesscom=subject&tab=tonight&limit=games:0&at=limit",
        before=at(TONIGHT_S - 600),
        color_scheme="dark",
    )
    expect(page.get_by_role("alert")).to_contain_text("“games” must be a whole number from 1 to 999")
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_role("button", name="Set limit").click()
    open_subpage(page, "Did it work?")
    expect(page.get_by_label("Stop after 2 games.")).to_be_checked()
    assert violations(page) == []
    page.get_by_role("button", name="Commit").dblclick()
    expect(page.locator("#promise")).to_contain_text("You have played no games since.")

    chesscom.add("subject", EARLIER + daily_sessions(["WW", "WLL", "D"], TONIGHT_S))
    later = open_page(
        "#" + page.url.partition("#")[2],
        before=at(TONIGHT_S + 5 * DAY),
        timezone_id="America/Los_Angeles",
    )
    expect(later.locator("#promise")).to_contain_text("From 11 January 2024, 03:5")
    expect(later.locator("#promise")).to_contain_text("kept to it: 2 of 3, against 1 of 2 before.")
    since = later.get_by_role("region", name="Since", exact=True).get_by_role("img")
    expect(since).to_have_accessible_name("Oldest first: kept, broken, kept")
    assert violations(later) == []
    expect(later.locator("#promise")).to_contain_text("People commit after bad runs")

    open_tab(later, "Summary")
    later.get_by_role("button", name="Remember on this device").click()
    expect(later.get_by_text("Remembered in this browser")).to_be_visible()
    later.goto(later.url.partition("#")[0] + "?again")  # a new visit with nothing in the link
    open_tab(later, "Tonight")
    expect(later.locator("#tonight")).to_contain_text("Your own limit. Stop after 2 games.")
    open_subpage(later, "Did it work?")
    expect(later.locator("#promise")).to_contain_text("Sessions in which you kept to it: 2 of 3")

    # A cut-off link is shown for what it is, and the commitment on the device is one tap away.
    promise = go(later, "#chesscom=subject&tab=tonight&at=promise&promise=gam").locator("#promise")
    expect(promise).to_contain_text("This link has a different commitment")
    later.get_by_role("button", name="Show my commitment").click()
    expect(promise).to_contain_text("Sessions in which you kept to it: 2 of 3")

    later.get_by_role("button", name="End this commitment").dblclick()
    later.get_by_role("button", name="Keep", exact=True).click()
    expect(promise).to_contain_text("Your commitment is stored on this device.")
    later.get_by_role("button", name="End this commitment").click()
    later.get_by_role("button", name="Yes, end it").dblclick()
    expect(later.get_by_role("dialog")).to_be_hidden()
    expect(promise).to_contain_text("Commit to one thing.")
