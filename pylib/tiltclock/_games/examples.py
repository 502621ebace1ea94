"""Single games, as the report names them and links to them."""

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._games.selection import Selection
from tiltclock._records.record import Record
from tiltclock._text.shapes import Link
from tiltclock._text.times import date_of

RESULTS = {1.0: "Won", 0.5: "Drew", 0.0: "Lost"}
_EXAMPLES = 3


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


def examples(selection: Selection, which: Bools | Ints) -> list[Link]:
    """Links to the latest few of these scored games."""
    games, links = selection.games, []
    for row in np.arange(len(games))[which][::-1][:_EXAMPLES].tolist():
        record: Record = games.record[row]
        if record.url:
            rival = rival_of(record, games.white[row])
            label = f"{RESULTS[games.score[row]]} against {rival}, {date_of(selection.local_s[row])}"
            links.append(Link(label, record.url))
    return links
