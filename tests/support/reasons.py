"""Reasons from moves in SAN, on a board as it is set or with the colours swapped."""

import re

import chess
import pytest

from tiltclock._reasons import why

both_colours = pytest.mark.parametrize("mirrored", [False, True], ids=["as set", "mirrored"])


def flip(text):
    """Squares and colours as they are on the mirrored board."""
    text = re.sub(r"(?<=[a-h])[1-8]", lambda rank: str(9 - int(rank[0])), text)
    return re.sub("White|Black", lambda side: {"White": "Black", "Black": "White"}[side[0]], text)


def moves_of(board, line):
    board = board.copy()
    return [board.push_san(san) for san in line.split()]


def reason_for(fen, line, better="", mirrored=False, history="", **engine):
    """`line` is the mistake and its punishment. `history` leads from `fen` to the mistake."""
    board = chess.Board(fen)
    assert board.is_valid()
    if mirrored:
        board, line, better, history = board.mirror(), flip(line), flip(better), flip(history)
    for move in moves_of(board, history):
        board.push(move)
    played, *punishment = moves_of(board, line)
    return why(board, played, punishment, moves_of(board, better), **engine)
