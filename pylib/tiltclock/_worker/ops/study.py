"""The study sections that need no engine."""

from tiltclock._jobs import Job
from tiltclock._study.section import study_sections
from tiltclock._worker.workspace import Workspace


def sections(workspace: Workspace) -> Job[dict[str, object]]:
    return study_sections(workspace.report.selection)
