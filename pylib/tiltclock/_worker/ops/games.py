"""Putting games into the workspace."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._games.table import account_key
from tiltclock._records.readers.chesscom import read_month
from tiltclock._records.readers.lichess import read_lines
from tiltclock._records.record import Batch
from tiltclock._worker.missing import Missing
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class OldestGames:
    until: int  # a millisecond after they began
    seen: list[str]  # Lichess's ids


@operation
def begin(workspace: Workspace, players: list[str], keep: Sequence[str] = (), accounts: Sequence[str] = ()) -> None:
    """Start on these names and accounts. Everything is forgotten but the games of the sources in `keep`."""
    workspace.clear(keep)
    workspace.names, workspace.accounts = players, list(accounts)


@operation
def use_zone(workspace: Workspace, name: str) -> None:
    workspace.use_zone(name)


@operation
def add_month(workspace: Workspace, name: str, month: str, data: bytes) -> int:
    """Add a Chess.com month ("2024/03") and say how many games it now holds. The site may send an older copy."""
    key = f"{account_key('chesscom', name)}/{month}"
    earlier, batch = workspace.batches.get(key, Batch()), read_month(data, owner=name)
    sent = {game.id for game in batch.records}
    batch.records += [game for game in earlier.records if game.id not in sent]
    batch.skipped |= earlier.skipped
    workspace.put(key, batch)
    return len(batch)


@operation
def add_lichess(workspace: Workspace, name: str, data: bytes, again: bool = False) -> int:
    """Add lines of a Lichess download to the earlier ones, and say how many games there are now.

    With `again`, most have come before. Unusable games have no id to tell them by, so they are not tallied twice.
    """
    key = f"{account_key('lichess', name)}/all"
    earlier, new = workspace.batches.get(key, Batch()), read_lines(data)
    known = {game.id for game in earlier.records}
    records = earlier.records + [game for game in new.records if game.id not in known]
    workspace.put(key, Batch(records, earlier.skipped if again else earlier.skipped + new.skipped))
    return len(workspace.batches[key])


@operation
def oldest_on_lichess(workspace: Workspace, name: str) -> OldestGames | None:
    """Where a download of still older games would begin."""
    records = workspace.batches[f"{account_key('lichess', name)}/all"].records
    if not records:
        return None
    start_s = min(game.start_s for game in records)
    seen = [game.id.rpartition("/")[2] for game in records if game.start_s == start_s]
    return OldestGames(round(1000 * start_s) + 1, seen)


@operation
def note_missing(workspace: Workspace, sources: dict[str, Missing]) -> dict[str, str]:
    """Take everything that is missing, by source, and give it back in the words that the report's notes will use."""
    workspace.note_missing(sources)
    return workspace.missing


@operation
def add_sample(workspace: Workspace) -> None:
    from tiltclock._report.sample import sample_games  # loads numpy.random, which a verdict does not need

    workspace.put("sample", sample_games())
