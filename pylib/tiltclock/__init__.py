"""When to stop playing and what to study, from a player's own online chess games.

The names in `__all__` are the public interface. Modules that begin with an underscore may change in any release.
"""

from collections.abc import Sequence
from typing import Any

from tiltclock._games.files import read_history
from tiltclock._report.report import analyse
from tiltclock._sections.calculator.score import study_score

__all__ = ["analyse", "explain", "read_history", "study_score"]


def explain(fen: str, line: str | Sequence[str], better: str | Sequence[str] | None = None) -> dict[str, Any]:
    """Why a move was a mistake: `themes`, `text`, `line`, `material` and `better_text`.

    `line` is the mistake and then its punishment, and `better` the better move and its line. Each is in UCI, as a list
    or separated by spaces, and is taken to be best play. Raises ValueError for an impossible position or illegal move.
    """
    from tiltclock._reasons import explain_line  # the page fetches python-chess when it is first imported

    return explain_line(fen, line, better).to_dict()
