"""One move of a line, and something that it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import Line
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.phrases import PHRASES, ROLES, Phrase, Role
from tiltclock._reasons.reason import Aim, arrow, arrow_of
from tiltclock._reasons.static_exchange import exchange, threat, threatened, worth
from tiltclock._text.shapes import Arrow

SOON = 4  # plies
OPENING = 20  # men on the board, at least
ORDER = ("capture", "attack", "lasting", "routine", "threat", "sequence")  # of the roles, within a sentence


@dataclass(frozen=True, slots=True)
class Effect:
    name: str  # a key of `phrases.PHRASES`
    weight: float  # roughly, the pawns of evaluation that it can account for
    index: int  # of the move that has it; -1 for the mistake itself
    told: int  # plies of the line that its sentence names
    plies: int  # that show it
    facts: dict[str, str]
    targets: tuple[chess.Square, ...] = ()  # on the board after the move
    threatens: tuple[chess.Move, ...] = ()  # the attacker's moves, if the defender passes

    @property
    def role(self) -> Role:
        return ROLES[self.name]

    @property
    def phrase(self) -> Phrase:
        return PHRASES[self.name]

    @property
    def men(self) -> set[str]:
        return {self.facts[key] for key in ("man", "front", "back") if key in self.facts}

    @property
    def subject(self) -> tuple[str, ...]:
        """The same for the same thing in another line."""
        return self.name, *self.facts.values()

    def arrows(self, line: Line) -> list[Arrow]:
        """For the board after its move."""
        landed, board = line.moves[self.index].to_square, line.boards[self.index + 1]
        is_ray = self.name.startswith(("pins", "skewers"))
        starts = (landed if is_ray else _attacker(board, landed, each) for each in self.targets)
        return [*map(arrow, starts, self.targets), *map(arrow_of, self.threatens)]


def _attacker(board: chess.Board, mover: chess.Square, target: chess.Square) -> chess.Square:
    """The man that has just moved, unless only another attacks the target."""
    attackers = board.attackers(not board.turn, target)
    return mover if mover in attackers else min(attackers, key=lambda square: worth(board, square), default=mover)


def aims_of(line: Line, effects: Sequence[Effect]) -> tuple[Aim, ...]:
    aimed = (each for each in effects if each.targets or each.threatens)
    return tuple(Aim(line.boards[each.index + 1].fen(), found) for each in aimed for found in each.arrows(line))


def phrase(effects: Sequence[Effect], *, missed: bool) -> str:
    """What one move does: takes the pawn on b7 and attacks the rook on a8."""
    your, own = ("the", "your") if missed else ("your", "the")
    in_order = sorted(effects, key=lambda each: ORDER.index(each.role))
    said = [each.phrase.words.format(your=your, own=own, **each.facts) for each in in_order]
    return (", and " if any(" and " in each or "," in each for each in said) else " and ").join(said)


def fault(name: str, weight: float, plies: int = 0, **facts: str) -> Effect:
    """Of the mistake itself, shown by so many plies of the reply."""
    return Effect(name, weight, -1, 0, plies, facts)


@dataclass(frozen=True)
class Ply:
    """A move of the attacker's."""

    line: Line
    index: int

    @property
    def before(self) -> chess.Board:
        return self.line.boards[self.index]

    @property
    def after(self) -> chess.Board:
        return self.line.boards[self.index + 1]

    @property
    def colour(self) -> chess.Color:
        return self.line.attacker

    @property
    def start(self) -> chess.Square:
        return self.line.moves[self.index].from_square

    @property
    def landed(self) -> chess.Square:
        return self.line.moves[self.index].to_square

    @property
    def man(self) -> chess.PieceType | None:
        return self.line.mover(self.index)

    @property
    def takes(self) -> chess.PieceType | None:
        return self.line.takes(self.index)

    @property
    def is_taken(self) -> bool:
        return self.line.retakes(self.index + 1)

    @cached_property
    def is_removed(self) -> bool:
        """Whether it is taken, and not in desperation by a man that is then lost."""
        is_desperate = (
            self.answer and self.line.retakes(self.index + 2) and exchange(self.after, self.answer) <= -MIN_GAIN
        )
        return self.is_taken and not is_desperate

    @property
    def stays(self) -> bool:
        return self.line.fate(self.index + 1, self.landed, SOON) is None

    @property
    def develops(self) -> bool:
        is_home = chess.square_rank(self.start) == (0 if self.colour else 7)
        return self.man in (chess.KNIGHT, chess.BISHOP) and is_home and self.before.occupied.bit_count() >= OPENING

    @property
    def answer(self) -> chess.Move | None:
        return next(iter(self.line.moves[self.index + 1 :]), None)

    @cached_property
    def endangered(self) -> list[chess.Square]:
        """The men that this move puts in danger, dearest first. One that can take the mover for a like man is not."""
        before, after = self.before, self.after
        fresh = [s for s in threatened(after, after.turn) if threat(after, s) > threat(before, s)]
        return [
            s
            for s in fresh
            if not (after.piece_type_at(s) == self.man != chess.PAWN and self.landed in after.attacks(s))
        ]

    def falls(self, square: chess.Square, within: int = 6) -> int | None:
        """The index of the move that takes this man at a profit, if one soon does."""
        line = self.line
        at = line.fate(self.index + 1, square, within)
        is_won = at is not None and not line.takes_back(at) and exchange(line.boards[at], line.moves[at]) > 0
        return at if is_won else None

    @property
    def costs_piece(self) -> bool:
        """Whether the defender soon gives up two pawns' worth or more, for good."""
        line, at = self.line, self.index + 1
        return min(line.won(at + SOON), line.won(at + SOON + 2)) >= max(0, line.won(at)) + MIN_GAIN

    def named(self, square: chess.Square) -> str:
        return wording.man_on(self.after, square)

    def effect(
        self,
        name: str,
        weight: float,
        targets: Sequence[chess.Square] = (),
        *,
        told: int = 1,
        shown: int = 1,
        threatens: Sequence[chess.Move] = (),
        **facts: str,
    ) -> Effect:
        """`told` and `shown` count plies from this move on."""
        plies = min(len(self.line), self.index + max(told, shown))
        return Effect(name, weight, self.index, self.index + told, plies, facts, tuple(targets), tuple(threatens))
