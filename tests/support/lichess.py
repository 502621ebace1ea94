"""A server that acts like Lichess's API, faults included."""

import json
import select
import threading
import time
from urllib.parse import parse_qsl, urlsplit

import pytest

from support import histories
from support.formats import lichess_json

OPTIONAL_FIELDS = {"clocks": "clocks", "evals": "analysis", "opening": "opening"}


class Lichess:
    """`faults` spoil the next exports, one each; None spoils nothing.

    A fault is a status, "html", "no-cors" (a 429 that the page cannot read), or a way to stop after some games:
    ("cut", 50) dies in the middle of the next line, ("end", 50) closes as if it were done, and ("hold", 50) waits for
    `release`, or for the browser to hang up.
    """

    def __init__(self):
        self.players = {}
        self.faults = []
        self.exports = []  # the query of each
        self.profiles = []  # the name in each request for one
        self.games_per_s = None
        self.overlaps = 0
        self.release = threading.Event()
        self.hung_up = threading.Event()
        self._busy = threading.Lock()

    def add(self, name, records=(), *, games=None, perfs=None, disabled=False):
        """Add or replace a player. `perfs` is like {"blitz": {"games": 9, "rating": 1500}}."""
        games = sorted(games or map(lichess_json, records), key=lambda game: -game["createdAt"])
        profile = {"disabled": True} if disabled else {"count": {"all": len(games)}, "perfs": perfs or {}}
        self.players[name.lower()] = {"games": games, "profile": {"id": name.lower(), "username": name, **profile}}

    def add_history(self, name):
        """Serve a real history as the player "subject"."""
        lines = [line for path in histories.files(name) for line in path.read_bytes().splitlines()]
        self.add("Subject", games=list(map(json.loads, lines)))

    def handle(self, exchange):
        address = urlsplit(exchange.path)
        route, _, name = address.path.rpartition("/")
        player = self.players.get(name.lower())
        if route == "/api/user":
            self.profiles.append(name)
            return exchange.reply(200, player["profile"]) if player else exchange.reply(404, {"error": "Not found"})
        if route != "/api/games/user" or not player or exchange.headers["Accept"] != "application/x-ndjson":
            return exchange.reply(404, b"<!DOCTYPE html>Page not found", "text/html")
        # The grace covers a thread that has sent its last byte and not yet let go.
        if not self._busy.acquire(timeout=1):
            self.overlaps += 1
            return exchange.reply(429, {"error": "Please only run 1 request(s) at a time"})
        try:
            self.exports.append(dict(parse_qsl(address.query)))
            return self._export(
                exchange, player["games"], self.exports[-1], self.faults.pop(0) if self.faults else None
            )
        except OSError:
            self.hung_up.set()
            raise
        finally:
            self._busy.release()

    def _export(self, exchange, games, query, fault):
        if fault == "no-cors":
            return exchange.reply(429, {"error": "Too many requests"}, cors=False)
        if isinstance(fault, int | str):
            return exchange.reply(200 if fault == "html" else fault, b"<!DOCTYPE html>\nSorry\n", "text/html")
        how, after = fault or (None, None)
        exchange.send_response(200)
        exchange.send_header("Content-Type", "application/x-ndjson")
        exchange.send_header("Access-Control-Allow-Origin", "*")
        exchange.send_header("Connection", "close")  # so that nothing marks the end
        exchange.end_headers()
        for index, line in enumerate(_lines(games, query)):
            if index == after and how == "hold":
                self._hold(exchange)
            elif index == after:
                return exchange.wfile.write(line[:40] if how == "cut" else b"")
            exchange.wfile.write(line)
            if self.games_per_s:
                time.sleep(1 / self.games_per_s)
        return None

    def _hold(self, exchange):
        """Empty lines keep the stream alive meanwhile."""
        while not self.release.is_set():
            if select.select([exchange.connection], [], [], 0.2)[0]:
                raise ConnectionResetError
            exchange.wfile.write(b"\n")


@pytest.fixture(name="lichess")
def lichess_fixture(internet):
    api = internet.hosts["lichess.org"] = Lichess()
    yield api
    api.release.set()
    assert api.overlaps == 0


def _lines(games, query):
    since, until = int(query.get("since", 0)), int(query.get("until", 10**15))
    unasked = {field for option, field in OPTIONAL_FIELDS.items() if query.get(option) != "true"}
    for game in [game for game in games if since <= game["createdAt"] < until][: int(query.get("max", 10**9))]:
        yield json.dumps({name: value for name, value in game.items() if name not in unasked}).encode() + b"\n"
