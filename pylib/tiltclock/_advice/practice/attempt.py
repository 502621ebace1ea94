"""Judging a move that the player tries, and answering it."""

from tiltclock._advice.practice import words
from tiltclock._advice.practice.frames import frames_of
from tiltclock._advice.practice.tries import Attempt, Try, refuted
from tiltclock._advice.practice.turn import WIN_MOVES, Turn, prompt_for
from tiltclock._engine.search import DEEP_NODES, Evaluation, Task, evaluate, mate_in, moves_of
from tiltclock._review.thresholds import INACCURACY, MISTAKE, WINNING, win_percent

_SAFELY_WINNING, _NO_LONGER_WINNING = WINNING + 5, WINNING - 5  # win%
_RESIGNS_AT_CP, _RESIGNS_AFTER = 900, 8  # and after that many moves,
_MATE_PLAYED_OUT = 3  # unless mate is this near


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
    chances, mate = win_percent(found.cp, colour), mate_in(found.cp, colour)
    lost = win_percent(turn["cp"], colour) - chances
    if goal == "win":
        if chances < _SAFELY_WINNING and lost >= INACCURACY and not is_best:
            return refuted(tried, found)
        return _ended(tried, found) or (yield from _go_on(tried, found))
    if tried.is_as_played:
        return refuted(tried, found)
    if goal == "mate":
        if mate and mate < turn["left"]:
            return (yield from _go_on(tried, found))
        return tried.says("near", words.SLOWER) if mate else refuted(tried, found)
    if lost < INACCURACY:
        return tried.says("right", _praise(turn, words.AS_GOOD))
    is_near = goal == "better" and lost < min(MISTAKE, turn["cost"] / 2)
    return tried.says("near", words.NEAR) if is_near else refuted(tried, found)


def _praise(turn: Turn, at_first: str) -> str:
    return words.PUNISHED if turn["goal"] == "punish" else words.PLAYED_OUT if turn["moves"] else at_first


def _ended(tried: Try, found: Evaluation) -> Attempt | None:
    """The end of a game against the engine, short of mate."""
    colour, left = tried.board.turn, tried.turn["left"]
    if win_percent(found.cp, colour) < _NO_LONGER_WINNING:
        return tried.says("slipped", words.SLIPPED)
    if (mate := mate_in(found.cp, colour)) and mate <= _MATE_PLAYED_OUT and left > -_MATE_PLAYED_OUT:
        return None
    if WIN_MOVES - left + 1 >= _RESIGNS_AFTER and (found.cp if colour else -found.cp) >= _RESIGNS_AT_CP:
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
