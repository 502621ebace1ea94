"""The report's games and tables as CSV."""

from tiltclock._report.export import GAME_COLUMNS, game_rows, table_rows, to_csv
from tiltclock._worker.workspace import Workspace

_GAMES_IN_A_PART = 500


def games(workspace: Workspace, part: int) -> str:
    """One part of the file, or "" past its end."""
    rows = game_rows(workspace.report.selection, part * _GAMES_IN_A_PART, (part + 1) * _GAMES_IN_A_PART)
    return to_csv([GAME_COLUMNS, *rows] if part == 0 else rows)


def tables(workspace: Workspace) -> str:
    return to_csv(table_rows(workspace.report.to_dict()))
