"""How much of a history has been scanned, and what was passed over."""

from collections import Counter
from dataclasses import dataclass
from itertools import dropwhile, takewhile

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.placed import ReviewedGame

_TO_BRIDGE_A_GAP = 4  # scanned games beyond it, for each game in it
_PASSED_OVER = {
    "no_moves": "with no moves or in a variant",
    "unreadable": "with an illegal move",
    "cut_off": "with moves missing",
    "too_short": "with hardly any moves",
}


@dataclass(frozen=True, slots=True)
class Coverage:
    games: int  # that have a review
    left: int  # of those to scan
    has_more: bool  # older games could follow
    passed_over: str | None
    is_done: bool = False  # nothing is left, nor any repeated move to check


def coverage(selection: Selection, scanned: Selection, cache: EvaluationCache) -> Coverage:
    playable, left = selection.playable, int((~known(scanned, cache)).sum())
    reasons = Counter(reason for game_id, reason in cache.unusable.items() if game_id in selection.row_of)
    older = int(playable.sum()) > len(scanned.games)
    reasons["no_moves"] = int((~playable & (selection.rows >= (scanned.rows[0] if older else 0))).sum())
    parts = [f"{reasons[reason]:,} {words}" for reason, words in _PASSED_OVER.items() if reasons[reason]]
    return Coverage(
        games=sum(map(cache.scanned.__contains__, selection.ids)),
        left=left,
        has_more=int((playable & ~known(selection, cache)).sum()) > left,
        passed_over=f"Games passed over: {', '.join(parts)}." if parts else None,
    )


def known(selection: Selection, cache: EvaluationCache) -> Bools:
    """Which of the scored games have a review, or cannot have one."""
    found = np.fromiter(map(cache.scanned.__contains__, selection.ids), np.bool_)
    found[[selection.row_of[game_id] for game_id in cache.unusable if game_id in selection.row_of]] = True
    return found


def latest(selection: Selection, cache: EvaluationCache) -> list[ReviewedGame]:
    return cache.among(selection.take(latest_rows(selection, cache)))


def latest_rows(selection: Selection, cache: EvaluationCache) -> Bools:
    """The games that may be called "your last" games or losses: without older ones that were picked out for a look.

    The losses, which are scanned first, and the other games each go back as far as nearly all are scanned. So the
    short gaps of a scan that is under way hide nothing.
    """
    games, is_known = selection.games, known(selection, cache)
    kept = np.zeros_like(is_known)
    for kind in (games.score == 0, games.score != 0):
        rows = np.flatnonzero(kind & selection.playable)[::-1]
        rows = rows[np.maximum.accumulate(is_known[rows])]
        balance = np.cumsum(np.where(is_known[rows], 1, -_TO_BRIDGE_A_GAP))
        kept[rows[: np.flatnonzero(balance == balance.max(initial=0)).max(initial=-1) + 1]] = True
    return kept


def unbroken(selection: Selection, cache: EvaluationCache) -> list[ReviewedGame]:
    """From the newest scanned game back to the first gap.

    Losses are scanned first, and the player can pick out others, so the rest are no fair sample of their play.
    """
    is_known, rows = known(selection, cache).tolist(), np.flatnonzero(selection.playable)[::-1].tolist()
    run = list(takewhile(is_known.__getitem__, dropwhile(lambda row: not is_known[row], rows)))
    return cache.among(selection.take(np.array(run[::-1], np.intp)), scan_alone=True)
