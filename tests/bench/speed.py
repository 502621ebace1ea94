"""The page's speed and size against baselines taken in the same browser and run. It needs an idle machine."""

import json
import re
import shutil
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bench._timing import WHEN_SHOWN, quiet, ratio, row, shown_ms, time_to_verdict
from bench._year_speed import year
from support import histories
from support.browser import launch, new_context, open_tab
from support.chesscom import API, ChessCom
from support.internet import Internet, Site, first_download, gzipped_size

RUNS = 5
LINE_BYTES_PER_S = 20e6 / 8
LATENCY_S = 0.1
FOUR_YEARS_S = 1461 * 86_400

STOCK_BOOT = """async () => {
  window.pyodide = await (await import("./pyodide.mjs")).loadPyodide();
  return performance.now();
}"""
STOCK_PARSE = """async (files) => {
  const get = async (file) => new Uint8Array(await (await fetch(file)).arrayBuffer());
  pyodide.unpackArchive(await get("chess.whl"), "wheel");
  pyodide.globals.set("files", await Promise.all(files.map(get)));
  return pyodide.runPython(`
import chess.pgn, io, json, time
months = [file.to_bytes() for file in files]
def seconds(function, items):
    start = time.perf_counter()
    for item in items:
        function(item)
    return time.perf_counter() - start
loads_s = seconds(json.loads, months)
games = [game["pgn"] for month in months for game in json.loads(month)["games"]]
sample = games[::100]
read_s = seconds(lambda pgn: chess.pgn.read_game(io.StringIO(pgn)), sample) * len(games) / len(sample)
json.dumps([1000 * loads_s, 1000 * read_s])`);
}"""
# The API's replies are put in the page's memory first, so that only the page's own work is timed.
PRELOAD = """async (urls) => {
  const replies = new Map();
  for (const url of urls) replies.set(url, new Uint8Array(await (await fetch(url)).arrayBuffer()));
  const network = fetch;
  const body = (url) => new ReadableStream({ start(out) { out.enqueue(replies.get(url)); out.close(); } });
  const reply = (url) => scheduler.postTask(() => new Response(body(url)));  // a task of its own, as on a network
  window.fetch = (url, options) => (replies.has(url) ? reply(url) : network(url, options));
}"""
DOWNLOAD_ONLY = """async ([files, urls]) => {
  const get = async (url) => (await fetch(url)).arrayBuffer();
  const start = performance.now();
  await Promise.all([...files.map(get), (async () => { for (const url of urls) await get(url); })()]);
  return performance.now() - start;
}"""
WATCH_TASKS = """window.tasks = [0];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask", buffered: true });"""


class Line:
    """One slow connection that the site and the API share."""

    def __init__(self):
        self._free_at = 0.0
        self._lock = threading.Lock()

    def send(self, stream, data):
        for start in range(0, len(data), 16_384):
            piece = data[start : start + 16_384]
            with self._lock:  # a little credit makes up for oversleeping
                due = self._free_at = max(self._free_at, time.monotonic() - 0.005) + len(piece) / LINE_BYTES_PER_S
            time.sleep(max(0, due - time.monotonic()))
            stream.write(piece)


class Rig:
    def __init__(self, browser, site, stock, internet):
        self.browser, self.site, self.stock, self.internet = browser, site, stock, internet
        self.api = internet.hosts["api.chess.com"] = ChessCom()
        self.api.thinking_s = 0
        self.session = browser.new_browser_cdp_session()

    def serve(self, months):
        """Serve these months, and return the addresses that a search asks for."""
        self.api.add("subject", months=months)
        return [f"{API}/subject{path}" for path in ("", "/games/archives", *(f"/games/{month}" for month in months))]

    @contextmanager
    def page(self, url):
        with new_context(self.browser, self.internet) as context:
            page = context.new_page()
            page.add_init_script(WATCH_TASKS)
            page.wait_for_timeout(1500)  # a new window keeps the browser itself busy for a moment
            page.goto(url, wait_until="commit")
            yield page


@cache
def months_of(name):
    return {path.stem.replace("-", "/"): path.read_bytes() for path in histories.files(name)}


