"""The answer to "why was that a mistake?", and what it is chosen from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal, NamedTuple

import chess

from tiltclock._reasons import sentences
from tiltclock._text.shapes import Arrow

ReasonKind = Literal[
    "mate",
    "backRankMate",
    "draw",
    "hangingPiece",
    "trappedPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "capturingDefender",
    "promotion",
    "material",
    "exposedKing",
    "badTrade",
    "opposition",
    "activity",
    "pawnStructure",
    "none",
]
How = Literal["moved_into_attack", "ignored_threat", "lost_defender", "uncovered"]
Assessment = Literal["lost", "worse", "level", "better", "winning"]


class Gist(NamedTuple):
    """What a reason is counted and chosen by, without its words."""

    kind: ReasonKind
    missed: bool
    piece: str | None
    how: How | None
    plies: int
    is_tactical: bool


class Aim(NamedTuple):
    """An attack or a threat, on the board after the move that makes it."""

    fen: str
    arrow: Arrow


class Better(NamedTuple):
    name: str = ""
    why: str = ""  # a sentence that begins with the name, if anything can be shown
    as_good: str = ""  # another move that would have done, if any
    line: tuple[chess.Move, ...] = ()  # that `why` spells out, from the better move on


@dataclass(frozen=True, slots=True)
class Reason:
    """Plies count along the punishment or, if `missed`, along the better line."""

    kind: ReasonKind  # the one lead reason
    themes: tuple[str, ...]  # every theme that the line bears out
    missed: bool  # the player missed it, rather than allowed it
    text: str
    plies: int  # enough to show the point
    arrows: tuple[Arrow, ...]
    arrows_at: int  # the arrows belong on the board after this many plies
    piece: str | None = None  # what is lost or could be won
    how: How | None = None  # for an allowed hanging piece
    at_stake: int = 0  # the pawns' worth that the text says is lost or could be won, net
    line: tuple[chess.Move, ...] = ()  # from the mistake to the point that the text makes
    side_line: tuple[chess.Move, ...] = ()  # any other that the text spells out, from the position before the mistake
    aims: tuple[Aim, ...] = ()  # of every move that the text tells of
    for_better: Callable[[], Better] | None = field(default=None, compare=False, repr=False)

    @property
    def better(self) -> Better:
        """Why the better move works. It is worked out when first asked for."""
        return self.for_better() if self.for_better else Better()

    @property
    def better_text(self) -> str | None:
        return self._with_other(self.better.why, is_named=self.names_better) or None

    def better_next(self, *, is_named: bool) -> str:
        """What `better_text` adds to `text`, to follow a sentence that has or has not named the better move."""
        why = "" if self.missed else self.better.why
        said = why and (f"It {why.partition(' ')[2]}" if is_named else f"Instead, {why}")
        return self._with_other(said, is_named=is_named)

    def _with_other(self, said: str, *, is_named: bool) -> str:
        name, _, other, _ = self.better
        as_good = other and sentences.AS_GOOD[is_named or bool(said)].format(first=name, other=other)
        return f"{said} {as_good}".strip()

    @property
    def material(self) -> int:
        """The pawns' worth that `line` loses, net; 0 if the text claims none."""
        return 0 if self.missed else self.at_stake

    @property
    def is_tactical(self) -> bool:
        """Whether it is forced, and ends in something that can be counted."""
        return self.at_stake > 0 or self.piece is not None or self.kind in ("mate", "backRankMate", "draw")

    @property
    def gist(self) -> Gist:
        return Gist(self.kind, self.missed, self.piece, self.how, self.plies, self.is_tactical)

    @property
    def names_better(self) -> bool:
        """Whether `text` gives the better move away."""
        return self.missed or self.kind == "none"

    def to_dict(self) -> dict[str, Any]:
        """As `explain` returns it."""
        return {
            "themes": list(self.themes),
            "text": self.text,
            "line": [move.uci() for move in self.line],
            "material": self.material,
            "better_text": self.better_text,
        }


class Swing(NamedTuple):
    """What the engine makes of a move, from the side of its player."""

    before: Assessment
    after: Assessment
    pawns_before: float  # the evaluations, on which a clean pawn is more than 1
    pawns_after: float

    @property
    def cost(self) -> float:
        return self.pawns_before - self.pawns_after


class Motif(NamedTuple):
    """A tactic found in a line. Its squares are those of the board after `at` plies."""

    kind: ReasonKind
    at: int
    actor: chess.Square  # the man that forks, pins, takes or is uncovered
    targets: tuple[chess.Square, ...]  # along a line, the nearer comes first
    cashed: int | None  # the index of the move that collects by it, if one does
    form: str = ""  # which wording, where a kind has several
    theme: str = ""  # where that is not its kind
    aside: tuple[chess.Move, ...] = ()  # a defence to it that the line leaves out, and why that fails
    threat: chess.Move | None = None  # a mate

    @property
    def made_by(self) -> int:
        """The index of the attacker's move that makes it."""
        return self.at - self.at % 2


def merged(*themes: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(chain(*themes)))


def arrow(start: chess.Square, end: chess.Square) -> Arrow:
    return Arrow(chess.square_name(start), chess.square_name(end))


def arrow_of(move: chess.Move) -> Arrow:
    return arrow(move.from_square, move.to_square)
