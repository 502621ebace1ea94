"""What version 0.1.0 (commit 61e5ba6) put on people's devices and in their bookmarks must go on working."""

import time
from pathlib import Path

from playwright.sync_api import expect

from support import formats
from support.browser import go, open_tab, settled
from support.games import DAY, MONDAY_NOON, daily_sessions, game, session
from support.lichess import lichess_fixture  # noqa: F401
from support.store import seeded

DATABASE = Path(__file__).parents[1] / "fixtures" / "released-database.json"
SMALL = {"width": 360, "height": 500}  # so that an anchor is in view only if the page has scrolled to it


def assert_the_review_counts(page):
    """Eight games were reviewed, and two of them have a blunder."""
    open_tab(page, "Improve")
    expect(page.locator("#scan")).to_have_attribute("data-games", "8")  # with Save-Data on, so by no new search
    here = "#" + page.url.partition("#")[2]
    go(page, f"{here}&at=positions").get_by_role("button", name="Show the boards").click()
    expect(page.locator(".tiles .diagram")).to_have_count(2)
    for anchor in ("drills", "points"):
        expect(go(page, f"{here}&at={anchor}").locator(f"#{anchor} h2")).to_be_in_viewport()


def test_a_database_as_released_opens_whole(open_page, site, chesscom, lichess):
    """The fixture is every store, key and value that the release's own build left in Chromium, with Blobs as text.

    The build was given nine made-up games: six from the stand-in Chess.com, two from Lichess and one in a file. It
    was told to remember them, review them with Stockfish, commit to two games a session and then add three losses to
    the limit. Never regenerate or edit the fixture: devices hold databases like it. A new format gets its own.
    """
    # Neither site gives a game and the engine cannot be had, so everything comes from the database.
    chesscom.add("subject", months={f"2024/0{month}": b'{"games": []}' for month in (1, 2, 3, 4)})
    chesscom.fail("/subject", 410)
    lichess.add("Subject")
    site.broken = ["stockfish"]
    page = open_page(before=seeded(site, DATABASE), viewport=SMALL)
    assert settled(page).get_attribute("data-games") == "9"
    assert "#chesscom=subject&lichess=subject&files=my35y7fk" in page.url
    expect(page.get_by_text("Remembered in this browser")).to_be_visible()
    assert [int(query["since"]) for query in lichess.exports] == [(MONDAY_NOON + 70 * DAY) * 1000 + 1]

    assert_the_review_counts(page)

    open_tab(page, "Tonight")
    expect(page.locator("#tonight")).to_contain_text("Your own limit. Stop after 2 games or after 3 losses.")
    page.get_by_role("link", name="Did it work?").first.click()
    expect(page.locator("#promise")).to_contain_text("From 1 March 2024, 21:30. Stop after 2 games.")
    expect(page.locator("#promise")).to_contain_text("Sessions in which you kept to it: 2 of 3")

    # Once Chess.com answers, it is asked only for the months that were still open.
    open_tab(page, "Summary")
    chesscom.requests.clear()
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("#verdict")).not_to_contain_text("may be missing")
    settled(page)
    assert [path[-7:] for path in chesscom.paths if "/2024/" in path] == ["2024/04", "2024/03"]


def games_at(page, fragment):
    return int(settled(go(page, fragment)).get_attribute("data-games"))


def renamed(records, name):
    return [record._replace(white=record.white._replace(name=name)) for record in records]


def test_released_addresses_name_the_players(visit, chesscom, lichess):
    page = visit()
    for api, name, games in ((chesscom, "ann", 1), (chesscom, "bob", 2), (lichess, "cy", 4), (lichess, "di", 8)):
        api.add(name, renamed(session("W" * games, MONDAY_NOON + games * DAY), name))
    everyone = "#chesscom=ann&chesscom=bob&lichess=cy&lichess=di"
    expected = {
        "#chesscom=bob": 2,
        "#lichess=cy": 4,
        everyone: 15,
        f"{everyone}&account=chesscom:bob": 2,
        f"{everyone}&account=lichess:di": 8,
        f"{everyone}&account=chesscom:ann&account=lichess:cy": 5,
    }
    assert {fragment: games_at(page, fragment) for fragment in expected} == expected

    expect(settled(go(page, "#files=unknown"), "error")).to_contain_text("choose them again")
    saved = "".join(map(formats.chesscom_pgn, session("WWW") + renamed([game(start=MONDAY_NOON + DAY)], "Ann")))
    go(page, "").locator("#files").set_input_files({"name": "a", "mimeType": "text/plain", "buffer": saved.encode()})
    page.wait_for_url("**#files=*")
    files = "#" + page.url.partition("#")[2]
    expected = {f"{files}&player=Ann": 1, f"{files}&player=Ann&player=Subject": 4, files: 3}
    assert {fragment: games_at(page, fragment) for fragment in expected} == expected


