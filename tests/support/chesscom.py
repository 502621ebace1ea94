"""A server that acts like Chess.com's API, faults included."""

import threading
import time
import zlib
from collections import defaultdict

from support import histories
from support.games import chesscom_months

API = "https://api.chess.com/pub/player"
HTML = b"<!DOCTYPE html><title>Just a moment...</title>"


class ChessCom:
    """Faults are named by the end of a path: `fail("/2024/03", 500, 500)` spoils the next two requests for it.

    A fault is a status, or "internal-404", "html", "forbidden", "no-cors", "cut" or "hang" (until `release` is set).
    """

    def __init__(self):
        self.players = {}
        self.requests = []  # (path, headers)
        self.thinking_s = 0.015  # a request that arrives meanwhile is an overlap
        self.overlaps = 0
        self.preflights = 0
        self.release = threading.Event()
        self._faults = defaultdict(list)
        self._busy = threading.Lock()

    def add(self, name, records=(), *, months=None, status="basic", stats=None):
        """Add or replace a player."""
        months = chesscom_months(records) if months is None else months
        self.players[name.lower()] = {"months": months, "status": status, "stats": stats or {}}

    def add_history(self, name):
        """Serve a real history as the player "subject"."""
        self.add("subject", months={path.stem.replace("-", "/"): path.read_bytes() for path in histories.files(name)})

    def fail(self, path_end, *faults):
        self._faults[path_end] = list(faults)

    @property
    def paths(self):
        return [path for path, _ in self.requests]

    def handle(self, exchange):
        if exchange.command == "OPTIONS":
            self.preflights += 1
            return exchange.reply(200)  # allows no header
        self.requests.append((exchange.path, exchange.headers))
        fault = next(
            (faults.pop(0) for end, faults in self._faults.items() if exchange.path.endswith(end) and faults), None
        )
        if fault == "hang":
            self.release.wait(120)
            fault = None
        if not self._busy.acquire(blocking=False):
            self.overlaps += 1
            return exchange.reply(429, {"code": 0, "message": "Too many requests"})
        time.sleep(self.thinking_s)
        self._busy.release()
        return self._spoil(exchange, fault) if fault else self._serve(exchange)

    def _spoil(self, exchange, fault):
        if fault == "internal-404":
            exchange.reply(404, {"code": 0, "message": "An internal error has occurred."})
        elif fault in ("html", "forbidden"):
            exchange.reply(200 if fault == "html" else 403, HTML, "text/html")
        elif fault == "no-cors":
            exchange.reply(503, HTML, "text/html", cors=False)
        elif fault == "cut":
            exchange.reply(200, b'{"games": [{"url": "https://www.ch')
        else:
            exchange.reply(fault, {"code": 0, "message": "Error"})

    def _serve(self, exchange):
        name, _, rest = exchange.path.removeprefix("/pub/player/").partition("/")
        if name != name.lower():
            return exchange.reply(301, cors=False, headers={"Location": exchange.path.lower()})
        player = self.players.get(name)
        if player is None:
            return exchange.reply(404, {"code": 0, "message": f'User "{name}" not found.'})
        replies = {
            "": {"username": name, "status": player["status"]},
            "stats": player["stats"],
            "games/archives": {"archives": [f"{API}/{name}/games/{month}" for month in sorted(player["months"])]},
        }
        if rest in replies:
            return exchange.reply(200, replies[rest])
        month = player["months"].get(rest.removeprefix("games/"), b'{"games": []}')
        headers = {"ETag": f'"{zlib.crc32(month)}"', "Cache-Control": "max-age=5"}
        if exchange.headers["If-None-Match"] == headers["ETag"]:
            return exchange.reply(304, headers=headers)
        return exchange.reply(200, month, headers=headers)
