"""The tally of each group in a view, and its table."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Floats, Ints
from tiltclock._games.timeline import Timeline
from tiltclock._games.view import View
from tiltclock._records.record import Ending
from tiltclock._stats.evidence import MIN_GAMES_FOR_INTERVAL
from tiltclock._stats.intervals import wilson
from tiltclock._text.numbers import MISSING, percent, percent_range, signed
from tiltclock._text.shapes import Table


@dataclass(frozen=True, slots=True)
class Group:
    label: str
    games: int
    wins: int
    draws: int
    losses: int
    score: float | None
    low: float | None
    high: float | None
    mean_opponent_rating: float | None
    rating_change: int | None
    losses_by: dict[str, int]  # by Ending, in lower case


def tally(view: View, games: Timeline, group_of: Ints) -> list[Group]:
    size = len(view.labels)
    slot = np.where(group_of < 0, size, group_of)  # games outside the view land in a spare slot

    def crosstab(codes: Ints, width: int) -> list[list[int]]:
        table: list[list[int]] = (
            np.bincount(slot * width + codes, minlength=(size + 1) * width).reshape(-1, width).tolist()
        )
        return table

    def known(values: Floats) -> list[tuple[float, int]]:
        """Each group's sum and count of the values that are not missing."""
        present = ~np.isnan(values)
        sums = np.bincount(slot[present], values[present], size)
        return list(zip(sums.tolist(), np.bincount(slot[present], minlength=size).tolist(), strict=True))

    results = crosstab((2 * games.score).astype(np.intp), 3)
    endings = crosstab(np.where(games.score == 0, games.ending, len(Ending)), len(Ending) + 1)
    opponents, changes = known(games.opponent_rating), known(games.rating_change)
    groups = []
    for index, label in enumerate(view.labels):
        losses, draws, wins = results[index]
        n = wins + draws + losses
        rate = wilson(wins + draws / 2, n) if n >= MIN_GAMES_FOR_INTERVAL else None
        (opponent_sum, n_opponents), (change, n_changes) = opponents[index], changes[index]
        groups.append(
            Group(
                label=label,
                games=n,
                wins=wins,
                draws=draws,
                losses=losses,
                score=(wins + draws / 2) / n if n else None,
                low=rate.low if rate else None,
                high=rate.high if rate else None,
                mean_opponent_rating=opponent_sum / n_opponents if n_opponents else None,
                rating_change=round(change) if n_changes else None,
                losses_by={ending.name.lower(): endings[index][ending] for ending in Ending},
            )
        )
    return groups


def group_table(view: View, groups: list[Group], zone: str) -> Table:
    endings = {"time": "Lost on time", "mate": "Mated", "resignation": "Resigned", "abandoned": "Abandoned"}
    if any(group.losses_by["other"] for group in groups):
        endings["other"] = "Other losses"

    def row(group: Group) -> list[str]:
        return [
            group.label,
            f"{group.games:,}",
            f"{group.wins:,} / {group.draws:,} / {group.losses:,}",
            MISSING if group.score is None else percent(group.score, 1),
            MISSING if group.low is None or group.high is None else percent_range(group.low, group.high),
            MISSING if group.mean_opponent_rating is None else f"{group.mean_opponent_rating:.0f}",
            MISSING if group.rating_change is None else signed(group.rating_change),
            *(f"{n:,} ({percent(n / group.losses)})" if (n := group.losses_by[key]) else "0" for key in endings),
        ]

    columns = [view.title, "Games", "Won / drawn / lost", "Score", "95% range", "Mean opponent", "Rating change"]
    title = f"{view.title} ({zone})" if view.names_hours else view.title
    caption = f"{title}, group by group. Brackets give each ending’s share of the group’s losses."
    return Table(caption, [*columns, *endings.values()], [row(group) for group in groups])
