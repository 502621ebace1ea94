"""Reading a history from saved files."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from tiltclock._errors import InputError
from tiltclock._history import History, build_history
from tiltclock._localtime import find_zone
from tiltclock._readers.chesscom import read_month
from tiltclock._records import Batch

FilePath = str | PathLike[str]


def read_history(
    paths: FilePath | Iterable[FilePath], player: str | Iterable[str] | None = None, timezone: str = "UTC"
) -> History:
    """Read saved games as one person's history.

    `player` is a name or several; without it, the name in the most games. `timezone` is for files that give local
    dates. Raises ValueError, naming the file and the cause, when the input cannot be used.
    """
    find_zone(timezone)
    files = [paths] if isinstance(paths, str | PathLike) else paths
    players = [player] if isinstance(player, str) else list(player or ())
    return build_history([_read_file(Path(file)) for file in files], players)


def _read_file(path: Path) -> Batch:
    try:
        return read_month(path.read_bytes())
    except OSError as problem:
        raise InputError(f"{path}: {problem.strerror}.") from None
    except InputError as problem:
        raise InputError(f"{path}: {problem}", problem.code) from None
