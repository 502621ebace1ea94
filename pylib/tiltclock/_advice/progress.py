"""What Progress measures in each game, from the clocks, the scan and the repeats. NaN is a game that cannot say."""

from collections.abc import Sequence

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.jobs import Job
from tiltclock._games.clocks import read_times
from tiltclock._games.recent import controls
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection
from tiltclock._review.cache import Findings
from tiltclock._review.move import Choice
from tiltclock._review.thresholds import BLUNDER
from tiltclock._sections.clock.games import games_of
from tiltclock._sections.clock.trouble import in_trouble
from tiltclock._sections.mistakes.repeats import REPEAT_LOSS, Repeat
from tiltclock._sections.progress.changes import Measure


def unscanned(selection: Selection, findings: Findings) -> list[str]:
    """The ids of the games that the scan has yet to read."""
    records = selection.games.record[standard_with_moves(selection.games)]
    return [record.id for record in records if not findings.has(record)]


def time_trouble(selection: Selection) -> Job[Floats]:
    """1 or 0, in the time control that is now played most."""
    found = np.full(len(selection.games), np.nan)
    for control in controls(selection.games)[:1]:
        played = games_of(selection, control)
        timed, own, _ = in_trouble(played, (yield from read_times(played.games)))
        found[control.covers(selection.games)] = np.where(timed, own, np.nan)
    return found


def on_the_board(selection: Selection, findings: Findings) -> Job[dict[Measure, Floats]]:
    """Only a finished scan gives a fair count, since losses are scanned first."""
    games = selection.games
    blunders, hanging, thrown = np.full((3, len(games)), np.nan)
    for row, (record, white) in enumerate(zip(games.record, games.white.tolist(), strict=True)):
        if review := findings.reviews.get(record.id):
            looks = [slip.look for slip in review.slips if slip.colour == white and slip.lost >= BLUNDER and slip.look]
            blunders[row] = len(looks)
            hanging[row] = sum(look.reason.kind == "hangingPiece" and not look.reason.missed for look in looks)
            thrown[row] = white in review.threw_away
            yield row / len(games)
    return {"blunders": blunders, "hanging": hanging, "thrown": thrown}


def repeats_avoided(selection: Selection, repeats: Sequence[Repeat], findings: Findings) -> Floats:
    """For a game that reached a repeat's position: 0 if a move known to be bad was played there, otherwise 1."""
    ids, avoided = [record.id for record in selection.games.record], dict[str, bool]()
    for habit in (repeat.habit for repeat in repeats if repeat.status != "chosen"):
        for move, rows in habit.place.moves.items():
            look = findings.deep(Choice(habit.place.fen, move))
            for record in habit.book.selection.games.record[rows]:
                avoided[record.id] = avoided.get(record.id, True) and not (look and look.lost >= REPEAT_LOSS)
    return np.array([avoided.get(key, np.nan) for key in ids], dtype=np.float64)