def test_released_addresses_filter_the_games(visit, chesscom, lichess):
    page = visit()
    kinds = [
        {"time_class": "ultrabullet", "base_s": 15},
        {"time_class": "bullet", "base_s": 60},
        {"time_class": "blitz", "white": False},
        {"time_class": "rapid", "base_s": 600},
        {"time_class": "classical", "base_s": 1800},
        {"rated": False},
        {"variant": "chess960"},
    ]
    # From noon UTC on 1 January: one game of the first kind, the next day two of the second, and so on.
    lichess.add(
        "Subject", [g for n, kind in enumerate(kinds) for g in session("W" * (n + 1), MONDAY_NOON + n * DAY, **kind)]
    )
    expected = {
        "": 15,
        "time=ultrabullet": 1,
        "time=bullet": 2,
        "time=blitz": 3,
        "time=rapid": 4,
        "time=classical": 5,
        "time=bullet&time=rapid": 6,
        "since=2024-01-04": 9,
        "until=2024-01-02": 3,
        "since=2024-01-02&until=2024-01-03": 5,
        "until=2024-01-02&tz=Pacific/Auckland": 1,
        "colour=white": 12,
        "colour=black": 3,
        "rated=no": 6,
        "rated=all": 21,
        "variant=chess960": 7,
        "variant=all": 22,
    }
    assert {filters: games_at(page, f"#lichess=subject&{filters}") for filters in expected} == expected

    chesscom.add("subject", [game(start=time.time() // 1 - days * DAY) for days in (370, 360, 93, 87, 33, 27)])
    assert [games_at(page, f"#chesscom=subject&period={period}") for period in ("30d", "90d", "1y")] == [1, 3, 5]


def test_released_addresses_open_tabs_and_their_parts(visit):
    page = visit(viewport=SMALL)
    expect(settled(go(page, "#sample=1"))).to_contain_text("This player is simulated")
    landmarks = {"stop": "#view-session", "improve": "#plan", "tonight": "#tonight", "about": "h2:text-is('Privacy')"}
    for tab, landmark in landmarks.items():
        expect(go(page, f"#sample=1&tab={tab}").locator(landmark)).to_be_visible()

    # The release showed each of these on the tab beside it. Some have moved, and `at` alone finds them.
    anchors = {
        "": ["habits", "clock", "slump", "sessions"],
        "&tab=stop": ["sure-session", "sure-losses", "sure-hour", "sure-weekday"],
        "&tab=improve": ["conversion", "plan", "openings", "progress", "calculator"],
        "&tab=tonight": ["limit", "promise"],
    }
    for tab, named in anchors.items():
        for anchor in named:
            expect(go(page, f"#sample=1{tab}&at={anchor}").locator(f"#{anchor}")).to_be_in_viewport()

    expect(go(page, "#sample=1&tab=improve&at=games").locator("#game-list")).to_be_in_viewport()

    for method, words in (("&method=plain", "Newcombe"), ("", "standard errors by whole session")):
        expect(go(page, f"#sample=1&tab=stop&at=sure-session{method}").locator("#sure-session")).to_contain_text(words)


def test_released_addresses_fill_in_the_calculator(visit):
    page = visit()
    for fields, score in {
        "": "6.81",
        "hours=20": "13.61",
        "hours=7%2C5": "5.10",
        "rating=2000": "5.75",
        "focus=openings": "5.67",
        "focus=endgames": "5.10",
        "focus=tactics&experience=beginner": "4.25",
        "experience=intermediate": "6.81",
        "experience=advanced": "8.51",
    }.items():
        expect(go(page, f"#tab=improve&{fields}").locator("#study-score")).to_have_text(score)
    go(page, "#tab=improve&tactics=1&openings=2&endgames=5")
    expect(page.locator("#calculator")).to_contain_text("This week scores 4.37")


def test_released_addresses_hold_limits_and_commitments(visit, chesscom):
    page = visit()
    chesscom.add("subject", daily_sessions(["WW", "WLL", "D"]))
    tonight = "#chesscom=subject&tab=tonight"
    for limit, rule in {
        "games:6": "after 6 games",
        "losses:3": "after 3 losses",
        "streak:2": "after 2 losses in a row",
        "minutes:90": "after 90 minutes",
        "bedtime:23:30": "at 23:30",
        "block:5": "from 20:00 to 24:00",
        "weekday:0": "on Mondays",
        "games:6,bedtime:23:30": "after 6 games or at 23:30",
    }.items():
        expect(go(page, f"{tonight}&limit={limit}").locator("#tonight")).to_contain_text(f"Stop {rule}.")
    for commitment, words in {
        "games:2&from=2024-01-01T11:30": "kept to it: 2 of 3",
        "games:2&from=2024-01-01T21:30": "kept to it: 1 of 2",
        "games:2&from=2024-01-01T19:30&tz=Asia/Tokyo": "kept to it: 2 of 3",
        "base:180,increment:0,move:20,seconds:110&from=2024-01-01T11:30": "Reach move 20 of 3+0 games with 1:50.",
    }.items():
        expect(go(page, f"{tonight}&at=promise&promise={commitment}").locator("#promise")).to_contain_text(words)
