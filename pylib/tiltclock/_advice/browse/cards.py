"""One game as a card: what its record says and, once it is scanned, what its review says."""

from dataclasses import dataclass, replace

import chess

from tiltclock._advice.browse.decided import chances, decided
from tiltclock._advice.practice.frames import arrow
from tiltclock._advice.review.opened import USUAL_MOVES
from tiltclock._base.errors import UnusableGame
from tiltclock._board.opening_names import opening_of
from tiltclock._board.replay import Colour, colour_name, positions
from tiltclock._games.selection import Selection
from tiltclock._records.moves import ply_count
from tiltclock._records.record import STANDARD, Record
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.review import GameReview
from tiltclock._sections.sessions.listing import game_line
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Frame
from tiltclock._text.times import date_of

_LAST = "The last position"
_UNUSABLE = {
    "cut_off": "Some of its moves are missing, so it is not scanned.",
    "too_short": "It is too short to scan.",
    "unreadable": "It has an illegal move or position, so it is not scanned.",
}


@dataclass(frozen=True, slots=True)
class TurningPoint:
    position: int  # in `chances`: the one after the move
    is_own: bool


@dataclass(frozen=True, slots=True)
class GameCard:
    id: str
    score: float
    result: str  # "Lost on time"
    opponent: str
    date: str
    colour: Colour
    opening: str
    about: str  # "3+2 · 34 moves"
    frame: Frame | None  # the turning point, or else the last position that can be shown
    sentence: str = ""  # what decided it, or why it cannot be scanned; "" while it waits for a scan
    accuracy: int | None = None
    chances: tuple[float, ...] = ()  # the player's, in win%
    turning_point: TurningPoint | None = None


def plain_card(selection: Selection, row: int, review: GameReview | None = None) -> GameCard:
    """All that needs no engine. A review spares its replay."""
    games, local_s = selection.games, selection.local_s[row]
    record, line = games.record[row], game_line(games, row, local_s)
    frame, obstacle = (Frame(review.last_fen, review.last_move, _LAST), "") if review else _last_position(record)
    opening = review.opening if review else opening_of(record)
    moves = (ply_count(record.moves) + 1) // 2
    return GameCard(
        id=record.id,
        score=line.score,
        result=line.result,
        opponent=line.opponent,
        date=date_of(local_s),
        colour=colour_name(bool(games.white[row])),
        opening=opening if record.variant == STANDARD else record.variant.capitalize(),
        about=" · ".join(filter(None, [line.control.replace("unknown", ""), count(moves, "move") if moves else ""])),
        frame=frame,
        sentence=obstacle,
    )


def with_review(card: GameCard, cache: EvaluationCache) -> GameCard:
    if review := cache.review(card.id):
        return _reviewed(card, review, card.colour == "white")
    reason = cache.unusable.get(card.id)
    return replace(card, sentence=_UNUSABLE[reason]) if reason and not card.sentence else card


def _reviewed(card: GameCard, review: GameReview, colour: chess.Color) -> GameCard:
    accuracy = round(review.accuracy[colour]) if colour in review.accuracy else None
    card = replace(card, sentence=decided(review, colour), accuracy=accuracy, chances=tuple(chances(review, colour)))
    if not (turn := review.turning_point):
        return card
    move = turn.evaluation.move
    frame = Frame(move.fen, None, f"The position before {move.name}", [arrow(move.played, "bad")])
    return replace(card, frame=frame, turning_point=TurningPoint(turn.ply + 1, turn.colour == colour))


def _last_position(record: Record) -> tuple[Frame | None, str]:
    """With whatever stands in the way of a scan."""
    if not ply_count(record.moves):
        return None, "It came without its moves."
    board, obstacle = None, "" if record.variant == STANDARD else "Only standard chess is scanned."
    try:
        for board in positions(record) if record.variant in USUAL_MOVES else ():  # noqa: B007
            pass
    except UnusableGame:
        obstacle = _UNUSABLE["unreadable"]
    if board is None:
        return None, obstacle
    return Frame(board.fen(), board.peek().uci() if board.move_stack else None, _LAST), obstacle
