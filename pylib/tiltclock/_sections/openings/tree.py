"""The recent repertoire as a tree, a position at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import chess
import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._board.book import REPEATED, Book, OpeningNode
from tiltclock._board.notation import in_words, line_of, numbered
from tiltclock._board.opening_names import name_of
from tiltclock._games.examples import results_of
from tiltclock._review.move import PlayedMove
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Frame
from tiltclock._text.times import month_of

TREE_MOVES = 10


@dataclass(frozen=True, slots=True)
class OpeningMove:
    """A move from the position, with the player's results after it."""

    uci: str
    label: str
    name: str  # where the move changes it
    results: tuple[int, int, int]  # won, drawn, lost
    text: str
    repeat: str | None  # the id of the repeated mistake that this move is
    repeats_ahead: int  # further down


@dataclass(frozen=True, slots=True)
class Branch:
    path: list[str]  # UCI; the part of what was asked for that is in the tree
    frame: Frame
    description: str
    line: str
    name: str
    moves: list[OpeningMove]
    note: str | None


def branch(book: Book, white: bool, path: Sequence[str], repeats: Mapping[PlayedMove, str]) -> Branch:
    """`repeats` are the ids of the mistakes that the player still repeats."""
    board = chess.Board()
    for uci in path[: 2 * TREE_MOVES]:
        node = book.at(board, white)
        move = next((move for move in node.moves if move.uci() == uci), None) if node else None
        if move is None:
            break
        board.push(move)
    node = book.at(board, white) if board.ply() < 2 * TREE_MOVES else None
    moves = sorted(node.moves.items(), key=lambda item: -len(item[1])) if node else []
    name, played = name_of(board.move_stack), [move.uci() for move in board.move_stack]
    shown = [
        _opening_move(book, board, node, move, name, repeats) for move, rows in moves if node and _is_shown(rows, node)
    ]
    rest = sum(len(rows) for _, rows in moves) - sum(sum(each.results) for each in shown)
    note = f"Other moves: {count(rest, 'game')}." if rest else None
    if not shown:
        note = f"No move from here has come up {REPEATED} times."
        if board.ply() == 2 * TREE_MOVES:
            note = f"The tree ends at move {TREE_MOVES}."
    frame = Frame(board.fen(), played[-1] if played else None)
    return Branch(played, frame, in_words(board), line_of(chess.Board(), board.move_stack), name, shown, note)


def _is_shown(rows: Ints, node: OpeningNode) -> bool:
    """A move that recurs, or the one that the player made last time."""
    return len(rows) >= REPEATED or (node.own_turn and rows[-1] == max(own[-1] for own in node.moves.values()))


def _opening_move(
    book: Book, board: chess.Board, node: OpeningNode, move: chess.Move, name: str, repeats: Mapping[PlayedMove, str]
) -> OpeningMove:
    rows = node.moves[move]
    lost, drawn, won = np.bincount((2 * book.selection.games.score[rows]).astype(np.intp), minlength=3).tolist()
    own_name, last = name_of([*board.move_stack, move]), month_of(book.selection.local_s[rows[-1]])
    return OpeningMove(
        uci=move.uci(),
        label=numbered(board, move),
        name="" if own_name == name else own_name,
        results=(won, drawn, lost),
        text=f"{results_of(book.selection.games.score[rows])}. Last in {last}.",
        repeat=repeats.get(PlayedMove(node.fen, move)),
        repeats_ahead=sum(_leads_to(book, node, rows, mistake) for mistake in repeats),
    )


def _leads_to(book: Book, node: OpeningNode, rows: Ints, move: PlayedMove) -> bool:
    """Whether any of these games went on to make that mistake, inside the tree."""
    there = book.at(move.before(), node.white)
    if there is None or not there.own_turn or not len(node.path) < len(there.path) < 2 * TREE_MOVES:
        return False
    return not set(rows.tolist()).isdisjoint(there.moves[move.played].tolist())
