"""Mistakes as PGN that a Lichess study imports, a chapter each."""

from collections.abc import Sequence
from datetime import UTC, datetime

import chess
import chess.pgn

from tiltclock._advice.analysis.pgn import NAGS, new_game
from tiltclock._advice.browse.tiles import question, solution
from tiltclock._advice.mistakes import Mistake
from tiltclock._advice.practice.lesson import explanation
from tiltclock._base.jobs import Job

STUDY_CHAPTERS = 64  # the most that one study holds


def study_pgn(mistakes: Sequence[Mistake]) -> Job[str]:
    chosen, chapters = mistakes[:STUDY_CHAPTERS], []
    for number, mistake in enumerate(chosen, 1):
        chapters.append(f"{_chapter(mistake)}\n")
        yield number / len(chosen)
    return "\n".join(chapters)


def _chapter(mistake: Mistake) -> chess.pgn.Game:
    """The solution is the main line. Lichess's lesson mode is played from the side that makes its last move."""
    record, evaluation = mistake.record, mistake.evaluation
    played = evaluation.move.played
    move = evaluation.move.name
    title = f"{mistake.against}: {move}"
    tags = {
        "Event": title,
        "Site": record and record.url,
        "Date": f"{datetime.fromtimestamp(mistake.local_s, UTC):%Y.%m.%d}",
        "White": record and record.white.name,
        "Black": record and record.black.name,
        "ChapterName": title,
        "Orientation": chess.COLOR_NAMES[mistake.colour],
    }
    game = new_game(tags, evaluation.move.before())
    game.comments = [question(evaluation)]
    answer = solution(evaluation)
    game.add_line(answer, comment=f"In the game: {move}. {explanation(evaluation)}")
    wrong = game.add_variation(played, comment=explanation(evaluation))
    wrong.nags.add(NAGS[evaluation.mark])
    for line in (each for each in evaluation.told_lines if each[: len(answer)] != answer):
        node: chess.pgn.GameNode = game
        for each in line:
            node = node.variation(each) if node.has_variation(each) else node.add_variation(each)
    return game
