"""The report's games and tables as CSV."""

from tiltclock._base.jobs import Job
from tiltclock._report.export import GAME_COLUMNS, game_rows, table_rows, to_csv
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace

_GAMES_IN_A_PART = 500


@operation
def games(workspace: Workspace, part: int) -> str:
    """One part of the file, or "" past its end."""
    rows = game_rows(workspace.analysis, part * _GAMES_IN_A_PART, (part + 1) * _GAMES_IN_A_PART)
    return to_csv([GAME_COLUMNS, *rows] if part == 0 else rows)


@operation
def tables(workspace: Workspace) -> Job[str]:
    return to_csv((yield from table_rows(workspace.analysis)))
