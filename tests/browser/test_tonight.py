"""Following a session as it is played, and coming back to a commitment."""

from playwright.sync_api import expect

from support.browser import go, open_tab, overflows, serious_violations, settled
from support.games import DAY, MONDAY_NOON, daily_sessions, session

EARLIER = daily_sessions(["WL", "WLL"], MONDAY_NOON + DAY)
TONIGHT_S = MONDAY_NOON + 10 * DAY
RECORD_NOTIFICATIONS = """
    window.shown = [];
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => "granted";
        constructor(title, { body }) { shown.push(`${title}: ${body}`); }
    };
"""


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_within_your_limit_turns_into_stop(open_page, chesscom):
    def prepare(page):
        page.clock.install(time=TONIGHT_S + 1000)
        page.add_init_script(RECORD_NOTIFICATIONS)

    tonight = session("WLL", TONIGHT_S)
    chesscom.add("subject", EARLIER + tonight[:2])
    page = open_page("#chesscom=subject", before=prepare, viewport={"width": 360, "height": 740})
    settled(page)
    page.get_by_role("link", name="Set tonight’s limit").click()
    card = page.locator("#tonight")
    expect(card).to_contain_text("Checked under a minute ago")
    expect(card.get_by_role("heading")).to_have_text("No limit set")

    page.get_by_label("Losses", exact=True).fill("2")
    page.get_by_role("button", name="Set limit").click()
    expect(card.get_by_role("heading")).to_have_text("Within your limit")
    expect(card).to_contain_text("Your own limit. Stop after 2 losses.")
    page.get_by_label("Notify me").click()
    expect(page.get_by_label("Notify me")).to_be_checked()

    set_hidden(page, True)
    before = len(chesscom.paths)
    chesscom.add("subject", EARLIER + tonight)
    page.clock.run_for(180_000)
    assert len(chesscom.paths) == before
    set_hidden(page, False)
    expect(card.get_by_role("heading")).to_have_text("Stop")
    expect(card).to_contain_text("You have had your 2 losses.")
    expect(card).to_contain_text("1 of 3")
    page.wait_for_function("() => shown.length")
    assert page.evaluate("shown") == ["Stop: You have had your 2 losses."]

    page.clock.run_for(10_000)
    set_hidden(page, False)
    assert chesscom.paths[before:] == ["/pub/player/subject/games/2024/01"]

    chesscom.fail("/2024/01", 500)
    page.clock.fast_forward(60_000)
    expect(card).to_contain_text("The latest check failed.")
    expect(card.get_by_role("heading")).to_have_text("Stop")
    assert len(chesscom.paths) == before + 2
    assert not overflows(page)
    assert serious_violations(page) == []


def test_a_commitment_is_kept_in_the_link_and_judged_on_later_games(open_page, chesscom):
    chesscom.add("subject", EARLIER)
    page = open_page(
        "#chesscom=subject&tab=tonight&limit=games:0&at=limit",
        before=lambda page: page.clock.install(time=TONIGHT_S - 600),
        color_scheme="dark",
    )
    expect(page.get_by_role("alert")).to_contain_text("“games” must be a whole number from 1 to 999")
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_role("button", name="Set limit").click()
    page.get_by_role("heading", name="Did it work?").click()
    expect(page.get_by_label("Stop after 2 games.")).to_be_checked()
    assert serious_violations(page) == []
    page.get_by_role("button", name="Commit").dblclick()
    expect(page.locator("#promise")).to_contain_text("You have played no games since.")

    chesscom.add("subject", EARLIER + daily_sessions(["WW", "WLL", "D"], TONIGHT_S))
    later = open_page(
        "#" + page.url.partition("#")[2], before=lambda page: page.clock.install(time=TONIGHT_S + 5 * DAY)
    )
    expect(later.locator("#promise")).to_contain_text("Sessions in which you kept to it: 2 of 3")
    expect(later.locator("#promise")).to_contain_text("Too early to say.")

    open_tab(later, "Summary")
    later.get_by_role("button", name="Remember on this device").click()
    expect(later.get_by_text("Remembered in this browser")).to_be_visible()
    later.goto(later.url.partition("#")[0] + "?again")  # a new visit with nothing in the link
    later.get_by_role("link", name="Set tonight’s limit").click()
    expect(later.locator("#tonight")).to_contain_text("Your own limit. Stop after 2 games.")
    later.get_by_role("heading", name="Did it work?").click()
    expect(later.locator("#promise")).to_contain_text("Sessions in which you kept to it: 2 of 3")

    # A cut-off link is shown for what it is, and the commitment on the device is one tap away.
    promise = go(later, "#chesscom=subject&tab=tonight&at=promise&promise=gam").locator("#promise")
    expect(promise).to_contain_text("This link has a different commitment")
    later.get_by_role("button", name="Show my commitment").click()
    expect(promise).to_contain_text("Sessions in which you kept to it: 2 of 3")

    later.get_by_role("button", name="End this commitment").dblclick()
    later.get_by_role("button", name="Keep", exact=True).click()
    expect(promise).to_contain_text("Your commitment is kept on this device.")
    later.get_by_role("button", name="End this commitment").click()
    later.get_by_role("button", name="Yes, end it").dblclick()
    expect(later.get_by_role("dialog")).to_be_hidden()
    expect(promise).to_contain_text("Commit to one thing.")
