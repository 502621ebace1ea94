"""The player beside their opponents: mistakes by phase, and leads converted."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._report import scan, sections
from tiltclock._sections.conversion.section import Conversion
from tiltclock._sections.mistakes.areas import AreaComparison, compare_areas
from tiltclock._sections.mistakes.blunders import Blunders, blunders
from tiltclock._sections.mistakes.coverage import unbroken
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Comparisons:
    losses: AreaComparison
    blunders: Blunders


@operation
def by_phase(workspace: Workspace) -> Comparisons:
    games = unbroken(workspace.analysis.selection, scan.evaluations(workspace.analysis))
    return Comparisons(compare_areas(games), blunders(games))


@operation
def conversion(workspace: Workspace) -> Job[Conversion]:
    return sections.conversion(workspace.analysis)
