"""How much will be read. Each limit is far above real use."""

from tiltclock._errors import InputError

MAX_GAMES = 250_000
MAX_BYTES = 1_000_000_000
MAX_GAME_CHARS = 250_000


def check_bytes(total: int) -> None:
    if total > MAX_BYTES:
        raise InputError(f"This would pass the limit of {MAX_BYTES / 1e9:g} GB for all files together.", "too_much")


def check_games(total: int) -> None:
    if total > MAX_GAMES:
        raise InputError(f"This would pass the limit of {MAX_GAMES:,} games in all.", "too_much")
