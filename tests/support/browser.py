"""Driving the page as a player would."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 120_000  # a limit for a test that has already failed, not a speed target
VIEWPORT = {"width": 1280, "height": 900}

# V8 optimises only the hottest WebAssembly, since a test's page closes before the rest pays. Not for benchmarks.
QUICK_BOOT = ["--js-flags=--wasm-tiering-budget=2000000000"]

SAVE_DATA = """if (window.NetworkInformation)
    Object.defineProperty(NetworkInformation.prototype, "saveData", { get: () => true, configurable: true });"""

HURRY = """() => {
    const wait = setTimeout;
    window.patience = 20000;
    window.setTimeout = (task, ms) => wait(task, ms === window.patience || ms > 30000 ? ms : ms / 40);
    window.unhurry = () => void (window.setTimeout = wait, delete window.unhurry);
}"""

expect.set_options(timeout=PATIENCE_MS / 2)


def launch(playwright, args=()):
    path = os.environ.get("TILTCLOCK_CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path, args=list(args))


def new_context(browser, internet, *, save_data=True, **options):
    """A fresh profile whose only way out is the stand-in internet. `options` are Playwright's.

    With `save_data` the browser says that it is saving data, so that the page fetches no engine unasked.
    """
    defaults = {
        "proxy": {"server": internet.address, "bypass": "127.0.0.1"},
        "ignore_https_errors": True,
        "timezone_id": "UTC",
        "locale": "en-GB",
        "viewport": VIEWPORT,
        "service_workers": "block",
    }
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(PATIENCE_MS)
    if save_data:
        context.add_init_script(SAVE_DATA)
    return context


def hurry(page):
    """Waits between retries pass forty times faster. So does the wait on a silent server, once `patience` is 0."""
    page.evaluate(HURRY)
    return page


def unfold(page):
    """Open the form, if a report has folded it away."""
    page.evaluate("document.querySelector('[aria-controls=search][aria-expanded=false]')?.click()")
    return page


def search(page, name):
    unfold(page).get_by_label("Username").fill(name)
    page.get_by_role("button", name="Analyse").click()


def settled(page, state="ready"):
    """Wait until the verdict stops loading, check how it ended and return it."""
    verdict = page.locator("#verdict")
    page.locator("#verdict:not([data-state=loading])").wait_for(state="attached")
    assert verdict.get_attribute("data-state") == state, verdict.inner_text()
    return verdict


def counted(page):
    """The figures and notes under the filters."""
    return open_panel(page, "Filters").locator("#counted")


def open_panel(page, name):
    """Open "Filters" or "Menu", unless it is open."""
    button = page.get_by_role("banner").get_by_role("button", name=re.compile(f"^{name}"))
    if button.get_attribute("aria-expanded") == "false":
        button.click()
    return page.locator(".dropdown-panel")


def from_menu(page, name):
    open_panel(page, "Menu").get_by_text(name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def open_subpage(page, name):
    """Go to another page of the tab."""
    page.get_by_role("group", name="Pages").get_by_role("link", name=name).click()


def violations(page):
    """What axe-core finds wrong with the page as it stands."""
    page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [f"{rule['id']}: {node['html'][:160]}" for rule in found for node in rule["nodes"]]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def go(page, fragment):
    """Change the address as a link would, with no new load, and wait until the page has drawn the change."""
    page.evaluate(
        """async (fragment) => {
            const address = new URL(fragment || "#", location).href;
            if (address === location.href) return;
            const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
            location.assign(address);
            await changed;
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        }""",
        fragment,
    )
    return page
