"""The player's mistakes in each area, beside those of their opponents in the same games."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess
import numpy as np

from tiltclock._games.clocks import TROUBLE_SHARE
from tiltclock._games.pairing import MISMATCH
from tiltclock._records.record import Ending
from tiltclock._review.marks import AREAS, Area
from tiltclock._review.placed import ReviewedGame
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import is_losing
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import critical_z
from tiltclock._stats.sessions import mean
from tiltclock._text.claims import Claim, Question, answer
from tiltclock._text.numbers import count, percent, span
from tiltclock._text.shapes import Table

FEWEST_REVIEWED = 5  # for any figure
LABELS: dict[Area, str] = {"opening": "Opening", "tactics": "Tactics", "endgame": "Endgame", "time": "Time trouble"}
WHERE: dict[Area, str] = {
    "opening": "in the opening",
    "tactics": "in tactics",
    "endgame": "in the endgame",
    "time": "in time trouble",
}
_TOO_FEW = "Too few games yet to compare you with your opponents."


@dataclass(frozen=True, slots=True)
class AreaMistakes:
    area: Area
    own: int  # mistakes
    opponents: int
    claim: Claim  # its gap is own minus opponents, game by game, widened for the four areas


@dataclass(frozen=True, slots=True)
class AreaComparison:
    areas: list[AreaMistakes]  # empty with too few games
    comparison: str
    evidence: str
    table: Table
    method: str


def compare_areas(reviewed: Sequence[ReviewedGame]) -> AreaComparison:
    """Only games between peers count: a far stronger opponent errs less everywhere."""
    games = [game for game in reviewed if not game.mismatched]
    areas = [_in_area(games, area) for area in AREAS] if len(games) >= FEWEST_REVIEWED else []
    clear = [each for each in areas if each.claim.direction]
    comparison, evidence = "No phase of the game sets you apart from your opponents.", ""
    if len(games) < MIN_GAMES:
        comparison = _TOO_FEW
    elif clear:
        widest, *others = sorted(clear, key=lambda each: -abs(each.own - each.opponents))
        comparison = widest.claim.answer
        evidence = " ".join([widest.claim.evidence, *(each.claim.answer for each in others)])
    rows = [[LABELS[each.area], f"{each.own:,}", f"{each.opponents:,}"] for each in areas]
    table = Table(f"Mistakes in {count(len(games), 'game')}", ["Phase", "You", "Your opponents"], rows)
    return AreaComparison(areas, comparison, evidence, table, _method(areas, games))


def mistakes_in(review: GameReview, colour: chess.Color, area: Area) -> int:
    """Running out of time while level or better is one too."""
    lost_on_time = review.record.ending == Ending.TIME and (review.record.white_score == 0) == colour
    on_the_board = sum(each.area == area for each in review.errors_of(colour, "mistake"))
    return on_the_board + (area == "time" and lost_on_time and not is_losing(review.centipawns[-1], colour))


def _in_area(games: Sequence[ReviewedGame], area: Area) -> AreaMistakes:
    mine = np.array([mistakes_in(game.review, game.colour, area) for game in games], np.float64)
    theirs = np.array([mistakes_in(game.review, not game.colour, area) for game in games], np.float64)
    own, opponents, where = int(mine.sum()), int(theirs.sum()), WHERE[area]
    question = Question(
        area,
        f"Do you go wrong more than your opponents {where}?",
        f"You go wrong more than your opponents {where}.",
        f"You go wrong less than your opponents {where}.",
        f"No clear difference from your opponents {where}.",
    )
    evidence = f"You made {count(own, 'mistake')} there, and they made {opponents:,}."
    claim = Claim(area, question.text, "too_few", _TOO_FEW, evidence)
    if len(games) >= MIN_GAMES:
        gap = mean(mine - theirs, np.arange(len(games), dtype=np.intp), critical_z(len(AREAS)))
        claim = answer(question, gap, 0, evidence)
    return AreaMistakes(area, own, opponents, claim)


def _method(areas: Sequence[AreaMistakes], games: Sequence[ReviewedGame]) -> str:
    sentences = [
        f"Mistakes are counted from Stockfish’s quick look, in games against opponents rated within {MISMATCH} of you. "
        f"Each counts once: as time trouble with under {percent(TROUBLE_SHARE)} of the starting clock left; otherwise "
        "as tactics if it turns on a capture or a mate or was made in the middlegame; otherwise by its phase. Running "
        "out of time when level or better is one more."
    ]
    if unclocked := sum(not game.review.record.moves.has_clocks for game in games):
        sentences.append(f"In {count(unclocked, 'game')} without clock times, only that counts as time trouble.")
    gaps = [
        f"{LABELS[each.area].lower()} {span(100 * gap.low, 100 * gap.high)}"
        for each in areas
        if (gap := each.claim.gap) and gap.low < gap.high
    ]
    if gaps:
        sentences.append(
            f"Your mistakes minus theirs in 100 games, by 95% ranges widened for four comparisons: {'; '.join(gaps)}."
        )
    elif len(games) < MIN_GAMES:
        sentences.append(f"A comparison takes {MIN_GAMES} games.")
    return " ".join(sentences)
