"""Drills as PGN that a Lichess study imports, a chapter each."""

from collections.abc import Sequence
from urllib.parse import quote

import chess
import chess.pgn

from tiltclock._advice.practice.drills import Drill
from tiltclock._advice.practice.lesson import explanation
from tiltclock._base.jobs import Job
from tiltclock._board.engine import BLUNDER, moves_of
from tiltclock._board.look import Look

STUDY_CHAPTERS = 64  # the most that one study holds


def study_pgn(drills: Sequence[tuple[Drill, Look]]) -> Job[str]:
    chosen, chapters = drills[:STUDY_CHAPTERS], []
    for number, (drill, look) in enumerate(chosen, 1):
        chapters.append(f"{_chapter(number, drill, look)}\n")
        yield number / len(chosen)
    return "\n".join(chapters)


def _chapter(number: int, drill: Drill, look: Look) -> chess.pgn.Game:
    """Stockfish's line is the main one, so that the chapter works as an interactive lesson."""
    game = chess.pgn.Game()
    game.setup(look.choice.fen)
    game.headers["Event"] = game.headers["ChapterName"] = f"Position {number}"
    game.headers["Site"] = quote(drill.url, safe=":/") if drill.url else "?"
    game.headers["Orientation"] = chess.COLOR_NAMES[look.choice.colour]
    game.add_line(moves_of(look.before))
    nag = chess.pgn.NAG_BLUNDER if look.lost >= BLUNDER else chess.pgn.NAG_MISTAKE
    game.add_variation(look.choice.played, comment=explanation(look), nags=[nag]).add_line(moves_of(look.after))
    return game
