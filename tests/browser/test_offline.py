"""The service worker: the app works offline, games are never cached, and a new release takes over whole."""

import re
import shutil

from playwright.sync_api import expect

from support.blunders import mated_as_black
from support.board import type_move
from support.browser import search, settled
from support.formats import chesscom_pgn
from support.games import daily_sessions
from support.internet import DIST

CACHED = """async () => {
  const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return lists.flat().map((request) => request.url);
}"""
UNTIL_CACHED = """async (urls) => {
  for (let tries = 0; !(await Promise.all(urls.map((url) => caches.match(url)))).every(Boolean); tries++) {
    if (tries > 600) throw new Error("never cached");
    await new Promise((done) => setTimeout(done, 100));
  }
}"""
TAKEOVER = """async () => {
  const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
  await (await navigator.serviceWorker.ready).update();
  await changed;
}"""


def next_release(folder):
    """A copy of the site in which the page and its main script have new contents and so new names."""
    shutil.copytree(DIST, folder)
    (script,), (page,) = folder.glob("assets/main-*.js"), folder.glob("assets/index-*.html")
    renames = {script.name: "main-NEXT.js", page.name: "index-NEXT.html"}
    for file in (script, page, folder / "index.html", folder / "sw.js"):
        text = re.sub("|".join(renames), lambda old: renames[old[0]], file.read_text())
        file.unlink()
        file.with_name(renames.get(file.name, file.name)).write_text(text.replace("<title>", "<title>Next "))
    return folder


def test_practice_works_offline_after_a_first_visit_by_link_and_a_moved_page_opens(open_page, chesscom, site):
    chesscom.add("subject", [mated_as_black()])
    site.broken = ["sw.js"]  # until the engine has been used
    page = open_page("#chesscom=subject&tab=improve", service_workers="allow", save_data=False)
    expect(page.locator("#scan")).to_have_attribute("data-state", "done")
    site.broken = []
    page.evaluate("navigator.serviceWorker.register('sw.js')")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    engine = {site.url + str(file.relative_to(DIST)) for file in next(DIST.rglob("stockfish.js")).parent.iterdir()}
    page.evaluate(UNTIL_CACHED, list(engine))
    page.get_by_role("button", name="Remember on this device").click()
    expect(page.get_by_text("Remembered in this browser")).to_be_visible()

    site.broken = ["/"]
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")  # so that only the service worker has it
    page.reload()
    page.get_by_role("button", name="Practise", exact=True).click()
    practice = page.locator("#practice")
    expect(practice).to_contain_text("You played 3...Nf6.")
    type_move(page, "a6")  # neither the move played nor the best, so Stockfish must be asked
    expect(practice).to_contain_text("This allows Qxf7#, checkmate.")

    site.broken = []
    page.context.set_offline(False)
    site.moved = {site.PREFIX: f"{site.PREFIX}index.html"}
    page.goto(f"{site.url}?again#chesscom=subject")
    settled(page)
    assert page.url.startswith(f"{site.url}index.html")


def test_offline_use_and_a_new_release(open_page, chesscom, site, tmp_path):
    records = daily_sessions(["WLW"] * 30)
    chesscom.add("subject", records)
    page = open_page(service_workers="allow")
    search(page, "subject")
    settled(page)
    page.get_by_role("button", name="Remember on this device").click()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    cached = page.evaluate(CACHED)
    assert all(url.startswith(site.url) for url in cached)
    assert not any("stockfish" in path for path in cached + site.requests)

    site.folder = next_release(tmp_path / "next")
    page.evaluate(TAKEOVER)

    site.broken = ["/"]
    page.context.set_offline(True)
    page.goto(site.url)
    assert settled(page).get_attribute("data-games") == "90"
    assert page.title().startswith("Next ")
    assert page.locator("script[type=module]").get_attribute("src") == "assets/main-NEXT.js"

    page.get_by_role("link", name="Tilt Clock").click()
    saved = {"name": "games.pgn", "mimeType": "text/plain", "buffer": "".join(map(chesscom_pgn, records[:7])).encode()}
    page.locator("input[type=file]").set_input_files(saved)
    expect(page.locator("#verdict")).to_have_attribute("data-games", "7")
