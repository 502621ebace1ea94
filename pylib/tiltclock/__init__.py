"""When to stop playing and what to study, from a player's own online chess games.

The names in `__all__` are the public interface. Modules that begin with an underscore may change in any release.
"""

from collections.abc import Sequence
from typing import Any

from tiltclock._games.files import read_history
from tiltclock._report.report import analyse
from tiltclock._sections.calculator.score import study_score

__all__ = ["analyse", "explain", "read_history", "study_score"]


def explain(fen: str, line: str | Sequence[str]) -> dict[str, Any]:
    """Why a move was a mistake: `themes`, as Lichess's keys, and `text`, to the player who made it.

    `line` is the mistake and then its punishment in UCI, as a list or separated by spaces. It is taken to be best play.
    Raises ValueError for an impossible position or an illegal move.
    """
    from tiltclock._reasons import explain_line  # the page fetches python-chess when it is first imported

    reason = explain_line(fen, line)
    return {"themes": list(reason.themes), "text": reason.text}
