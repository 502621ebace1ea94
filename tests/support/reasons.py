"""Reasons from moves in SAN, on a board as it is set or with the colours swapped."""

import re

import chess
import pytest

from tiltclock._reasons import Swing, Variation, why

SLIP = Swing("level", "worse", 0.0, -2.0)
FALL = Swing("level", "lost", 0.0, -5.0)
LET_GO = Swing("better", "level", 2.0, 0.0)

both_colours = pytest.mark.parametrize("mirrored", [False, True], ids=["as set", "mirrored"])


def flip(text):
    """Squares and colours as they are on the mirrored board."""
    text = re.sub(r"(?<=[a-hQRBN])[1-8]", lambda rank: str(9 - int(rank[0])), text)
    return re.sub("White|Black", lambda side: {"White": "Black", "Black": "White"}[side[0]], text)


def moves_of(board, line):
    board = board.copy()
    return [board.push_san(san) for san in line.split()]


def reason_for(fen, line, better="", mirrored=False, history="", variations=(), **engine):
    """`line` is the mistake and its punishment. `history` leads from `fen` to the mistake.

    A variation is some moves from before the mistake, with `--` for a pass, and their evaluation for the player.
    """
    board = chess.Board(fen)
    assert board.is_valid()
    if mirrored:
        board, line, better, history = board.mirror(), flip(line), flip(better), flip(history)
    for move in moves_of(board, history):
        board.push(move)
    played, *punishment = moves_of(board, line)
    asked = [Variation(tuple(moves_of(board, flip(each) if mirrored else each)), pawns) for each, pawns in variations]
    return why(board, played, punishment, moves_of(board, better), variations=asked, **engine)


def check_reason(said, case, otherwise, mirrored):
    """The words and the theme; the position, the mistake with its punishment, the better line and the engine's verdict.

    Last comes a change to one of the lines, under which the same may not be said.
    """
    (words, theme), (fen, line, better, swing) = said, case
    words = flip(words) if mirrored else words
    reason = reason_for(fen, line, better, mirrored, swing=swing)
    assert (words in reason.text, theme in reason.themes) == (True, True), reason.text
    lines = {"line": line, "better": better, **otherwise}
    assert words not in reason_for(fen, mirrored=mirrored, swing=swing, **lines).text
