"""One game's review. The shell asks for `game`, runs each of its `steps`, and asks again until there are none."""

from dataclasses import dataclass, replace
from typing import TypedDict

import numpy as np

from tiltclock._advice.review import facts
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._advice.review.sources import open_own, open_pgn
from tiltclock._advice.review.view import GameView, view
from tiltclock._base.jobs import Job
from tiltclock._engine.search import Task
from tiltclock._games.selection import Selection, one_game
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._text.times import date_of
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


class GameSource(TypedDict):
    """One of the player's games, whatever the filters. With no id it is this PGN, which joins nothing."""

    id: str
    pgn: str
    colour: str


@dataclass(slots=True)
class _Open:
    """The last game that was asked for. Its review goes on from where it was left."""

    source: GameSource | None = None
    game: OpenedGame | None = None


@operation
def game(workspace: Workspace, source: GameSource, quick: bool = False) -> Job[GameView]:
    """`quick` leaves out how the player does in its positions, which takes a search of all their games."""
    opened = _opened(workspace, source)
    return (yield from _in_history(workspace.analysis, opened, quick=quick) if source["id"] else view(opened))


@operation
def step(workspace: Workspace, source: GameSource, name: str) -> Task[None]:
    yield from _opened(workspace, source).run(name)


def _opened(workspace: Workspace, source: GameSource) -> OpenedGame:
    last, cache = workspace.state(_Open), scan.evaluations(workspace.analysis) if source["id"] else None
    if last.game and last.source == source and last.game.cache is cache:
        return last.game
    if cache:
        last.game = open_own(one_game(workspace.analysis.selection, source["id"]), cache)
    else:
        last.game = open_pgn(source["pgn"], source["colour"])
    last.source = source
    return last.game


def _in_history(analysis: Analysis, opened: OpenedGame, *, quick: bool) -> Job[GameView]:
    scored, cache, colour = analysis.selection, scan.evaluations(analysis), opened.colour
    one = one_game(scored, opened.record.id)
    yield from cache.adopt([opened.record])
    repeats, others = [], []
    if (reviewed := opened.reviewed()) and opened.record.id in cache.scanned:
        game, review = reviewed
        repeats = list(facts.repeat_facts(review, colour, (yield from scan.repeats(analysis))))
        others = list(facts.loss_facts(one, scored, cache))
        if not quick:
            others += yield from facts.position_facts(
                game, review, colour, (yield from scan.explorer(analysis, colour))
            )
    shown = yield from view(opened, repeats)
    if found := shown.review:
        found = replace(found, facts=[*others, *found.facts], usual_accuracy=facts.usual_accuracy(scored, cache))
    return replace(shown, review=found, about=[date_of(one.local_s[0]), *shown.about], neighbours=_around(one, scored))


def _around(one: Selection, scored: Selection) -> list[str | None]:
    """The scored games on either side."""
    older, newer = np.flatnonzero(scored.rows < one.rows[0])[-1:], np.flatnonzero(scored.rows > one.rows[0])[:1]
    return [scored.games.record[rows[0]].id if len(rows) else None for rows in (older, newer)]
