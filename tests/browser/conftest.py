import pytest
from playwright.sync_api import sync_playwright

from support.browser import QUICK_BOOT, launch, new_context
from support.chesscom import ChessCom
from support.internet import DIST, Internet, Site
from support.shared_page import SharedPage


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "run `python3 build.py build` first"
    with sync_playwright() as playwright:
        yield launch(playwright, QUICK_BOOT)


@pytest.fixture(scope="session")
def _site():
    with Site() as server:
        yield server


@pytest.fixture(scope="session")
def _internet():
    with Internet() as server:
        yield server


@pytest.fixture(scope="session")
def _shared_page(browser, _site, _internet):
    shared = SharedPage(browser, _site, _internet)
    yield shared
    shared.close()


@pytest.fixture
def site(_site):
    _site.reset()
    return _site


@pytest.fixture
def internet(_internet):
    _internet.reset()
    return _internet


@pytest.fixture
def chesscom(internet):
    api = internet.hosts["api.chess.com"] = ChessCom()
    yield api
    api.release.set()
    assert (api.overlaps, api.preflights) == (0, 0)


@pytest.fixture
def visit(request, _shared_page, site, internet):
    """`visit("#chesscom=subject", color_scheme="dark")` goes there on this process's page, which has already booted.

    The other option is `viewport`. An uncaught error on the page fails the test.
    """
    failures = request.session.testsfailed
    yield _shared_page.visit
    assert _shared_page.take_back(reusable=request.session.testsfailed == failures) == []


@pytest.fixture
def open_page(browser, site, internet):
    """`open_page("#chesscom=subject", timezone_id="Asia/Tokyo")` boots the site in a fresh profile. Prefer `visit`.

    The options are `new_context`'s. `before(page)` runs before it loads. An uncaught error on the page fails the test.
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