def repeated(months, times):
    """The same games again under new ids, each copy four years later than the last."""

    def shifted(data, copy):
        data = re.sub(rb'(UTCDate \\")(\d{4})', lambda found: b"%s%d" % (found[1], int(found[2]) + 4 * copy), data)
        data = re.sub(rb'(_time":)(\d+)', lambda found: b"%s%d" % (found[1], int(found[2]) + FOUR_YEARS_S * copy), data)
        return re.sub(rb"/game/(live|daily)/", rb"/game/\1/%d" % (copy + 10), data)

    copies = range(-2, times - 2)
    return {f"{int(month[:4]) + 4 * n}{month[4:]}": shifted(data, n) for n in copies for month, data in months.items()}


def ready_ms(page):
    return page.wait_for_function(
        "() => performance.getEntriesByName('library-ready')[0]?.startTime", polling=250
    ).json_value()


def heap_mb(page):
    return page.workers[0].evaluate("pyodide._module.HEAP8.length") / 1e6


def boot(rig):
    ours, stock = [], []
    for _ in range(RUNS):
        with rig.page(rig.site.url) as page:
            ours.append(ready_ms(page))
        with rig.page(rig.stock.url) as page:
            stock.append(page.evaluate(STOCK_BOOT))
    ratio("Page open to library ready", median(ours), "stock `loadPyodide()`", median(stock), 0.55)


def returning(rig):
    rig.serve(months_of("chesscom-club"))
    ours, stock = [], []
    with rig.page(f"{rig.site.url}#chesscom=subject") as first:
        first.get_by_role("button", name="Scan my games").click()
        first.locator("#fix").wait_for()
        first.get_by_role("button", name="Pause").click()
        first.get_by_role("button", name="Remember on this device").click()
        first.get_by_text("Remembered in this browser").wait_for()
        quiet(first)
        first.goto("about:blank")
        for _ in range(RUNS):
            with first.context.new_page() as page:
                page.add_init_script(
                    WHEN_SHOWN
                    % json.dumps(
                        ["#verdict[data-state=loading] .verdict-card", "#verdict h1", "#fix .diagram", "#ratings"]
                    )
                )
                page.wait_for_timeout(1500)
                page.goto(rig.site.url, wait_until="commit")
                ours.append(shown_ms(page)[-1])
            with rig.page(rig.stock.url) as page:
                stock.append(page.evaluate(STOCK_BOOT))
    ratio(
        "A remembered player: page open to their last Summary",
        median(ours),
        "stock `loadPyodide()`",
        median(stock),
        0.15,
    )


def summary(rig):
    rig.serve(months_of("chesscom-club"))
    for scanning in (False, True):
        times = []
        for _ in range(3):
            with new_context(rig.browser, rig.internet, save_data=not scanning) as context:
                page = context.new_page()
                parts = ["#verdict[data-state=ready]", "#ratings .plot", "#habit"]
                page.add_init_script(WHEN_SHOWN % json.dumps(parts))
                page.wait_for_timeout(1500)
                page.goto(f"{rig.site.url}#chesscom=subject", wait_until="commit")
                verdict_ms, *_, last_ms = shown_ms(page)
                times.append((last_ms - verdict_ms, verdict_ms))
        rest_ms, verdict_ms = map(median, zip(*times, strict=True))
        what = f"The verdict to the rest of Summary that needs no engine, {'during a' if scanning else 'with no'} scan"
        ratio(what, rest_ms, "page open to the verdict", verdict_ms, 0.3)


def load(rig, months, then):
    """Time bytes to verdict, and add what `then(page)` measures once the summary is complete."""
    urls = rig.serve(months)
    with rig.page(rig.site.url) as page:
        ready_ms(page)
        page.evaluate(PRELOAD, urls)
        page.evaluate("tasks.length = 1")
        verdict_ms = time_to_verdict(page, "chesscom=subject")
        quiet(page)
        return verdict_ms, *then(page)


def explore(page):
    changes = []
    for change in ("&colour=white", "", "&time=blitz", "&rated=all", "&since=2022-01-01"):
        changes.append(time_to_verdict(page, f"chesscom=subject{change}"))
        quiet(page)
    for tab in ("Stop", "Improve", "Tonight"):
        open_tab(page, tab)
        quiet(page)
    return median(changes), heap_mb(page), max(page.evaluate("tasks"))


