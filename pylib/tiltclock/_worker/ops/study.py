"""The Improve tab's parts on openings, leads and opponents."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._board.replay import Colour
from tiltclock._report import scan, sections
from tiltclock._sections.conversion.section import Conversion
from tiltclock._sections.mistakes.areas import AreaComparison, compare_areas
from tiltclock._sections.mistakes.blunders import Blunders, blunders
from tiltclock._sections.mistakes.coverage import unbroken
from tiltclock._sections.mistakes.repeat_words import repeat_id
from tiltclock._sections.openings.section import Openings
from tiltclock._sections.openings.tree import Branch, branch
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Comparisons:
    losses: AreaComparison
    blunders: Blunders


@operation
def comparisons(workspace: Workspace) -> Comparisons:
    games = unbroken(workspace.analysis.selection, scan.evaluations(workspace.analysis))
    return Comparisons(compare_areas(games), blunders(games))


@operation
def openings(workspace: Workspace) -> Job[Openings]:
    return sections.openings(workspace.analysis)


@operation
def conversion(workspace: Workspace) -> Job[Conversion]:
    return sections.conversion(workspace.analysis)


@operation
def tree(workspace: Workspace, colour: Colour, path: list[str]) -> Job[Branch]:
    found = yield from scan.repeats(workspace.analysis)
    ids = {repeat.move: repeat_id(repeat) for repeat in found if repeat.status == "open"}
    return branch((yield from scan.book(workspace.analysis)), colour == "white", path, ids)
