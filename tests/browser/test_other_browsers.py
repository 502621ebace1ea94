"""The main journeys in Firefox and WebKit, each where its driver is on PATH."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.blunders import mated_as_black
from support.browser import PATIENCE_MS
from support.games import FIRST_SCREEN, daily_sessions, history_of, simulated
from support.lichess import lichess_fixture  # noqa: F401
from tiltclock import analyse


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


def through(options, internet):
    address = internet.address.removeprefix("http://")
    options.accept_insecure_certs = True
    options.set_capability(
        "proxy", {"proxyType": "manual", "sslProxy": address, "httpProxy": address, "noProxy": ["127.0.0.1"]}
    )
    return options


def firefox(internet):
    options = webdriver.FirefoxOptions()
    options.binary_location = on_path("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(through(options, internet), webdriver.FirefoxService(on_path("geckodriver")))


def webkit(internet):
    service = webdriver.WebKitGTKService(on_path("WebKitWebDriver"))
    if "DISPLAY" not in service.env:
        pytest.skip("WebKit needs a display: run under xvfb-run")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    for argument in ("--automation", "--ignore-tls-errors", f"--proxy={internet.address}", "--ignore-host=127.0.0.1"):
        options.add_argument(argument)
    return webdriver.WebKitGTK(options, service)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_main_journey(start, site, internet, chesscom, lichess):
    records = simulated(games=900, late_drop=0.2)
    chesscom.add("subject", records, stats={"chess_blitz": {"last": {"rating": 1200}}})
    expected = analyse(history_of(records)).to_dict(FIRST_SCREEN)
    with start(internet) as driver:
        wait = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.1)

        def find(selector):
            return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))

        def says(selector, text):
            with suppress(TimeoutException):
                wait.until(lambda _: text in find(selector).text)
            assert text in find(selector).text

        def press(name):
            wait.until(lambda _: driver.find_element(By.XPATH, f"//button[.='{name}']")).send_keys(" ")

        driver.get(site.url + "#tz=UTC")
        find("#username").send_keys("Subject")
        find("form button.primary").click()
        verdict = find("#verdict:not([data-state=loading])")
        assert (verdict.get_attribute("data-state"), verdict.get_attribute("data-games")) == ("ready", "900"), (
            verdict.text
        )
        assert find("#verdict h1").text == expected["verdict"]["headline"]
        assert expected["verdict"]["detail"] in verdict.text

        find("nav a[href*='tab=stop']").click()
        assert "Game 1" in find("#view-session [role=img]").get_attribute("aria-label")
        find("nav a[href*='tab=improve']").click()
        find("a[href*='at=calculator']").click()
        assert float(find("#study-score").text) > 0

        chesscom.add("loser", [mated_as_black(day) for day in range(3)])
        driver.get(site.url + "#chesscom=loser")
        says("#fix", "3...Nf6 allowed mate in 1.")
        says("#fix", "Find better.")
        board = find("#fix cg-board")
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", board)
        side = board.size["width"] / 8  # from the middle, with Black below: g7, then g6
        drag = ActionChains(driver).move_to_element_with_offset(board, -2.5 * side, 2.5 * side).click_and_hold()
        drag.move_by_offset(0, -side).release().perform()
        says("#fix", "Right: 3...g6")
        find("nav a[href*='tab=improve']").click()
        press("Practise")
        find("#practice input").send_keys("Qe7", Keys.ENTER)
        says("#practice", "Right: 3...Qe7")

        streamed = daily_sessions(["WLD"] * 10, site="lichess")
        lichess.add("Subject", streamed[:-1])
        lichess.faults = [("cut", 12)]
        driver.get(site.url + "#lichess=subject")
        find("#verdict[data-state=ready][data-games='29']")
        press("Remember on this device")
        says("main", "Remembered in this browser")

        lichess.add("Subject", streamed)
        lichess.exports.clear()
        driver.get(site.url + "LICENSE.txt")
        driver.get(site.url)
        assert find("#verdict:not([data-state=loading])").get_attribute("data-games") == "30"
        assert [int(query["since"]) for query in lichess.exports] == [streamed[-2].start_s * 1000 + 1]
