"""The player's mistakes and games, to look through."""

from dataclasses import dataclass, replace

from tiltclock._advice.browse import filtering
from tiltclock._advice.browse.entries import Catalogue, Entry, is_of
from tiltclock._advice.browse.game import ViewedGame, can_scan, view
from tiltclock._advice.browse.listing import GamePage, game_page
from tiltclock._advice.browse.moments import suspects
from tiltclock._advice.browse.pgn import STUDY_CHAPTERS, study_pgn
from tiltclock._advice.browse.tiles import Tile, defeat_tile, mistake_tile
from tiltclock._base.jobs import Job
from tiltclock._board.notation import position_of
from tiltclock._engine.search import Task
from tiltclock._games.selection import one_game
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._review.move import Choice, Look
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Held:
    """What some ticked positions come to."""

    tiles: list[Tile]  # those that the filters leave, each position once
    chapters: int  # of them that the PGN holds


@operation
def positions(workspace: Workspace, filters: filtering.MistakeFilter) -> Job[list[str]]:
    """Their ids. Each needs `scan.confirm` before it has a tile."""
    return [entry.id for entry in (yield from filtering.matching((yield from _catalogue(workspace.analysis)), filters))]


@operation
def facets(workspace: Workspace, filters: filtering.MistakeFilter) -> Job[filtering.Facets]:
    return (yield from filtering.facets((yield from _catalogue(workspace.analysis)), filters))


@operation
def tile(workspace: Workspace, position: str, kind: str) -> Job[Tile | None]:
    """None unless a deep look has confirmed the mistake, and that it is of this kind."""
    for entry in (yield from _catalogue(workspace.analysis)).find([position]):
        if entry.defeat:
            return defeat_tile(entry, entry.defeat)
    confirmed = yield from _confirmed(workspace.analysis, [position])
    return next((mistake_tile(entry, look) for entry, look in confirmed if is_of(kind, entry)), None)


@operation
def held(workspace: Workspace, ids: list[str]) -> Job[Held]:
    tiles = []
    for entry, look in (yield from _confirmed(workspace.analysis, ids)):
        tiles.append(mistake_tile(entry, look))
        yield len(tiles) / len(ids)
    return Held(tiles, min(len(tiles), STUDY_CHAPTERS))


@operation
def pgn(workspace: Workspace, ids: list[str]) -> Job[str]:
    return (yield from study_pgn((yield from _confirmed(workspace.analysis, ids))))


@operation
def games(workspace: Workspace, result: str, opponent: str, page: int) -> GamePage:
    return game_page(workspace.analysis.selection, scan.findings(workspace.analysis), result, opponent, page)


@operation
def game(workspace: Workspace, game_id: str) -> Job[ViewedGame]:
    """Any of the player's games, whatever the filters. Only a scored one has mistakes to practise."""
    analysis = workspace.analysis
    one, findings = one_game(analysis.selection, game_id), scan.findings(analysis)
    yield from findings.adopt(one.games.record)
    shown = view(one, findings, (yield from scan.repeats(analysis)) if game_id in findings.reviews else [])
    if one.rows[0] in analysis.selection.rows:
        return shown
    return replace(shown, moments=[replace(moment, mistake=None) for moment in shown.moments])


@operation
def study(workspace: Workspace, game_id: str) -> Task[None]:
    """The next thing that one game lacks: its scan, or else a deep look at a likely key moment."""
    games, findings = one_game(workspace.analysis.selection, game_id).games, scan.findings(workspace.analysis)
    record, colour = games.record[0], bool(games.white[0])
    if can_scan(record) and not findings.has(record):
        yield from findings.scan(record, colour if games.score[0] == 0 else None)
    elif review := findings.reviews.get(record.id):
        for _, choice in suspects(review, colour):
            if not findings.deep(choice):
                return (yield from findings.confirm(choice))


def _catalogue(analysis: Analysis) -> Job[Catalogue]:
    repeats = yield from scan.repeats(analysis)
    return Catalogue(scan.reviewed(analysis), scan.findings(analysis), repeats)


def _confirmed(analysis: Analysis, ids: list[str]) -> Job[list[tuple[Entry, Look]]]:
    """The same move in the same position, from several games, is given once."""
    looks = {drill.id: look for drill, look in (yield from scan.confirmed(analysis, ids))}
    once: dict[Choice, tuple[Entry, Look]] = {}
    for entry in (yield from _catalogue(analysis)).find(list(looks)):
        choice = looks[entry.id].choice
        once.setdefault(choice._replace(fen=position_of(choice.fen)), (entry, looks[entry.id]))
    return list(once.values())
