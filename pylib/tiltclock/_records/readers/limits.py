"""How much will be read. Each limit is far above real use."""

import json
from typing import Any

import numpy as np

from tiltclock._base.errors import InputError

MAX_GAMES = 250_000
MAX_BYTES = 1_000_000_000
MAX_GAME_CHARS = 250_000

_MAX_DEPTH = 300  # of brackets in JSON. In the browser, decoding far deeper would crash the interpreter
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


def too_deep_from(data: bytes) -> int | None:
    """Where the nesting first passes the limit, if it does."""
    codes = np.frombuffer(data, dtype=np.uint8) | 0x20  # square brackets become curly
    places = np.flatnonzero((codes == ord("{")) | (codes == ord("}")))
    depth = np.cumsum(np.where(codes[places] == ord("{"), 1, -1))
    too_deep = places[depth - np.minimum.accumulate(depth) > _MAX_DEPTH]
    return int(too_deep[0]) if len(too_deep) else None


def load_json(data: bytes) -> Any:
    """`json.loads`, with a ValueError for what is too deep to decode."""
    if data.count(b"{") + data.count(b"[") > _MAX_DEPTH and too_deep_from(data) is not None:
        raise ValueError("the JSON is nested too deeply")
    return json.loads(data)
