"""What Progress and the trends measure in each game. NaN is a game that cannot say."""

from collections.abc import Sequence

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.jobs import Job
from tiltclock._games.clocks import read_times
from tiltclock._games.recent import controls
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.eligibility import is_worth_repairing
from tiltclock._review.move import PlayedMove
from tiltclock._review.turning_point import winning_spells
from tiltclock._sections.clock.games import games_of
from tiltclock._sections.clock.trouble import in_trouble
from tiltclock._sections.mistakes.coverage import unbroken
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._sections.progress.changes import Measure
from tiltclock._sections.trends.series import Metric


def unscanned(selection: Selection, cache: EvaluationCache) -> list[str]:
    """The ids of the games that the scan has yet to read."""
    records = selection.games.record[selection.playable]
    return [record.id for record in records if not cache.has(record)]


def time_trouble(selection: Selection) -> Job[Floats]:
    """1 or 0, in the time control that is now played most."""
    found = np.full(len(selection.games), np.nan)
    for control in controls(selection.games)[:1]:
        played = games_of(selection, control)
        timed, own, _ = in_trouble(played, (yield from read_times(played.games)))
        found[control.covers(selection.games)] = np.where(timed, own, np.nan)
    return found


def on_the_board(selection: Selection, cache: EvaluationCache) -> Job[dict[Measure, Floats]]:
    """Only a finished scan gives a fair count, since losses are scanned first."""
    games = selection.games
    blunders, hanging, thrown = np.full((3, len(games)), np.nan)
    for row, (record, white) in enumerate(zip(games.record, games.white.tolist(), strict=True)):
        if review := cache.scanned.get(record.id):
            found = [blunder.evaluation for blunder in review.errors_of(white, "blunder")]
            blunders[row] = len(found)
            hanging[row] = sum(evaluation.kind == "hangingPiece" for evaluation in found)
            thrown[row] = review.threw_away(white)
            yield row / len(games)
    return {"blunders": blunders, "hanging": hanging, "thrown": thrown}


def for_trends(selection: Selection, cache: EvaluationCache) -> tuple[Selection, dict[Metric, Floats]]:
    """The scan's unbroken run of games, in its commonest pool: a move from bullet to rapid is no trend."""
    reviews = {game.review.record.id: game.review for game in unbroken(selection, cache)}
    run = selection.take(np.array([record.id in reviews for record in selection.games.record], np.bool_))
    run = run.take(run.games.pool == np.bincount(run.games.pool, minlength=1).argmax())
    accuracy, blunders, converted = np.full((3, len(run.games)), np.nan)
    for row, (record, white) in enumerate(zip(run.games.record, run.games.white.tolist(), strict=True)):
        review = reviews[record.id]
        accuracy[row], blunders[row] = review.accuracy[white], len(review.errors_of(white, "blunder"))
        if winning_spells(review.centipawns, white):
            converted[row] = not review.threw_away(white)
    return run, {"accuracy": accuracy, "blunders": blunders, "converted": converted}


def repeats_avoided(selection: Selection, repeats: Sequence[RepeatedMistake], cache: EvaluationCache) -> Floats:
    """For a game that reached a repeat's position: 0 if a move known to be bad was played there, otherwise 1."""
    ids, avoided = [record.id for record in selection.games.record], dict[str, bool]()
    for repeat in (each for each in repeats if each.status != "chosen"):
        for move, rows in repeat.node.moves.items():
            found = cache.deep(PlayedMove(repeat.node.fen, move))
            is_bad = found is not None and is_worth_repairing(found)
            for record in repeat.book.selection.games.record[rows]:
                avoided[record.id] = avoided.get(record.id, True) and not is_bad
    return np.array([avoided.get(key, np.nan) for key in ids], dtype=np.float64)
