"""The player's current ratings, from their games or from their site."""

import json
import sys
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._base.errors import InputError
from tiltclock._base.validation import shortened
from tiltclock._games.pairing import rating_after
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline
from tiltclock._records.record import SITES, STANDARD, TIME_CLASSES

ADDRESSES = {"chesscom": "https://api.chess.com/pub/player/{}/stats", "lichess": "https://lichess.org/api/user/{}"}
_LICHESS_CLASSES = {"ultraBullet": "ultrabullet", "correspondence": "daily"}
_TIMEOUT_S = 20
_NEWEST = 50  # games, that say which pool the player is in now


@dataclass(frozen=True, slots=True)
class Rating:
    label: str
    rating: int


@dataclass(frozen=True, slots=True)
class OwnRating:
    rating: int
    pool: str  # "blitz"
    on_lichess: bool


def own_rating(selection: Selection) -> OwnRating | None:
    """The latest rating in the standard pool that most of the newest scored games belong to.

    Where the filters leave no rated standard game, all of the player's games stand in.
    """
    games = selection.everything
    rated = _with_a_rating(games)
    if not len(rated):
        return None
    rows = np.intersect1d(rated, selection.rows)
    pool = np.bincount(games.pool[(rows if len(rows) else rated)[-_NEWEST:]]).argmax()
    own = rated[games.pool[rated] == pool]
    last = own[games.end_s[own].argmax()]
    on_lichess = games.record[last].site == "lichess"
    return OwnRating(round(rating_after(games)[last]), TIME_CLASSES[games.time_class[last]], on_lichess)


def _with_a_rating(games: Timeline) -> Ints:
    standard = games.variants.index(STANDARD) if STANDARD in games.variants else -1
    return np.flatnonzero(games.rated & (games.variant == standard) & ~np.isnan(games.rating))


def ratings_in(games: Timeline) -> list[Rating]:
    """The rating after the last game of each standard pool, the most recently played first."""
    after, rows = rating_after(games), _with_a_rating(games)
    newest_first = rows[np.argsort(-games.end_s[rows])]
    found = []
    for row in newest_first[np.sort(np.unique(games.pool[newest_first], return_index=True)[1])]:
        site, name = games.accounts[games.account[row]].split(":", 1)
        account = f" ({name}, {SITES[site]})" if len(games.accounts) > 1 else ""
        found.append(Rating(TIME_CLASSES[games.time_class[row]].capitalize() + account, round(after[row])))
    if not found:
        raise InputError("These games have no rating in standard chess.", "no_rating")
    return found


def look_up_ratings(site: str, name: str) -> list[Rating]:
    """Ask the site, with one small request."""
    status, body = _get(site, ADDRESSES[site].format(quote(name.lower(), safe="")))
    # Chess.com also answers 404 for faults of its own.
    if status == 404 and (site == "lichess" or (b"User" in body and b"not found" in body)):
        raise InputError(
            f"{SITES[site]} has no player called “{shortened(name)}”. Check the spelling.", "unknown_player"
        )
    try:
        ratings = _ratings_of(site, json.loads(body)) if status == 200 else None
    except (ValueError, TypeError, AttributeError, KeyError):
        ratings = None
    if ratings is None:
        raise InputError(f"{SITES[site]} did not send your ratings. Try again, or type yours in.", "server")
    if not ratings:
        raise InputError(f"“{shortened(name)}” has no rating on {SITES[site]} at present.", "no_rating")
    return ratings


def _ratings_of(site: str, profile: dict[str, Any]) -> list[Rating]:
    if site == "chesscom":
        pools = {name: profile.get(f"chess_{name}", {}).get("last", {}) for name in TIME_CLASSES}
    else:  # Lichess lists 1500 for a pool that was never played
        pools = {_LICHESS_CLASSES.get(key, key): p for key, p in profile.get("perfs", {}).items() if p.get("games")}
    return [Rating(name.capitalize(), int(pools[name]["rating"])) for name in TIME_CLASSES if pools.get(name)]


def _get(site: str, url: str) -> tuple[int, bytes]:
    import urllib.error  # slow to load in the browser, and needed nowhere else
    import urllib.request

    if sys.platform == "emscripten":
        import pyodide_http

        pyodide_http.patch_urllib()
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_S) as reply:
            return reply.status, reply.read()  # in the browser, error statuses come this way too
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read()
    except Exception as problem:  # the browser raises its own kinds
        message = f"{SITES[site]} could not be reached. Check your connection, or type your rating in."
        raise InputError(message, "unreachable") from problem
