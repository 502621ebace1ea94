"""Calling the page's operations on an analysis that is already made."""

import json
from functools import partial

from tiltclock._base.jsonable import jsonable
from tiltclock._worker.workspace import Workspace


def on_the_page(analysis):
    """A workspace that shows this analysis, with its findings."""
    workspace, player_state = Workspace(), analysis.player_state
    workspace.analysis = analysis
    analysis.player_state = player_state
    return workspace


def as_lines(entries):
    """Records of the store, as the shell hands them to the library."""
    text = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)
    return "\n".join(f"{text(each['id'])}\t{text(each)}" for each in jsonable(list(entries))).encode()


def entries_of(cache):
    """All of its evaluations, as they are stored."""
    return [cache.entries[name] for name in cache.entries.texts]
