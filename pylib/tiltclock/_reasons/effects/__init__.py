"""What the moves of a line do, short of winning something that can be counted. Each detector looks at one move.

An effect counts only if the other line lacks it, and for less the later it comes.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

import chess

from tiltclock._reasons.effects import attacks, king, pawns, pieces, trades
from tiltclock._reasons.effects.ply import Effect, Ply
from tiltclock._reasons.effects.threats import threats
from tiltclock._reasons.forcing import is_forced
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.variations import other_move

Detector = Callable[[Ply], Iterator[Effect]]

DETECTORS: tuple[Detector, ...] = (
    *(attacks.captures, attacks.double_attacks, attacks.piece_attacks, attacks.pawn_attacks, attacks.pins),
    *(king.mate_threats, king.checks, king.sacrifices, king.storms, king.reinforcements, king.castling),
    *(pawns.passers, pawns.advances, pawns.centre_trades, pawns.damage, trades.trades, trades.offers),
    *(pieces.knights, pieces.rooks, pieces.entries, pieces.blockades, pieces.development),
    *(attacks.unpins, attacks.defences),
)
HORIZON = 5  # plies
SAME_FORCE = 0.7  # of its weight
# Of its weight, for each move of the defender's that comes first. The player's opponent may well choose another.
AFTER_FORCED, AFTER_FREE = 0.85, (0.6, 0.42)
LATE_AT_LEAST = 0.9  # the weight of what only a third move does
AS_GOOD = 0.4  # of the evaluation


def effects_of(lines: MoveLines, *, missed: bool, plies: int = HORIZON, is_new: bool = True) -> Iterator[Effect]:
    """Of the first moves of the reply's line or, if `missed`, the better one. The weightiest comes first.

    Unless `is_new` is off, those that the other line has too are left out.
    """
    line, _ = lines.sides(missed=missed)
    found: list[tuple[float, Effect, Detector | None]] = []
    share = 1.0
    for index in line.moves_by(line.attacker, plies):
        ply = Ply(line, index)
        share *= 1 if not index else AFTER_FORCED if is_forced(line, index - 1) else AFTER_FREE[missed]
        if ply.before.is_check() and ply.man == chess.KING and not ply.takes:
            continue  # it only gets out of check
        found += [(effect.weight * share, effect, detect) for detect in DETECTORS for effect in detect(ply)]
        found += [(effect.weight * share, effect, None) for effect in threats(ply, lines, missed=missed)]
    others = _rivals(lines, missed=missed) if is_new else []
    rivals = [Ply(rival, index) for rival in others for index in rival.attacks()]
    for weight, effect, detect in sorted(found, key=lambda each: -each[0]):
        is_soon = effect.index <= (0 if effect.role == "routine" else 2 if weight < LATE_AT_LEAST else plies)
        is_taken_too = (
            is_new and missed and effect.role == "capture" and line.victims[effect.index] in lines.whole.victims[:5:2]
        )
        if is_soon and not is_taken_too and not (detect and _is_shared(effect, detect, rivals)):
            name = "attacks" if missed and effect.name == "drives_back" else effect.name  # it might go elsewhere
            yield replace(effect, name=name, weight=weight)


def _is_shared(effect: Effect, detect: Detector, rivals: list[Ply]) -> bool:
    """Whether the other line has it too, with much the same force and not much later."""
    latest = effect.index + (4 if effect.role == "capture" else 2)
    others = (other for ply in rivals if ply.index <= latest for other in detect(ply))
    return any(other.subject == effect.subject and other.weight >= SAME_FORCE * effect.weight for other in others)


def _rivals(lines: MoveLines, *, missed: bool) -> list[Line]:
    """The other line with the same attacker. The reply may also do as well against the better move."""
    if missed:
        return [lines.whole]
    if not lines.instead.moves:
        return []
    rivals, tried = [lines.instead.since(1)], other_move(lines, 1, missed=True)
    if tried and lines.swing and tried.pawns <= lines.swing.pawns_before + AS_GOOD:
        rivals.append(Line(lines.before, tried.moves).since(1))
    return rivals
