"""Reviews made by hand."""

from math import log

import chess

from support.games import game
from tiltclock._board.phases import Phase
from tiltclock._engine.search import Evaluation
from tiltclock._review.marks import MarkedMove
from tiltclock._review.move import MoveEvaluation, PlayedMove
from tiltclock._review.placed import ReviewedGame
from tiltclock._review.review import GameReview


def evaluation(fen=chess.STARTING_FEN, played="f2f3", best="e2e4", reply="", cp=-300, ply=0):
    move = PlayedMove(fen, chess.Move.from_uci(played), ply=ply)
    return MoveEvaluation(move, Evaluation(0, 1, best), Evaluation(cp, 1, reply))


def marked(area="tactics", lost=20, *, own=True, **position):
    """White's move from a level position, or with `own=False` Black's, that loses about this much win%."""
    cp = round(log(100 / (50 - lost) - 1) / 0.00368208)
    side = {"cp": -cp} if own else {"cp": cp, "fen": chess.STARTING_FEN.replace(" w ", " b "), "played": "f7f6"}
    return MarkedMove(evaluation(**side | position), Phase.MIDDLEGAME, area)


def reviewed(*errors, **place):
    """White's side of a game of 25 moves."""
    review = GameReview(game(), chess.WHITE, "", [0] * 51, [0] * 50, [None] * 50, errors, {}, None, None, "", None)
    return ReviewedGame(review, chess.WHITE, **{"session": 0, "games_before": 0, "losses_before": 0} | place)
