"""What decided a lost game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import chess

from tiltclock._reasons import ReasonKind
from tiltclock._records.record import Ending
from tiltclock._review.analysis import GameSearch
from tiltclock._review.marks import Slip
from tiltclock._review.move import Look
from tiltclock._review.thresholds import BLUNDER, LOSING

CLEARLY_WINNING = 80  # win%: more than a piece ahead
EARLY_MOVE = 20

Undecided = Literal["onTime", "resignedLevel", "unfinished", "thrownAway", "overByMove20", "outplayed"]
Cause = ReasonKind | Literal["pawn", "missedChance"] | Undecided


@dataclass(frozen=True, slots=True)
class Defeat:
    slip: Slip | None  # the blunder with which the loser last fell to a lost position, if one did that
    ending: Ending
    ended_level: bool  # or better
    was_winning: bool
    lost_early: bool  # for good, by EARLY_MOVE
    fen: str  # where it was lost for good, or else the final position
    last_move: chess.Move

    @property
    def cause(self) -> Cause:
        if self.slip and self.slip.look:
            return cause_of(self.slip.look)
        if self.ended_level:
            return _LEVEL_ENDINGS.get(self.ending, "unfinished")
        return "thrownAway" if self.was_winning else "overByMove20" if self.lost_early else "outplayed"


_LEVEL_ENDINGS: dict[Ending, Cause] = {Ending.TIME: "onTime", Ending.RESIGNATION: "resignedLevel"}


def cause_of(look: Look) -> Cause:
    """The kind of mistake that a move was."""
    reason = look.reason
    if reason.missed:
        return "missedChance"
    return "pawn" if reason.kind == "material" and reason.piece == "pawn" else reason.kind


def was_winning(game: GameSearch, colour: chess.Color) -> bool:
    """For three positions running: a win that shows for one ply may be the quick look's noise."""
    chances = [game.chances(index, colour) for index in range(len(game.boards))]
    return any(min(chances[at : at + 3]) >= CLEARLY_WINNING for at in range(len(chances) - 2))


def defeat_in(game: GameSearch, slips: Sequence[Slip], loser: chess.Color) -> Defeat:
    last, turning = len(game.moves), game.turning_point(loser)
    shown = last if turning is None else turning + 1
    return Defeat(
        slip=next((slip for slip in slips if slip.ply == turning and slip.lost >= BLUNDER), None),
        ending=game.record.ending,
        ended_level=game.chances(last, loser) >= LOSING,
        was_winning=was_winning(game, loser),
        lost_early=turning is not None and game.boards[turning].fullmove_number <= EARLY_MOVE,
        fen=game.boards[shown].fen(),
        last_move=game.moves[shown - 1],
    )
