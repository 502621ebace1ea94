"""Checking the verdict that the page is showing."""

from tiltclock._base.jobs import Job
from tiltclock._report import sections
from tiltclock._sections.verdict import selftest
from tiltclock._text.claims import Claim
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def checks(workspace: Workspace) -> Job[dict[str, list[Claim]]]:
    return sections.checks(workspace.analysis)


@operation
def self_test(workspace: Workspace) -> Job[selftest.SelfTest]:
    return selftest.self_test(workspace.analysis.selection, workspace.analysis.method)
