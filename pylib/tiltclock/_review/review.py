"""All that is known of one game, with its boards put away."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

import chess

from tiltclock._board.opening_names import opening_reached
from tiltclock._records.record import Record
from tiltclock._review.accuracy import START_CP, game_accuracy
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.marks import MarkedMove, Marker
from tiltclock._review.thresholds import ErrorMark, Mark
from tiltclock._review.turning_point import Defeat, defeat_of, turning_point_of, winning_spells


@dataclass(frozen=True, slots=True)
class GameReview:
    """It takes no side, and knows nothing of a history."""

    record: Record
    first: chess.Color  # to move
    opening: str  # its name, or ""
    centipawns: Sequence[int]  # of each position, from White's side
    lost: Sequence[float]  # by each move, in win%
    marks: Sequence[Mark | None]  # of each move
    errors: Sequence[MarkedMove]  # mistakes, blunders, missed short mates, and inaccuracies that have had a deep look
    accuracy: dict[chess.Color, float]  # 0 to 100, for each side that moved
    turning_point: MarkedMove | None
    defeat: Defeat | None  # of whichever side lost
    last_fen: str
    last_move: str | None  # in UCI

    def plies_of(self, colour: chess.Color) -> range:
        return range(colour != self.first, len(self.marks), 2)

    def errors_of(self, colour: chess.Color, least: ErrorMark) -> list[MarkedMove]:
        """Those of `errors` with that mark or worse."""
        return [each for each in self.errors if each.colour == colour and each.evaluation.is_at_least(least)]

    def singled_out(self) -> list[MarkedMove]:
        """`errors`, and then the turning point or a lost game's last move, unless it is among them."""
        other = self.defeat.last if self.defeat else self.turning_point
        return [*self.errors, other] if other and other not in self.errors else list(self.errors)

    def threw_away(self, colour: chess.Color) -> bool:
        """Whether that side was winning, and drew or lost."""
        return self.record.white_score != colour and bool(winning_spells(self.centipawns, colour))


def review_of(game: EvaluatedGame, marker: Marker | None = None) -> GameReview:
    """Two reviews of a game that share a `marker` share what they have in common."""
    marker, centipawns, first = marker or Marker(game), game.centipawns(), game.boards[0].turn
    judged = [marker.judge(ply) for ply in range(len(game.moves))]
    errors = [each.error for each in judged if each.error]
    turning_point = turning_point_of(marker, errors)
    return GameReview(
        record=game.record,
        first=first,
        opening="" if game.record.moves.fen else opening_reached(game.boards),
        centipawns=array("i", centipawns),
        lost=array("f", [each.lost for each in judged]),
        marks=[each.mark for each in judged],
        errors=errors,
        accuracy=game_accuracy(centipawns if game.record.moves.fen else [START_CP, *centipawns[1:]], first),
        turning_point=turning_point,
        defeat=defeat_of(marker, turning_point),
        last_fen=game.boards[-1].fen(),
        last_move=game.moves[-1].uci() if game.moves else None,
    )
