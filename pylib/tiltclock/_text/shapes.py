"""Shapes that the shell knows how to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, TypeVar

from tiltclock._text.numbers import count

T = TypeVar("T")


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
    tick: str = ""  # a shorter label, for under the axis


@dataclass(frozen=True, slots=True)
class IntervalChart:
    """Rates with error bars against one reference line."""

    title: str
    caption: str  # how to read it
    reference: float
    reference_label: str
    markers: Sequence[Marker]


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    text: str  # the value in print


Tone = Literal["bad", "good", "threat"]


@dataclass(frozen=True, slots=True)
class Arrow:
    """From one square to another, such as "b6" and "a8"."""

    start: str
    end: str
    tone: Tone = "threat"


@dataclass(frozen=True, slots=True)
class Frame:
    """A position for the board, with the move that led to it."""

    fen: str
    last_move: str | None  # UCI
    label: str = ""
    arrows: Sequence[Arrow] = ()


@dataclass(frozen=True, slots=True)
class Position:
    fen: str
    played: str  # UCI
    better: str


@dataclass(frozen=True, slots=True)
class Highlight:
    """A candidate for the report's three most useful things."""

    kind: Literal["fix", "keep", "watch", "know"]
    title: str  # "your 3+0 clock"
    text: str  # the evidence, and what to do
    worth: float  # game points at stake per 100 of the player's recent games; 0 for a fact with no price
    anchor: str  # of the page that has the detail
    position: Position | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    label: str
    value: str
    basis: str


@dataclass(frozen=True, slots=True)
class Paging:
    page: int  # from 0
    pages: int
    position: str  # "25 to 48 of 143 games"


def paging(items: Sequence[T], page: int, size: int, noun: str) -> tuple[Sequence[T], Paging]:
    """One page of a list. A page past either end gives the one at that end."""
    pages = ceil(len(items) / size)
    page = max(0, min(page, pages - 1))
    shown, position = items[page * size :][:size], count(len(items), noun) if items else f"No {noun} fits."
    if pages > 1:
        position = f"{page * size + 1:,} to {page * size + len(shown):,} of {position}"
    return shown, Paging(page, pages, position)
