"""The highlights on Summary. Some candidates need games replayed, so the others come first."""

from tiltclock._advice.highlights import rank
from tiltclock._base.jobs import Job
from tiltclock._report import sections
from tiltclock._text.shapes import Highlight
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@operation
def early(workspace: Workspace) -> Job[list[Highlight]]:
    """Those with which `final` is sure to begin."""
    return [offer for offer in rank((yield from sections.early_candidates(workspace.analysis))) if offer.kind == "fix"]


@operation
def final(workspace: Workspace) -> Job[list[Highlight]]:
    """Summary draws the position to fix and how the player loses by themselves, so they are not among these."""
    return sections.ranked(workspace.analysis)