def large(rig):
    months, ours, stock = months_of("chesscom-large"), [], []
    for _ in range(3):
        ours.append(load(rig, months, explore))
        with rig.page(rig.stock.url) as page:
            page.evaluate(STOCK_BOOT)
            stock.append(json.loads(page.evaluate(STOCK_PARSE, [p.name for p in histories.files("chesscom-large")])))
    verdict_ms, filter_ms, heap, task_ms = map(median, zip(*ours, strict=True))
    loads_ms, read_ms = map(median, zip(*stock, strict=True))
    ratio("17,467 games, bytes to verdict", verdict_ms, "`json.loads`", loads_ms, 4)
    row("The same", f"**{read_ms / verdict_ms:.0f}× faster**", f"`read_game`: {read_ms / 1000:.0f} s", "at least 60×")
    ratio("A filter change on them", filter_ms, "`json.loads`", loads_ms, 0.25)
    row("WebAssembly heap after every tab", f"**{heap:.0f} MB**", "", "under 150 MB")
    row("Longest main-thread task", f"**{task_ms:.0f} ms**" if task_ms else "**under 50 ms**", "", "at most 50 ms")
    tenfold_ms, tenfold_heap = load(rig, repeated(months, 10), lambda page: [heap_mb(page)])
    ratio("174,670 games, bytes to verdict", tenfold_ms, "17,467 games", verdict_ms, 11)
    row("Their WebAssembly heap", f"**{tenfold_heap:.0f} MB**", "", "under 600 MB")


def first_visit(rig):
    line = Line()
    for server in (rig.site, rig.internet):
        server.send, server.latency_s, server.compress = line.send, LATENCY_S, True
    for name in ("chesscom-club", "chesscom-large"):
        urls, ours, bare = rig.serve(months_of(name)), [], []
        for _ in range(4):  # the first fills the servers' caches of compressed files
            rig.site.requests.clear()
            with rig.page(rig.site.url) as page:
                page.locator("#username").wait_for()
                ours.append(time_to_verdict(page, "chesscom=subject"))
                needed = list(rig.site.requests)
            runtime = [path for path in needed if re.search(r"pyodide|pyscript|runtime|bridge|\.zip", path)]
            with rig.page(rig.site.url + "LICENSE.txt") as page:
                bare.append(page.evaluate(DOWNLOAD_ONLY, [runtime, urls]))
        ratio(f"Click to verdict, first visit, {name}", median(ours[1:]), "downloads alone", median(bare[1:]), 1.25)
    row("Needed for the form, gzipped", f"**{gzipped_size(first_download()) / 1e3:.0f} KB**", "", "at most 100 KB")
    row("Needed for a verdict, gzipped", f"**{gzipped_size(needed) / 1e6:.1f} MB**", "", "at most 11 MB")


def small_files(rig):
    games = [game for data in months_of("chesscom-large").values() for game in json.loads(data)["games"]][-2000:]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.json") for index in range(len(games) + 1)]
        for path, some in zip(paths, [games, *([game] for game in games)], strict=True):
            path.write_text(json.dumps({"games": some}))
        times = {"one": [], "many": []}
        for _ in range(3):
            for kind, chosen in (("one", paths[:1]), ("many", paths[1:])):
                with rig.page(rig.site.url) as page:
                    page.wait_for_function("() => performance.getEntriesByName('library-ready').length")
                    page.evaluate("addEventListener('change', () => performance.mark('chosen'), true)")
                    page.locator("#files").set_input_files(chosen)
                    page.locator("#verdict[data-state=ready]").wait_for()
                    times[kind].append(page.evaluate("performance.measure('verdict', 'chosen').duration"))
    ratio("2,000 files of one game, to verdict", median(times["many"]), "the same in one", median(times["one"]), 3)


def main():
    """`build.py bench speed boot` runs one part."""
    every = (boot, returning, year, summary, large, first_visit, small_files)
    parts = [part for part in every if part.__name__ in sys.argv[1:] or not sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(histories.ROOT / "web/node_modules/pyodide", scratch, dirs_exist_ok=True))
        (folder / "index.html").write_text("<!doctype html><title>Stock Pyodide</title>")
        shutil.copy(next((histories.ROOT / ".cache/wheels").glob("chess-*.whl")), folder / "chess.whl")
        for path in histories.files("chesscom-large"):
            shutil.copy(path, folder)
        with sync_playwright() as playwright, Site() as site, Site(folder) as stock, Internet() as internet:
            rig = Rig(launch(playwright), site, stock, internet)
            print("| What | Measured | Baseline | Target |\n|---|---|---|---|")
            for part in parts:
                part(rig)
