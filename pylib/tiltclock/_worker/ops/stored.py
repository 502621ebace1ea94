"""Handing batches to the device's database, and taking them back, a part at a time."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._records.record import Batch
from tiltclock._records.stored import part_count, read_part, write_part
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


class _Loading(dict[str, Batch]):
    """Batches whose last part has not come yet."""


@dataclass(frozen=True, slots=True)
class PartContents:
    ids: list[str]
    skipped: int


@operation
def part(workspace: Workspace, key: str, index: int) -> str | None:
    """None past the last part."""
    batch = workspace.batches[key]
    return write_part(batch, index) if index < part_count(batch) else None


@operation
def load(workspace: Workspace, key: str, index: int, parts: int, data: bytes = b"") -> None:
    loading, batch = workspace.state(_Loading), read_part(data)
    if index == 0:
        loading[key] = batch
    else:
        loading[key].records += batch.records
    if index + 1 == parts:
        workspace.put(key, loading.pop(key))


@operation
def contents(workspace: Workspace, data: bytes = b"") -> PartContents:
    """Read a part as `load` would, and hold none of it."""
    batch = read_part(data)
    return PartContents([game.id for game in batch.records], batch.skipped.total())


@operation
def only(workspace: Workspace, ids: list[str], data: bytes = b"") -> str | None:
    """A part of those of its games that have these ids, to follow another batch's parts. None if it has none."""
    wanted = set(ids)
    games = [game for game in read_part(data).records if game.id in wanted]
    return write_part(Batch(games), 0) if games else None


@operation
def unplayed(workspace: Workspace, positions: list[str], data: bytes = b"") -> Job[list[str]]:
    """Those of the positions, each a FEN and a move, that are in none of a part's games."""
    from tiltclock._board import occurrence  # loads python-chess, which a verdict does not need

    return (yield from occurrence.unplayed(positions, read_part(data).records))
