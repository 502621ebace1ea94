"""A game in up to three sentences: how the opening went, what decided it, and a chance that went by."""

from collections.abc import Iterator

import chess

from tiltclock._advice.browse.decided import decided
from tiltclock._advice.review.moments import chances_missed
from tiltclock._board.phases import Phase, phases_of
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.marks import MarkedMove
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import Assessment, assessment, is_losing, is_winning

_OUT_OF_THE_OPENING: dict[Assessment, str] = {
    "winning": "You came out of the opening winning.",
    "better": "You came out of the opening better.",
    "level": "You came out of the opening level.",
    "worse": "You came out of the opening worse.",
    "lost": "You came out of the opening in a lost position.",
}
_STOPS: dict[Assessment, str] = {
    "winning": "You are winning where the moves stop.",
    "better": "You stand better where the moves stop.",
    "level": "The game is level where the moves stop.",
    "worse": "You stand worse where the moves stop.",
    "lost": "You are lost where the moves stop.",
}


def story(game: EvaluatedGame, review: GameReview, colour: chess.Color, *, is_whole: bool) -> str:
    """Addressed to that side. A game that is not whole has no result to speak of."""
    middle = decided(review, colour) if is_whole else _unfinished(review, colour)
    last = next(_chances(review, colour, is_whole=is_whole), None)
    return " ".join(filter(None, [_opening(game, review, colour), middle, last]))


def _opening(game: EvaluatedGame, review: GameReview, colour: chess.Color) -> str | None:
    """Nothing where the game was decided in it."""
    over = phases_of(game.boards).count(Phase.OPENING)
    until = review.turning_point.ply if review.turning_point else len(game.moves)
    if game.record.moves.fen or not 0 < over <= until:
        return None
    return _OUT_OF_THE_OPENING[assessment(review.centipawns[over], colour)]


def _unfinished(review: GameReview, colour: chess.Color) -> str:
    stops = _STOPS[assessment(review.centipawns[-1], colour)]
    if not (turn := review.turning_point):
        return stops
    whose = "your" if turn.colour == colour else "your opponent’s"
    return f"The biggest mistake was {whose} {turn.evaluation.move.name}. {stops}"


def _chances(review: GameReview, colour: chess.Color, *, is_whole: bool) -> Iterator[str]:
    """The best first. None is the turning point, which has been told."""
    turn = review.turning_point
    if turn and not is_whole:
        return
    own = [each for each in review.errors if each.colour == colour and not (turn and each.ply == turn.ply)]
    for each in own:
        if moves := each.evaluation.missed_mate:
            yield f"You missed mate in {moves} on move {each.evaluation.move.before().fullmove_number}."
    if review.threw_away(colour) and turn and not (turn.colour == colour and _was_winning(turn)):
        for each in reversed(own):
            if _was_winning(each) and each.evaluation.is_at_least("mistake"):
                yield f"You had a win, and {each.evaluation.move.name} let it go."
    for gift in chances_missed(review, colour):
        if not (turn and turn.ply in (gift.ply, gift.ply + 1)):
            yield f"You had a chance after {gift.evaluation.move.name}, and let it go."
    if review.record.white_score == colour:
        for each in sorted(own, key=lambda each: -each.evaluation.lost):
            if each.evaluation.mark == "blunder" and is_losing(each.evaluation.after.cp, colour):
                yield f"Your {each.evaluation.move.name} could have cost you the game."


def _was_winning(move: MarkedMove) -> bool:
    return is_winning(move.evaluation.before.cp, move.colour)
