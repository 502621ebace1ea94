"""Calling the page's operations on an analysis that is already made."""

from tiltclock._worker.workspace import Workspace


def on_the_page(analysis):
    """A workspace that shows this analysis, with its findings."""
    workspace, player_state = Workspace(), analysis.player_state
    workspace.analysis = analysis
    analysis.player_state = player_state
    return workspace
