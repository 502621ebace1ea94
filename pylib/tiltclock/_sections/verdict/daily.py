"""What stands in for the verdict where there are only daily games."""

from dataclasses import replace

import numpy as np

from tiltclock._games.selection import Selection
from tiltclock._sections.verdict.section import VerdictReport, verdict_section

_NO_VERDICT = "These are all daily games, so there is no tilt to measure."


def daily_verdict(selection: Selection, method: str) -> VerdictReport:
    """The views are there, for programs that read them, but hold no games."""
    empty = verdict_section(selection.take(np.zeros(0, dtype=np.intp)), method)
    claim = replace(empty.verdict, answer=_NO_VERDICT, evidence="", sure="")
    views = {name: replace(view, conclusion=claim, note="") for name, view in empty.views.items()}
    return replace(empty, verdict=claim, views=views)
