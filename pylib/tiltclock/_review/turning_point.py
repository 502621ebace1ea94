"""Where a game turned, and what decided a lost one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import chess

from tiltclock._records.record import Ending
from tiltclock._review.marks import MarkedMove, Marker
from tiltclock._review.move import MistakeKind
from tiltclock._review.thresholds import is_losing, is_winning

EARLY_MOVE = 20
_RUNNING = 3  # positions: a win that shows for fewer may be the engine's noise

Cause = MistakeKind | Literal["onTime", "resignedLevel", "unfinished", "thrownAway", "overByMove20", "outplayed"]

_LEVEL_ENDINGS: dict[Ending, Cause] = {Ending.TIME: "onTime", Ending.RESIGNATION: "resignedLevel"}


@dataclass(frozen=True, slots=True)
class Defeat:
    """How a game was lost."""

    blunder: MarkedMove | None  # the turning point, if that one move decided it
    last: MarkedMove  # the move after which it was lost for good, or else the game's last
    ending: Ending
    ended_level: bool  # or better
    was_winning: bool
    was_over_early: bool  # by EARLY_MOVE

    @property
    def cause(self) -> Cause:
        if self.blunder:
            return self.blunder.evaluation.kind
        if self.ended_level:
            return _LEVEL_ENDINGS.get(self.ending, "unfinished")
        return "thrownAway" if self.was_winning else "overByMove20" if self.was_over_early else "outplayed"


def turning_point_of(marker: Marker, errors: Sequence[MarkedMove]) -> MarkedMove | None:
    """The loser's move that decided the game, however little it lost. In a draw, either side's largest mistake."""
    if marker.game.loser is None:
        mistakes = (each for each in errors if each.evaluation.is_at_least("mistake"))
        return max(mistakes, key=lambda each: each.evaluation.lost, default=None)
    ply = marker.game.deciding_ply()
    return None if ply is None else next((each for each in errors if each.ply == ply), None) or marker.marked(ply)


def defeat_of(marker: Marker, turning_point: MarkedMove | None) -> Defeat | None:
    """None for a draw, or a game with no moves."""
    game, centipawns = marker.game, marker.game.centipawns()
    if game.loser is None or not game.moves:
        return None
    return Defeat(
        blunder=turning_point if turning_point and turning_point.evaluation.mark == "blunder" else None,
        last=turning_point or marker.marked(len(game.moves) - 1),
        ending=game.record.ending,
        ended_level=not is_losing(centipawns[-1], game.loser),
        was_winning=bool(winning_spells(centipawns, game.loser)),
        was_over_early=turning_point is not None and game.boards[turning_point.ply].fullmove_number <= EARLY_MOVE,
    )


def winning_spells(centipawns: Sequence[int], colour: chess.Color) -> list[int]:
    """The positions in which `colour` had been winning for several running."""
    if not is_winning((max if colour else min)(centipawns), colour):
        return []
    winning = [is_winning(cp, colour) for cp in centipawns]
    return [at for at in range(_RUNNING - 1, len(winning)) if all(winning[at - _RUNNING + 1 : at + 1])]
