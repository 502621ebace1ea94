"""Putting games into the workspace."""

from tiltclock._games import Gap, account_key
from tiltclock._readers.chesscom import month_span_s, read_month
from tiltclock._worker.workspace import Workspace


def begin(workspace: Workspace, players: list[str]) -> None:
    """Forget everything and start on these players' games."""
    workspace.clear()
    workspace.players = players


def add_month(workspace: Workspace, name: str, month: str, data: bytes) -> int:
    """Add a Chess.com month ("2024/03") and say how many games it held."""
    batch = read_month(data, owner=name)
    workspace.put(_month_key(name, month), batch)
    return len(batch)


def miss_month(workspace: Workspace, name: str, month: str) -> None:
    """Note a month that could not be fetched, so that no rating change is derived across it."""
    workspace.put_gap(_month_key(name, month), Gap(account_key("chesscom", name), *month_span_s(month)))


def add_sample(workspace: Workspace) -> None:
    from tiltclock._sample import sample_games  # loads numpy.random, which a verdict does not need

    workspace.put("sample", sample_games())


def _month_key(name: str, month: str) -> str:
    return f"{account_key('chesscom', name)}/{month}"
