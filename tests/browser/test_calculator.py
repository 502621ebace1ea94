from playwright.sync_api import expect

from support.browser import go, open_tab, search, settled
from support.games import DAY, MONDAY_NOON, game
from support.lichess import Lichess


def test_the_score_follows_the_fields_and_the_address(visit):
    page = visit("#tab=improve&hours=10&rating=1200&focus=openings&experience=beginner")
    score, calculator = page.locator("#study-score"), page.locator("#calculator")
    hours, rating = page.get_by_label("Hours a week"), page.get_by_label("Rating", exact=True)
    expect(score).to_have_text("3.55")
    page.get_by_label("Focus").select_option("Tactics")
    page.get_by_label("Experience").select_option("Intermediate")
    expect(score).to_have_text("6.81")
    expect(calculator.locator(".bars li")).to_have_text(["Tactics 6.81", "Openings 5.67", "Endgames 5.10"])
    page.get_by_label("Tactics (h)").fill("6")
    expect(calculator).to_contain_text("This week scores 6.24")

    for typed, term in (("800", "7.38"), ("2000", "5.99")):
        rating.fill(typed)
        expect(calculator.get_by_role("row", name=f"ln(2400 − {typed})")).to_contain_text(term)
    for field, typed, words in (
        (rating, "2400", "does not apply"),
        (hours, "", "Type your hours"),
        (hours, "-1", "negative"),
    ):
        field.fill(typed)
        expect(calculator.locator(f"[id='{field.get_attribute('aria-describedby')}']")).to_contain_text(words)
        expect(score).to_have_count(0)

    rating.fill("1200")
    hours.fill("")
    hours.press_sequentially("7,5")
    expect(score).to_have_text("5.10")
    assert "hours=7%2C5" in page.url


def test_use_my_rating(visit, chesscom, internet):
    stats = {"chess_blitz": {"last": {"rating": 1432}}, "chess_rapid": {"last": {"rating": 1610}}}
    chesscom.add("subject", [game(), game(start=MONDAY_NOON + DAY, rating=1507)], stats=stats)
    lichess = internet.hosts["lichess.org"] = Lichess()
    lichess.add("subject", perfs={"blitz": {"games": 9, "rating": 1777}, "rapid": {"games": 0, "rating": 1500}})
    page = visit("#tab=improve")
    use, rating = page.get_by_role("button", name="Use my rating"), page.get_by_label("Rating", exact=True)
    calculator = page.locator("#calculator")

    for name, fault, words in (
        ("", None, "Type your username"),
        ("nobody", None, "no player called"),
        ("subject", "no-cors", "could not be reached"),
    ):
        chesscom.fail("/stats", fault)
        page.get_by_label("Username").fill(name)
        use.click()
        expect(calculator).to_contain_text(words)
    use.click()
    page.get_by_role("button", name="Rapid 1610").click()
    expect(rating).to_have_value("1610")
    page.get_by_label("Platform").select_option("Lichess")
    use.click()
    expect(rating).to_have_value("1777")

    # The look-up waits for a download under way.
    page.get_by_label("Platform").select_option("Chess.com")
    chesscom.fail("/2024/01", "hang")
    search(page, "subject")
    expect(page.locator("#verdict")).to_contain_text("0 of 1 month")
    open_tab(page, "Improve")
    use.click()
    page.get_by_label("Hours a week").fill("0")
    expect(page.locator("#study-score")).to_have_text("0.00")
    assert chesscom.paths[-1].endswith("/2024/01")
    chesscom.release.set()
    settled(page)

    use.click()
    expect(rating).to_have_value("1507")


def test_a_field_keeps_the_focus_when_games_arrive(visit, chesscom):
    chesscom.add("subject", [game(rating=820)])
    page = visit()
    held = []
    page.route("**/games/2024/01", lambda route: held.append(route))
    go(page, "#chesscom=subject&tab=improve")
    page.get_by_label("Tactics (h)").fill("1")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.get_by_label("Rating", exact=True)).to_have_value("820")
    page.unroute("**/games/2024/01")
    page.keyboard.type("2")
    expect(page.get_by_label("Tactics (h)")).to_have_value("12")
    open_tab(page, "Improve")
    expect(page.locator("#plan")).to_be_visible()
