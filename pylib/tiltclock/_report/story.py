"""The story's part of the whole report."""

from tiltclock._advice.highlights import rank, story_highlights
from tiltclock._advice.study import study_highlights
from tiltclock._base.jobs import Job
from tiltclock._games.recent import controls
from tiltclock._games.selection import Selection
from tiltclock._sections.clock.section import clock
from tiltclock._sections.habits.section import habits
from tiltclock._sections.sessions.activity import activity
from tiltclock._sections.slump.section import slump
from tiltclock._sections.verdict.section import VerdictReport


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
