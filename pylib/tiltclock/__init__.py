"""When to stop playing and what to study, from a player's own online chess games.

The names in `__all__` are the public interface. Modules that begin with an underscore may change in any release.
"""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from tiltclock._games.files import read_history
from tiltclock._report.report import analyse
from tiltclock._sections.calculator.score import study_score

__all__ = ["analyse", "explain", "read_history", "review", "study_score"]


def explain(fen: str, line: str | Sequence[str], better: str | Sequence[str] | None = None) -> dict[str, Any]:
    """Why a move was a mistake: `themes`, `text`, `line`, `material` and `better_text`.

    `line` is the mistake and then its punishment, and `better` the better move and its line. Each is in UCI, as a list
    or separated by spaces, and is taken to be best play. Raises ValueError for an impossible position or illegal move.
    """
    from tiltclock._reasons import explain_line  # the page fetches python-chess when it is first imported

    return explain_line(fen, line, better).to_dict()


def review(pgn: str, engine: str | PathLike[str] | Sequence[str], colour: str = "white") -> dict[str, Any]:
    """One game's review: `accuracy`, `story` and `moves`. Its sentences address `colour`.

    `pgn` needs no tags and no result. `engine` is the path of a UCI engine, or a command as a list. Raises ValueError
    for a game with no moves, a variant or an illegal move, past 250,000 characters or 600 moves, or a failed engine.
    """
    from tiltclock._report.single_game import review_pgn

    return review_pgn(pgn, engine, colour)
