"""The one game table: NumPy columns from the player's side, a row per game, in order of start."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints, Objects
from tiltclock._base.localtime import DAY_S
from tiltclock._records.record import TIME_CLASSES, Record, Side, Timing

T = TypeVar("T")

_MOST_PLIES = 600.0
_MOST_OFF_THE_CLOCK_S = 2 * 3600  # waiting to start, lag and gifts of time


class Gap(NamedTuple):
    """A stretch of one account's history that is known to be missing, by the time at which games ended."""

    account: str
    from_s: float
    to_s: float


@dataclass(frozen=True)
class Games:
    """A missing number is NaN. Columns of codes index the tuples at the end, or the enum named beside them."""

    record: Objects  # the Record, for names, links and moves
    white: Bools
    score: Floats
    ending: Ints  # Ending
    ending_stated: Bools  # see Record
    start_s: Floats
    end_s: Floats
    timing: Ints  # Timing
    time_class: Ints  # TIME_CLASSES
    base_s: Ints
    increment_s: Ints
    rated: Bools
    rating: Floats  # as listed: see listed_after
    opponent_rating: Floats
    listed_after: Bools  # both ratings already include this game's result
    stated_rating_change: Floats
    provisional: Bools  # either rating
    account: Ints
    variant: Ints
    pool: Ints  # games that share one rating: account, variant and time class

    accounts: tuple[str, ...]  # see account_key
    variants: tuple[str, ...]
    gaps: tuple[Gap, ...]

    def __len__(self) -> int:
        return len(self.score)

    def take(self, rows: Ints | Bools) -> Self:
        """The same table with only these rows."""
        return replace(self, **{name: v[rows] for name, v in vars(self).items() if isinstance(v, np.ndarray)})  # type: ignore[arg-type]


def account_key(site: str, name: str) -> str:
    """An account's identity, such as "lichess:subject". Neither site tells capitals apart."""
    return f"{site}:{name.lower()}"


def tabulate(games: Iterable[tuple[Record, bool]], gaps: Sequence[Gap] = ()) -> Games:
    """Build the table from records, each with whether the player had White."""
    table = _tabulate(games, gaps)
    longest_s = np.minimum(2.0 * table.base_s + _MOST_PLIES * table.increment_s, DAY_S) + _MOST_OFF_THE_CLOCK_S
    wild = np.abs(table.end_s - table.start_s) > np.where(table.base_s > 0, longest_s, DAY_S / 2)
    wild &= table.time_class != TIME_CLASSES.index("daily")
    if not wild.any():
        return table
    table.record[wild] = np.fromiter(map(_of_usual_length, table.record[wild]), dtype=np.object_)
    return _tabulate(zip(table.record, table.white.tolist(), strict=True), gaps)


def _of_usual_length(game: Record) -> Record:
    """A live game that lasted longer than its clocks allow would join every game in that time into one session."""
    length_s = min(game.base_s, _MOST_OFF_THE_CLOCK_S)  # one clock's worth, between the two sides
    if game.timing is Timing.START_ESTIMATED:
        return game._replace(start_s=game.end_s - length_s)
    return game._replace(end_s=game.start_s + length_s, timing=Timing.END_ESTIMATED)


def _tabulate(games: Iterable[tuple[Record, bool]], gaps: Sequence[Gap]) -> Games:
    ordered = sorted(games, key=lambda game: (game[0].start_s, game[0].end_s, game[0].id))
    records = [record for record, _ in ordered]
    white = np.array([is_white for _, is_white in ordered], dtype=np.bool_)
    stated = _columns(records, Record._fields)
    own = _columns([record.white if is_white else record.black for record, is_white in ordered], Side._fields)
    other = _columns([record.black if is_white else record.white for record, is_white in ordered], Side._fields)
    account, accounts = _codes(list(zip(stated["site"], own["name"], strict=True)), lambda pair: account_key(*pair))
    variant, variants = _codes(stated["variant"], str)
    time_class = _ints(map(TIME_CLASSES.index, stated["time_class"]))
    white_score = _floats(stated["white_score"])
    return Games(
        record=np.fromiter(records, dtype=np.object_, count=len(records)),
        white=white,
        score=np.where(white, white_score, 1 - white_score),
        ending=_ints(stated["ending"]),
        ending_stated=_bools(stated["ending_stated"]),
        start_s=_floats(stated["start_s"]),
        end_s=_floats(stated["end_s"]),
        timing=_ints(stated["timing"]),
        time_class=time_class,
        base_s=_ints(stated["base_s"]),
        increment_s=_ints(stated["increment_s"]),
        rated=_bools(stated["rated"]),
        rating=_floats(own["rating"]),
        opponent_rating=_floats(other["rating"]),
        listed_after=_bools(map("chesscom".__eq__, stated["site"])),
        stated_rating_change=_floats(own["rating_diff"]),
        provisional=_bools(own["provisional"]) | _bools(other["provisional"]),
        account=account,
        variant=variant,
        pool=(account * len(variants) + variant) * len(TIME_CLASSES) + time_class,
        accounts=accounts,
        variants=variants,
        gaps=tuple(gaps),
    )


def _columns(rows: Sequence[tuple[Any, ...]], names: Sequence[str]) -> dict[str, tuple[Any, ...]]:
    """Transposing once is several times quicker in the browser than reading each field of each row."""
    return dict(zip_longest(names, zip(*rows, strict=True), fillvalue=()))  # type: ignore[arg-type]


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, dtype=np.intp)


def _bools(values: Iterable[bool]) -> Bools:
    return np.fromiter(values, dtype=np.bool_)


def _floats(values: Iterable[float | None]) -> Floats:
    """None becomes NaN."""
    return np.fromiter(values, dtype=np.float64)


def _codes(values: Sequence[T], label: Callable[[T], str]) -> tuple[Ints, tuple[str, ...]]:
    """Number the values by their labels, in order of appearance."""
    labels: dict[str, int] = {}
    code_of = {value: labels.setdefault(label(value), len(labels)) for value in dict.fromkeys(values)}
    return _ints(map(code_of.__getitem__, values)), tuple(labels)
