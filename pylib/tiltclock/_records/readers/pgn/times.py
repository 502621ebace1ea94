"""When a PGN game was played. Most PGN states only one end of it, so the other is estimated from the clocks."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from tiltclock._base.errors import UnusableGame
from tiltclock._base.localtime import DAY_S
from tiltclock._records.moves import MoveText, last_clocks_s, ply_count
from tiltclock._records.record import Timing

_DATE = re.compile(r"(\d{4})[./-](\d\d?)[./-](\d\d?)")
_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?\s*(?:([AP]M)\b)?\s*(.*)", re.IGNORECASE)
_OFFSET = re.compile(r"(?:GMT|UTC)?\s*([+-])(\d\d?):?(\d\d)?")
_ZONE_HOURS = {"UTC": 0, "GMT": 0, "Z": 0, "PST": -8, "PDT": -7}
_OFF_THE_CLOCK_S = {"lichess": 7, "chesscom": 19, "other": 0}  # first moves and lag: medians in real games
_PLIES_TO_USE_THE_CLOCKS = 120


class Times(NamedTuple):
    start_s: float
    end_s: float
    timing: Timing
    local_day: int | None = None


def times_of(tags: Mapping[str, str], linked: bool, duration_s: Callable[[], float]) -> Times:
    """`linked` says that the game has its own page on a site, whose tags are then beyond doubt."""
    start_day, start_time_s = _day(tags.get("UTCDate")), _utc_time_s(tags.get("UTCTime"), "UTC")
    zone = tags.get("Timezone", "UTC" if "UTCTime" in tags else "")
    end_day, end_time_s = _day(tags.get("EndDate")), _utc_time_s(tags.get("EndTime"), zone)
    if start_day is not None and end_day is None and not linked and _far_apart(tags.get("Date", ""), start_day):
        start_day = None  # a Lichess study stamps each chapter with the time at which it was made
    if start_day is not None and start_time_s is not None:
        start_s = start_day * DAY_S + start_time_s
        if end_day is not None and end_time_s is not None:
            return Times(start_s, end_day * DAY_S + end_time_s, Timing.EXACT)
        return Times(start_s, start_s + duration_s(), Timing.END_ESTIMATED)
    if end_day is not None and end_time_s is not None:
        end_s = end_day * DAY_S + end_time_s
        return Times(end_s - duration_s(), end_s, Timing.START_ESTIMATED)
    day = _day(tags.get("Date")) or start_day or end_day
    if day is None:
        raise UnusableGame("undated")
    if end_time_s is not None:  # Chess.com's own download: the day is settled once the player's zone is known
        end_s = day * DAY_S + end_time_s % DAY_S
        return Times(end_s - duration_s(), end_s, Timing.START_ESTIMATED, day)
    return _by_the_wall_clock(tags, day, duration_s) or Times(
        (day + 0.5) * DAY_S, (day + 0.5) * DAY_S, Timing.DATE_ONLY
    )


def _by_the_wall_clock(tags: Mapping[str, str], day: int, duration_s: Callable[[], float]) -> Times | None:
    """From the standard's `Time`, which is the local start. Programs write midnight when they do not know."""
    found = _TIME.fullmatch(tags.get("Time") or tags.get("StartTime", ""))
    if not found or not (wall_s := _seconds(found)):
        return None
    utc_s = _utc_time_s(found[0], tags.get("TimeZone") or tags.get("Timezone", ""))
    start_s = day * DAY_S + (wall_s if utc_s is None else utc_s)
    return Times(start_s, start_s + duration_s(), Timing.END_ESTIMATED, day if utc_s is None else None)


def _far_apart(date: str, utc_day: int) -> bool:
    """Whether no time zone could put that UTC day on this date, of which only the year may be known."""
    if (day := _day(date)) is not None:
        return abs(day - utc_day) > 1
    first = _day(f"{date[:4]}.01.01")
    return first is not None and not first - 1 <= utc_day <= first + 366


def duration_s(moves: MoveText, base_s: int, increment_s: int, flag_fell: bool, site: str) -> float:
    """The time that both sides were given, less what they had left. Without clocks, a share by game length."""
    n_plies = ply_count(moves)
    given_s = []
    for colour, berserk in enumerate(moves.berserk):
        own_moves = max(0, (n_plies + 1 - colour) // 2 - (site == "lichess"))  # its first move earns nothing
        halved = berserk and base_s >= 40 * increment_s
        given_s.append(base_s / (2 if halved else 1) + (0 if berserk else increment_s * own_moves))
    left_s = last_clocks_s(moves, n_plies) or [
        given * max(0.1, 1 - n_plies / _PLIES_TO_USE_THE_CLOCKS) for given in given_s
    ]
    if flag_fell:
        left_s[n_plies % 2] = 0
    return round(max(0, sum(given_s) - sum(left_s)) + _OFF_THE_CLOCK_S[site])


def _day(text: str | None) -> int | None:
    """Days since 1970. Only year-first dates are read: 01/02/2024 could be either of two days."""
    found = _DATE.fullmatch(text or "")
    try:
        return (
            int(datetime(int(found[1]), int(found[2]), int(found[3]), tzinfo=UTC).timestamp() // DAY_S)
            if found
            else None
        )
    except ValueError:
        return None


def _utc_time_s(text: str | None, default_zone: str) -> int | None:
    """Seconds from midnight UTC, from "2:12:07 PDT" or "5:19:45 GMT+0530". None in an unknown zone."""
    found = _TIME.fullmatch(text or "")
    if not found:
        return None
    zone = found[5] or default_zone
    if offset := _OFFSET.fullmatch(zone):
        offset_s = int(offset[1] + "1") * (int(offset[2]) * 3600 + int(offset[3] or 0) * 60)
    elif zone in _ZONE_HOURS:
        offset_s = _ZONE_HOURS[zone] * 3600
    else:
        return None
    return _seconds(found) - offset_s


def _seconds(time: re.Match[str]) -> int:
    hour = int(time[1]) % 12 + 12 * (time[4].upper() == "PM") if time[4] else int(time[1])
    return hour * 3600 + int(time[2]) * 60 + int(time[3] or 0)
