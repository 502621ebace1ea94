"""How much will be read. Each limit is far above real use."""

from tiltclock._base.errors import InputError

MAX_GAMES = 250_000
MAX_BYTES = 1_000_000_000
MAX_GAME_CHARS = 250_000

_SMALLEST_GAME_BYTES = 100


def check_bytes(total: int) -> None:
    if total > MAX_BYTES:
        raise InputError(f"This would pass the limit of {MAX_BYTES / 1e9:g} GB for all files together.", "too_much")


def check_games(total: int) -> None:
    if total > MAX_GAMES:
        raise InputError(f"This would pass the limit of {MAX_GAMES:,} games in all.", "too_much")


def could_pass_limit(size: int, games_elsewhere: int) -> bool:
    """Whether a file of this many bytes is worth counting before it is read."""
    return games_elsewhere + size // _SMALLEST_GAME_BYTES > MAX_GAMES


def count_games(piece: bytes) -> int:
    """A count by a mark that each game has once. It may fall short, but it is far quicker than reading."""
    return sum(map(piece.count, (b'[Event "', b'"time_control"', b'"createdAt"')))
