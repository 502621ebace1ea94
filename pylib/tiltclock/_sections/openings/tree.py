"""Games as a tree of their move text. A branch is replayed only once it may lead to a position that is asked for."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import chess

from tiltclock._base.jobs import Job
from tiltclock._board.book import PositionKey, position_key
from tiltclock._records.moves import MoveText, sans

SPARE_PLIES = 2  # a game may take a move longer to reach a position, and still count
_HOME_RANKS = {chess.WHITE: chess.BB_RANK_2, chess.BLACK: chess.BB_RANK_7}


@dataclass(slots=True)
class _Node:
    move: chess.Move  # that led here
    position: PositionKey
    rows: list[int]
    children: list["_Node"] | None = None  # until they are first needed


class Visit(NamedTuple):
    """A game in a position, the first time that it came there."""

    row: int
    ply: int
    move: chess.Move | None  # None if it ended there, or went on with an illegal move


class MoveTree:
    def __init__(self, games: Mapping[int, MoveText]) -> None:
        """`games` are by row, and begin from the usual position."""
        self._games = games
        self._read: dict[int, tuple[str, ...]] = {}  # the first moves of each
        self._root = _Node(chess.Move.null(), position_key(chess.Board()), list(games))

    def visits(self, target: chess.Board) -> Job[list[Visit]]:
        """Every game that reached this position, by whatever order of moves, in order of row."""
        wanted, last_ply, board = position_key(target), target.ply() + SPARE_PLIES, chess.Board()
        found, waiting = [], [(self._root, 0)]
        while waiting:
            node, ply = waiting.pop()
            if ply:
                while len(board.move_stack) >= ply:
                    board.pop()
                board.push(node.move)
            if node.children is None:
                node.children = yield from self._grow(node, board)
            if node.position == wanted:
                played = {row: child.move for child in node.children for row in child.rows}
                found += [Visit(row, ply, played.get(row)) for row in node.rows]
            else:
                left = last_ply - ply - 1
                waiting += [(child, ply + 1) for child in node.children if _may_reach(child.position, wanted, left)]
            yield 0
        return sorted(found)

    def _grow(self, node: _Node, board: chess.Board) -> Job[list[_Node]]:
        ply, by_text = len(board.move_stack), defaultdict(list)
        for done, row in enumerate(node.rows, 1):
            if len(self._read.get(row, ())) <= ply:
                self._read[row] = sans(self._games[row], 3 * ply + 2)
            for san in self._read[row][ply : ply + 1]:
                by_text[san].append(row)
            if done % 200 == 0:
                yield 0
        children = []
        for san, rows in by_text.items():
            with suppress(ValueError):
                if move := board.parse_san(san):
                    board.push(move)
                    children.append(_Node(move, position_key(board), rows))
                    board.pop()
        return children


def _may_reach(now: PositionKey, target: PositionKey, plies: int) -> bool:
    """False only where it is impossible: by a pawn moved, a man taken, a right lost, or too many moves to make."""
    if plies < 0 or target.castling_rights & ~now.castling_rights:
        return False
    pawns = now.pawns & target.pawns
    alike = pawns | now.knights & target.knights | now.bishops & target.bishops | now.rooks & target.rooks
    alike |= now.queens & target.queens | now.kings & target.kings
    for colour, own, wanted in ((chess.WHITE, now.white, target.white), (chess.BLACK, now.black, target.black)):
        moves = (plies + (colour == now.turn)) // 2
        if wanted & target.pawns & _HOME_RANKS[colour] & ~(own & pawns):
            return False
        if not 0 <= own.bit_count() - wanted.bit_count() <= plies - moves:
            return False
        may_castle = bool(own & now.castling_rights & ~target.castling_rights)  # which moves two men at once
        if (wanted & ~(own & alike)).bit_count() > moves + may_castle:
            return False
    return True
