"""The moves of a searched game that threw something away."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

import chess

from tiltclock._board.phases import Phase, phase_of
from tiltclock._engine.search import is_best, mate_in, moves_of
from tiltclock._games.clocks import TROUBLE_SHARE, move_times, spent_s
from tiltclock._review.analysis import GameSearch
from tiltclock._review.move import Look
from tiltclock._review.thresholds import INACCURACY, MISTAKE

Area = Literal["opening", "tactics", "endgame", "time"]
AREAS: tuple[Area, ...] = ("opening", "tactics", "endgame", "time")

_BY_PHASE: dict[Phase, Area] = {Phase.OPENING: "opening", Phase.MIDDLEGAME: "tactics", Phase.ENDGAME: "endgame"}


@dataclass(frozen=True, slots=True)
class Slip:
    """A move that lost at least an inaccuracy's worth."""

    ply: int
    colour: chess.Color
    lost: float  # win%
    area: Area
    look: Look | None = None  # from a mistake up
    previous: chess.Move | None = None
    spent_s: float | None = None
    phase: Phase = Phase.MIDDLEGAME


def slips_in(game: GameSearch) -> list[Slip]:
    phases = list(accumulate(map(phase_of, game.boards), max))
    spent = {colour: _seconds_spent(game, colour) for colour in chess.COLORS}
    found = []
    for ply, move in enumerate(game.moves):
        colour = game.boards[ply].turn
        lost = game.chances(ply, colour) - game.chances(ply + 1, colour)
        if lost < INACCURACY or is_best(move, game.found[ply]):
            continue
        area: Area = "tactics" if lost >= MISTAKE and _is_tactical(game, ply) else _BY_PHASE[phases[ply]]
        found.append(
            Slip(
                ply=ply,
                colour=colour,
                lost=lost,
                area="time" if _short_of_time(game, ply) else area,
                look=game.look(ply) if lost >= MISTAKE else None,
                previous=game.moves[ply - 1] if ply else None,
                spent_s=spent[colour].get(ply // 2),
                phase=phases[ply],
            )
        )
    return found


def _seconds_spent(game: GameSearch, colour: chess.Color) -> dict[int, float]:
    """By the side's move, from 0. The first is left out, and so is any that the clocks do not truly give."""
    record = game.record
    spent = spent_s(move_times(record, colour).own_s, record.base_s, record.increment_s) if record.base_s else []
    return {move: max(0, took_s) for move, took_s in enumerate(spent) if move and took_s is not None}


def _is_tactical(game: GameSearch, ply: int) -> bool:
    """Whether the better move, or the reply, is a capture or leads to mate."""
    for board, found in zip(game.boards[ply : ply + 2], game.found[ply : ply + 2], strict=True):
        if mate_in(found.cp, board.turn) or any(map(board.is_capture, moves_of(found)[:1])):
            return True
    return False


def _short_of_time(game: GameSearch, ply: int) -> bool:
    """By the clock as it stood when the mover's turn began."""
    clock_s = game.plies[ply - 2].clock_s if ply >= 2 else None
    return clock_s is not None and clock_s < TROUBLE_SHARE * game.record.base_s
