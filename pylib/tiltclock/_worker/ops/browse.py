"""The player's mistakes, to look through."""

from dataclasses import dataclass

from tiltclock._advice.browse import filtering
from tiltclock._advice.browse.pgn import STUDY_CHAPTERS, study_pgn
from tiltclock._advice.browse.tiles import Tile, tile_of
from tiltclock._advice.mistakes import Mistake
from tiltclock._base.jobs import Job
from tiltclock._board.notation import position_of
from tiltclock._report import scan
from tiltclock._report.analysis import Analysis
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Held:
    """What some ticked positions come to."""

    tiles: list[Tile]  # those that the filters leave, each position once
    chapters: int  # of them that the PGN holds


@operation
def positions(workspace: Workspace, filters: filtering.MistakeFilter) -> Job[list[str]]:
    """Their ids. Each needs `scan.confirm` before it has a tile."""
    index, table = (yield from scan.mistakes(workspace.analysis)), (yield from scan.mistake_table(workspace.analysis))
    return (yield from filtering.matching(index, table, filters))


@operation
def facets(workspace: Workspace, filters: filtering.MistakeFilter) -> Job[filtering.Facets]:
    index, table = (yield from scan.mistakes(workspace.analysis)), (yield from scan.mistake_table(workspace.analysis))
    return (yield from filtering.facets(index, table, filters))


@operation
def tile(workspace: Workspace, position: str, kind: str) -> Job[Tile | None]:
    """None unless a deep look has confirmed the mistake, and that it is of this kind."""
    index = yield from scan.mistakes(workspace.analysis)
    for mistake in index.scored([position]):
        if (mistake.defeat or mistake.is_confirmed) and filtering.is_still_of(index, kind, mistake):
            return tile_of(mistake)
    return None


@operation
def held(workspace: Workspace, ids: list[str]) -> Job[Held]:
    tiles = []
    for mistake in (yield from _confirmed(workspace.analysis, ids)):
        tiles.append(tile_of(mistake))
        yield len(tiles) / len(ids)
    return Held(tiles, min(len(tiles), STUDY_CHAPTERS))


@operation
def pgn(workspace: Workspace, ids: list[str]) -> Job[str]:
    return (yield from study_pgn((yield from _confirmed(workspace.analysis, ids))))


def _confirmed(analysis: Analysis, ids: list[str]) -> Job[list[Mistake]]:
    """The same move in the same position, from several games, is given once."""
    once: dict[tuple[str, str], Mistake] = {}
    for mistake in (yield from scan.mistakes(analysis)).confirmed(ids):
        once.setdefault((position_of(mistake.move.fen), mistake.move.played.uci()), mistake)
    return list(once.values())
