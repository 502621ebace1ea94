"""One booted page that many tests use in turn, because starting Python is most of what a browser test costs."""

from support.browser import VIEWPORT, go, new_context

STORED = "async () => [localStorage.length, sessionStorage.length, await indexedDB.databases(), await caches.keys()]"
NATIVE_TIME = "() => [Date, setTimeout].every((one) => String(one).includes('[native code]'))"
# The next Tab then starts from the top, as it does after a load.
TO_THE_TOP = """() => {
    document.body.tabIndex = -1;
    document.body.focus();
    document.body.removeAttribute("tabindex");
    scrollTo(0, 0);
}"""


class SharedPage:
    """A page is lent again only if it can be brought back to how it began. Otherwise the next test boots a new one."""

    def __init__(self, browser, site, internet):
        self._browser, self._site, self._internet = browser, site, internet
        self._page = None
        self.errors = []

    def visit(self, fragment="", *, viewport=VIEWPORT, color_scheme="light"):
        if self._page is None:
            self._boot()
        self._page.set_viewport_size(viewport)
        self._page.emulate_media(color_scheme=color_scheme)
        return go(self._page, fragment)

    def take_back(self, *, reusable):
        """End a test's turn, and return the page's uncaught errors."""
        clean = False
        try:
            clean = reusable and self._page is not None and self._reset()
        finally:
            if not clean:
                self.close()
            errors, self.errors = self.errors, []
        return errors

    def close(self):
        if self._page is not None:
            self._page.context.close()
        self._page = None

    def _boot(self):
        page = self._page = new_context(self._browser, self._internet).new_page()
        self._marked = False
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("response", self._watch)
        page.goto(self._site.url)
        page.get_by_label("Username").wait_for()
        page.wait_for_function("() => performance.getEntriesByName('library-ready').length")
        self._landing = page.locator("body").aria_snapshot()
        page.add_init_script = page.context.add_init_script = _needs_a_fresh_profile

    def _watch(self, response):
        """The page keeps idle engines for a while, and a minute of silence after Lichess's 429."""
        self._marked |= "stockfish" in response.url or (response.status == 429 and "lichess.org" in response.url)

    def _reset(self):
        page = self._page
        if page.context.pages != [page] or not page.url.startswith(self._site.url):
            return False
        page.evaluate("window.unhurry?.()")
        if not page.evaluate(NATIVE_TIME):
            return False
        page.unroute_all()
        page.context.unroute_all()
        page.context.set_offline(False)
        page.emulate_media(media="null", color_scheme="light", reduced_motion="null", forced_colors="null")
        page.set_viewport_size(VIEWPORT)
        page.mouse.move(0, 0)
        go(page, "")
        page.get_by_label("Username").fill("")
        page.get_by_label("Platform").select_option(index=0)
        page.evaluate(TO_THE_TOP)
        return (
            (page.evaluate(STORED), page.context.cookies()) == ([0, 0, [], []], [])
            and page.locator("body").aria_snapshot() == self._landing
            and not self._marked
        )


def _needs_a_fresh_profile(*_, **__):
    raise AssertionError("An init script would outlive this test: use `open_page`.")
