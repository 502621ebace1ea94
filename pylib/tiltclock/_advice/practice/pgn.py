"""Drills as PGN that a Lichess study imports, a chapter each."""

from collections.abc import Sequence
from urllib.parse import quote

import chess
import chess.pgn

from tiltclock._advice.practice.drills import Drill, explain
from tiltclock._base.jobs import Job
from tiltclock._board.engine import BLUNDER
from tiltclock._board.motifs import moves_of
from tiltclock._sections.mistakes.losses import LABELS

STUDY_CHAPTERS = 64  # the most that one study holds


def study_pgn(drills: Sequence[Drill]) -> Job[str]:
    chosen, chapters = drills[:STUDY_CHAPTERS], []
    for number, drill in enumerate(chosen, 1):
        chapters.append(f"{_chapter(number, drill)}\n")
        yield number / len(chosen)
    return "\n".join(chapters)


def _chapter(number: int, drill: Drill) -> chess.pgn.Game:
    """Stockfish's line is the main one, so that the chapter works as an interactive lesson."""
    slip, game = drill.slip, chess.pgn.Game()
    game.setup(slip.fen)
    game.headers["Event"] = game.headers["ChapterName"] = f"Position {number}: {LABELS[slip.area].lower()}"
    game.headers["Site"] = quote(drill.url, safe=":/") if drill.url else "?"
    game.headers["Orientation"] = chess.COLOR_NAMES[slip.colour]
    game.add_line(moves_of(slip.before))
    nag = chess.pgn.NAG_BLUNDER if slip.lost >= BLUNDER else chess.pgn.NAG_MISTAKE
    game.add_variation(slip.played, comment=explain(slip), nags=[nag]).add_line(moves_of(slip.after))
    return game
