"""The opening explorer: what was played from a position in the player's games with one colour, and how they ended."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import chess
import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._board.notation import numbered, position_of
from tiltclock._board.opening_names import name_at, name_of
from tiltclock._games.examples import NamedGame, Results, named_game, results_in
from tiltclock._games.replayable import from_the_start
from tiltclock._games.selection import Selection
from tiltclock._review.move import PlayedMove
from tiltclock._sections.openings.tree import MoveTree, Visit
from tiltclock._text.numbers import count

AGREEING_GAMES = 2  # it takes these in a position for the moves from it to be shown
_GAMES_SHOWN = 6


@dataclass(frozen=True, slots=True)
class OpeningMove:
    uci: str
    label: str  # "2...Nc6"
    name: str  # where the move changes it
    results: Results
    is_repeat: bool  # a mistake that the player still repeats
    repeats_ahead: int  # such mistakes later in these games


@dataclass(frozen=True, slots=True)
class GameThrough:
    game: NamedGame
    ply: int  # at which it has the position


@dataclass(frozen=True, slots=True)
class Explored:
    path: list[str]  # as it was asked for
    name: str
    summary: str
    moves: list[OpeningMove]  # most played first
    games: list[GameThrough]  # the newest


class Explorer:
    """For the scored games with one colour."""

    def __init__(self, selection: Selection, colour: chess.Color) -> None:
        games = selection.games
        rows = np.flatnonzero(from_the_start(games) & (games.white == colour)).tolist()
        self._selection, self._colour = selection, colour
        self._tree = MoveTree({row: games.record[row].moves for row in rows})

    def explore(self, path: Sequence[str], repeats: Mapping[PlayedMove, Ints]) -> Job[Explored]:
        """`path` is in UCI. `repeats` has the games of each repeated mistake, as rows among all of the player's."""
        board = _after(path)
        visits = yield from self._tree.visits(board)
        by_move = defaultdict(list)
        for visit in visits if len(visits) >= AGREEING_GAMES else ():
            if visit.move:
                by_move[visit.move].append(visit.row)
        name = name_of(board.move_stack)
        ranked = sorted(by_move.items(), key=lambda item: (len(item[1]), item[1][-1]), reverse=True)
        return Explored(
            path=list(path),
            name=name or ("No named opening" if path else "The starting position"),
            summary=self._summary(visits),
            moves=[self._move(board, move, np.array(rows), name, repeats) for move, rows in ranked],
            games=[GameThrough(named_game(self._selection, row), ply) for row, ply, _ in visits[::-1][:_GAMES_SHOWN]],
        )

    def scores_from(self, board: chess.Board) -> Job[Floats]:
        """Of the games that reached this position."""
        return self._selection.games.score[[visit.row for visit in (yield from self._tree.visits(board))]]

    def _summary(self, visits: Sequence[Visit]) -> str:
        side = chess.COLOR_NAMES[self._colour].title()
        if len(visits) < AGREEING_GAMES:
            return f"{'Only one' if visits else 'None'} of your games as {side} came here."
        results = results_in(self._selection.games.score[[visit.row for visit in visits]])
        return f"You score {results.score} in {count(len(visits), 'game')} as {side}."

    def _move(
        self, board: chess.Board, move: chess.Move, rows: Ints, name: str, repeats: Mapping[PlayedMove, Ints]
    ) -> OpeningMove:
        after, here = board.copy(stack=False), position_of(board.fen())
        after.push(move)
        met = [each for each, own in repeats.items() if np.isin(own, self._selection.rows[rows]).any()]
        return OpeningMove(
            uci=move.uci(),
            label=numbered(board, move),
            name=_news(name_at(after) or name, name),
            results=results_in(self._selection.games.score[rows]),
            is_repeat=any((position_of(each.fen), each.played) == (here, move) for each in met),
            repeats_ahead=sum(position_of(each.fen) != here and each.before().ply() > board.ply() for each in met),
        )


def _news(name: str, before: str) -> str:
    """A name without the family that the one before it had too."""
    return "" if name == before else name.removeprefix(f"{before.partition(':')[0]}: ")


def _after(path: Sequence[str]) -> chess.Board:
    board = chess.Board()
    try:
        for uci in path:
            board.push_uci(uci)
    except ValueError:
        raise InputError("Those moves cannot be played from the starting position.", "bad_move") from None
    return board
