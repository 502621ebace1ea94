"""The Games tab's cards."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from tiltclock._advice.browse.listing import GameFilter, GameList, GamePage
from tiltclock._base.jobs import Job
from tiltclock._board.opening_names import family_of, openings_of
from tiltclock._engine.search import Task
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection, one_game, select_rows
from tiltclock._games.timeline import DAILY, only_daily
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis, section
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Listed:
    games: GamePage
    has_daily: bool  # there are daily games, which are listed apart since they are not scored


class _Families(dict[str, str]):
    """The family of each game's opening, by its id."""


@operation
def page(workspace: Workspace, chosen: GameFilter, daily: bool, page: int, edition: int) -> Job[Listed]:
    analysis = workspace.analysis
    has_daily = bool(len(_daily_games(analysis.selection).games))
    games = yield from _game_list(analysis, daily and has_daily)
    families = (yield from _families(analysis, daily and has_daily)) if chosen["opening"] else []
    if daily:  # the scan takes in what is stored of the scored games alone
        yield from games.cache.adopt(games.selection.games.record)
    return Listed((yield from games.page(chosen, families, page, edition)), has_daily)


@operation
def openings(workspace: Workspace, daily: bool) -> Job[list[str]]:
    """The families to filter by, most played first."""
    counts = Counter((yield from _families(workspace.analysis, daily)))
    return [family for family, _ in counts.most_common() if family]


@operation
def scan_game(workspace: Workspace, game_id: str) -> Task[None]:
    """Just as the scan would."""
    games, cache = one_game(workspace.analysis.selection, game_id).games, scan.evaluations(workspace.analysis)
    yield from cache.adopt(games.record)
    if standard_with_moves(games)[0] and not cache.has(games.record[0]):
        yield from cache.scan(games.record[0], is_loss=games.score[0] == 0)


@operation
def scan_rest(workspace: Workspace, chosen: GameFilter) -> Job[None]:
    """Have the scan go on to every scored game that these filters leave."""
    analysis = workspace.analysis
    games = yield from _game_list(analysis, False)
    families = (yield from _families(analysis, False)) if chosen["opening"] else []
    scan.reach(analysis).also |= {games.selection.ids[row] for row in games.unscanned(games.matching(chosen, families))}


def _daily_games(selection: Selection) -> Selection:
    """None if they are the scored games."""
    games = selection.everything
    return select_rows(games, np.flatnonzero((games.time_class == DAILY) & (not only_daily(games))), selection.zone)


@section
def _game_list(analysis: Analysis, daily: bool) -> Job[GameList]:
    yield 0
    return GameList(_daily_games(analysis.selection) if daily else analysis.selection, scan.evaluations(analysis))


@section
def _families(analysis: Analysis, daily: bool) -> Job[list[str]]:
    games, known = (yield from _game_list(analysis, daily)), analysis.player_state.of(_Families)
    records = games.selection.games.record.tolist()
    known.update((game_id, family_of(review.opening)) for game_id, review in games.cache.scanned.items())
    names = yield from openings_of([record for record in records if record.id not in known])
    known.update((game_id, family_of(name)) for game_id, name in names.items())
    return [known[record.id] for record in records]
