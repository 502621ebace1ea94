"""The one game table: NumPy columns from the player's side, a row per game, in order of start."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from tiltclock._arrays import Bools, Floats, Ints, Objects
from tiltclock._records import TIME_CLASSES, Record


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
    ordered = sorted(games, key=lambda game: (game[0].start_s, game[0].end_s, game[0].id))
    records = [record for record, _ in ordered]
    white = np.array([is_white for _, is_white in ordered], dtype=np.bool_)
    own = [record.white if is_white else record.black for record, is_white in ordered]
    other = [record.black if is_white else record.white for record, is_white in ordered]
    account, accounts = _codes(account_key(r.site, side.name) for r, side in zip(records, own, strict=True))
    variant, variants = _codes(r.variant for r in records)
    time_class = _ints(TIME_CLASSES.index(r.time_class) for r in records)
    white_score = np.array([r.white_score for r in records], dtype=np.float64)
    return Games(
        record=np.fromiter(records, dtype=np.object_, count=len(records)),
        white=white,
        score=np.where(white, white_score, 1 - white_score),
        ending=_ints(r.ending for r in records),
        start_s=np.array([r.start_s for r in records], dtype=np.float64),
        end_s=np.array([r.end_s for r in records], dtype=np.float64),
        timing=_ints(r.timing for r in records),
        time_class=time_class,
        base_s=_ints(r.base_s for r in records),
        increment_s=_ints(r.increment_s for r in records),
        rated=np.array([r.rated for r in records], dtype=np.bool_),
        rating=_floats(side.rating for side in own),
        opponent_rating=_floats(side.rating for side in other),
        listed_after=np.array([r.site == "chesscom" for r in records], dtype=np.bool_),
        stated_rating_change=_floats(side.rating_diff for side in own),
        provisional=np.array([r.white.provisional or r.black.provisional for r in records], dtype=np.bool_),
        account=account,
        variant=variant,
        pool=(account * len(variants) + variant) * len(TIME_CLASSES) + time_class,
        accounts=accounts,
        variants=variants,
        gaps=tuple(gaps),
    )


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, dtype=np.intp)


def _floats(values: Iterable[int | None]) -> Floats:
    return np.array([np.nan if value is None else value for value in values], dtype=np.float64)


def _codes(values: Iterable[str]) -> tuple[Ints, tuple[str, ...]]:
    """Number the distinct values in order of appearance."""
    seen: dict[str, int] = {}
    return _ints(seen.setdefault(value, len(seen)) for value in values), tuple(seen)
