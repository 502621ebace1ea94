"""A move that the player is asked for. The shell hands the turn back with each try, so nothing is held between them."""

from dataclasses import dataclass, replace
from typing import Literal, NotRequired, TypedDict

import chess

from tiltclock._advice.practice import words
from tiltclock._advice.practice.frames import arrow
from tiltclock._board.notation import in_words, numbered
from tiltclock._engine.search import Search, is_best, mate_in, moves_of
from tiltclock._review.move import MoveEvaluation
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Arrow, Frame

LONGEST_MATE = 5  # moves; a longer one is not played out
WIN_MOVES = 20  # a win that is kept for this long counts as won

Goal = Literal["better", "mate", "punish", "win"]


class Turn(TypedDict):
    goal: Goal
    fen: str  # where the exercise began
    history: NotRequired[tuple[str, list[str]]]  # an earlier position and the moves from it, so that repetition counts
    previous: str | None  # the move that led there; all moves are in UCI
    played: str  # in the game
    cost: float  # of that move, in win%
    moves: list[str]  # both sides', so far
    left: int  # of the player's, with this one
    cp: int  # with best play,
    line: list[str]  # which is this
    clue: str  # the first hint, if it is more than the sort of move


@dataclass(frozen=True, slots=True)
class Hint:
    text: str
    frame: Frame


@dataclass(frozen=True, slots=True)
class Prompt:
    turn: Turn
    frame: Frame
    text: str
    description: str  # of the position, for those who cannot see the board
    legal: list[str]
    hints: list[Hint]  # each gives more away
    answer: Hint


def find_better(evaluation: MoveEvaluation) -> Turn:
    """A tactic that was missed is played to its point, and a mate to the end."""
    reason, mate = evaluation.reason, mate_in(evaluation.before.cp, evaluation.move.colour)
    if mate and mate <= LONGEST_MATE:
        return {**_turn("mate", evaluation), "left": mate, "clue": words.mate_clue(mate)}
    if reason.missed:
        return {
            **_turn("better", evaluation),
            "left": 1 if mate or not reason.at_stake else (reason.plies + 1) // 2,
            "clue": words.CLUES.get(reason.kind, words.CLUES["material"]),
        }
    clue = "" if reason.kind == "none" else words.danger_clue(evaluation)
    return {**_turn("better", evaluation), "clue": clue}


def win_again(evaluation: MoveEvaluation) -> Turn:
    return {**_turn("win", evaluation), "left": WIN_MOVES}


def punish(evaluation: MoveEvaluation) -> Turn:
    """The opponent's move, after the mistake. Where the reason tells a plainer one than the engine's, it is that."""
    move, after, told = evaluation.move, evaluation.after, evaluation.reason.line[1:]
    line = told if told and not is_best(told[0], after) else moves_of(after)
    start, moves = (turn := _turn("punish", evaluation))["history"]
    return {
        **turn,
        "fen": move.after().fen(),
        "history": (start, [*moves, move.played.uci()]),
        "previous": move.played.uci(),
        "played": "",
        "cp": after.cp,
        "line": [each.uci() for each in line],
    }


def board_at(turn: Turn) -> chess.Board:
    start, earlier = turn.get("history", (turn["fen"], []))
    board = chess.Board(start)
    for move in earlier + turn["moves"]:
        board.push_uci(move)
    return board


def prompt_for(turn: Turn) -> Prompt:
    board, best = board_at(turn), chess.Move.from_uci(turn["line"][0])
    frame = Frame(board.fen(), [turn["previous"], *turn["moves"]][-1], "Start")
    square = chess.square_name(best.from_square)
    hints = [
        Hint(turn["clue"] or words.sort_of_move(board, best), frame),
        Hint(words.man_to_move(board, best), replace(frame, arrows=[Arrow(square, square, "good")])),
    ]
    answer = Hint(words.ANSWER.format(move=numbered(board, best)), replace(frame, arrows=[arrow(best, "good")]))
    return Prompt(turn, frame, _prompt(turn, board), in_words(board), _legal(board), hints, answer)


def _turn(goal: Goal, evaluation: MoveEvaluation) -> Turn:
    move = evaluation.move
    history = Search.of(move.with_history(), nodes=0)
    return Turn(
        goal=goal,
        fen=move.fen,
        history=(history.fen, list(history.moves)),
        previous=move.previous.uci() if move.previous else None,
        played=move.played.uci(),
        cost=evaluation.lost,
        moves=[],
        left=1,
        cp=evaluation.before.cp,
        line=evaluation.before.line.split(),
        clue="",
    )


def _prompt(turn: Turn, board: chess.Board) -> str:
    played = numbered(board, chess.Move.from_uci(turn["played"])) if turn["played"] and not turn["moves"] else ""
    template = words.PROMPTS[turn["goal"]][bool(turn["moves"])]
    if turn["goal"] in ("better", "mate") and not (played or turn["moves"]):
        template = words.FIND_BEST
    return template.format(side=words.side(board.turn), played=played, left=count(max(1, turn["left"]), "more move"))


def _legal(board: chess.Board) -> list[str]:
    """Castling is there twice: the king may go two squares, or be dropped on its rook."""
    onto_rook = [board.uci(move, chess960=True) for move in board.generate_castling_moves()]
    return [*(move.uci() for move in board.legal_moves), *onto_rook]
