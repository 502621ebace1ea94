"""The analysis board. It needs no games: a position is a starting FEN and the moves from there, in UCI."""

from tiltclock._advice.analysis.lines import EngineLine, EngineView, Threat, best_line, deepening_view, threat_in
from tiltclock._advice.analysis.pgn import AnnotatedMove, annotated_pgn
from tiltclock._advice.analysis.position import BoardPosition, board_after, positions_along
from tiltclock._advice.analysis.verdict import MoveVerdict, judge_last_move
from tiltclock._base.jobs import Job
from tiltclock._board.notation import read_move
from tiltclock._engine.search import Task
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def positions(workspace: Workspace, start: str, moves: list[str], first: int) -> Job[list[BoardPosition]]:
    return positions_along(start, moves, first)


@operation
def read(workspace: Workspace, start: str, moves: list[str], text: str) -> str:
    """A typed move, in UCI."""
    return read_move(board_after(start, moves), text).uci()


@operation
def judge(workspace: Workspace, start: str, moves: list[str]) -> Task[MoveVerdict]:
    return judge_last_move(board_after(start, moves))


@operation
def best(workspace: Workspace, start: str, moves: list[str]) -> Task[EngineLine]:
    return best_line(board_after(start, moves))


@operation
def lines(workspace: Workspace, start: str, moves: list[str]) -> Task[EngineView]:
    return deepening_view(board_after(start, moves))


@operation
def threat(workspace: Workspace, start: str, moves: list[str]) -> Task[Threat]:
    return threat_in(board_after(start, moves))


@operation
def pgn(
    workspace: Workspace,
    tags: dict[str, str],
    start: str,
    main_line: list[AnnotatedMove],
    variations: list[list[AnnotatedMove]],
    comment: str,
) -> str:
    return annotated_pgn(tags, start, main_line, variations, comment)
