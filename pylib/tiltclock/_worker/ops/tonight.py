"""The Tonight tab. Limits and promises arrive as the text that links keep."""

from tiltclock._advice.tonight import commitment
from tiltclock._advice.tonight import status as status_section
from tiltclock._advice.tonight.limit import Limit, from_verdict, parse_limit
from tiltclock._advice.tonight.status import Rule
from tiltclock._base.jobs import Job, finish
from tiltclock._report import sections
from tiltclock._sections.clock.advice import current_target
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@operation
def status(workspace: Workspace, now_s: float, limit: str) -> status_section.Status:
    selection = workspace.analysis.selection
    return status_section.status(selection.everything, selection.zone, now_s, *_limits(workspace, limit))


@operation
def promises(workspace: Workspace, limit: str) -> Job[list[Rule]]:
    """What the player could commit to: their own limit, the one that was found, and their clock target."""
    offers = status_section.rules(*_limits(workspace, limit))
    if aim := (yield from current_target(workspace.analysis.selection)):
        offers.append(Rule("Your clock target", commitment.describe_target(aim), commitment.format_target(aim)))
    return offers


@operation
def progress(workspace: Workspace, promise: str, since: str) -> Job[commitment.Progress]:
    selection = workspace.analysis.selection
    since_s = commitment.parse_start(since, selection.zone)
    return commitment.progress(selection.everything, selection.zone, commitment.parse_promise(promise), since_s)


def _limits(workspace: Workspace, own: str) -> tuple[Limit | None, Limit | None]:
    return parse_limit(own) if own else None, from_verdict(finish(sections.verdict(workspace.analysis)))
