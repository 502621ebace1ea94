"""What is said over the board: prompts, hints and verdicts on a try."""

import chess

from tiltclock._reasons.wording import man
from tiltclock._review.move import MoveEvaluation

# By goal: at the start, and once the line is under way. A mate is asked for like any other better move.
_FIND_BETTER = "{side} to move. You played {played}. Find better."
FIND_BEST = "{side} to move. Find the best move."  # where the game has no error of the player’s to mend
PROMPTS = {
    "better": (_FIND_BETTER, "Play it out."),
    "mate": (_FIND_BETTER, "Finish it."),
    "punish": ("Show why: play {side}’s reply.", ""),
    "win": (
        "{side} to move. You were winning here and let it go. Beat Stockfish from here.",
        "Your move. Give mate, or stay ahead for {left}.",
    ),
}

CLUES = {
    "hangingPiece": "Something can be taken.",
    "trappedPiece": "One of their pieces is short of squares.",
    "fork": "Look for a fork.",
    "pin": "Look for a pin.",
    "skewer": "Look for a skewer.",
    "discoveredAttack": "Look for a discovered attack.",
    "capturingDefender": "Look for a defender that you can take or draw away.",
    "promotion": "One of your pawns can get through.",
    "mate": "Go for the king.",
    "backRankMate": "Look at their back rank.",
    "material": "You can win material.",
    "draw": "You can save the game with a draw.",
    "exposedKing": "Go for the king.",
    "opposition": "Think of the opposition.",
}

ANSWER = "The move to play is {move}."

CHECKING = "Checking {move}…"
THINKING = "Stockfish is thinking…"
BEST = "Right: {move} is Stockfish’s choice."
AS_GOOD = "Right: {move} is about as good as Stockfish’s choice."
PLAYED_OUT = "Right: {move} completes it."
PUNISHED = "Right: {move} punishes it."
CHECKMATE = "Right: {move}. Checkmate."
GOES_ON = "Right: {move}. {side} answers {reply}."
REPLIES = "{side} answers {reply}."
RESIGNS = "Stockfish resigns. This time you won it."
KEPT = "{moves} moves on, you are still ahead. This time you kept it."
SLIPPED = "The win has slipped away, a little at a time."

NEAR = "{move} is playable, but there is a stronger move."
SLOWER = "{move} still wins, but there is a quicker way."
AS_IN_THE_GAME = "{move} is what you played in the game."
WORSE = "Not quite: after {move} you are {assessment}."
WEAKER = "Not quite: there is a stronger move than {move}."
# For a try that allows nothing, by what it misses.
MISSES = {"mate": "It misses a mate.", "backRankMate": "It misses a mate.", "draw": "It misses a way to draw."}
MISSES_MATERIAL = "It misses a chance to win material."
DRAWN = "Not quite: {move} draws the game."
HARMLESS = "Not quite: {move} is not the danger. You would answer {reply}."
NO_DANGER = "Not quite: {move} is not the danger."

IS_IT_SAFE = "{side} to move. You are about to play {move}. Is it safe?"
LOOK_AROUND = "Picture the board after {move}. What could {side} take, and what checks are there?"
ARROWS = ("After {move}, {side} has no capture and no check. Is there a threat?", "After {move}, {side} has {moves}.")
SAFE = "{move} is safe: after {reply} you are {assessment}."
# By whether the move is safe, and whether the player said so.
CALLS = {
    (True, True): "Right, it is safe.",
    (True, False): "It is safe after all.",
    (False, True): "No, it is a mistake.",
    (False, False): "Right, it is not safe.",
}
GAME_WENT = "The game went {move}. {answer}"
MORAL = "In the game you played {move}. {why}"


def side(colour: chess.Color) -> str:
    return chess.COLOR_NAMES[colour].title()


def mate_clue(moves: int) -> str:
    return f"You have mate in {moves}."


def danger_clue(evaluation: MoveEvaluation) -> str:
    return f"What went wrong with {evaluation.move.name}? {evaluation.reason.text}"


def sort_of_move(board: chess.Board, move: chess.Move) -> str:
    if board.gives_check(move):
        return "Look at the checks."
    return "Look at the captures." if board.is_capture(move) else "It is a quiet move: no check and no capture."


def man_to_move(board: chess.Board, move: chess.Move) -> str:
    return f"Move the {man(board, move.from_square)} on {chess.square_name(move.from_square)}."
