"""What every reader produces: games as the source states them, before anyone's side is taken."""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from tiltclock._base.validation import shortened
from tiltclock._records.moves import MoveText

SITES = {"chesscom": "Chess.com", "lichess": "Lichess", "other": "file"}
LIVE_TIME_CLASSES = ("ultrabullet", "bullet", "blitz", "rapid", "classical")
UNKNOWN_CLASS = "unknown"  # the source gives no time control; such games are taken to be live
TIME_CLASSES = (*LIVE_TIME_CLASSES, "daily", UNKNOWN_CLASS)
STANDARD = "standard"
VARIANTS = (  # those of the two sites; a file may name others
    *(STANDARD, "chess960", "fromposition", "crazyhouse", "bughouse", "threecheck", "kingofthehill", "oddschess"),
    *("antichess", "atomic", "horde", "racingkings"),
)
UNLINKED = "unlinked:"  # begins the id of a game whose source gives no URL

_MOST_SHOWN_OF_A_PATH = 200


class Ending(IntEnum):
    """How a game ended. Draws are OTHER, even when a flag fell."""

    TIME = 0
    MATE = 1
    RESIGNATION = 2
    ABANDONED = 3
    OTHER = 4


class Timing(IntEnum):
    """How well a game's start and end are known."""

    EXACT = 0
    START_ESTIMATED = 1
    END_ESTIMATED = 2
    DATE_ONLY = 3  # start and end are both 12:00 UTC on the stated date


class Side(NamedTuple):
    """One player in one game. Chess.com lists `rating` after the game; every other source lists it before."""

    name: str
    rating: int | None
    rating_diff: int | None = None
    provisional: bool = False


class Record(NamedTuple):
    """One finished game. Times are seconds since 1970, UTC."""

    id: str  # stable: the canonical URL where there is one
    site: str  # a key of SITES
    white: Side
    black: Side
    white_score: float
    ending: Ending
    start_s: float
    end_s: float
    timing: Timing
    time_class: str  # one of TIME_CLASSES
    base_s: int  # 0 when unknown
    increment_s: int
    variant: str
    rated: bool
    opening: str  # the source's name for it, or ""
    moves: MoveText
    from_pgn: bool = False  # so the time class, the ending and `rated` are inferred
    # Days since 1970, where the source goes by the player's own calendar. That is the day of a stated end; a stated
    # start is on the player's wall clock as well, and is held as if in UTC until their zone is known.
    local_day: int | None = None
    # False where a flag would have gone unnoticed. A mate in the moves is then still the `ending`, but counting it
    # among losses that were not on time would understate the share that were.
    ending_stated: bool = True

    @property
    def url(self) -> str | None:
        """The game's page on its own site. Never any other address, whatever a file says."""
        return self.id if self.id.startswith(("https://www.chess.com/", "https://lichess.org/")) else None


@dataclass(slots=True)
class Batch:
    """The games of one file or one download, with a tally of those that could not be used."""

    records: list[Record] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    file: str = ""  # the file's name, for messages
    faults: list[str] = field(default_factory=list)  # what is wrong with it, in sentences
    owner: str = ""  # the account's name, when every game is known to be its own
    member_ids: dict[str, str] = field(default_factory=dict)  # Chess.com's lasting ids, by lower-case name

    @property
    def label(self) -> str:
        """The file's name, fit for a message."""
        return shortened(self.file, _MOST_SHOWN_OF_A_PATH)

    def __len__(self) -> int:
        return len(self.records) + self.skipped.total()
