"""Why a move was a mistake. The engine supplies the lines; a reason is given only if the board bears it out.

`motifs/` finds tactics in a line and `material.py` counts what it wins. `line_analysis.py` gathers both for one line,
and `blame.py` compares that with the other line. `draws.py` and `effects/` find what wins no material, and `story.py`
picks the effects to tell. `variations.py` has the further questions for the engine, whose answers `defences.py` and
`plainest.py` read. `lead_reason.py` chooses among them all, `gains.py` and `compose.py` make the `Reason`, and
`better.py` speaks for the better move.
"""

from tiltclock._reasons.better import merit_text
from tiltclock._reasons.lead_reason import why
from tiltclock._reasons.line import Line, MoveLines, Variation
from tiltclock._reasons.public import explain_line
from tiltclock._reasons.reason import Assessment, Gist, How, Reason, ReasonKind, Swing
from tiltclock._reasons.variations import questions

__all__ = [
    "Assessment",
    "Gist",
    "How",
    "Line",
    "MoveLines",
    "Reason",
    "ReasonKind",
    "Swing",
    "Variation",
    "explain_line",
    "merit_text",
    "questions",
    "why",
]
