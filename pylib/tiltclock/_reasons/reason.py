"""The answer to "why was that a mistake?", and the motifs from which it is chosen."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import chess

from tiltclock._text.shapes import Arrow

ReasonKind = Literal[
    "mate",
    "backRankMate",
    "hangingPiece",
    "trappedPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "capturingDefender",
    "promotion",
    "material",
    "none",
]
How = Literal["moved_into_attack", "ignored_threat", "lost_defender", "uncovered"]


@dataclass(frozen=True, slots=True)
class Reason:
    """Plies count along the punishment or, if `missed`, along the better line."""

    kind: ReasonKind  # the one lead reason
    themes: tuple[str, ...]  # every Lichess theme key that the line bears out
    missed: bool  # the player missed it, rather than allowed it
    text: str
    plies: int  # enough to show the point
    arrows: tuple[Arrow, ...]
    arrows_at: int  # the arrows belong on the board after this many plies
    piece: str | None = None  # what is lost or could be won
    how: How | None = None  # for an allowed hanging piece
    line: tuple[chess.Move, ...] = ()  # from the mistake to the point that the text makes
    material: int = 0  # the pawns' worth that `line` loses, net; 0 if the text claims none
    better_text: str | None = None  # why the better move works

    def to_dict(self) -> dict[str, Any]:
        """As `explain` returns it."""
        return {
            "themes": list(self.themes),
            "text": self.text,
            "line": [move.uci() for move in self.line],
            "material": self.material,
            "better_text": self.better_text,
        }


class Motif(NamedTuple):
    """A tactic found in a line. Its squares are those of the board after `at` plies."""

    kind: ReasonKind
    at: int
    actor: chess.Square  # the man that forks, pins, takes or is uncovered
    targets: tuple[chess.Square, ...]  # along a line, the nearer comes first
    cashed: int | None  # the index of the move that collects by it, if one does
    form: str = ""  # which wording, where a kind has several


def arrow(start: chess.Square, end: chess.Square) -> Arrow:
    return Arrow(chess.square_name(start), chess.square_name(end))
