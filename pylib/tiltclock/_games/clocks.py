"""Both players' clocks, move by move, from a game's move text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.jobs import Job
from tiltclock._games.timeline import Timeline
from tiltclock._records.moves import clocks_s, ply_count
from tiltclock._records.record import Record
from tiltclock._text.numbers import count

Readings = Sequence[float | None]

TROUBLE_SHARE = 0.1  # of the starting time
LEFT_OUT = {"no_clocks": "without move times", "berserk": "with a berserk", "gifted": "with time added"}
_SLACK_S = 1.5  # clocks may be rounded to a second, and lag is refunded


@dataclass(frozen=True, slots=True)
class MoveTimes:
    """Seconds left after each side's first move, second and so on, increment included. None is a missing reading."""

    moves: int  # that the player made
    own_s: Readings = ()
    opponent_s: Readings = ()
    problem: str | None = None  # a key of LEFT_OUT; the clocks are then empty

    @property
    def reach_the_end(self) -> bool:
        """Whether each side has a reading in its last two moves."""
        return all(any(left is not None for left in side[-2:]) for side in (self.own_s, self.opponent_s))


def move_times(record: Record, white: bool) -> MoveTimes:
    clocks = clocks_s(record.moves)
    own_first = int(white != (" b " in record.moves.fen))
    moves = ((len(clocks) or ply_count(record.moves)) + own_first) // 2
    own_s, opponent_s = clocks[1 - own_first :: 2], clocks[own_first::2]
    if any(side.count(None) == len(side) for side in (own_s, opponent_s)):
        return MoveTimes(moves, problem="no_clocks")
    # Lichess does not time first moves, so there a short first reading gives a berserk away.
    halved = record.site == "lichess" and any(left and left < 0.75 * record.base_s for left in clocks[:2])
    if halved or any(record.moves.berserk):
        return MoveTimes(moves, problem="berserk")
    spent = (spent_s(side, record.base_s, record.increment_s) for side in (own_s, opponent_s))
    if any(min(filter(None, side), default=0) < -_SLACK_S for side in spent):
        return MoveTimes(moves, problem="gifted")
    return MoveTimes(moves, own_s, opponent_s)


def spent_s(left_s: Readings, base_s: int, increment_s: int) -> list[float | None]:
    """The time that each move took, or None beside a missing reading. On Lichess the first move is untimed."""
    return [
        None if before is None or after is None else before + increment_s - after
        for before, after in zip([base_s, *left_s], left_s, strict=False)
    ]


def read_times(games: Timeline) -> Job[list[MoveTimes]]:
    times = []
    for index, (record, white) in enumerate(zip(games.record, games.white.tolist(), strict=True)):
        times.append(move_times(record, white))
        yield index / len(games)
    return times


def left_at(times: Sequence[MoveTimes], move: int) -> tuple[Floats, Floats]:
    """The player's and the opponent's clock after that move; NaN unless both have a reading there."""
    own, opponent = np.full((2, len(times)), np.nan)
    for row, game in enumerate(times):
        if min(len(game.own_s), len(game.opponent_s)) >= move:
            own[row], opponent[row] = game.own_s[move - 1], game.opponent_s[move - 1]
    unknown = np.isnan(own + opponent)
    own[unknown] = opponent[unknown] = np.nan
    return own, opponent


def describe_unstated(games: Timeline) -> str | None:
    """What the figures on flags leave out."""
    n = int(np.count_nonzero(~games.ending_stated))
    said = f"The figures on losing and winning on time leave out {count(n, 'game')} whose ending is not stated"
    return f"{said}, or not in words that could be understood." if n else None


def describe_left_out(times: Sequence[MoveTimes]) -> str | None:
    problems = Counter(game.problem for game in times if game.problem)
    if problems["no_clocks"] == len(times):
        return "These games came without move times, so only how they ended can be judged."
    parts = ", ".join(f"{n:,} {LEFT_OUT[problem]}" for problem, n in problems.most_common())
    return f"Of the {len(times):,} games read, the move-time figures leave out {parts}." if problems else None
