"""The Games tab's page of openings."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._board.replay import Colour
from tiltclock._report import scan, sections
from tiltclock._sections.openings.explorer import Explored
from tiltclock._sections.openings.section import Openings, path_of
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Lines:
    section: Openings
    paths: list[list[str]]  # of each of its lines, in UCI


@operation
def lines(workspace: Workspace) -> Job[Lines]:
    found = yield from sections.openings(workspace.analysis)
    return Lines(found, [path_of(line) for line in found.lines])


@operation
def explore(workspace: Workspace, colour: Colour, path: list[str]) -> Job[Explored]:
    analysis = workspace.analysis
    found = (yield from scan.repeats(analysis)) if scan.has_begun(analysis) else []
    repeats = {each.move: each.book.selection.rows[each.rows] for each in found if each.status == "open"}
    explorer = yield from scan.explorer(analysis, colour == "white")
    return (yield from explorer.explore(path, repeats))
