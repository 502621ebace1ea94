import pytest
from playwright.sync_api import sync_playwright

from support.browser import launch, new_context
from support.chesscom import ChessCom
from support.internet import DIST, Internet, Site


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "run `python3 build.py build` first"
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def site():
    with Site() as server:
        yield server


@pytest.fixture
def internet():
    with Internet() as server:
        yield server


@pytest.fixture
def chesscom(internet):
    api = internet.hosts["api.chess.com"] = ChessCom()
    yield api
    api.release.set()
    assert (api.overlaps, api.preflights) == (0, 0)


@pytest.fixture
def open_page(browser, site, internet):
    """`open_page("#chesscom=subject", color_scheme="dark")` opens the site in a fresh profile.

    `before(page)` runs before it loads. An uncaught error on the page fails the test.
    """
    contexts, errors = [], []

    def opened(fragment="", before=None, **options):
        contexts.append(new_context(browser, internet, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        if before:
            before(page)
        page.goto(site.url + fragment)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
