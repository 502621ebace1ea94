"""Shapes that the shell knows how to draw, and the step from dataclasses to JSON values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from math import isfinite
from typing import Any, Literal

import numpy as np


@dataclass(frozen=True, slots=True)
class Table:
    """Cells are finished text. The first of each row is its heading."""

    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Marker:
    """One group on an interval chart. Values are rates, 0 to 1; None draws nothing."""

    label: str
    games: int
    value: float | None
    interval: tuple[float, float] | None = None  # 95%; a marker without one is drawn hollow
    widened: tuple[float, float] | None = None  # the one that a verdict rests on
    flagged: bool = False


@dataclass(frozen=True, slots=True)
class IntervalChart:
    """Rates with error bars against one reference line."""

    title: str
    caption: str  # how to read it
    reference: float
    reference_label: str
    markers: Sequence[Marker]


@dataclass(frozen=True, slots=True)
class Highlight:
    """A candidate for the three places under the verdict."""

    kind: Literal["fix", "keep", "watch", "know"]
    title: str  # "your 3+0 clock"
    text: str  # the evidence, with its count and interval
    worth: float  # game points at stake per 100 of the player's recent games; 0 for a fact with no price
    tab: str  # where the detail is,
    anchor: str  # and the id of its element there


def plain(value: object) -> Any:
    """Dataclasses, NumPy values and tuples as dicts, lists and numbers, with None for NaN."""
    if isinstance(value, float):
        return float(value) if isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {name: plain(getattr(value, name)) for name in value.__dataclass_fields__}
    raise TypeError(f"cannot be written as JSON: {value!r}")
