"""Reading a history from saved files."""

import warnings
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path

from tiltclock._base.errors import InputError
from tiltclock._base.localtime import find_zone
from tiltclock._base.validation import quoted, several
from tiltclock._games.history import History, build_history
from tiltclock._records.readers.file import PIECE_BYTES, FileReader
from tiltclock._records.readers.limits import check_bytes, check_games, could_pass_limit, count_games
from tiltclock._records.record import Batch
from tiltclock._records.skipped import describe_skipped

FilePath = str | PathLike[str]


def read_history(
    paths: FilePath | Iterable[FilePath], player: str | Iterable[str] | None = None, timezone: str = "UTC"
) -> History:
    """Read saved games as one person's history.

    `player` is a name or several; without it, the name in the most games. `timezone` is for files that give local
    dates. A file that cannot be used, or only in part, gives a warning that names it and the cause, and the rest is
    read. Raises ValueError when nothing can be used.
    """
    players = [] if player is None else [_name(name) for name in several(player)]
    history = read_files(map(_path, several(paths)), players, timezone)
    for problem in history.problems:
        warnings.warn(problem, stacklevel=2)
    return history


def read_files(files: Iterable[FilePath], players: list[str], timezone: str) -> History:
    """`read_history` without the warnings, which are left in `History.problems`."""
    zone = find_zone(timezone)
    batches = []
    total_bytes = total_games = 0
    for path in map(Path, files):
        try:
            size = path.stat().st_size
            check_bytes(total_bytes + size)
            if could_pass_limit(size, total_games):
                check_games(total_games + _count_games(path))
            batches.append(_read_file(path, total_games))
        except (OSError, ValueError) as problem:
            cause = f"{problem.strerror}." if isinstance(problem, OSError) else str(problem)
            batches.append(Batch(file=str(path), faults=[cause]))
        else:
            total_bytes += size
            total_games += len(batches[-1])
    history = build_history(batches, players, zone=zone)
    if not len(history.timeline):
        raise InputError(" ".join(history.problems) or _nothing_in(batches, history), "no_games")
    return history


def _path(given: object) -> Path:
    if isinstance(given, str | PathLike) and isinstance(path := fspath(given), str):
        return Path(path)
    raise InputError(f"A file is given by its path, such as 'games.pgn', not as {quoted(given)}.")


def _name(given: object) -> str:
    if isinstance(given, str):
        return given
    raise InputError(f"A player is given by name, such as 'Ann' or 'lichess:ann', not as {quoted(given)}.")


def _count_games(path: Path) -> int:
    with path.open("rb") as file:
        return sum(map(count_games, iter(lambda: file.read(PIECE_BYTES), b"")))


def _read_file(path: Path, games_elsewhere: int) -> Batch:
    with path.open("rb") as file:
        reader = FileReader(str(path), file.read(PIECE_BYTES), games_elsewhere)
        while piece := file.read(PIECE_BYTES):
            reader.feed(piece)
    return reader.close()


def _nothing_in(batches: list[Batch], history: History) -> str:
    if not batches:
        return "No files were given."
    names = ", ".join(batch.label for batch in batches)
    return f"{names}: There are no finished games here. {describe_skipped(history.skipped) or ''}".strip()
