"""One of the player's moves as something to put on a board: the review's verdict, an id, and where it came from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import chess

from tiltclock._board.phases import Phase
from tiltclock._games.examples import rival_of
from tiltclock._records.record import Record
from tiltclock._review.eligibility import is_worth_correcting, is_worth_repairing
from tiltclock._review.marks import Area, MarkedMove
from tiltclock._review.move import MoveEvaluation, PlayedMove
from tiltclock._review.placed import ReviewedGame
from tiltclock._review.turning_point import Defeat
from tiltclock._sections.mistakes.repeat_words import REPEAT, describe_repeat, leading_to, repeat_id
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._text.times import date_of, thought

DEFEAT = "lost"  # what stands for the ply in the id of a loss that no one move decided


@dataclass(frozen=True, slots=True)
class Mistake:
    """Practice also sets moves that only look like one, and the list of losses shows where a slide ended."""

    id: str  # "GAME#PLY" or "repeat#FEN MOVE". Practice answers are stored under it
    evaluation: MoveEvaluation  # the deepest so far
    colour: chess.Color  # the player's
    record: Record | None = None  # the game, or the latest of them. None for a repeat that the filters hide
    local_s: float = 0
    phase: Phase = Phase.OPENING
    area: Area | None = None
    spent_s: float | None = None
    repeat: RepeatedMistake | None = None
    defeat: Defeat | None = None  # only where no one move decided it

    @property
    def move(self) -> PlayedMove:
        return self.evaluation.move

    @property
    def ply(self) -> int:
        """Of the position that is shown."""
        return len(self.repeat.node.path) if self.repeat else self.move.ply + bool(self.defeat)

    @property
    def cost(self) -> float:
        """In win%, over all its games."""
        return 0 if self.defeat else self.evaluation.lost * (self.repeat.games if self.repeat else 1)

    @property
    def is_confirmed(self) -> bool:
        """By a deep look. Nothing is shown as a mistake before that."""
        found = self.evaluation
        is_bad = is_worth_repairing(found) if game_of(self.id) == REPEAT else found.is_at_least("mistake")
        return found.is_deep and is_bad and bool(found.better) and not self.defeat

    @property
    def against(self) -> str:
        return against_on(self.record, self.colour, self.local_s) if self.record else "From your openings"

    @property
    def where(self) -> str:
        return leading_to(self.repeat) if self.repeat else self.against

    @property
    def history(self) -> str:
        if self.repeat:
            return describe_repeat(self.repeat)
        return "" if self.spent_s is None else f"You took {thought(self.spent_s)} over it."


def from_game(game: ReviewedGame, marked: MarkedMove) -> Mistake:
    record = game.review.record
    where = game.colour, record, game.local_s, marked.phase
    return Mistake(move_id(record, marked.ply), marked.evaluation, *where, marked.area, marked.spent_s)


def from_defeat(game: ReviewedGame, defeat: Defeat) -> Mistake:
    if defeat.blunder:
        return from_game(game, defeat.blunder)
    record, last = game.review.record, defeat.last
    where = game.colour, record, game.local_s, last.phase
    return Mistake(f"{record.id}#{DEFEAT}", last.evaluation, *where, defeat=defeat)


def from_repeat(repeat: RepeatedMistake) -> Mistake:
    record = repeat.book.selection.games.record[repeat.rows[-1]]
    evaluation = repeat.evaluation
    if evaluation.move.previous != repeat.move.previous:  # a stored look does not know the move before
        evaluation = replace(evaluation, move=repeat.move)
    return Mistake(repeat_id(repeat), evaluation, repeat.move.colour, record, repeat.last_s, repeat=repeat)


def own_mistakes(games: Sequence[ReviewedGame]) -> list[Mistake]:
    """Costliest first.

    An oversight that lasted several moves, so that the same move was best throughout, is set once, where it cost most.
    """
    found = []
    for game in games:
        worst: dict[str, MarkedMove] = {}
        for marked in costliest_first(game.review.errors_of(game.colour, "mistake")):
            worst.setdefault(marked.evaluation.better, marked)
        found += [from_game(game, marked) for marked in worst.values()]
    return sorted(found, key=lambda mistake: -mistake.cost)


def worth_correcting(games: Sequence[ReviewedGame]) -> list[Mistake]:
    """Those of `own_mistakes` that advice may be built on."""
    return [mistake for mistake in own_mistakes(games) if is_worth_correcting(mistake.evaluation)]


def key_mistake(game: ReviewedGame) -> MarkedMove | None:
    """Of a loss: its turning point if that is a mistake, or else the costliest. A deep look may clear either."""
    turn = game.review.turning_point
    if turn and turn.colour == game.colour and is_worth_correcting(turn.evaluation):
        return turn
    errors = costliest_first(game.review.errors_of(game.colour, "mistake"))
    return next((marked for marked in errors if is_worth_correcting(marked.evaluation)), None)


def costliest_first(moves: Sequence[MarkedMove]) -> list[MarkedMove]:
    return sorted(moves, key=lambda marked: -marked.evaluation.lost)


def move_id(record: Record, ply: int) -> str:
    return f"{record.id}#{ply}"


def game_of(mistake_id: str) -> str:
    """A game's id, or REPEAT."""
    return mistake_id.rpartition("#")[0]


def against_on(record: Record, colour: chess.Color, local_s: float) -> str:
    return f"Against {rival_of(record, colour)}, {date_of(local_s)}"
