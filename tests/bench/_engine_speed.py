"""Reviewing 50 games of chesscom-club in Chromium, against bare Stockfish workers. Run it on an idle machine."""

import time

from playwright.sync_api import sync_playwright

from support.browser import launch, new_context, settled
from support.chesscom import ChessCom
from support.internet import Internet, Site

BARE_SECONDS = 30

# Watches from outside the page's code: what the engines are told and what they report, and every long task.
WATCH = """
const seen = (window.seen = { nodes: 0, workers: 0, fens: [], longestMs: 0 });
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (!String(url).includes("stockfish")) return;
    seen.url = url;
    seen.workers++;
    let nodes = 0;
    this.addEventListener("message", ({ data }) => {
      nodes = Number(/ nodes (\\d+)/.exec(data)?.[1] ?? nodes);
      if (data.startsWith("bestmove")) [seen.nodes, nodes] = [seen.nodes + nodes, 0];
    });
  }
  postMessage(message, ...rest) {
    if (message.startsWith?.("position")) seen.fens.push(message);
    super.postMessage(message, ...rest);
  }
};
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) seen.longestMs = Math.max(seen.longestMs, task.duration);
}).observe({ entryTypes: ["longtask"] });
"""

# The same number of workers, already started, on long searches of positions from the same review. Nodes a second.
BARE = """
async (seconds) => {
  const fens = [...seen.fens];
  const ask = (worker, commands, lastWord) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.startsWith(lastWord) && resolve();
      commands.forEach((command) => worker.postMessage(command));
    });
  const workers = Array.from({ length: seen.workers }, () => new Worker(seen.url));
  await Promise.all(workers.map((worker) => ask(worker, ["uci", "isready", "go movetime 1000"], "bestmove")));
  const [began, nodesBefore] = [performance.now(), seen.nodes];
  let next = 0;
  await Promise.all(workers.map(async (worker) => {
    while (performance.now() - began < 1000 * seconds)
      await ask(worker, [fens[(next += 97) % fens.length], "go movetime 500"], "bestmove");
  }));
  return (1000 * (seen.nodes - nodesBefore)) / (performance.now() - began);
}
"""


def measure(page, url):
    page.add_init_script(WATCH)
    page.goto(f"{url}#chesscom=subject&tab=improve")
    settled(page)
    page.locator("#conversion").wait_for()
    page.evaluate("seen.longestMs = 0")
    began = time.perf_counter()
    page.get_by_role("button", name="Review my games").click()
    page.locator("#review[data-state=done]").wait_for(timeout=3_600_000)
    seconds, seen = time.perf_counter() - began, page.evaluate("seen")
    return seconds, seen, page.evaluate(BARE, BARE_SECONDS)


def main():
    with Site() as site, Internet() as internet, sync_playwright() as playwright:
        internet.hosts["api.chess.com"] = api = ChessCom()
        api.add_history("chesscom-club")
        seconds, seen, bare = measure(new_context(launch(playwright), internet).new_page(), site.url)
    pool = seen["nodes"] / seconds
    longest = f"{seen['longestMs']:.0f} ms" if seen["longestMs"] else "under 50 ms"
    print(f"| 50 games of chesscom-club, {seen['workers']} workers | Measured | Target |\n|---|---|---|")
    print(f"| Click to last result | {seconds:.0f} s, {seen['nodes'] / 1e6:.0f} million nodes | 180 s on two cores |")
    print(f"| Nodes a second, pool against bare workers | {pool:,.0f} / {bare:,.0f} = {pool / bare:.0%} | 80% |")
    print(f"| Longest task on the main thread | {longest} | 100 ms |")
