"""How much will be read. Each limit is far above real use."""

import json
from typing import Any

import numpy as np

from tiltclock._base.errors import InputError

MAX_GAMES = 250_000
MAX_BYTES = 1_000_000_000
MAX_GAME_CHARS = 250_000

_MAX_PART_BRACKETS = 100_000  # a full stored part opens about 3,500
_MAX_DEPTH = 300  # of brackets in JSON. In the browser, decoding far deeper would crash the interpreter
_MAX_MARKS = 3_000_000  # brackets and commas in one reply. A game has about 30, and each may be an object in memory
_ESCAPES = rb"\/bfnrtu"
_PLAIN = bytes(set(range(256)) - set(b'[]{},"' + _ESCAPES))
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
    """Where the nesting first passes the limit, if it does.

    In a piece of a file, either side of the quotes may be the one outside the strings, so each is counted alone.
    """
    codes = np.frombuffer(data.replace(rb"\\", b"  ").replace(rb"\"", b"  "), dtype=np.uint8)
    curly = codes | 0x20  # square brackets become curly
    brackets = np.flatnonzero((curly == ord("{")) | (curly == ord("}")))
    sides = np.searchsorted(np.flatnonzero(codes == ord('"')), brackets) % 2
    firsts: list[int] = []
    for places in (brackets[sides == 0], brackets[sides == 1]):
        depth = np.cumsum(np.where(curly[places] == ord("{"), 1, -1))
        firsts += places[depth - np.minimum.accumulate(depth) > _MAX_DEPTH][:1].tolist()
    return min(firsts, default=None)


def _marks(data: bytes) -> bytes:
    """The brackets and commas of whole JSON, without those in its strings."""
    unescaped = data.translate(None, _PLAIN).replace(rb"\\", b"").replace(rb"\"", b"")
    codes = np.frombuffer(unescaped.translate(None, _ESCAPES), dtype=np.uint8)
    quotes = codes == ord('"')
    return bytes(codes[~(quotes | np.logical_xor.accumulate(quotes))])


def check_reply(data: bytes, site: str) -> None:
    """Whether a whole reply in JSON can be decoded safely."""
    marks = _marks(data)
    if len(marks) > _MAX_MARKS:
        raise InputError(f"{site}’s reply passes the limit of {_MAX_MARKS:,} brackets and commas.", "too_large")
    if too_deep_from(marks) is not None:
        raise InputError(f"{site}’s reply passes the limit of {_MAX_DEPTH} levels of nesting.", "too_large")


def load_json(data: bytes) -> Any:
    """`json.loads`, with a ValueError for what is too deep to decode."""
    if data.count(b"{") + data.count(b"[") > _MAX_DEPTH and too_deep_from(_marks(data)) is not None:
        raise ValueError("the JSON is nested too deeply")
    return json.loads(data)


def load_part(data: bytes) -> Any:
    """`json.loads` for a stored part, with a ValueError for what would crash the decoder or fill the memory."""
    marks = _marks(data)
    if len(marks) > _MAX_MARKS or marks.count(b"[") + marks.count(b"{") > _MAX_PART_BRACKETS:
        raise ValueError("the JSON has too many values")
    if too_deep_from(marks) is not None:
        raise ValueError("the JSON is nested too deeply")
    return json.loads(data)
