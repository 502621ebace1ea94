"""What to do about each way of losing, and which endings suit a rating. Both are coaching rules of thumb."""

from bisect import bisect_right
from typing import NamedTuple

from tiltclock._review.turning_point import Cause
from tiltclock._sections.calculator.ratings import OwnRating
from tiltclock._sections.mistakes.causes import CAUSES


class Exercise(NamedTuple):
    text: str
    url: str | None = None


class Remedy(NamedTuple):
    aim: str  # the week's headline
    task: str


REMEDIES: dict[Cause, Remedy] = {
    "hangingPiece": Remedy("Stop leaving pieces hanging.", "Solve hanging-piece puzzles"),
    "mate": Remedy("See the mate coming.", "Solve defensive-move puzzles"),
    "backRankMate": Remedy("Guard your back rank.", "Solve back-rank puzzles"),
    "fork": Remedy("See the fork coming.", "Solve fork puzzles"),
    "pin": Remedy("See the pin coming.", "Solve pin puzzles"),
    "skewer": Remedy("See the skewer coming.", "Solve skewer puzzles"),
    "discoveredAttack": Remedy("See discovered attacks coming.", "Solve discovered-attack puzzles"),
    "trappedPiece": Remedy("Leave your pieces a way out.", "Solve trapped-piece puzzles"),
    "capturingDefender": Remedy("Look after your defenders.", "Solve capture-the-defender puzzles"),
    "promotion": Remedy("Stop passed pawns early.", "Solve promotion puzzles"),
    "material": Remedy("See the combination coming.", "Solve puzzles that win material"),
    "pawn": Remedy("Keep hold of your pawns.", "Solve defensive-move puzzles"),
    "missedChance": Remedy("Take your chances.", "Solve puzzles that win material"),
    "exposedKing": Remedy("Keep your king safe.", "Solve exposed-king puzzles"),
    "badTrade": Remedy("Know what a trade leads to.", "Solve endgame puzzles"),
    "opposition": Remedy("Learn the opposition.", "Solve pawn-ending puzzles"),
    "activity": Remedy("Keep their pieces out.", "Solve middlegame puzzles"),
    "pawnStructure": Remedy("Keep your pawns whole.", "Solve middlegame puzzles"),
    "draw": Remedy("Find the draw.", "Solve puzzles that save the game"),
    "onTime": Remedy("Stop losing on time.", "Play, keeping half your clock until move 20"),
    "resignedLevel": Remedy("Stop resigning too soon.", "Play games out to the end, without resigning"),
    "thrownAway": Remedy("Win your won games.", "Solve puzzles that press an advantage"),
    "overByMove20": Remedy("Get through the opening safely.", "Solve opening puzzles"),
    "outplayed": Remedy("Hold your own in the middlegame.", "Solve middlegame puzzles"),
}


def _puzzles(theme: str) -> str:
    return f"https://lichess.org/training/{theme}"


MIXED = Exercise("Solve mixed puzzles, seeing the whole line first", _puzzles("middlegame"))

_ENDINGS = (
    Exercise("Learn to mate with a queen, then a rook", "https://lichess.org/practice"),
    Exercise("Learn pawn endings: key squares and the opposition", _puzzles("pawnEndgame")),
    Exercise("Learn rook endings: Lucena and Philidor", _puzzles("rookEndgame")),
    Exercise("Calculate hard endings to the last move", _puzzles("endgame")),
)
_ENDINGS_FROM = (900, 1400, 2000)
_ENDINGS_FROM_ON_LICHESS = (1250, 1700, 2150)  # its ratings run higher, most of all at the low end


def exercise_for(cause: Cause, rating: OwnRating | None) -> Exercise:
    if cause == "onTime" and rating and rating.pool == "daily":
        return Exercise("Look in on every game that is waiting for your move")
    theme = CAUSES[cause].theme
    return Exercise(REMEDIES[cause].task, _puzzles(theme) if theme else None)


def endings_for(rating: OwnRating | None) -> Exercise:
    """Pawn endings suit the most players, so they stand in where there is no rating."""
    if rating is None:
        return _ENDINGS[1]
    return _ENDINGS[bisect_right(_ENDINGS_FROM_ON_LICHESS if rating.on_lichess else _ENDINGS_FROM, rating.rating)]
