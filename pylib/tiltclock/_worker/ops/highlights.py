"""The three highlights on Summary. Some candidates need games replayed, so the story's own come first."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from tiltclock._advice.highlights import rank, story_highlights
from tiltclock._base.jobs import Job
from tiltclock._report.report import Report
from tiltclock._sections.slump.section import slump
from tiltclock._text.shapes import Highlight
from tiltclock._worker.workspace import Workspace

Source = Callable[[Report], Job[list[Highlight]]]


class _Candidates(WeakKeyDictionary[Report, dict[Source, list[Highlight]]]):
    """What each source offered for a report, so that coming back to Summary redoes nothing."""


def early(workspace: Workspace) -> Job[list[Highlight]]:
    """Those that can be acted on, to show while `final` works. Mere facts would too often be pushed out again."""
    return [offer for offer in rank((yield from _offers(workspace, _story))) if offer.kind != "know"]


def final(workspace: Workspace) -> Job[list[Highlight]]:
    own = yield from _offers(workspace, _story)
    study = yield from _offers(workspace, _study)
    from tiltclock._worker.ops.review import review_highlights  # loads python-chess

    return rank([*own, *study, *review_highlights(workspace)])


def _offers(workspace: Workspace, source: Source) -> Job[list[Highlight]]:
    report = workspace.report
    known = workspace.state(_Candidates).setdefault(report, {})
    if source not in known:
        known[source] = yield from source(report)
    return known[source]


def _story(report: Report) -> Job[list[Highlight]]:
    return (yield from story_highlights(report.selection, (yield from slump(report.selection)), report.verdict))


def _study(report: Report) -> Job[list[Highlight]]:
    from tiltclock._advice.study import study_highlights  # loads python-chess

    return study_highlights(report.selection)
