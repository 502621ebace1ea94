"""What an hour on Tonight downloads from Chess.com, and how often it rebuilds the verdict.

The last busy hour of a real history's busiest month is replayed on the stand-in server, with the clock wound on.
Give the folder of another build to measure that one.
"""

import json
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from support import histories
from support.browser import launch, new_context, open_tab, settled
from support.chesscom import ChessCom
from support.internet import DIST, Internet, Site, trusting_flag

MINUTES = 60
LIMIT = "streak:3"
COUNT_VERDICTS = """{
    const write = JSON.stringify;
    window.verdicts = 0;
    JSON.stringify = (value, ...rest) => ((verdicts += value?.op === "report.first_screen"), write(value, ...rest));
}"""


class Metered(Internet):
    compress = True
    sent = 0

    def send(self, stream, data):
        self.sent += len(data)
        stream.write(data)


def replay(browser, site):
    path = max(histories.files("chesscom-club"), key=lambda path: path.stat().st_size)
    games = json.loads(path.read_bytes())["games"]
    ends_s = [game["end_time"] for game in games]
    start_s = max(end_s for end_s, later_s in zip(ends_s, ends_s[8:], strict=False) if later_s - end_s < 60 * MINUTES)

    def list_until(now_s):
        listed = [game for game in games if game["end_time"] <= now_s]
        api.add("subject", months={path.stem.replace("-", "/"): json.dumps({"games": listed}).encode()})
        return len(listed)

    with Metered() as internet, new_context(browser, internet, ignore_https_errors=False) as context:
        api = internet.hosts["api.chess.com"] = ChessCom()
        held, page = list_until(start_s), context.new_page()
        page.clock.install(time=start_s)
        page.add_init_script(COUNT_VERDICTS)
        page.goto(f"{site.url}#chesscom=subject&limit={LIMIT}")
        settled(page)
        open_tab(page, "Tonight")
        page.locator("#tonight").wait_for()
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
        time.sleep(2)
        internet.sent, asked, verdicts = 0, len(api.requests), page.evaluate("verdicts")
        for minute in range(1, MINUTES + 1):
            played = list_until(start_s + 60 * minute) - held
            page.clock.fast_forward(60_000)
            time.sleep(2)  # for the reply and what follows from it
        rebuilt = page.evaluate("verdicts") - verdicts
        return f"{held:,} | {played} | {len(api.requests) - asked} | {internet.sent / 1e6:.1f} | {rebuilt}"


def main():
    print("| Games in the month | Played | Requests | MB | Verdicts |\n|---|---|---|---|---|")
    with Site(Path(sys.argv[1]) if sys.argv[1:] else DIST) as site, sync_playwright() as playwright:
        browser = launch(playwright, [trusting_flag()])
        print(f"| {replay(browser, site)} |")
