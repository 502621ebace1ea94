"""Checking the verdict that the page is showing."""

from tiltclock._base.jobs import Job
from tiltclock._sections.verdict import selftest
from tiltclock._sections.verdict.checks import Check, checks_section
from tiltclock._worker.workspace import Workspace


def checks(workspace: Workspace) -> Job[dict[str, list[Check]]]:
    return checks_section(workspace.report.selection, workspace.report.verdict.method)


def self_test(workspace: Workspace) -> Job[selftest.SelfTest]:
    return selftest.self_test(workspace.report.selection, workspace.report.verdict.method)
