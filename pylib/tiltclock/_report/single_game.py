"""The library's way in to a review: of one game's PGN, or of the newest games of a history."""

from collections.abc import Iterator
from typing import Any

import chess

from tiltclock._advice.analysis.pgn import annotated_pgn
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._advice.review.sources import open_own, open_pgn
from tiltclock._advice.review.story import story
from tiltclock._advice.review.view import view
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.uci import local_engine
from tiltclock._games.filters import Filters
from tiltclock._games.history import History
from tiltclock._games.selection import one_game, select
from tiltclock._report.report import engine_command
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.review import GameReview


def review_pgn(pgn: str, engine: object, colour: str) -> dict[str, Any]:
    opened = open_pgn(pgn, colour)
    if opened.problem:
        raise InputError(opened.problem)
    with local_engine(_needed(engine)) as run:
        run_task(opened.finish(), run)
    return _fields(opened)


def review_newest(history: History, timezone: str, engine: object, games: int) -> Iterator[tuple[str, str | None]]:
    """Of all the player's games, newest first: each one's annotated PGN, and what is wrong with it, if anything."""
    selection, cache = select(history, Filters(), timezone), EvaluationCache()
    with local_engine(_needed(engine)) as run:
        for record in history.timeline.record[::-1][:games]:
            opened = open_own(one_game(selection, record.id), cache)
            run_task(opened.finish(), run)
            shown = finish(view(opened))
            pgn = annotated_pgn(shown.tags, shown.start or "", shown.main_line, comment=shown.preface)
            yield pgn, shown.problem and f"{shown.tags['Event']}, {shown.tags['Date']}: {shown.problem}"


def _needed(engine: object) -> list[str]:
    if not (command := engine_command(engine)):
        raise InputError("A review needs an engine: give the path of a UCI engine, such as Stockfish.")
    return command


def _fields(opened: OpenedGame) -> dict[str, Any]:
    reviewed = opened.reviewed()
    assert reviewed
    game, review = reviewed
    accuracy = {side: round(value, 1) for side, value in review.accuracy.items()}
    return {
        "accuracy": {"white": accuracy.get(chess.WHITE), "black": accuracy.get(chess.BLACK)},
        "story": story(game, review, opened.colour, is_whole=opened.is_whole),
        "moves": [_move(game, review, ply, opened.colour) for ply in range(len(game.moves))],
    }


def _move(game: EvaluatedGame, review: GameReview, ply: int, colour: chess.Color) -> dict[str, Any]:
    found = game.move_evaluation(ply)
    played, is_explained = found.move.played.uci(), found.move.colour == colour and found.is_at_least("mistake")
    return {
        "fen": found.move.fen,
        "played": played,
        "better": found.better or played,
        "lost": found.lost,
        "mark": review.marks[ply],
        "reason": found.reason.to_dict() if is_explained else None,
    }
