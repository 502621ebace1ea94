"""One move, with the engine's view from either side of it: what it lost, its mark and its reason."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal

import chess

from tiltclock._base.errors import InputError
from tiltclock._board.notation import numbered
from tiltclock._board.replay import replay
from tiltclock._engine.search import (
    CLOSE_NODES,
    DEEP_NODES,
    LINE_PLIES,
    SCREEN_NODES,
    Evaluation,
    Task,
    best_lines,
    evaluate,
    evaluate_branches,
    is_best,
    mate_in,
    moves_of,
    turn_in,
)
from tiltclock._reasons import Gist, Line, MoveLines, Reason, ReasonKind, Variation, questions, why
from tiltclock._records.record import Record
from tiltclock._review.thresholds import ErrorMark, error_mark, is_at_least, is_sound, pawns, swing, win_percent_lost

_SHORT_LINE = 8  # plies; a line that the engine cuts off sooner may stop just before its point
_SHORT_MATE = 3  # moves
_AS_GOOD_NODES = DEEP_NODES // 4
_QUIET_PLIES = 3  # of a line that has no point to reach

MistakeKind = ReasonKind | Literal["pawn", "missedChance"]


@dataclass(frozen=True, slots=True)
class PlayedMove:
    """A move in a position. It is the same one in whichever game it was played."""

    fen: str
    played: chess.Move
    previous: chess.Move | None = field(default=None, compare=False)
    game: Record | None = field(default=None, compare=False, repr=False)
    ply: int = field(default=0, compare=False)

    @property
    def colour(self) -> chess.Color:
        return turn_in(self.fen)

    @property
    def number(self) -> int:
        return int(self.fen.rpartition(" ")[2])

    @property
    def name(self) -> str:
        """5...Nxd5."""
        return _name(self.fen, self.played)

    def before(self) -> chess.Board:
        return chess.Board(self.fen)

    def after(self) -> chess.Board:
        return _after(self.before(), self.played)

    def with_history(self) -> chess.Board:
        """`before`, with the game's moves on its stack. It takes a replay."""
        return replay(self.game, self.ply) if self.game else self.before()


@dataclass(frozen=True, slots=True)
class TriedMove(PlayedMove):
    """A move of no stored game, which brings its own history."""

    history: chess.Board = field(default_factory=chess.Board, compare=False)

    @classmethod
    def on(cls, board: chess.Board, move: chess.Move) -> "TriedMove":
        return cls(board.fen(), move, board.peek() if board.move_stack else None, history=board)

    def with_history(self) -> chess.Board:
        return self.history.copy()


@dataclass(frozen=True)
class MoveEvaluation:
    move: PlayedMove
    before: Evaluation
    after: Evaluation
    # Lines from before the move that explain it. If one starts with a third move, that is as good as the best.
    variations: tuple[Evaluation, ...] = ()

    @property
    def nodes(self) -> int:
        return min(self.before.nodes, self.after.nodes)

    @property
    def is_deep(self) -> bool:
        """Deep enough to go on a board."""
        return self.nodes >= DEEP_NODES

    @property
    def better(self) -> str:
        """The engine's move, in UCI. Empty where the rules had already decided the game."""
        return self.before.line.partition(" ")[0]

    @cached_property
    def lost(self) -> float:
        return lost_by(self.move.played, self.move.colour, self.before, self.after)

    @cached_property
    def mark(self) -> ErrorMark | None:
        return error_mark(self.lost, self.after.cp, self.move.colour)

    def is_at_least(self, mark: ErrorMark) -> bool:
        return is_at_least(self.mark, mark)

    @property
    def missed_mate(self) -> int | None:
        return mate_missed_by(self.move.played, self.move.colour, self.before, self.after)

    @cached_property
    def reason(self) -> Reason:
        """It takes a few milliseconds, the first time."""
        colour, may_repeat = self.move.colour, 0 in (self.before.cp, self.after.cp)
        return why(
            self.move.with_history() if may_repeat else self.move.before(),
            self.move.played,
            moves_of(self.after),
            moves_of(self.before),
            allows_mate_in=mate_in(self.after.cp, not colour),
            had_mate_in=mate_in(self.before.cp, colour),
            swing=swing(self.before.cp, self.after.cp, colour),
            variations=[Variation(tuple(moves_of(each)), pawns(each.cp, colour)) for each in self.variations],
        )

    @property
    def told_lines(self) -> tuple[list[chess.Move], list[chess.Move]]:
        """The moves that show the reason, and any side line that leaves them. Both begin before the move."""
        reason, side = self.reason, list(self.reason.side_line)
        main = moves_of(self.before)[: reason.plies] if reason.missed else list(reason.line)
        return (side, []) if side[: len(main)] == main else (main, side)

    @property
    def better_line(self) -> list[chess.Move]:
        """As far as anything is said of it, and else not stopping in an exchange."""
        told = self.told_lines[0] if self.reason.missed else list(self.reason.better.line)
        line = Line(self.move.before(), moves_of(self.before))
        best = line.moves[: line.gone_quiet(_QUIET_PLIES)]
        return best if told == best[: len(told)] else told

    @cached_property
    def gist(self) -> Gist:
        """Use this where no words are needed: a stored review has it ready."""
        return self.reason.gist

    @property
    def known_gist(self) -> Gist | None:
        return vars(self).get("gist")

    def recall(self, gist: Gist) -> None:
        vars(self)["gist"] = gist

    @property
    def kind(self) -> MistakeKind:
        """What it is counted under."""
        gist = self.gist
        if gist.missed and gist.kind not in ("draw", "opposition"):
            return "missedChance"
        return "pawn" if gist.kind == "material" and gist.piece == "pawn" else gist.kind


