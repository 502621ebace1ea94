"""The positions that keep coming up early in a player's games. Transpositions lead to the same one."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import chess
import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._base.jobs import Job
from tiltclock._games.replayable import from_the_start
from tiltclock._games.selection import Selection
from tiltclock._records.moves import sans

BOOK_GAMES = 1000
BOOK_MOVES = 12
REPEATED = 3  # games

Key = tuple[object, ...]


class PositionKey(NamedTuple):
    """What makes two positions the same, far more cheaply than a FEN."""

    white: chess.Bitboard
    black: chess.Bitboard
    pawns: chess.Bitboard
    knights: chess.Bitboard
    bishops: chess.Bitboard
    rooks: chess.Bitboard
    queens: chess.Bitboard
    kings: chess.Bitboard
    turn: chess.Color
    castling_rights: chess.Bitboard
    passant: chess.Square | None


@dataclass(frozen=True)
class OpeningNode:
    """A position, in the games where the player had one colour."""

    white: bool  # the player
    path: tuple[chess.Move, ...]  # the way of the newest game that came here
    moves: dict[chess.Move, Ints] = field(repr=False)  # the games that went on with each, oldest first

    @cached_property
    def fen(self) -> str:
        """With no count of quiet moves, which differs between transpositions."""
        board = chess.Board()
        for move in self.path:
            board.push(move)
        return f"{board.epd()} 0 {board.fullmove_number}"

    @property
    def own_turn(self) -> bool:
        return self.white == (len(self.path) % 2 == 0)


@dataclass(frozen=True, slots=True)
class Book:
    selection: Selection  # the games that rows refer to
    nodes: dict[Key, OpeningNode]


def book_games(selection: Selection) -> Selection:
    return selection.take(np.flatnonzero(from_the_start(selection.games))[-BOOK_GAMES:])


def read_book(selection: Selection) -> Job[Book]:
    """`selection` is from `book_games`. In the order of their moves, each game is replayed only where it is new."""
    games, board = selection.games, chess.Board()
    openings = [sans(record.moves, 2 * BOOK_MOVES) for record in games.record]
    visits: dict[Key, dict[int, tuple[list[chess.Move], int]]] = defaultdict(dict)  # by row: its moves, and the ply
    trail: list[tuple[str, Key]] = []  # each move on the board, and the position before it
    for done, row in enumerate(sorted(range(len(games)), key=openings.__getitem__)):
        _follow(board, trail, openings[row])
        white, moves = bool(games.white[row]), board.move_stack[:]
        for ply, (_, position) in enumerate(trail):
            visits[(white, *position)].setdefault(row, (moves, ply))
        if done % 10 == 0:
            yield 0.9 * done / len(games)
    nodes = {}
    for key, seen in visits.items():
        if len(seen) >= REPEATED:
            nodes[key] = _node(bool(key[0]), seen)
            yield 0.9
    return Book(selection, nodes)


def _follow(board: chess.Board, trail: list[tuple[str, Key]], opening: tuple[str, ...]) -> None:
    """Go back to where this opening leaves the trail, and play it out as far as it is legal."""
    shared = 0
    while shared < min(len(trail), len(opening)) and trail[shared][0] == opening[shared]:
        shared += 1
    while len(trail) > shared:
        trail.pop()
        board.pop()
    for san in opening[shared:]:
        try:
            move = board.parse_san(san)
        except ValueError:
            return
        if not move:
            return
        trail.append((san, position_key(board)))
        board.push(move)


def _node(white: bool, seen: dict[int, tuple[list[chess.Move], int]]) -> OpeningNode:
    rows: dict[chess.Move, list[int]] = defaultdict(list)
    for row, (moves, ply) in sorted(seen.items()):
        rows[moves[ply]].append(row)
    moves, ply = seen[max(seen)]
    return OpeningNode(white, tuple(moves[:ply]), {move: np.array(own, np.intp) for move, own in rows.items()})


def position_key(board: chess.Board) -> PositionKey:
    men = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    sides = board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK]
    passant = board.ep_square if board.ep_square is not None and board.has_legal_en_passant() else None
    return PositionKey(*sides, *men, board.turn, board.castling_rights, passant)
