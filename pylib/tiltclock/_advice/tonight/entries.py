"""Results that the player enters by hand, and how they give way to the games that a site lists."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiltclock._base.errors import InputError
from tiltclock._base.validation import quoted
from tiltclock._games.table import Games

_SCORES = {"W": 1.0, "D": 0.5, "L": 0.0}
_ENTRY = re.compile(r"([WDL])([0-9]{1,10})-([0-9]{1,10})")


class Entry(NamedTuple):
    score: float
    at_s: float
    known_s: float  # the end of the newest game that the page was showing then


def parse_entries(text: str) -> list[Entry]:
    """Read "L1735160000-1735159000.W1735160400-1735159000", oldest first."""
    entries = []
    for code in filter(None, text.split(".")):
        if not (parts := _ENTRY.fullmatch(code)):
            raise InputError(f"{quoted(code)} is not a result that was entered here.", "bad_entry")
        entries.append(Entry(_SCORES[parts[1]], int(parts[2]), int(parts[3])))
    return sorted(entries, key=lambda entry: entry.at_s)


def unlisted(entries: Sequence[Entry], games: Games, quick_s: float) -> list[Entry]:
    """The entries that none of these live games accounts for. A short game takes `quick_s`.

    Each game accounts for one entry at most. In doubt the entry gives way: a count that is too low mends itself
    when the game is listed, and one that is too high does not.
    """
    end_s, free = np.floor(games.end_s), np.ones(len(games), dtype=np.bool_)
    waiting = []
    for entry in entries:
        is_new, alike, ago_s = end_s > entry.known_s, games.score == entry.score, entry.at_s - end_s
        is_over = end_s <= max(entry.at_s, entry.known_s)
        meant = (
            is_new & alike,
            is_new & (ago_s < quick_s),  # the wrong button
            alike & (ago_s < quick_s / 2),  # the site was quicker than the player
        )
        if rows := [row for guess in meant for row in np.flatnonzero(guess & is_over & free)]:
            free[rows[0]] = False
        elif is_over.all():  # once a later game is listed, so is every earlier one
            waiting.append(entry)
    return waiting
