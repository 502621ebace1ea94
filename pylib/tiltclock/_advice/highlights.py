"""The three most useful things about this player."""

from collections import Counter
from collections.abc import Sequence

from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._sections.clock.advice import clock_highlights
from tiltclock._sections.habits.section import habit_highlights
from tiltclock._sections.slump.section import Slump, slump_highlights
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._text.shapes import Highlight

PLACES = 3
_MOST_FROM_ONE_TAB = 2  # besides Summary, whose subjects all differ
_KINDS = ("fix", "watch", "keep", "know")


def candidates_from_results(selection: Selection, verdict: VerdictReport, slump: Slump | None) -> Job[list[Highlight]]:
    """Those that need no game replayed. Openings and conversion add theirs before `rank`."""
    after_losses = verdict.views["losses"].finding
    return [
        *habit_highlights(selection, -after_losses.gap if after_losses else 0.0),
        *slump_highlights(selection, slump),
        *(yield from clock_highlights(selection)),
    ]


def rank(candidates: Sequence[Highlight]) -> list[Highlight]:
    """A habit or the clock to fix leads, then what has most at stake. Among equals, what can be acted on."""
    chosen, from_tab = [], Counter[str]()
    for candidate in sorted(
        candidates, key=lambda c: ((c.kind, c.tab) != ("fix", "summary"), -c.worth, _KINDS.index(c.kind))
    ):
        from_tab[candidate.tab] += 1
        if candidate.tab == "summary" or from_tab[candidate.tab] <= _MOST_FROM_ONE_TAB:
            chosen.append(candidate)
    return chosen[:PLACES]
