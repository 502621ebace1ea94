"""The Tonight tab. Limits, entries and commitments arrive as the text that links keep."""

import numpy as np

from tiltclock._advice.tonight import outcome as outcome_section
from tiltclock._advice.tonight import presets as presets_section
from tiltclock._advice.tonight import status as status_section
from tiltclock._advice.tonight.commitment import (
    describe_target,
    format_start,
    format_target,
    parse_commitment,
    parse_start,
)
from tiltclock._advice.tonight.entries import parse_entries
from tiltclock._advice.tonight.limit import Limit, from_verdict, parse_limit
from tiltclock._advice.tonight.session import session_at
from tiltclock._advice.tonight.status import Rule
from tiltclock._base.jobs import Job, finish
from tiltclock._base.localtime import find_zone
from tiltclock._games.filters import Filters
from tiltclock._report import sections
from tiltclock._report.analysis import Analysis, section
from tiltclock._sections.clock.advice import current_target
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def status(workspace: Workspace, now_s: float, limit: str, entries: str = "") -> status_section.Status:
    selection, own = workspace.analysis.selection, parse_limit(limit) if limit else None
    found = None if own else finish(_found(workspace.analysis))
    return status_section.status(selection.everything, selection.zone, now_s, own, found, parse_entries(entries))


@operation
def presets(workspace: Workspace, now_s: float) -> presets_section.Presets:
    selection = workspace.analysis.selection
    return presets_section.presets(session_at(selection.everything, now_s).past, selection.zone)


@operation
def offers(workspace: Workspace, limit: str) -> Job[list[Rule]]:
    """What the player could commit to: their own limit, the one that was found, and their clock target."""
    selection, own = workspace.analysis.selection, parse_limit(limit) if limit else None
    rules = status_section.rules(own, (yield from _found(workspace.analysis)), selection.zone)
    if aim := (yield from current_target(selection)):
        rules.append(Rule("Your clock target", describe_target(aim), format_target(aim)))
    return rules


@operation
def start(workspace: Workspace, since: str, timezone: str) -> str:
    """A commitment's start in the form that does not move with the time zone."""
    return format_start(parse_start(since, find_zone(timezone)))


@operation
def outcome(workspace: Workspace, commitment: str, since: str) -> Job[outcome_section.Outcome]:
    selection = workspace.analysis.selection
    since_s = parse_start(since, selection.zone)
    return outcome_section.outcome(selection.everything, selection.zone, parse_commitment(commitment), since_s)


@section
def _found(analysis: Analysis) -> Job[Limit | None]:
    """The limit that the verdict gives with no filter set."""
    usual = Analysis(analysis.history, Filters(), analysis.selection.zone.key)
    is_same = usual.method == analysis.method and np.array_equal(usual.selection.rows, analysis.selection.rows)
    return from_verdict((yield from sections.verdict(analysis if is_same else usual)))
