"""What came before and after each game in its session. Always from all games, before any filter."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._games.examples import opponent_of
from tiltclock._games.timeline import Timeline
from tiltclock._records.record import Ending, Timing


@dataclass(frozen=True)
class Context:
    """Columns beside a timeline's. NaN where there is no such game or time."""

    previous_score: Floats
    pause_s: Floats  # since the previous game ended, where both times are exact
    same_opponent: Bools  # as in the previous game
    elapsed_s: Floats  # since the session began
    session_losses: Floats  # so far, in a row or not
    played_on: Floats  # 1 or 0. Known only after the game, as is the next, so neither may group results.
    session_length_s: Floats

    def take(self, rows: Ints) -> "Context":
        return Context(**{name: column[rows] for name, column in vars(self).items()})


def context_of(games: Timeline) -> Context:
    live = np.flatnonzero(games.session >= 0)
    follows = games.games_before[live] > 0
    later, earlier = live[follows], live[np.flatnonzero(follows) - 1]
    opener = np.arange(len(live)) - games.games_before[live]
    session_end_s = np.zeros(len(live))
    np.maximum.at(session_end_s, opener, games.end_s[live])
    losses = np.cumsum(games.score[live] == 0) - (games.score[live] == 0)

    def column(rows: Ints, values: Floats | Ints | float) -> Floats:
        spread = np.full(len(games), np.nan)
        spread[rows] = values
        return spread

    played_on = column(live[:-1], 0.0)  # the newest game may yet be followed
    played_on[earlier] = 1
    rivals = np.array([opponent_of(*game) for game in zip(games.record, games.white, strict=True)], dtype=np.object_)
    same_opponent = np.zeros(len(games), dtype=np.bool_)
    same_opponent[later] = (rivals[later] == rivals[earlier]) & (rivals[later] != "")
    return Context(
        previous_score=column(later, games.score[earlier]),
        pause_s=column(later, _pauses(games, earlier, later)),
        same_opponent=same_opponent,
        elapsed_s=column(live, games.start_s[live] - games.start_s[live][opener]),
        session_losses=column(live, losses - losses[opener]),
        played_on=played_on,
        session_length_s=column(live, session_end_s[opener] - games.start_s[live][opener]),
    )


def _pauses(games: Timeline, earlier: Ints, later: Ints) -> Floats:
    """Only Chess.com records the wait for a flag or for an absent player; elsewhere it would pass for a pause."""
    waited = ~games.listed_after & ((games.ending == Ending.TIME) | (games.ending == Ending.ABANDONED))
    exact = games.timing == Timing.EXACT
    known = exact[earlier] & exact[later] & ~waited[earlier]
    return np.where(known, np.maximum(0, games.start_s[later] - games.end_s[earlier]), np.nan)
