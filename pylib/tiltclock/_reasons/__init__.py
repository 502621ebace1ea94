"""Why a move was a mistake. The engine supplies the lines; a reason is given only if the board bears it out.

`motifs/` finds tactics in a line and `material.py` counts what it wins. `line_analysis.py` gathers both for one line,
and `blame.py` compares that with the other line. `draws.py` and `positional/` find what wins no material.
`lead_reason.py` chooses among them all, `compose.py` makes the `Reason`, and `better.py` speaks for the better move.
"""

from tiltclock._reasons.better import merit_text
from tiltclock._reasons.lead_reason import why
from tiltclock._reasons.public import explain_line
from tiltclock._reasons.reason import Assessment, Gist, How, Reason, ReasonKind, Swing

__all__ = ["Assessment", "Gist", "How", "Reason", "ReasonKind", "Swing", "explain_line", "merit_text", "why"]
