"""The sentence on what decided a game, from evaluations that are written by hand."""

import chess
import pytest

from support.games import game
from tiltclock._advice.browse.decided import DECIDERS, chances, decided, decider
from tiltclock._engine.search import Evaluation
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Ending
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.review import review_of

QUIET = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 d6"
HUNG = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5"


def review(moves, white_score, centipawns, ending=Ending.RESIGNATION, lines=None):
    played = EvaluatedGame(game()._replace(moves=MoveText(moves), white_score=white_score, ending=ending))
    played.evaluations = [Evaluation(cp, 1, (lines or {}).get(at, "")) for at, cp in enumerate(centipawns)]
    return review_of(played)


def test_a_blunder_is_named_to_both_sides():
    found = review(HUNG, 0, [0] * 5 + [-800] * 2, lines={4: "f1c4", 5: "c6e5 d2d4 e5c6"})
    assert decided(found, chess.WHITE) == "3.Qxe5+ left your queen hanging."
    assert decided(found, chess.BLACK) == "Your opponent’s 3.Qxe5+ left their queen hanging."
    assert [decider(found, colour) for colour in chess.COLORS] == ["hangingPiece", "theirBlunder"]
    assert chances(found, chess.WHITE)[::6] == [50, 5] and chances(found, chess.BLACK)[::6] == [50, 95]


@pytest.mark.parametrize(
    ("white_score", "centipawns", "ending", "to_white", "to_black"),
    [
        (
            *(0, [0] * 6 + [500] * 3, Ending.TIME),
            "You were winning when your clock ran out.",
            "You were lost when your opponent’s clock ran out.",
        ),
        (
            *(0, [0] * 9, Ending.RESIGNATION),
            "The game was level when you resigned.",
            "The game was level when your opponent gave up.",
        ),
        (
            *(0, [0, -60, -60, -120, -120, -200, -200, -300, -300], Ending.RESIGNATION),
            "You were outplayed early, and losing from 3.Bc4 on.",
            "No one blunder decided it: you were on top from 3.Bc4 on.",
        ),
        (
            *(0.5, [0, 0, 400, 500, 500, 500, 500, 0, 0], Ending.OTHER),
            "You were winning until 4.d3 let it go.",
            "You were lost, and got away with a draw.",
        ),
        (0.5, [0] * 9, Ending.OTHER, "Neither side made a real mistake.", "Neither side made a real mistake."),
    ],
)
def test_games_that_no_one_blunder_decided(white_score, centipawns, ending, to_white, to_black):
    found = review(QUIET, white_score, centipawns, ending)
    assert [decided(found, colour) for colour in chess.COLORS] == [to_white, to_black]
    assert {decider(found, colour) for colour in chess.COLORS} <= set(DECIDERS)
