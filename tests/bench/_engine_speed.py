"""The scan of chesscom-club in Chromium, from opening the page. Run it on an idle machine.

With TILTCLOCK_RELEASE set to the built `dist` of commit 61e5ba6, that release's review and verdict are timed too.
"""

import os
import re
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from support.browser import launch, new_context, settled
from support.chesscom import ChessCom
from support.internet import DIST, Internet, Site

VISITS = 3
LONG_TASKS = """
window.longestMs = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longestMs = Math.max(longestMs, task.duration);
}).observe({ entryTypes: ["longtask"] });
"""
NOTE_SEARCHES = """
window.batches = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message?.searches?.length) batches.push(message);
  post.call(this, message, ...rest);
};
"""
BARE_ENGINES = """async ([script, count, batches]) => {
  const start = performance.now();
  async function engine() {
    const worker = new Worker(script);
    while (batches.length) await new Promise((done) => (worker.onmessage = done, worker.postMessage(batches.shift())));
  }
  await Promise.all(Array.from({ length: count }, engine));
  return (performance.now() - start) / 1000;
}"""


def page_memory_mb(browser):
    """All that the busiest page's process holds, its workers included. It reads Linux's /proc."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max((each for each in processes if each["type"] == "renderer"), key=lambda each: each["cpuTime"])
    return int(re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{busiest['id']}/status").read_text())[1]) / 1000


def verdict(browser, internet, site):
    """A fresh profile's page once its verdict is up, and the seconds since it was opened."""
    page = new_context(browser, internet, save_data=False, has_touch=True).new_page()
    page.add_init_script(LONG_TASKS + NOTE_SEARCHES)
    page.goto(f"{site.url}#chesscom=subject")
    settled(page)
    return page, seconds_open(page)


def seconds_open(page):
    return page.evaluate("performance.now()") / 1000


def first_board(browser, internet, site, *, to_the_end):
    page, verdict_s = verdict(browser, internet, site)
    page.locator("#fix cg-board").wait_for()
    found = {"verdict": verdict_s, "board": seconds_open(page)}
    if to_the_end:
        memory, engines = [], [worker.url for worker in page.workers if "stockfish" in worker.url]
        while page.locator("#scan").get_attribute("data-state") != "done":
            memory.append(page_memory_mb(browser))
            page.wait_for_timeout(500)
        games = int(page.locator("#scan").get_attribute("data-games"))
        found |= {"scan": seconds_open(page) - verdict_s, "games": games, "longest": page.evaluate("longestMs")}
        batches = page.evaluate("batches")
        page.goto(f"{site.url}LICENSE.txt")
        found |= {"memory": max(memory), "bare": page.evaluate(BARE_ENGINES, [engines[0], len(engines), batches])}
    page.context.close()
    return found


def released(browser, internet, site, *, to_the_end):
    page, verdict_s = verdict(browser, internet, site)
    found = {"verdict": verdict_s}
    if to_the_end:
        page.goto(f"{page.url}&tab=improve")
        page.locator("#conversion").wait_for()
        began = time.perf_counter()
        page.get_by_role("button", name="Review my games").click()
        page.locator("#review[data-state=done]").wait_for(timeout=3_600_000)
        found["review"] = time.perf_counter() - began
    page.context.close()
    return found


def main():
    release, now, then = os.environ.get("TILTCLOCK_RELEASE"), [], []
    with Site() as site, Site(Path(release or DIST)) as old, Internet() as internet, sync_playwright() as playwright:
        internet.hosts["api.chess.com"] = api = ChessCom()
        api.add_history("chesscom-club")
        browser = launch(playwright)
        for visit in range(VISITS):
            now.append(first_board(browser, internet, site, to_the_end=visit == VISITS - 1))
            then += [released(browser, internet, old, to_the_end=visit == VISITS - 1)] if release else []
    verdict_s, board_s, last = *(median(run[key] for run in now) for key in ("verdict", "board")), now[-1]
    print("| chesscom-club | Measured | Baseline | Target |\n|---|---|---|---|")
    print(f"| Page open to the first board | {board_s:.1f} s, {board_s / verdict_s:.2f}× | {verdict_s:.1f} s | 2× |")
    print(f"| Verdict to the end of the scan | {last['games']} games in {last['scan']:.0f} s | | about a minute |")
    print(f"| Longest task on the main thread | {last['longest']:.0f} ms | | 50 ms |")
    print(f"| The scan's wall time | {last['scan'] / last['bare']:.2f}× | bare engines: {last['bare']:.0f} s | 1.3× |")
    print(f"| Memory of the page and all its workers | {last['memory']:.0f} MB | | under 400 MB |")
    if release:
        before_s, review_s = median(run["verdict"] for run in then), then[-1]["review"]
        faster = last["games"] / last["scan"] / (50 / review_s)
        print(f"| Games a second | {faster:.1f}× | the release: 50 games in {review_s:.0f} s | 25× |")
        print(f"| Page open to the verdict | {verdict_s / before_s:.2f}× | the release: {before_s:.1f} s | 1× |")
