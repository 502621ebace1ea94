"""Chess.com's monthly archives."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from tiltclock._base.errors import InputError, UnusableGame
from tiltclock._records.moves import MoveText, pack
from tiltclock._records.readers.fen import unusual_start
from tiltclock._records.readers.fields import add_game, clock_of, flag, side, split_pgn, variant_of
from tiltclock._records.readers.limits import MAX_GAME_CHARS, check_games, check_reply
from tiltclock._records.record import TIME_CLASSES, Batch, Ending, Record, Timing

_LOSSES = {
    "timeout": Ending.TIME,
    "checkmated": Ending.MATE,
    "resigned": Ending.RESIGNATION,
    "abandoned": Ending.ABANDONED,
}
_DRAWS = {"agreed", "repetition", "stalemate", "insufficient", "50move", "timevsinsufficient"}
_TAGS = {name: re.compile(rf'{name} "([^"]*)') for name in ("UTCDate", "UTCTime", "ECOUrl", "FEN")}
_LIVE_URL = "https://www.chess.com/game/live/"
_GAME_URL = re.compile(r"\bchess\.com/(?:analysis/)?(?:game/)?(?:(live|daily)/)?(?:game/)?(\d{1,20})\b")


def read_month(data: bytes, owner: str = "") -> Batch:
    """A whole reply from the API. A saved one, which may be damaged, is read by `FileReader`."""
    check_reply(data, "Chess.com")
    try:
        games = json.loads(data)["games"]
    except (ValueError, TypeError, KeyError, RecursionError):
        games = None
    if not isinstance(games, list):
        raise InputError("This is not a Chess.com monthly archive.", "not_games")
    check_games(len(games))
    batch = Batch(owner=owner)
    for game in games:
        add_game(batch, parse_game, game)
    return batch


def month_span_s(month: str) -> tuple[float, float]:
    """When the games filed under a month ("2024/03") ended. Chess.com's months run on US Pacific time."""
    year, number = map(int, month.split("/"))
    zone = ZoneInfo("America/Los_Angeles")
    first = datetime(year, number, 1, tzinfo=zone)
    return first.timestamp(), first.replace(year=year + number // 12, month=number % 12 + 1).timestamp()


def parse_game(game: dict[str, Any]) -> Record:
    white, black = game["white"], game["black"]
    white_score, ending = _outcome(white["result"], black["result"])
    tags, move_text = split_pgn(game.get("pgn") or "")
    if len(move_text) > MAX_GAME_CHARS:
        raise UnusableGame("too_large")
    base_s, increment_s = clock_of(game["time_control"])
    end_s = float(game["end_time"])
    stated_start_s = _start_s(tags) or game.get("start_time")
    # Without a PGN (bughouse) there is no start: assume that the two sides used one clock's worth between them.
    start_s = float(stated_start_s or end_s - base_s)
    fen = _tag(tags, "FEN")
    # By position: keywords are slow in the browser, and this runs for every game.
    return Record(
        game_url(game["url"]) or game["url"].split()[0],
        "chesscom",
        side(white["username"], white.get("rating")),
        side(black["username"], black.get("rating")),
        white_score,
        ending,
        start_s,
        end_s,
        Timing.EXACT if stated_start_s else Timing.START_ESTIMATED,
        TIME_CLASSES[TIME_CLASSES.index(game["time_class"])],
        base_s,
        increment_s,
        variant_of(game["rules"]),
        flag(game["rated"]) and not is_bot_game(game["url"]),
        opening_of(_tag(tags, "ECOUrl")),
        MoveText(pack(move_text), fen and unusual_start(fen)),
    )


def game_url(link: str) -> str | None:
    """The one spelling of a game's address."""
    if link.startswith(_LIVE_URL) and link[len(_LIVE_URL) :].isdecimal():
        return link
    found = _GAME_URL.search(link)
    return f"https://www.chess.com/game/{found[1] or 'live'}/{found[2]}" if found else None


def is_bot_game(link: str) -> bool:
    return "/computer/" in link and "chess.com/" in link


def member_ids(game: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each player's name with the id that outlasts a change of name, where the game gives one."""
    for player in (game["white"], game["black"]):
        if isinstance(player.get("uuid"), str):
            yield player["username"].lower(), player["uuid"]


@lru_cache(maxsize=4096)
def opening_of(eco_url: str) -> str:
    return eco_url.rpartition("/")[2].replace("-", " ")


def _outcome(white: str, black: str) -> tuple[float, Ending]:
    if white in _DRAWS and black in _DRAWS:
        return 0.5, Ending.OTHER
    if (white == "win") == (black == "win"):
        raise UnusableGame("unfinished")
    return (1.0, _LOSSES.get(black, Ending.OTHER)) if white == "win" else (0.0, _LOSSES.get(white, Ending.OTHER))


def _tag(tags: str, name: str) -> str:
    found = _TAGS[name].search(tags)
    return found[1] if found else ""


def _start_s(tags: str) -> float | None:
    day, time = _tag(tags, "UTCDate"), _tag(tags, "UTCTime")
    try:
        return datetime.fromisoformat(f"{day.replace('.', '-')}T{time}Z").timestamp()
    except ValueError:
        return None
