"""Wall-clock time for whole columns of instants."""

import re
from contextlib import suppress
from datetime import date, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.validation import quoted

DAY_S = 86_400
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

# Looking a zone up imports a package for each part of its name, and too many overflow the browser's stack.
_ZONE_NAME = re.compile(r"[A-Za-z][\w+-]{0,31}(?:/[A-Za-z][\w+-]{0,31}){0,3}", re.ASCII)


def find_zone(name: object) -> ZoneInfo:
    if isinstance(name, str) and _ZONE_NAME.fullmatch(name):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    raise InputError(f"Unknown time zone {quoted(name)}: use a name such as Europe/Paris.", "bad_filter")


def to_local_s(utc_s: Floats, zone: ZoneInfo) -> Floats:
    """Seconds since 1970 on the zone's wall clock. Only days on which the offset changes are looked up game by game."""

    def offsets(instants: Floats) -> Floats:
        shifts = [datetime.fromtimestamp(instant, zone).utcoffset() for instant in instants.tolist()]
        return np.array([shift.total_seconds() if shift else 0.0 for shift in shifts])

    days, day_of = np.unique(np.floor(utc_s / DAY_S) * DAY_S, return_inverse=True)
    at_start = offsets(days)
    offset = at_start[day_of]
    changing = (at_start != offsets(days + DAY_S))[day_of]
    offset[changing] = offsets(utc_s[changing])
    return utc_s + offset


def day_number(local_s: Floats) -> Ints:
    """Days since 1 January 1970."""
    return np.floor(local_s / DAY_S).astype(np.intp)


def day_of(when: date) -> int:
    """Its `day_number`."""
    return (when - date(1970, 1, 1)).days


def monday_of(day: int) -> int:
    """The `day_number` on which that day's week began."""
    return day - (day + 3) % 7


def hour_of(local_s: Floats) -> Ints:
    return (np.floor(local_s / 3600).astype(np.intp) % 24).astype(np.intp)


def weekday_of(local_s: Floats) -> Ints:
    """0 for Monday. The first day of 1970 was a Thursday."""
    return ((day_number(local_s) + 3) % 7).astype(np.intp)
