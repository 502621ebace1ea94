"""Why a move was a mistake. The engine supplies the lines; a reason is given only if the board bears it out.

`motifs/` finds tactics in a line and `material.py` counts what it wins. `line_analysis.py` gathers both for one line,
`lead_reason.py` chooses between what was allowed and what was missed, and `compose.py` makes the `Reason`.
"""

from tiltclock._reasons.lead_reason import why
from tiltclock._reasons.public import explain_line
from tiltclock._reasons.reason import How, Reason, ReasonKind

__all__ = ["How", "Reason", "ReasonKind", "explain_line", "why"]
