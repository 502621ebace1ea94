"""Mistakes as PGN that a Lichess study imports, a chapter each."""

from collections.abc import Sequence
from datetime import UTC, datetime

import chess
import chess.pgn

from tiltclock._advice.browse.entries import Entry
from tiltclock._advice.browse.tiles import question, solution, where
from tiltclock._advice.practice.lesson import explanation
from tiltclock._base.jobs import Job
from tiltclock._board.notation import numbered
from tiltclock._engine.search import moves_of
from tiltclock._review.move import Look
from tiltclock._review.thresholds import BLUNDER, MISTAKE

STUDY_CHAPTERS = 64  # the most that one study holds


def study_pgn(mistakes: Sequence[tuple[Entry, Look]]) -> Job[str]:
    chosen, chapters = mistakes[:STUDY_CHAPTERS], []
    for number, (entry, look) in enumerate(chosen, 1):
        chapters.append(f"{_chapter(entry, look)}\n")
        yield number / len(chosen)
    return "\n".join(chapters)


def _chapter(entry: Entry, look: Look) -> chess.pgn.Game:
    """The solution is the main line. Lichess's lesson mode is played from the side that makes its last move."""
    game, record, played, reason = chess.pgn.Game(), entry.record, look.choice.played, look.reason
    game.setup(look.choice.fen)
    move = numbered(look.choice.before(), played)
    title = f"{where(entry)}: {move}"
    tags = {
        "Event": title,
        "Site": record.url,
        "Date": f"{datetime.fromtimestamp(entry.local_s, UTC):%Y.%m.%d}",
        "White": record.white.name,
        "Black": record.black.name,
        "ChapterName": title,
        "Orientation": chess.COLOR_NAMES[entry.colour],
    }
    game.headers.update({name: " ".join((value or "?").split()) for name, value in tags.items()})
    game.comments = [question(look)]
    game.add_line(solution(look), comment=f"In the game: {move}. {explanation(look)}")
    nags = chess.pgn.NAG_BLUNDER, chess.pgn.NAG_MISTAKE, chess.pgn.NAG_DUBIOUS_MOVE
    wrong = game.add_variation(played, comment=explanation(look))
    wrong.nags.add(nags[(look.lost < BLUNDER) + (look.lost < MISTAKE)])
    wrong.add_line(moves_of(look.after)[: 0 if reason.missed else reason.plies])
    return game
