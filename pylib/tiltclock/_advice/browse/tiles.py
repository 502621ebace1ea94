"""An entry as a small board with its caption, on the page or on paper."""

from dataclasses import dataclass

import chess

from tiltclock._advice.browse.entries import Entry
from tiltclock._advice.practice.drills import against_on
from tiltclock._advice.practice.frames import arrow
from tiltclock._advice.practice.lesson import explanation
from tiltclock._advice.practice.turn import find_better, prompt_for
from tiltclock._board.notation import in_words, line_of, numbered
from tiltclock._board.replay import Colour, colour_name
from tiltclock._engine.search import moves_of
from tiltclock._review.defeat import Defeat, cause_of
from tiltclock._review.move import Look
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Frame
from tiltclock._text.times import thought


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    game: str  # the id of its game, and
    ply: int  # its place there
    colour: Colour
    frame: Frame
    description: str  # for those who cannot see the board
    title: str  # "12...Nf6"
    kind: str
    where: str
    spent: str  # may be ""
    question: str | None = None  # None where there is no one move to put right
    answer: str | None = None


def mistake_tile(entry: Entry, look: Look) -> Tile:
    """`look` has confirmed the mistake."""
    board, played, slip = look.choice.before(), look.choice.played, entry.slip
    spent = f"You took {thought(slip.spent_s)}." if slip and slip.spent_s is not None else ""
    return Tile(
        *(entry.id, entry.record.id, entry.ply, colour_name(entry.colour)),
        frame=Frame(board.fen(), None, arrows=[arrow(played, "bad")]),
        description=in_words(board),
        title=numbered(board, played),
        kind=CAUSES[cause_of(look)].label,
        where=where(entry),
        spent=f"Played {count(entry.repeat.games, 'time')}." if entry.repeat else spent,
        question=question(look),
        answer=f"{line_of(board, solution(look))}, not {numbered(board, played)}. {explanation(look)}",
    )


def defeat_tile(entry: Entry, defeat: Defeat) -> Tile:
    return Tile(
        *(entry.id, entry.record.id, entry.ply, colour_name(entry.colour)),
        frame=Frame(defeat.fen, defeat.last_move.uci()),
        description=in_words(chess.Board(defeat.fen)),
        title="The final position" if defeat.ended_level else "Where it slipped away",
        kind=CAUSES[defeat.cause].label,
        where=where(entry),
        spent="",
    )


def where(entry: Entry) -> str:
    return against_on(entry.record, entry.colour, entry.local_s)


def question(look: Look) -> str:
    return prompt_for(find_better(look, None)).text


def solution(look: Look) -> list[chess.Move]:
    """As much of the better line as practice asks for. It always ends on the player's move."""
    line = moves_of(look.before)[: 2 * find_better(look, None)["left"] - 1]
    return line if len(line) % 2 else line[:-1]
