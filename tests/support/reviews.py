"""Reviews made by hand."""

import chess

from support.games import game
from tiltclock._engine.search import Evaluation
from tiltclock._review.cache import Reviewed
from tiltclock._review.marks import Slip
from tiltclock._review.move import Choice, Look
from tiltclock._review.review import Review


def look(fen=chess.STARTING_FEN, played="f2f3", best="e2e4", reply="", cp=-300):
    return Look(Choice(fen, chess.Move.from_uci(played)), Evaluation(0, 1, best), Evaluation(cp, 1, reply))


def slip(area="tactics", lost=20, *, own=True, ply=0, **position):
    return Slip(ply, own, lost, area, look(**position))


def reviewed(*slips, **place):
    """White's side of a game of 25 moves."""
    review = Review(game(), list(slips), dict.fromkeys(chess.COLORS, 25), {}, None)
    return Reviewed(review, chess.WHITE, **{"session": 0, "games_before": 0, "losses_before": 0} | place)
