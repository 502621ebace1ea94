"""Which of the player's mistakes can go on a board, and what is said about where each came from."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess

from tiltclock._games.examples import rival_of
from tiltclock._records.record import Record
from tiltclock._review.cache import Findings, Reviewed
from tiltclock._review.marks import Slip
from tiltclock._review.move import Choice, Look
from tiltclock._review.thresholds import MISTAKE
from tiltclock._sections.mistakes.repeat_words import describe_repeat, leading_to, repeat_id
from tiltclock._sections.mistakes.repeats import REPEAT_LOSS, Repeat
from tiltclock._text.times import date_of, thought


@dataclass(frozen=True, slots=True)
class Drill:
    id: str
    choice: Choice
    previous: chess.Move | None
    least_loss: float  # that a deep look must confirm
    where: str
    history: str
    url: str | None

    def confirmed(self, findings: Findings) -> Look | None:
        look = findings.deep(self.choice)
        return look if look and look.better and look.lost >= self.least_loss else None


def from_slip(game: Reviewed, slip: Slip, look: Look) -> Drill:
    history = time_taken(slip)
    return Drill(
        slip_id(game, slip), look.choice, slip.previous, MISTAKE, against(game), history, game.review.record.url
    )


def from_repeat(repeat: Repeat) -> Drill:
    habit = repeat.habit
    previous = habit.place.path[-1] if habit.place.path else None
    url = habit.book.selection.games.record[habit.rows[-1]].url
    return Drill(repeat_id(habit), habit.choice, previous, REPEAT_LOSS, leading_to(habit), describe_repeat(repeat), url)


def time_taken(slip: Slip) -> str:
    return "" if slip.spent_s is None else f"You took {thought(slip.spent_s)} over it."


def move_id(record: Record, ply: int) -> str:
    return f"{record.id}#{ply}"


def slip_id(game: Reviewed, slip: Slip) -> str:
    return move_id(game.review.record, slip.ply)


def against(game: Reviewed) -> str:
    return against_on(game.review.record, game.colour, game.local_s)


def against_on(record: Record, colour: chess.Color, local_s: float) -> str:
    return f"Against {rival_of(record, colour)}, {date_of(local_s)}"


def own_mistakes(games: Sequence[Reviewed], findings: Findings) -> list[tuple[Reviewed, Slip, Look]]:
    """Costliest first, without those that a deep look has cleared.

    An oversight that lasted several moves, so that the same move was best throughout, is set once, where it cost most.
    """
    worst: dict[tuple[str, str], tuple[Reviewed, Slip, Look]] = {}
    for game in games:
        for slip in sorted(game.review.slips, key=lambda slip: -slip.lost):
            if slip.colour == game.colour and slip.look and (findings.deep(slip.look.choice) or slip).lost >= MISTAKE:
                worst.setdefault((game.review.record.id, slip.look.better), (game, slip, slip.look))
    return sorted(worst.values(), key=lambda each: -each[1].lost)
