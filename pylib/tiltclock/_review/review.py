"""What is left of a searched game once its boards are put away."""

from dataclasses import dataclass

import chess

from tiltclock._records.record import Ending, Record
from tiltclock._review.analysis import GameSearch
from tiltclock._review.defeat import Defeat, defeat_in, was_winning
from tiltclock._review.marks import Area, Slip, slips_in
from tiltclock._review.thresholds import LOSING, MISTAKE


@dataclass(frozen=True, slots=True)
class Review:
    record: Record
    slips: list[Slip]
    moves: dict[chess.Color, int]
    flagged: dict[chess.Color, float]  # the win% that a side still had when it lost on time
    defeat: Defeat | None  # of whichever side lost
    threw_away: tuple[chess.Color, ...] = ()  # the sides that were winning, and drew or lost

    def mistakes(self, colour: chess.Color, area: Area) -> int:
        """Running out of time while level or better is one too."""
        on_the_board = sum(slip.lost >= MISTAKE for slip in self.slips if slip.colour == colour and slip.area == area)
        return on_the_board + (area == "time" and self.flagged.get(colour, 0) >= LOSING)


def review_of(game: GameSearch) -> Review:
    record, slips, loser = game.record, slips_in(game), game.record.white_score == 0
    return Review(
        record=record,
        slips=slips,
        moves={colour: sum(board.turn == colour for board in game.boards[:-1]) for colour in chess.COLORS},
        flagged={loser: game.chances(len(game.moves), loser)} if record.ending == Ending.TIME else {},
        defeat=None if record.white_score == 0.5 else defeat_in(game, slips, loser),
        threw_away=tuple(side for side in chess.COLORS if record.white_score != side and was_winning(game, side)),
    )
