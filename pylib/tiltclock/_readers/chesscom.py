"""Chess.com's monthly archives."""

import json
import re
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from tiltclock._errors import InputError, UnusableGame
from tiltclock._moves import MoveText, pack
from tiltclock._records import STANDARD, TIME_CLASSES, Batch, Ending, Record, Side, Timing

_LOSSES = {
    "timeout": Ending.TIME,
    "checkmated": Ending.MATE,
    "resigned": Ending.RESIGNATION,
    "abandoned": Ending.ABANDONED,
}
_DRAWS = {"agreed", "repetition", "stalemate", "insufficient", "50move", "timevsinsufficient"}
_LIVE_CONTROL = re.compile(r"(\d{1,6})(?:\+(\d{1,4}))?")
_YEAR_2100_S = 4_102_444_800


def read_month(data: bytes) -> Batch:
    try:
        games = json.loads(data)["games"]
    except (ValueError, TypeError, KeyError, RecursionError):
        games = None
    if not isinstance(games, list):
        raise InputError("This is not a Chess.com monthly archive.", "not_games")
    batch = Batch()
    for game in games:
        try:
            batch.records.append(parse_game(game))
        except UnusableGame as problem:
            batch.skipped[problem.reason] += 1
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
            batch.skipped["unreadable"] += 1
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
    tags, _, move_text = (game.get("pgn") or "").partition("\n\n")
    control = _LIVE_CONTROL.fullmatch(game["time_control"])
    base_s, increment_s = (int(control[1]), int(control[2] or 0)) if control else (0, 0)
    end_s = float(game["end_time"])
    stated_start_s = _start_s(tags) or game.get("start_time")
    # Without a PGN (bughouse) there is no start: assume that the two sides used one clock's worth between them.
    start_s = float(stated_start_s or end_s - base_s)
    if not (0 < start_s < _YEAR_2100_S and 0 < end_s < _YEAR_2100_S):
        raise UnusableGame("unreadable")
    return Record(
        id=game["url"].replace("/live/game/", "/game/live/").replace("/daily/game/", "/game/daily/"),
        site="chesscom",
        white=Side(white["username"].strip(), int(white.get("rating") or 0) or None),
        black=Side(black["username"].strip(), int(black.get("rating") or 0) or None),
        white_score=white_score,
        ending=ending,
        start_s=start_s,
        end_s=end_s,
        timing=Timing.EXACT if stated_start_s else Timing.START_ESTIMATED,
        time_class=TIME_CLASSES[TIME_CLASSES.index(game["time_class"])],
        base_s=base_s,
        increment_s=increment_s,
        variant=STANDARD if game["rules"] == "chess" else game["rules"].lower(),
        rated=bool(game["rated"]),
        opening=_tag(tags, "ECOUrl").rpartition("/")[2].replace("-", " "),
        moves=MoveText(pack(move_text), _tag(tags, "FEN")),
    )


def _outcome(white: str, black: str) -> tuple[float, Ending]:
    if white in _DRAWS and black in _DRAWS:
        return 0.5, Ending.OTHER
    if (white == "win") == (black == "win"):
        raise UnusableGame("unfinished")
    return (1.0, _LOSSES.get(black, Ending.OTHER)) if white == "win" else (0.0, _LOSSES.get(white, Ending.OTHER))


def _tag(tags: str, name: str) -> str:
    return tags.partition(f'[{name} "')[2].partition('"')[0]


def _start_s(tags: str) -> float | None:
    try:
        start = datetime.fromisoformat(f"{_tag(tags, 'UTCDate').replace('.', '-')}T{_tag(tags, 'UTCTime')}")
    except ValueError:
        return None
    return start.replace(tzinfo=UTC).timestamp()
