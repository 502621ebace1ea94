"""Single games, as the report names them and links to them."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._games.selection import Selection
from tiltclock._records.record import Record
from tiltclock._text.numbers import score_percent
from tiltclock._text.shapes import Link
from tiltclock._text.times import date_of

RESULTS = {1.0: "Won", 0.5: "Drew", 0.0: "Lost"}
_EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class NamedGame:
    id: str
    score: float
    opponent: str
    date: str
    description: str  # "Won against Ann, 3 March 2025"


@dataclass(frozen=True, slots=True)
class Results:
    """Of one game or more."""

    games: int
    won: int
    drawn: int
    lost: int
    score: str  # "54%"
    text: str  # "Won 1, lost 3"


def opponent_of(record: Record, white: bool) -> str:
    return (record.black if white else record.white).name


def opponent_key(record: Record, white: bool) -> str:
    """One name on two sites may be two people, and neither site tells capitals apart."""
    return f"{opponent_of(record, white).lower()}@{record.site}"


def searched_name(typed: str) -> str:
    """What to look for in names that are in lower case."""
    return typed.strip().removeprefix("@").lower()


def rival_of(record: Record, white: bool) -> str:
    """To follow "against"."""
    return opponent_of(record, white) or "an anonymous player"


def results_of(scores: Floats) -> str:
    """Won 1, lost 3."""
    counts = {word: int(np.sum(scores == score)) for score, word in RESULTS.items()}
    return ", ".join(f"{word} {n:,}" for word, n in counts.items() if n).capitalize()


def results_in(scores: Floats) -> Results:
    won, drawn, lost = (int(np.sum(scores == score)) for score in RESULTS)
    return Results(len(scores), won, drawn, lost, score_percent(float(scores.mean())), results_of(scores))


def named_game(selection: Selection, row: int) -> NamedGame:
    games, date = selection.games, date_of(selection.local_s[row])
    record, white, score = games.record[row], games.white[row], float(games.score[row])
    description = f"{RESULTS[score]} against {rival_of(record, white)}, {date}"
    return NamedGame(record.id, score, opponent_of(record, white) or "Anonymous", date, description)


def examples(selection: Selection, which: Bools | Ints) -> list[Link]:
    """Links to the latest few of these scored games."""
    rows = np.arange(len(selection.games))[which][::-1][:_EXAMPLES].tolist()
    urls = {row: selection.games.record[row].url for row in rows}
    return [Link(named_game(selection, row).description, url) for row, url in urls.items() if url]
