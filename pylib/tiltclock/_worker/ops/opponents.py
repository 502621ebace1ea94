"""The Games tab's page of opponents."""

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._report.analysis import Analysis, section
from tiltclock._sections.opponents.section import (
    Opponent,
    OpponentOrder,
    OpponentPage,
    Pairings,
    opponent,
    opponent_page,
    pairings,
)
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def page(workspace: Workspace, search: str, order: OpponentOrder, page: int) -> Job[OpponentPage]:
    return opponent_page((yield from _pairings(workspace.analysis)), search, order, page)


@operation
def one(workspace: Workspace, key: str) -> Job[Opponent]:
    met = yield from _pairings(workspace.analysis)
    if key not in met.rows:
        raise InputError("None of the games that the filters leave is against that opponent.", "no_such_opponent")
    return opponent(met, key)


@section
def _pairings(analysis: Analysis) -> Job[Pairings]:
    return pairings(analysis.selection)
