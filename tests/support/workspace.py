"""Calling the page's operations on an analysis that is already made."""

from tiltclock._worker.workspace import Workspace


def on_the_page(analysis):
    """A workspace that shows this analysis, with its findings."""
    workspace, lasting = Workspace(), analysis.lasting
    workspace.analysis = analysis
    analysis.lasting = lasting
    return workspace
