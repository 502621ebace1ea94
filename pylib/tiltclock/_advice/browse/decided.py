"""What decided a game, from one side: in a sentence, as a heading to file it under, and as a line of chances."""

from typing import Literal

import chess

from tiltclock._engine.search import mate_in
from tiltclock._records.record import Ending
from tiltclock._review.move import MoveEvaluation
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import Assessment, assessment, is_winning, win_percent
from tiltclock._review.turning_point import Cause, Defeat
from tiltclock._sections.mistakes.causes import CAUSES

Decider = Cause | Literal["comeback", "theirBlunder", "theirClock", "gaveUp", "wornDown", "slipped", "saved", "drawn"]

DECIDERS: dict[Decider, str] = {
    **{cause: naming.label for cause, naming in CAUSES.items()},
    "comeback": "Came back to win",
    "theirBlunder": "Won after a blunder",
    "theirClock": "Won on time, level or worse",
    "gaveUp": "Opponent gave up, level or better",
    "wornDown": "Won bit by bit",
    "slipped": "Drew a won game",
    "saved": "Drew a lost game",
    "drawn": "Drew an even game",
}

# What a blunder did. `whose` is "your" or "their".
_DID = {
    "hangingPiece": "left {whose} {piece} hanging",
    "trappedPiece": "got {whose} {piece} trapped",
    "fork": "allowed a fork",
    "pin": "allowed a pin",
    "skewer": "allowed a skewer",
    "discoveredAttack": "allowed a discovered attack",
    "capturingDefender": "let a defender be removed",
    "promotion": "let a pawn through",
    "material": "lost material",
    "pawn": "dropped a pawn",
    "missedChance": "missed a chance",
    "exposedKing": "left {whose} king open",
    "badTrade": "made the wrong trade",
    "opposition": "lost the opposition",
    "activity": "gave up the initiative",
    "pawnStructure": "let {whose} pawns be broken up",
    "draw": "missed a draw",
}
_STOOD: dict[Assessment, str] = {
    "winning": "You were winning",
    "better": "You stood better",
    "level": "The game was level",
    "worse": "You stood worse",
    "lost": "You were lost",
}
_LOST = {
    "onTime": "{stood} when your clock ran out.",
    "resignedLevel": "{stood} when you resigned.",
    "unfinished": "{stood} when it was given as a loss.",
    "thrownAway": "You were winning, and let it slip bit by bit.",
    "overByMove20": "You were outplayed early, and losing from {move} on.",
    "outplayed": "You were slowly outplayed, and losing from {move} on.",
}
_WON = {
    "comeback": "You were lost, and came back to win.",
    "theirClock": "{stood} when your opponent’s clock ran out.",
    "gaveUp": "{stood} when your opponent gave up.",
    "wornDown": "No one blunder decided it: you were on top from {move} on.",
}


def chances(review: GameReview, colour: chess.Color) -> list[float]:
    """That side's win% in each position, from the first."""
    return [round(win_percent(cp, colour), 1) for cp in review.centipawns]


def decider(review: GameReview, colour: chess.Color) -> Decider:
    """A loss goes under its `Defeat.cause`, as it does wherever losses are counted."""
    defeat = review.defeat
    if defeat is None:
        return "slipped" if review.threw_away(colour) else "saved" if review.threw_away(not colour) else "drawn"
    if review.record.white_score != colour:
        return defeat.cause
    if defeat.ended_level:
        return "theirClock" if defeat.ending == Ending.TIME else "gaveUp"
    return "comeback" if review.threw_away(not colour) else "theirBlunder" if defeat.blunder else "wornDown"


def decided(review: GameReview, colour: chess.Color) -> str:
    """One sentence, addressed to that side. Any move that it names is the review's turning point."""
    if review.defeat is None:
        return _draw(review, colour)
    return (_win if review.record.white_score == colour else _loss)(review, review.defeat, colour)


def _loss(review: GameReview, defeat: Defeat, colour: chess.Color) -> str:
    if defeat.blunder:
        blunder = defeat.blunder.evaluation
        sentence = "You were winning until {}." if is_winning(blunder.before.cp, colour) else "{}."
        return sentence.format(_blunder(blunder, "your"))
    if not (defeat.ended_level or review.turning_point):
        return "You were losing from the first position."
    return _fill(_LOST[defeat.cause], review, defeat, colour)


def _win(review: GameReview, defeat: Defeat, colour: chess.Color) -> str:
    kind = decider(review, colour)
    if defeat.blunder:
        sentence = "You had been lost, but your opponent’s {}." if kind == "comeback" else "Your opponent’s {}."
        return sentence.format(_blunder(defeat.blunder.evaluation, "their"))
    if not (defeat.ended_level or review.turning_point):
        return "You were on top from the first position."
    return _fill(_WON[kind], review, defeat, colour)


def _fill(sentence: str, review: GameReview, defeat: Defeat, colour: chess.Color) -> str:
    stood = _STOOD[assessment(review.centipawns[-1], colour)]
    return sentence.format(stood=stood, move=defeat.last.evaluation.move.name)


def _draw(review: GameReview, colour: chess.Color) -> str:
    turn, kind = review.turning_point, decider(review, colour)
    if kind == "slipped":
        if is_winning(review.centipawns[-1], colour):
            return "You were still winning when it was drawn."
        if turn and turn.colour == colour and is_winning(turn.evaluation.before.cp, colour):
            return f"You were winning until {turn.evaluation.move.name} let it go."
        return "You were winning, and let it slip to a draw."
    if kind == "saved":
        return "You were lost, and got away with a draw."
    if turn is None:
        return "Neither side made a real mistake."
    if turn.colour == colour:
        return f"You held the draw, though {turn.evaluation.move.name} was a mistake."
    return f"Your best chance came after {turn.evaluation.move.name}."


def _blunder(evaluation: MoveEvaluation, whose: str) -> str:
    """17.Qd2 allowed a fork."""
    kind, move = evaluation.kind, evaluation.move
    if kind in ("mate", "backRankMate"):
        mate = "a back-rank mate" if kind == "backRankMate" else "mate"
        moves = mate_in(evaluation.after.cp, not move.colour)
        return f"{move.name} allowed {mate} in {moves}" if moves else f"{move.name} allowed {mate}"
    did = _DID.get(kind, "turned the game")
    return f"{move.name} {did.format(whose=whose, piece=evaluation.gist.piece or 'piece')}"
