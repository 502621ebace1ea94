"""The positions behind a count of losses."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess

from tiltclock._advice.practice.drills import against, slip_id
from tiltclock._board.notation import in_words, numbered
from tiltclock._board.replay import Colour, colour_name
from tiltclock._sections.mistakes.defeats import Loss
from tiltclock._text.shapes import Frame


@dataclass(frozen=True, slots=True)
class Moment:
    """Where a game was lost."""

    drill: str | None  # the id of the mistake, if one move decided it
    label: str
    where: str
    colour: Colour
    frame: Frame
    description: str
    url: str | None


def moments(losses: Sequence[Loss]) -> list[Moment]:
    return [_moment(loss) for loss in losses]


def _moment(loss: Loss) -> Moment:
    game, defeat, board = loss.game, loss.defeat, chess.Board(loss.defeat.fen)
    drill, label = None, "The final position" if defeat.ended_level else "Where it slipped away"
    if (slip := defeat.slip) and slip.look:
        drill, label = slip_id(game, slip), numbered(slip.look.choice.before(), slip.look.choice.played)
    frame = Frame(defeat.fen, defeat.last_move.uci())
    return Moment(drill, label, against(game), colour_name(game.colour), frame, in_words(board), game.review.record.url)
