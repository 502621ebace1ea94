"""Reading files. Small ones come together, to `read_small`.

A large one comes a slice at a time: `admit`, perhaps `count`, `start`, `feed`, then `finish` or `refuse`.
"""

from dataclasses import dataclass
from typing import TypedDict

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._games.history import file_problems
from tiltclock._games.players import Person, leading_names, leading_players, own_games, strangers
from tiltclock._records.readers.file import PIECE_BYTES, FileReader
from tiltclock._records.readers.limits import check_bytes, check_games, could_pass_limit, count_games
from tiltclock._records.record import Batch
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


class _Reading:
    reader: FileReader


class SmallFile(TypedDict):
    key: str
    name: str
    size: int


@dataclass(frozen=True, slots=True)
class FileProblem:
    key: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class FileSummary:
    players: list[str]  # as given, or else the name in the most games
    problems: list[FileProblem]
    candidates: list[str]  # names that could be the player's too


@operation
def read_small(
    workspace: Workspace, files: list[SmallFile], bytes_elsewhere: int, data: bytes = b""
) -> Job[list[int | None]]:
    """Read whole files, joined end to end in `data`. Say how many games each held, or None where it was refused."""
    games: list[int | None] = []
    at = 0
    for file in files:
        yield len(games) / len(files)
        content, at = data[at : at + file["size"]], at + file["size"]
        try:
            check_bytes(bytes_elsewhere + len(content))
            yield from start(workspace, file["name"], content)
            games.append(finish(workspace, file["key"]))
            bytes_elsewhere += len(content)
        except InputError as problem:
            refuse(workspace, file["key"], file["name"], str(problem))
            games.append(None)
    return games


@operation
def admit(workspace: Workspace, size: int, bytes_elsewhere: int) -> bool:
    """Refuse a file that is too large, or else say whether to `count` it first."""
    check_bytes(bytes_elsewhere + size)
    return could_pass_limit(size, workspace.game_count)


@operation
def count(workspace: Workspace, so_far: int, data: bytes) -> int:
    games = so_far + count_games(data)
    check_games(workspace.game_count + games)
    return games


@operation
def start(workspace: Workspace, name: str, data: bytes = b"") -> Job[None]:
    workspace.state(_Reading).reader = FileReader(name, data[:PIECE_BYTES], workspace.game_count)
    yield from feed(workspace, data[PIECE_BYTES:])


@operation
def feed(workspace: Workspace, data: bytes) -> Job[None]:
    reader = workspace.state(_Reading).reader
    for at in range(0, len(data), PIECE_BYTES):
        yield at / len(data)
        reader.feed(data[at : at + PIECE_BYTES])


@operation
def finish(workspace: Workspace, key: str) -> int:
    batch = workspace.state(_Reading).reader.close()
    workspace.put(key, batch)
    return len(batch)


@operation
def refuse(workspace: Workspace, key: str, name: str, cause: str) -> None:
    workspace.put(key, Batch(file=name, faults=[cause]))


@operation
def remove(workspace: Workspace, key: str) -> None:
    workspace.remove(key)


@operation
def summary(workspace: Workspace) -> FileSummary:
    batches, given = list(workspace.batches.values()), workspace.players
    players = given or leading_players(batches)
    if not given and len(players) > 1:
        return FileSummary([], [], players)
    own = own_games(batches, Person(players))
    problems = [
        FileProblem(key, batch.file, text)
        for (key, batch), used in zip(workspace.batches.items(), own, strict=True)
        for text in file_problems([batch], [used], players)
    ]
    others = (game for batch, used in zip(batches, own, strict=True) for game in strangers(batch, used))
    return FileSummary(players, problems, leading_names(others))
