"""Results that the player enters by hand, and how they give way to the games that a site lists."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._base.errors import InputError
from tiltclock._base.validation import quoted
from tiltclock._games.table import Games
from tiltclock._games.timeline import SESSION_GAP_S

MAX_ENTRIES = 1000

_SCORES = {"W": 1.0, "D": 0.5, "L": 0.0}
_ENTRY = re.compile(r"([WDL])([0-9]{1,10})-([0-9]{1,10})([lasn]{0,2})")


class Reply(StrEnum):
    """What the player has said of an entry when asked, as the letter that ends it."""

    LISTED = "l"
    ANOTHER_GAME = "a"
    SAME_SESSION = "s"
    NEW_SESSION = "n"


class Entry(NamedTuple):
    score: float
    at_s: int
    known_s: int  # the end of the newest game that the page was showing then
    replies: str = ""

    @property
    def code(self) -> str:
        return f"{'LDW'[int(2 * self.score)]}{self.at_s}-{self.known_s}{self.replies}"

    def with_reply(self, reply: Reply) -> "Entry":
        return self._replace(replies=self.replies + reply)


class Unlisted(NamedTuple):
    entry: Entry
    twin: Games | None  # a listed game that it may be all the same, until the player says


def parse_entries(text: str) -> list[Entry]:
    """Read "L1735160000-1735159000.W1735160400-1735159000a", oldest first."""
    codes = [code for code in text.split(".") if code]
    if len(codes) > MAX_ENTRIES:
        raise InputError(f"This is more than the limit of {MAX_ENTRIES:,} results entered in a day.", "bad_entry")
    entries = []
    for code in codes:
        if not (parts := _ENTRY.fullmatch(code)):
            raise InputError(f"{quoted(code)} is not a result that was entered here.", "bad_entry")
        entries.append(Entry(_SCORES[parts[1]], int(parts[2]), int(parts[3]), parts[4]))
    # A backup or a second tab may bring back an entry as it was before the player replied.
    earlier = {(entry.score, entry.at_s, entry.replies[:n]) for entry in entries for n in range(len(entry.replies))}
    latest = (entry for entry in entries if (entry.score, entry.at_s, entry.replies) not in earlier)
    return sorted(latest, key=lambda entry: entry.at_s)


def played_before(entry: Entry, games: Games) -> Bools:
    """Half of a game will do: the device's clock may be slow, and the player may have begun the next one."""
    before: Bools = (games.start_s + games.end_s) / 2 <= max(entry.at_s, entry.known_s + 1)
    return before


def unlisted(entries: Sequence[Entry], live: Games, quick_s: float) -> list[Unlisted]:
    """The entries that no game surely accounts for. Each accounts for one at most, and a short one takes `quick_s`."""
    if not entries:
        return []
    sites = {account.partition(":")[0] for account in live.accounts} - {"other"}
    games = live.take(live.end_s > entries[0].at_s - SESSION_GAP_S)
    free = np.ones(len(games), dtype=np.bool_)

    def claim(entry: Entry, fits: Bools, which: int = 0) -> Games | None:
        rows = np.flatnonzero(fits & free & played_before(entry, games) & (entry.at_s - games.end_s < SESSION_GAP_S))
        if not len(rows):
            return None
        free[rows[which]] = False
        return games.take(rows[[which]])

    def is_new(entry: Entry) -> Bools:
        return np.floor(games.end_s) > entry.known_s

    def just_ended(entry: Entry) -> Bools:
        return entry.at_s - games.end_s < quick_s

    waiting = []
    for entry, next_s in zip(entries, [*(entry.at_s for entry in entries[1:]), np.inf], strict=True):
        may_be_late = next_s - entry.at_s < quick_s / 2 or Reply.ANOTHER_GAME in entry.replies  # as when catching up
        if not claim(entry, is_new(entry) & (games.score == entry.score) & (just_ended(entry) | may_be_late)):
            waiting.append(entry)
    if len(sites) == 1:  # the wrong button. With two sites it may as well be a game that the other is slow to list.
        waiting = [entry for entry in waiting if not claim(entry, is_new(entry) & just_ended(entry))]

    found = []
    for entry in waiting:
        fits = is_new(entry) | just_ended(entry)
        twin = claim(entry, fits & (games.score == entry.score), -1) or claim(entry, fits, -1)
        # A site that lists a later game has listed every earlier one of its own.
        caught_up = {record.site for record in games.record[~played_before(entry, games)]}
        if Reply.LISTED not in entry.replies and not (sites and sites <= caught_up):
            found.append(Unlisted(entry, None if Reply.ANOTHER_GAME in entry.replies else twin))
    return found
