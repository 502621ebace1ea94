"""The Tonight tab. Limits and promises arrive as the text that links keep."""

from tiltclock._jobs import Job
from tiltclock._story.clock.advice import current_target
from tiltclock._tonight import commitment
from tiltclock._tonight import status as status_section
from tiltclock._tonight.limit import describe, format_limit, from_verdict, parse_limit
from tiltclock._worker.workspace import Workspace


def status(workspace: Workspace, now_s: float, limit: str) -> status_section.Status:
    report = workspace.report
    own, found = parse_limit(limit) if limit else None, from_verdict(report.verdict)
    return status_section.status(report.selection.everything, report.selection.zone, now_s, own, found)


def promises(workspace: Workspace, limit: str) -> Job[list[dict[str, str]]]:
    """What the player could commit to: their own limit, the one that was found, and their clock target."""
    limits = {
        "Your own limit": parse_limit(limit) if limit else None,
        "Found in your games": from_verdict(workspace.report.verdict),
    }
    offers = [(label, describe(rule), format_limit(rule)) for label, rule in limits.items() if rule]
    if aim := (yield from current_target(workspace.report.selection)):
        offers.append(("Your clock target", commitment.describe_target(aim), commitment.format_target(aim)))
    return [{"label": label, "text": text, "code": code} for label, text, code in offers]


def progress(workspace: Workspace, promise: str, since: str) -> Job[commitment.Progress]:
    selection = workspace.report.selection
    since_s = commitment.parse_start(since, selection.zone)
    return commitment.progress(selection.everything, selection.zone, commitment.parse_promise(promise), since_s)
