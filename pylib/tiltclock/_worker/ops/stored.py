"""Handing batches to the device's store, and taking them back, a part at a time."""

from tiltclock._records.record import Batch
from tiltclock._records.stored import part_count, read_part, write_part
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


class _Loading(dict[str, Batch]):
    """Batches whose last part has not come yet."""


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
