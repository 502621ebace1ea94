"""A searched game as a list of what each side threw away."""

from dataclasses import dataclass
from typing import Literal

import chess

from tiltclock._board.engine import INACCURACY, MISTAKE, Evaluation, win_percent
from tiltclock._board.motifs import Motif, kind_of, moves_of
from tiltclock._board.phases import Phase
from tiltclock._board.search import GameSearch
from tiltclock._games.clocks import TROUBLE_SHARE
from tiltclock._records.record import Ending, Record

Area = Literal["opening", "tactics", "endgame", "time"]
AREAS: tuple[Area, ...] = ("opening", "tactics", "endgame", "time")

_BY_PHASE: dict[Phase, Area] = {Phase.OPENING: "opening", Phase.MIDDLEGAME: "tactics", Phase.ENDGAME: "endgame"}


@dataclass(frozen=True, slots=True)
class Slip:
    """A move that lost at least an inaccuracy's worth. From a mistake up, both evaluations are deep."""

    ply: int
    colour: chess.Color
    fen: str
    previous: chess.Move | None
    played: chess.Move
    before: Evaluation
    after: Evaluation
    lost: float  # win%
    area: Area
    kind: Motif | None


@dataclass(frozen=True, slots=True)
class Review:
    record: Record
    slips: list[Slip]
    moves: dict[chess.Color, int]
    flagged: dict[chess.Color, float]  # the win% that a side still had when it lost on time
    has_clocks: bool

    def lost(self, colour: chess.Color, area: Area) -> float:
        on_the_board = sum(slip.lost for slip in self.slips if slip.colour == colour and slip.area == area)
        return on_the_board + (self.flagged.get(colour, 0) if area == "time" else 0)


def review_of(game: GameSearch) -> Review:
    record, plies = game.record, range(len(game.moves))
    loser = record.white_score == 0
    return Review(
        record=record,
        slips=[_slip(game, ply) for ply in plies if game.drop(ply) >= INACCURACY and not _played_best(game, ply)],
        moves={colour: sum(game.mover(ply) == colour for ply in plies) for colour in chess.COLORS},
        flagged={loser: win_percent(game.cp(len(plies)), loser)} if record.ending == Ending.TIME else {},
        has_clocks=any(ply.clock_s is not None for ply in game.plies),
    )


def _played_best(game: GameSearch, ply: int) -> bool:
    """A fall after the engine's own choice is the engine seeing further, and no fault of the player's."""
    return moves_of(game.evaluation(ply))[:1] == [game.moves[ply]]


def _slip(game: GameSearch, ply: int) -> Slip:
    fen, played, lost = game.fens[ply], game.moves[ply], game.drop(ply)
    before, after = game.evaluation(ply), game.evaluation(ply + 1)
    kind = kind_of(chess.Board(fen), played, before, after) if lost >= MISTAKE else None
    area: Area = "time" if _short_of_time(game, ply) else "tactics" if kind else _BY_PHASE[game.phases[ply]]
    return Slip(
        ply, game.mover(ply), fen, game.moves[ply - 1] if ply else None, played, before, after, lost, area, kind
    )


def _short_of_time(game: GameSearch, ply: int) -> bool:
    """By the clock as it stood when the mover's turn began."""
    clock_s = game.plies[ply - 2].clock_s if ply >= 2 else None
    return clock_s is not None and clock_s < TROUBLE_SHARE * game.record.base_s