def lost_by(move: chess.Move, colour: chess.Color, before: Evaluation, after: Evaluation) -> float:
    """In win%."""
    return 0.0 if is_best(move, before) else win_percent_lost(before.cp, after.cp, colour)


def mate_missed_by(move: chess.Move, colour: chess.Color, before: Evaluation, after: Evaluation) -> int | None:
    """The length of a short mate that the move did not bring nearer. That may lose no win% at all."""
    had = mate_in(before.cp, colour)
    if had is None or had > _SHORT_MATE or is_best(move, before):
        return None
    has = mate_in(after.cp, colour)
    return had if has is None or has >= had else None


def evaluate_move(move: PlayedMove, nodes: int) -> Task[MoveEvaluation]:
    """Search after the move and then before it, and play both lines far enough to show their point."""
    before = move.with_history()
    after, best = yield from evaluate([_after(before.copy(), move.played), before], nodes)
    judged = yield from played_on(MoveEvaluation(move, best, after), before, nodes)
    return (yield from explained(judged, before)) if nodes >= DEEP_NODES and judged.mark and judged.better else judged


def played_on(evaluation: MoveEvaluation, before: chess.Board, nodes: int) -> Task[MoveEvaluation]:
    """With each line that a search of so many nodes cut short taken further."""
    boards = [_after(before.copy(), evaluation.move.played), before.copy()]
    found = [evaluation.after, evaluation.before]
    short = [side for side in (0, 1) if 0 < len(found[side].line.split()) < _SHORT_LINE]
    for board, each in zip(boards, found, strict=True):
        _play(board, each)
    for side, rest in zip(short, (yield from evaluate([boards[side] for side in short], nodes // 4)), strict=True):
        _play(boards[side], rest)
        found[side] = found[side]._replace(line=" ".join(f"{found[side].line} {rest.line}".split()[:LINE_PLIES]))
    return replace(evaluation, before=found[1], after=found[0])


def explained(evaluation: MoveEvaluation, board: chess.Board) -> Task[MoveEvaluation]:
    """With all that its reason may draw on: a move as good as the best, and the variations."""
    as_good = yield from _as_good(evaluation, board)
    return (yield from with_variations(replace(evaluation, variations=(as_good,) if as_good else ()), board))


def with_variations(evaluation: MoveEvaluation, board: chess.Board) -> Task[MoveEvaluation]:
    """Ask what a player would of the two lines. `board` is the position before the move."""
    lines = MoveLines.of(board, [evaluation.move.played, *moves_of(evaluation.after)], moves_of(evaluation.before))
    found = yield from evaluate_branches(board, list(questions(lines)), CLOSE_NODES)
    return replace(evaluation, variations=(*evaluation.variations, *found))


def _as_good(evaluation: MoveEvaluation, board: chess.Board) -> Task[Evaluation | None]:
    """The other line of a search for two, if one is the better move's. That search flatters it, so it gets its own."""
    if not (evaluation.better and evaluation.is_at_least("mistake")):
        return None
    (result,) = yield from best_lines([board], _AS_GOOD_NODES, lines=2)
    others = [line for line in result.lines if not is_best(chess.Move.from_uci(evaluation.better), line)]
    if (len(result.lines), len(others)) != (2, 1) or is_best(evaluation.move.played, others[0]):
        return None
    other, best_cps = others[0], (evaluation.before.cp, result.lines[0].cp)
    if not all(is_sound(win_percent_lost(cp, other.cp, board.turn)) for cp in best_cps):
        return None
    (after,) = yield from evaluate([_after(board.copy(), moves_of(other)[0])], _AS_GOOD_NODES)
    return other if is_sound(win_percent_lost(evaluation.before.cp, after.cp, board.turn)) else None


def screen(moves: Sequence[PlayedMove]) -> Task[list[MoveEvaluation]]:
    """A glance at many moves of no one game. One is searched afterwards only if the engine would play another."""
    fens = list(dict.fromkeys(move.fen for move in moves))
    befores = dict(zip(fens, (yield from evaluate([chess.Board(fen) for fen in fens], SCREEN_NODES)), strict=True))
    doubtful = [move for move in moves if not is_best(move.played, befores[move.fen])]
    afters = dict(zip(doubtful, (yield from evaluate([each.after() for each in doubtful], SCREEN_NODES)), strict=True))
    return [
        MoveEvaluation(move, befores[move.fen], afters.get(move, befores[move.fen]._replace(line=""))) for move in moves
    ]


@lru_cache(maxsize=256)  # reading a FEN is slow, and a card names its move twice
def _name(fen: str, move: chess.Move) -> str:
    return numbered(chess.Board(fen), move)


def _after(board: chess.Board, move: chess.Move) -> chess.Board:
    board.push(move)
    return board


def _play(board: chess.Board, evaluation: Evaluation) -> None:
    for move in moves_of(evaluation):
        if not board.is_legal(move):
            raise InputError("The engine gave an illegal move.", "engine_failed")
        board.push(move)
