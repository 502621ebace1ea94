"""Judging the move that the player tries in place of their mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tiltclock._advice.practice.lesson import standing
from tiltclock._board.engine import DEEP_NODES, INACCURACY, Output, Search, read_output, settled, win_percent
from tiltclock._board.look import Look
from tiltclock._board.notation import numbered, read_move
from tiltclock._text.shapes import Frame


@dataclass(frozen=True, slots=True)
class Attempt:
    state: Literal["right", "wrong", "unsure"]
    message: str
    after: Frame
    searches: list[Search]  # when unsure: run these and ask again


def attempt(look: Look, text: str, outputs: Sequence[Output] | None = None) -> Attempt:
    """A move is right if it loses less than an inaccuracy against Stockfish's own."""
    board, colour = look.choice.before(), look.choice.colour
    move = read_move(board, text)
    name = numbered(board, move)
    board.push(move)
    frame, search = Frame(board.fen(), move.uci(), name), Search(board.fen(), DEEP_NODES)
    if move == look.choice.played:
        return Attempt("wrong", f"{name} is what you played in the game. Try another.", frame, [])
    if move.uci() == look.better:
        return Attempt("right", f"Right: {name} is Stockfish's choice.", frame, [])
    after = read_output(search, outputs[0]) if outputs else settled(board)
    if after is None:
        return Attempt("unsure", f"Checking {name}…", frame, [search])
    if win_percent(look.before.cp, colour) - win_percent(after.cp, colour) < INACCURACY:
        return Attempt("right", f"Right: {name} is about as good as Stockfish's choice.", frame, [])
    reached, best = standing(after.cp, colour), standing(look.before.cp, colour)
    if reached == best:
        return Attempt("wrong", f"Not quite: there is a stronger move than {name}. Try another.", frame, [])
    return Attempt("wrong", f"Not quite: after {name} you are {reached}, and you could be {best}.", frame, [])
