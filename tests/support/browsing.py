"""The worker's side of a page whose games have been scanned."""

from support.engine import analysis_of, scanned
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._worker.ops import browse, review, scan
from tiltclock._worker.workspace import Workspace


def page_of(records, run=None, **filters):
    """Without an engine, nothing is scanned."""
    workspace = Workspace()
    workspace.analysis = analysis = analysis_of(records, **filters)
    if run:
        analysis.player_state.update(scanned(records, run).player_state)
    return workspace


def filter_of(**chosen):
    return {"kind": "", "opening": "", "phase": "", "date": "", "order": "newest"} | chosen


def listed(page, **chosen):
    return finish(browse.positions(page, filter_of(**chosen)))


def tile_of(page, position, run, kind=""):
    run_task(scan.confirm(page, position), run)
    return finish(browse.tile(page, position, kind))


def source_of(game_id):
    return {"id": game_id, "pgn": "", "colour": ""}


def reviewed(page, source, run):
    """A game, by its id or its source, once the engine has nothing to add."""
    source = source_of(source) if isinstance(source, str) else source
    while (shown := finish(review.game(page, source))).steps:
        for step in shown.steps:
            run_task(review.step(page, source, step), run)
    return shown
