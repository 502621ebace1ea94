"""How much of a history has been scanned, and what was passed over."""

from collections import Counter
from dataclasses import dataclass
from itertools import dropwhile, takewhile

import numpy as np

from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache, ReviewedGame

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
    records, playable = selection.games.record, standard_with_moves(selection.games)
    left = sum(not cache.has(record) for record in scanned.games.record)
    reasons = Counter(cache.unusable[record.id] for record in records if record.id in cache.unusable)
    older = int(playable.sum()) > len(scanned.games)
    reasons["no_moves"] = int((~playable & (selection.rows >= (scanned.rows[0] if older else 0))).sum())
    parts = [f"{reasons[reason]:,} {words}" for reason, words in _PASSED_OVER.items() if reasons[reason]]
    return Coverage(
        games=sum(record.id in cache.scanned for record in records),
        left=left,
        has_more=sum(not cache.has(record) for record in records[playable]) > left,
        passed_over=f"Games passed over: {', '.join(parts)}." if parts else None,
    )


def latest(selection: Selection, cache: EvaluationCache) -> list[ReviewedGame]:
    """The reviews that may be called "your last" games or losses: without older ones that were picked out for a look.

    The losses, which are scanned first, and the other games each go back as far as nearly all are scanned. So the
    short gaps of a scan that is under way hide nothing.
    """
    games, kept = selection.games, []
    is_known, is_playable = (
        np.array([cache.has(record) for record in games.record], np.bool_),
        standard_with_moves(games),
    )
    for kind in (games.score == 0, games.score != 0):
        rows = np.flatnonzero(kind & is_playable)[::-1]
        rows = rows[np.maximum.accumulate(is_known[rows])]
        balance = np.cumsum(np.where(is_known[rows], 1, -_TO_BRIDGE_A_GAP))
        kept.append(rows[: np.flatnonzero(balance == balance.max(initial=0)).max(initial=-1) + 1])
    return cache.among(selection.take(np.sort(np.concatenate(kept))))


def unbroken(selection: Selection, cache: EvaluationCache) -> list[ReviewedGame]:
    """From the newest scanned game back to the first gap.

    Losses are scanned first, and the player can pick out others, so the rest are no fair sample of their play.
    """
    records, rows = selection.games.record, np.flatnonzero(standard_with_moves(selection.games))[::-1].tolist()
    newest = dropwhile(lambda row: not cache.has(records[row]), rows)
    run = list(takewhile(lambda row: cache.has(records[row]), newest))
    return cache.among(selection.take(np.array(run[::-1], np.intp)), scan_alone=True)
