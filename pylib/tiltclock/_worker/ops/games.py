"""Putting games into the workspace."""

from collections.abc import Sequence

from tiltclock._games.table import Gap, account_key
from tiltclock._records.readers.chesscom import month_span_s, read_month
from tiltclock._records.readers.lichess import read_lines
from tiltclock._records.record import Batch
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@operation
def begin(workspace: Workspace, players: list[str], keep: Sequence[str] = ()) -> None:
    """Start on these players' games. Everything is forgotten but the games of the sources in `keep`."""
    workspace.clear(keep)
    workspace.players = players


@operation
def use_zone(workspace: Workspace, name: str) -> None:
    workspace.use_zone(name)


@operation
def add_month(workspace: Workspace, name: str, month: str, data: bytes) -> int:
    """Add a Chess.com month ("2024/03") and say how many games it held."""
    batch = read_month(data, owner=name)
    workspace.put(_month_key(name, month), batch)
    return len(batch)


@operation
def add_lichess(workspace: Workspace, name: str, data: bytes) -> int:
    """Add lines of a Lichess download to the earlier ones, and say how many games there are now."""
    key = f"{account_key('lichess', name)}/all"
    earlier, new = workspace.batches.get(key, Batch()), read_lines(data)
    known = {game.id for game in earlier.records}
    records = earlier.records + [game for game in new.records if game.id not in known]
    workspace.put(key, Batch(records, earlier.skipped + new.skipped))
    return len(workspace.batches[key])


@operation
def miss_month(workspace: Workspace, name: str, month: str) -> None:
    """Note a month that could not be fetched, so that no rating change is derived across it."""
    workspace.put_gap(_month_key(name, month), Gap(account_key("chesscom", name), *month_span_s(month)))


@operation
def add_sample(workspace: Workspace) -> None:
    from tiltclock._report.sample import sample_games  # loads numpy.random, which a verdict does not need

    workspace.put("sample", sample_games())


def _month_key(name: str, month: str) -> str:
    return f"{account_key('chesscom', name)}/{month}"
