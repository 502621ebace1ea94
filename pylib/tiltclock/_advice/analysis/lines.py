"""The engine's view of a position: its score, its best lines and the other side's threat."""

from dataclasses import dataclass
from typing import TypedDict

import chess

from tiltclock._advice.analysis.position import outcome_of
from tiltclock._advice.practice.frames import frames_of
from tiltclock._board.replay import colour_name
from tiltclock._engine.search import DEEP_NODES, Evaluation, SearchResult, Task, deepen, evaluate, mate_in, moves_of
from tiltclock._reasons.static_exchange import after_pass
from tiltclock._review.thresholds import error_mark, is_at_least, win_percent, win_percent_lost

PANEL_LINES = 3
PANEL_NODES = 6_000_000  # some ten seconds, after which the processor rests


class Score(TypedDict):
    """From White's side."""

    cp: int
    text: str  # +1.2, −0.4, #3, #−2 or 1–0
    win_percent: float


@dataclass(frozen=True, slots=True)
class EngineLine:
    score: Score
    moves: list[str]  # UCI
    labels: list[str]  # 12...Nf6, 13.e5, Nd5


@dataclass(frozen=True, slots=True)
class EngineView:
    lines: list[EngineLine]  # best first. Where the game is over there is one, with no moves
    depth: int


@dataclass(frozen=True, slots=True)
class Threat:
    text: str
    move: str | None  # UCI


def score_of(cp: int) -> Score:
    if (moves := mate_in(cp, chess.WHITE)) is not None:
        text = f"#{moves}" if moves else "1–0"
    elif (moves := mate_in(cp, chess.BLACK)) is not None:
        text = f"#−{moves}" if moves else "0–1"
    else:
        text = f"{cp / 100:+.1f}".replace("-", "−") if round(cp / 100, 1) else "0.0"
    return {"cp": cp, "text": text, "win_percent": round(win_percent(cp, chess.WHITE), 1)}


def engine_line(board: chess.Board, evaluation: Evaluation) -> EngineLine:
    moves = moves_of(evaluation)
    labels = [frame.label for frame in frames_of(board, moves)]
    return EngineLine(score_of(evaluation.cp), [move.uci() for move in moves], labels)


def best_line(board: chess.Board) -> Task[EngineLine]:
    (found,) = yield from evaluate([board], DEEP_NODES)
    return engine_line(board, found)


def deepening_view(board: chess.Board) -> Task[EngineView]:
    def view(result: SearchResult) -> EngineView:
        return EngineView([engine_line(board, line) for line in result.lines], result.depth)

    return deepen(board, PANEL_NODES, PANEL_LINES, view)


def threat_in(board: chess.Board) -> Task[Threat]:
    """What the other side would do if it could move again. It is a threat if passing would be a mistake."""
    mover, other = colour_name(board.turn).title(), colour_name(not board.turn).title()
    if outcome_of(board):
        return Threat("The game is over, so nothing is threatened.", None)
    if board.is_check():
        return Threat(f"{mover} is in check, and must answer that first.", None)
    passed = after_pass(board)
    now, then = yield from evaluate([board, passed], DEEP_NODES)
    line, mate = engine_line(passed, then), mate_in(then.cp, passed.turn)
    mark = error_mark(win_percent_lost(now.cp, then.cp, board.turn), then.cp, board.turn)
    if not line.moves or not (mate or is_at_least(mark, "mistake")):
        return Threat(f"{other} has no threat that would change much.", None)
    san = passed.san(moves_of(then)[0])
    if mate:
        text = f"{other} threatens {san}, checkmate." if mate == 1 else f"{other} threatens mate in {mate}, with {san}."
    else:
        text = f"{other} threatens {san}, which would make it {line.score['text']}."
    return Threat(text, line.moves[0])
