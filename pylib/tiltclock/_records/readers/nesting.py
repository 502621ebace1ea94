"""Brackets piled up as no game's are. In the browser, decoding such JSON would crash the interpreter."""

import json
from typing import Any

import numpy as np

_MAX_DEPTH = 300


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
