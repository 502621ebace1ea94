"""Why a move was a mistake. The engine supplies the lines; a reason is given only if the board bears it out."""

from tiltclock._reasons.choice import why
from tiltclock._reasons.public import explain_line
from tiltclock._reasons.reason import How, Reason, ReasonKind

__all__ = ["How", "Reason", "ReasonKind", "explain_line", "why"]
