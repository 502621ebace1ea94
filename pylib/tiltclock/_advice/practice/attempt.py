"""Judging a move that the player tries, and answering it."""

from dataclasses import dataclass
from typing import Literal

import chess

from tiltclock._advice.practice import words
from tiltclock._advice.practice.frames import frames_of, reason_frames
from tiltclock._advice.practice.turn import WIN_MOVES, Prompt, Turn, board_at, prompt_for
from tiltclock._board.notation import numbered, read_move
from tiltclock._engine.search import DEEP_NODES, Evaluation, Task, evaluate, mate_in, moves_of
from tiltclock._review.move import MoveEvaluation, TriedMove, with_variations
from tiltclock._review.thresholds import (
    earns_resignation,
    is_ahead,
    is_error,
    is_near_miss,
    is_well_ahead,
    swing,
    win_percent_lost,
)
from tiltclock._text.shapes import Frame

_RESIGNS_AFTER = 8  # moves,
_MATE_PLAYED_OUT = 3  # unless mate is this near

State = Literal["right", "near", "wrong", "slipped", "unsure"]


@dataclass(frozen=True, slots=True)
class Attempt:
    """`near` is no fault, but the player is asked again. `slipped` ends a game that can no longer be won."""

    state: State
    message: str
    frames: list[Frame]  # the move and what follows. Those of a wrong one end on its reason
    next: Prompt | None = None  # when right, and there is more to play


@dataclass(frozen=True, slots=True)
class Try:
    turn: Turn
    board: chess.Board
    move: chess.Move

    @property
    def name(self) -> str:
        return numbered(self.board, self.move)

    @property
    def is_as_played(self) -> bool:
        return not self.turn["moves"] and self.move.uci() == self.turn["played"]

    def after(self) -> chess.Board:
        board = self.board.copy()
        board.push(self.move)
        return board

    def says(self, state: State, template: str) -> Attempt:
        return Attempt(state, template.format(move=self.name, moves=WIN_MOVES), frames_of(self.board, [self.move]))


def read_try(turn: Turn, text: str) -> Try:
    board = board_at(turn)
    return Try(turn, board, read_move(board, text))


def unsure(tried: Try) -> Attempt:
    return tried.says("unsure", words.THINKING if tried.turn["goal"] == "win" else words.CHECKING)


def judge(tried: Try) -> Task[Attempt]:
    """A move is right if it loses less than an inaccuracy against Stockfish's own, or mates as soon."""
    turn, after, colour = tried.turn, tried.after(), tried.board.turn
    goal, is_best = turn["goal"], tried.move.uci() == turn["line"][0]
    if after.is_checkmate():
        return tried.says("right", words.CHECKMATE)
    if is_best and goal != "win":
        if goal != "mate" and turn["left"] == 1:
            return tried.says("right", _praise(turn, words.BEST))
        return (yield from _go_on(tried, Evaluation(turn["cp"], DEEP_NODES, " ".join(turn["line"][1:]))))
    if goal == "win" and (after.is_repetition() or after.is_fifty_moves()):
        return tried.says("wrong", words.DRAWN)
    (found,) = yield from evaluate([after], DEEP_NODES)
    mate, lost = mate_in(found.cp, colour), win_percent_lost(turn["cp"], found.cp, colour)
    if goal == "win":
        if not is_well_ahead(found.cp, colour) and is_error(lost) and not is_best:
            return (yield from _refuted(tried, found))
        return _ended(tried, found) or (yield from _go_on(tried, found))
    if tried.is_as_played:
        return (yield from _refuted(tried, found))
    if goal == "mate":
        if mate and mate < turn["left"]:
            return (yield from _go_on(tried, found))
        return tried.says("near", words.SLOWER) if mate else (yield from _refuted(tried, found))
    if not is_error(lost):
        return tried.says("right", _praise(turn, words.AS_GOOD))
    is_near = goal == "better" and is_near_miss(lost, turn["cost"])
    return tried.says("near", words.NEAR) if is_near else (yield from _refuted(tried, found))


def _praise(turn: Turn, at_first: str) -> str:
    return words.PUNISHED if turn["goal"] == "punish" else words.PLAYED_OUT if turn["moves"] else at_first


def _ended(tried: Try, found: Evaluation) -> Attempt | None:
    """The end of a game against the engine, short of mate."""
    colour, left = tried.board.turn, tried.turn["left"]
    if not is_ahead(found.cp, colour):
        return tried.says("slipped", words.SLIPPED)
    if (mate := mate_in(found.cp, colour)) and mate <= _MATE_PLAYED_OUT and left > -_MATE_PLAYED_OUT:
        return None
    if WIN_MOVES - left + 1 >= _RESIGNS_AFTER and earns_resignation(found.cp, colour):
        return tried.says("right", words.RESIGNS)
    return tried.says("right", words.KEPT) if left <= 1 else None


def _go_on(tried: Try, found: Evaluation) -> Task[Attempt]:
    """Play the other side's best reply, and ask for the next move."""
    turn, board, line = tried.turn, tried.after(), moves_of(found)
    if not line:
        line = moves_of((yield from evaluate([board], DEEP_NODES))[0])
    if line:
        board.push(line[0])
    if len(line) == 1:
        line += moves_of((yield from evaluate([board], DEEP_NODES))[0])
    if len(line) < 2:  # the rules have ended the game
        return tried.says("slipped", words.SLIPPED) if turn["goal"] == "win" else tried.says("right", words.BEST)
    frames, moves = frames_of(tried.board, [tried.move, line[0]]), [move.uci() for move in (tried.move, *line)]
    following: Turn = {**turn, "moves": turn["moves"] + moves[:2], "left": turn["left"] - 1, "clue": ""}
    template = words.REPLIES if turn["goal"] == "win" else words.GOES_ON
    message = template.format(move=tried.name, side=words.side(not board.turn), reply=frames[1].label)
    return Attempt("right", message, frames, prompt_for({**following, "cp": found.cp, "line": moves[2:]}))


def _refuted(tried: Try, found: Evaluation) -> Task[Attempt]:
    """What the other side does about a wrong move. It never names the right one."""
    turn, board, reply = tried.turn, tried.board, moves_of(found)
    if turn["goal"] == "punish":
        template = words.HARMLESS if reply else words.NO_DANGER
        message = template.format(move=tried.name, reply=tried.after().san(reply[0]) if reply else "")
        return Attempt("wrong", message, frames_of(board, [tried.move, *reply[:1]]))
    change = swing(turn["cp"], found.cp, board.turn)
    best = Evaluation(turn["cp"], DEEP_NODES, " ".join(turn["line"]))
    evaluation = MoveEvaluation(TriedMove.on(board, tried.move), best, found)
    evaluation = yield from with_variations(evaluation, board)
    reason = evaluation.reason
    is_said = change.before == change.after or not (reason.is_tactical or reason.names_better)
    template = words.AS_IN_THE_GAME if tried.is_as_played else words.WEAKER if is_said else words.WORSE
    verdict = template.format(move=tried.name, assessment=change.after)
    if reason.names_better:
        missed = words.MISSES.get(reason.kind, words.MISSES_MATERIAL) if reason.is_tactical else ""
        return Attempt("wrong", f"{verdict} {missed}".strip(), frames_of(board, [tried.move, *reply[:1]]))
    told = reason_frames(evaluation)
    frames, point = [*told.line[1:], *told.detour], told.line[told.point]
    return Attempt("wrong", f"{verdict} {reason.text}", frames if point is frames[-1] else [*frames, point])
