"""Repeated mistakes, as the page lists them."""

from dataclasses import dataclass

import chess

from tiltclock._board.book import BOOK_MOVES, REPEATED, Book
from tiltclock._board.notation import line_of
from tiltclock._board.opening_names import name_of
from tiltclock._board.replay import Colour, colour_name
from tiltclock._sections.mistakes.repeats import RepeatedMistake, RepeatedMove, RepeatStatus
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Arrow, Frame, Tone
from tiltclock._text.times import month_of

REPEAT = "repeat"  # a kind of mistake, and what stands for the game in its id


@dataclass(frozen=True, slots=True)
class RepeatRow:
    id: str
    move: str  # "2...d5"
    line: str  # the moves before it, and their name
    status: RepeatStatus
    games: int
    text: str
    why: str  # it is a mistake; "" for a gambit
    colour: Colour
    frame: Frame  # before it
    path: list[str]  # in UCI, up to and with it


@dataclass(frozen=True, slots=True)
class Repeats:
    headline: str
    rows: list[RepeatRow]
    method: str
    is_finished: bool  # no move is left to check


def repeats_section(found: list[RepeatedMistake], book: Book, *, finished: bool) -> Repeats:
    rows = [_row(repeat) for status in ("open", "fixed", "chosen") for repeat in found if repeat.status == status]
    still, games = sum(row.status == "open" for row in rows), count(len(book.selection.games), "game")
    headline = f"{count(still, 'opening move')} to stop playing."
    if not still:
        headline = "No repeated opening mistake found." if finished else "Checking the moves that you repeat…"
    method = (
        f"Stockfish checks each of your first {BOOK_MOVES} moves that you made in the same position {REPEATED} times "
        f"or more in your newest {games}. One is fixed if you played a good move the last time that you were there."
    )
    return Repeats(headline, rows, method, finished)


def repeat_id(repeat: RepeatedMove) -> str:
    return f"{REPEAT}#{repeat.move.fen} {repeat.move.played.uci()}"


def describe_repeat(repeat: RepeatedMistake) -> str:
    if repeat.status == "chosen":
        return f"A gambit, played {repeat.games} times. Stockfish dislikes it, but your results with it are fine."
    played = f"You have played it {repeat.games} times, last in {month_of(repeat.last_s)}."
    if repeat.status == "fixed":
        return f"{played} Last time you found {repeat.latest.name}."
    return played


def leading_to(repeat: RepeatedMove) -> str:
    """After 1.d4 e6 2.Bg5 (Horwitz Defense)."""
    path = repeat.node.path
    if not path:
        return "On your first move"
    moves, name = line_of(chess.Board(), path), name_of(path)
    return f"After {moves} ({name})" if name else f"After {moves}"


def _row(repeat: RepeatedMistake) -> RepeatRow:
    move, is_chosen = repeat.move, repeat.status == "chosen"
    tried: dict[str, Tone] = {move.played.uci(): "bad"}
    if not is_chosen:
        tried[repeat.evaluation.better] = "good"
    return RepeatRow(
        *(repeat_id(repeat), move.name, leading_to(repeat), repeat.status, repeat.games, describe_repeat(repeat)),
        why="" if is_chosen else repeat.evaluation.reason.text,
        colour=colour_name(move.colour),
        frame=Frame(move.fen, None, arrows=[Arrow(uci[:2], uci[2:4], tone) for uci, tone in tried.items()]),
        path=[each.uci() for each in (*repeat.node.path, move.played)],
    )
