"""A PGN game's time control, its time class, and clocks worked out from the time that each move took."""

import re
from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache

from tiltclock._records.moves import elapsed_s
from tiltclock._records.readers.fields import clock_of
from tiltclock._records.record import UNKNOWN_CLASS

_DAYS_A_MOVE = re.compile(r"1/\d+|.*\bdays?\b.*", re.IGNORECASE)
_IN_MINUTES = re.compile(  # 5|5, 10 min, 90'+30", G/60;d5
    r"(?=.*(?:\||min|')|g)(?:g/?)?(\d{1,3})(?:min[a-z]*|')?(?:[|+](\d{1,3})(?:s[a-z]*|\"|'')?)?(?:[;,]?d\d+)?"
)
_FIRST_STAGE = re.compile(r"(?:\d{1,3}/|(?=.*:\d{3}))(\d{3,6})(?:\+(\d{1,4}))?(?::.*)?")  # of 40/7200:900+30
_EVENT_MINUTES = re.compile(  # 10m + 0s, 5 min, 90'+30", G/60
    r"(?<![\w.+/])(?:g/(\d{1,3})|(\d{1,3}) ?(?:m|mins?|minutes?|'))(?: ?[+|] ?(\d{1,2})(?: ?s[a-z]*)?)?(?![\w+])"
)
_EVENT_PAIR = re.compile(r"(?<![\w.+/])(\d{1,4}) ?[+|] ?(\d{1,2})(?![\w+])")  # 5+3, 180+2
_NUMBERED_PARTS = re.compile(r"\b(?:round|board|group|grade|day|week)s? [1-9] ?\+ ?[1-9]\b")
_NAMED_CLASS = re.compile(r"\b(?:ultrabullet|bullet|blitz|rapid|classical)\b")
_DAILY_EVENT = re.compile(r"\bcorrespondence\b|^let's play!$|^daily chess")
_LICHESS_CLASSES = ((30, "ultrabullet"), (180, "bullet"), (480, "blitz"), (1500, "rapid"), (21_600, "classical"))
_FEWEST_SECONDS = {"ultrabullet": 10, "bullet": 10, "blitz": 60, "rapid": 180, "classical": 300}
_TEN_MINUTES_BECAME_RAPID_S = 1_599_696_000  # 10 September 2020, on Chess.com
_ROUNDING_S = 2  # how far below zero the times of a whole game may sum


def stated_control(tags: Mapping[str, str], site: str) -> str:
    """`TimeControl`, or else the control that `Event` names. On the two sites "-" means days a move."""
    control = tags.get("TimeControl", "")
    is_blank = control in ("", "?") or (control == "-" and site == "other")
    return _control_in(tags.get("Event", "").lower()) if is_blank else control


@lru_cache(maxsize=256)
def _control_in(event: str) -> str:
    """Bare numbers count only beside the name of a class. They are minutes, unless that is too slow for it."""
    if found := _EVENT_MINUTES.search(event):
        return f"{60 * int(found[1] or found[2])}+{found[3] or 0}"
    named, pair = _NAMED_CLASS.search(event), _EVENT_PAIR.search(_NUMBERED_PARTS.sub("", event))
    if not (named and pair):
        return ""
    base = int(pair[1])
    return f"{base if base >= _FEWEST_SECONDS[named[0]] else 60 * base}+{pair[2]}"


@lru_cache(maxsize=256)
def control_of(text: str) -> tuple[int, int]:
    """Base and increment in seconds; zeros unless the whole game has one of each."""
    found = _IN_MINUTES.fullmatch(text.lower().replace(" ", ""))
    return (60 * int(found[1]), int(found[2] or 0)) if found else clock_of(text)


def time_class(tags: Mapping[str, str], site: str, end_s: float) -> str:
    """By the site's own limits, and elsewhere by Lichess's. Without a control, as the event names it."""
    control = stated_control(tags, site)
    if _DAYS_A_MOVE.fullmatch(control) or control == "-":
        return "daily"
    stage = _FIRST_STAGE.fullmatch(control)
    base_s, increment_s = (int(stage[1]), int(stage[2] or 0)) if stage else control_of(control)
    typical_s = base_s + 40 * increment_s
    if not typical_s:
        event = tags.get("Event", "").lower()
        return "daily" if _DAILY_EVENT.search(event) else next(iter(_NAMED_CLASS.findall(event)), UNKNOWN_CLASS)
    if site != "chesscom" or stage:
        return next((name for limit_s, name in _LICHESS_CLASSES if typical_s < limit_s), "daily")
    rapid_from_s = 600 if end_s >= _TEN_MINUTES_BECAME_RAPID_S else 900
    return "bullet" if typical_s < 180 else "blitz" if typical_s < rapid_from_s else "rapid"


def clocks_from_elapsed(packed: str, base_s: int, increment_s: int) -> Sequence[int]:
    """Hundredths left after each ply. It stops at a move with no time; it is empty unless they fit the control."""
    left_s = [float(base_s)] * 2
    for spent_s in elapsed_s(packed) if base_s else ():
        left_s.append(left_s[-2] - spent_s + increment_s)
    if len(left_s) == 2 or min(left_s) < -_ROUNDING_S:
        return ()
    return array("i", (max(0, round(100 * left)) for left in left_s[2:]))
