"""The story's part of the whole report."""

from tiltclock._filters import Selection
from tiltclock._jobs import Job
from tiltclock._story.activity import activity
from tiltclock._story.clock.section import clock
from tiltclock._story.habits import habits
from tiltclock._story.highlights import rank, story_highlights
from tiltclock._story.recent import controls
from tiltclock._story.slump import slump
from tiltclock._study.highlights import study_highlights
from tiltclock._verdict.section import VerdictReport


def story_sections(selection: Selection, verdict: VerdictReport | None = None) -> Job[dict[str, object]]:
    """`verdict` only prices a highlight. Nothing here feeds back into it."""
    clocks = []
    for control in controls(selection.games):
        clocks.append((yield from clock(selection, control)))
    lows = yield from slump(selection)
    own = yield from story_highlights(selection, lows, verdict)
    return {
        "highlights": rank(own + (yield from study_highlights(selection))),
        "habits": habits(selection),
        "clock": clocks,
        "slump": lows,
        "activity": activity(selection),
    }
