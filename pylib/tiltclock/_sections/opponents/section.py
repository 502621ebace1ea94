"""The player's record against each opponent. It only counts: a few games say nothing of who is the stronger."""

from collections import defaultdict
from dataclasses import dataclass
from math import isnan
from typing import Literal

import numpy as np

from tiltclock._base.jobs import Job
from tiltclock._games.examples import (
    NamedGame,
    Results,
    named_game,
    opponent_key,
    opponent_of,
    results_in,
    searched_name,
)
from tiltclock._games.selection import Selection
from tiltclock._records.record import SITES
from tiltclock._text.numbers import count, halves
from tiltclock._text.shapes import Paging, paging
from tiltclock._text.times import date_of

OpponentOrder = Literal["games", "newest", "behind", "ahead"]

PAGE_SIZE = 24
_GAMES_SHOWN = 8


@dataclass(frozen=True, slots=True)
class Opponent:
    key: str  # an `opponent_key`
    name: str
    about: str  # their rating and the date of the last game
    match: str  # "3½–1½", the player first
    results: Results
    games: list[NamedGame]  # the newest few, oldest first


@dataclass(frozen=True, slots=True)
class OpponentPage:
    headline: str
    opponents: list[Opponent]
    paging: Paging


@dataclass(frozen=True, slots=True)
class Pairings:
    selection: Selection
    rows: dict[str, list[int]]  # the games against each opponent who has a name, oldest first
    lead: dict[str, float]  # the player's wins less losses


def pairings(selection: Selection) -> Job[Pairings]:
    games, rows, lead = selection.games, defaultdict(list), defaultdict[str, float](float)
    for row, (record, white, score) in enumerate(
        zip(games.record, games.white.tolist(), games.score.tolist(), strict=True)
    ):
        if opponent_of(record, white):
            key = opponent_key(record, white)
            rows[key].append(row)
            lead[key] += 2 * score - 1
        if row % 1000 == 0:
            yield row / len(games)
    return Pairings(selection, dict(rows), dict(lead))


def opponent_page(met: Pairings, search: str, order: OpponentOrder, page: int) -> OpponentPage:
    """Among equals, the one last played comes first. Only those with a lead, or a deficit, are ordered by it."""
    name, sign = searched_name(search), {"ahead": 1, "behind": -1}.get(order, 0)
    keys = [key for key in met.rows if name in key.rpartition("@")[0] and (not sign or sign * met.lead[key] > 0)]
    keys.sort(key=lambda key: -met.rows[key][-1])
    if order != "newest":
        keys.sort(key=lambda key: -sign * met.lead[key] if sign else -len(met.rows[key]))
    shown, place = paging(keys, page, PAGE_SIZE, "opponent")
    return OpponentPage(_headline(met), [opponent(met, key) for key in shown], place)


def opponent(met: Pairings, key: str) -> Opponent:
    rows, games = met.rows[key], met.selection.games
    last, points = rows[-1], float(games.score[rows].sum())
    record, rating = games.record[last], float(games.opponent_rating[last])
    about = [
        SITES[record.site] if len(games.accounts) > 1 else "",
        "" if isnan(rating) else f"{rating:.0f}",
        f"last played {date_of(met.selection.local_s[last])}",
    ]
    return Opponent(
        key=key,
        name=opponent_of(record, games.white[last]),
        about=" · ".join(filter(None, about)),
        match=f"{halves(points)}–{halves(len(rows) - points)}",
        results=results_in(games.score[np.array(rows)]),
        games=[named_game(met.selection, row) for row in rows[-_GAMES_SHOWN:]],
    )


def _headline(met: Pairings) -> str:
    if not met.rows:
        return "None of these games names your opponent."
    again = sum(len(rows) > 1 for rows in met.rows.values())
    nameless = len(met.selection.games) - sum(map(len, met.rows.values()))
    said = f"You have played {count(len(met.rows), 'opponent')}"
    said += f", {again:,} of them more than once." if again and len(met.rows) > 1 else "."
    return f"{said} No opponent is named in {count(nameless, 'game')}." if nameless else said
