"""Opening lines: the games that began with the same moves, against what their pairings predicted."""

from collections import defaultdict
from dataclasses import dataclass, replace
from math import sqrt
from typing import Literal

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._base.jobs import Job
from tiltclock._games.pairing import expected_score
from tiltclock._games.replayable import from_the_start
from tiltclock._games.timeline import Timeline
from tiltclock._records.moves import sans
from tiltclock._stats.evidence import MIN_GAMES, direction, worth
from tiltclock._stats.intervals import Estimate, critical_z, wilson

NEWEST_GAMES = 3000
RECENT_GAMES = 300
DEPTH_PLIES = 8
WHITE_EDGE = 0.02  # White scores about 52% between equals
PRIOR_GAMES = 100  # the shrinkage that fits if true gaps spread by about 5 points
MIN_SHRUNK_GAP = 0.03
_SAME_GAMES = 0.9  # a line with this share of a shorter one's games adds nothing to it

Recommendation = Literal["keep", "watch", "fix"]
_MARKS: dict[int, Recommendation] = {1: "keep", 0: "watch", -1: "fix"}
Key = tuple[bool, tuple[str, ...]]  # whether the player had White, and the moves


@dataclass(frozen=True, slots=True)
class Line:
    white: bool
    moves: tuple[str, ...]
    rows: Ints  # in `Repertoire.games`
    score: Estimate
    widened: Estimate  # for the number of lines tried
    predicted: float
    gap: float  # score minus predicted, shrunk
    worth: float  # in recent games
    mark: Recommendation

    @property
    def strength(self) -> float:
        return abs(self.score.value - self.predicted) * sqrt(self.score.games)

    def overlaps(self, other: "Line") -> bool:
        """Whether one of the two continues the other."""
        return self.white == other.white and all(a == b for a, b in zip(self.moves, other.moves, strict=False))


@dataclass(frozen=True, slots=True)
class Repertoire:
    games: Timeline
    lines: list[Line]  # every one that was tried


def repertoire(scored: Timeline) -> Job[Repertoire]:
    usable = from_the_start(scored) & ~np.isnan(expected_score(scored))
    games = scored.take(np.flatnonzero(usable)[-NEWEST_GAMES:])
    groups = _distinct((yield from _group(games)))
    predicted = np.clip(expected_score(games) + np.where(games.white, WHITE_EDGE, -WHITE_EDGE), 0, 1)
    z = critical_z(len(groups))
    return Repertoire(games, [_line(key, rows, games.score, predicted, z) for key, rows in groups.items()])


def _group(games: Timeline) -> Job[dict[Key, list[int]]]:
    """A line ends with a move of the player's, since those are the ones that they can keep or change."""
    groups: dict[Key, list[int]] = defaultdict(list)
    for row, (record, white) in enumerate(zip(games.record, games.white.tolist(), strict=True)):
        moves = sans(record.moves, DEPTH_PLIES)
        for length in range(1 if white else 2, len(moves) + 1, 2):
            groups[white, moves[:length]].append(row)
        if row % 100 == 0:
            yield row / len(games)
    return groups


def _distinct(groups: dict[Key, list[int]]) -> dict[Key, Ints]:
    return {
        (white, moves): np.array(rows, dtype=np.intp)
        for (white, moves), rows in groups.items()
        if len(rows) >= MIN_GAMES and (len(moves) <= 2 or len(rows) < _SAME_GAMES * len(groups[white, moves[:-2]]))
    }


def _line(key: Key, rows: Ints, scores: Floats, predictions: Floats, z: float) -> Line:
    """A line must also stand out from the player's other games, or a rising rating would flatter every opening.

    Fix costs study time, so it is held to the widened interval on both counts.
    """
    n, points, predicted = len(rows), float(scores[rows].sum()), float(predictions[rows].mean())
    surplus = points - n * predicted
    elsewhere = (float((scores - predictions).sum()) - surplus) / (len(scores) - n + PRIOR_GAMES)
    score, widened, gap = wilson(points, n), wilson(points, n, z), surplus / (n + PRIOR_GAMES)
    beyond = replace(widened.less(predicted), value=gap)
    sign = direction(beyond, MIN_SHRUNK_GAP)
    stands_out = direction((score if sign > 0 else widened).less(predicted + elsewhere)) == sign
    mark = _MARKS[sign if stands_out else 0]
    recent = min(RECENT_GAMES, len(scores))
    recent_share = int(np.count_nonzero(rows >= len(scores) - recent)) / recent
    return Line(*key, rows, score, widened, predicted, gap, worth(beyond, recent_share), mark)
