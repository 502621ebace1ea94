"""Choosing which of a line's effects to tell."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.defences import Refutation, why_not
from tiltclock._reasons.effects import effects_of, principles
from tiltclock._reasons.effects.faults import cause_of, faults
from tiltclock._reasons.effects.ply import Effect, Ply, aims_of
from tiltclock._reasons.forcing import is_forced
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.reason import Aim
from tiltclock._reasons.variations import EARLY

TELLING = 0.5  # the least weight of an effect that is told beside another
LATER = 0.65  # the same for one that takes a sentence more
THIRD = 0.8  # the same for a third, unless it is an attack by a move that is told anyway
LATEST = 5  # plies after an attack
HEAVY = 1.3  # the weight of a blow beside which a small gain is no news
DECISIVE = 3  # the weight of a fault that needs nothing added
REFUTED = 0.6  # what a story gains if the natural defence can be shown to fail
ALONE = ("retreat", "forces_trade", "starts_storm", "joins_attack")  # told for want of anything else
BESIDE_A_LOSS = ("on_the_rim", "retreat", "bishop_blocked", "pawn_blocked", "castled_into_attack")  # are no news
SLIGHT = ("attacks_pawn", "seventh", "invades", "breaks", "wedge")  # beside a heavy blow
TWINS = (
    *({"hunts_pawn", each} for each in ("attacks", "attacks_two", "drives_back")),
    {"storms", "breaks"},
    {"storms_open", "breaks"},
    {"wedge", "storms"},
    {"wedge", "storms_open"},
)


class Story(NamedTuple):
    line: Line
    effects: list[Effect]  # weightiest first
    missed: bool
    why_not: Refutation | None = None  # the natural defence to the last move that is told

    @property
    def weight(self) -> float:
        return sum(effect.weight / 2**rank for rank, effect in enumerate(self.effects)) + REFUTED * bool(self.why_not)

    @property
    def plies(self) -> int:
        return max((effect.plies for effect in self.effects), default=0)

    @property
    def told(self) -> int:
        """The plies that its words name."""
        return max((each.plies if each.role == "sequence" else each.told for each in self.effects), default=0)

    @property
    def is_cashed(self) -> bool:
        """Whether a man that it tells of an attack on is taken further down the line."""
        attacks = (each for each in self.effects if each.role == "attack")
        return any(self.line.fate(each.index + 1, aim, LATEST) is not None for each in attacks for aim in each.targets)

    @property
    def aims(self) -> tuple[Aim, ...]:
        return aims_of(self.line, self.effects)

    @property
    def side_line(self) -> tuple[chess.Move, ...]:
        return self.why_not.moves if self.why_not else ()

    @property
    def themes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (effect.phrase.theme for effect in self.effects))))


def story_of(lines: MoveLines, *, missed: bool) -> Story:
    """It ends at a move that cannot be met in the natural way."""
    line, found = lines.sides(missed=missed)[0], list(effects_of(lines, missed=missed))
    if not missed:
        is_taken = any(each.role == "capture" and not each.index for each in found)
        own = [each for each in faults(lines) if not (is_taken and each.name in BESIDE_A_LOSS)]
        found = _by_weight([*found, *_by_weight(own)[:1]])
    found = [each for each in found if each.index <= 0 or each.weight >= LATER]
    if not is_forced(line, 1) and all(each.index for each in found if each.weight >= TELLING):
        found = [
            each for each in found if each.index <= 0 or each.role in ("capture", "sequence") or each.name == "outpost"
        ]
    if found and found[0].index < 0 and found[0].weight >= DECISIVE:
        return Story(line, found[:1], missed)
    effects = chosen(found)
    if effects and all(each.index > 0 for each in effects):  # the first move should have its point too
        first = [each for each in found if each.index == 0 and each.weight >= TELLING] or first_attack(
            lines, missed=missed
        )
        first = [each for each in first if each.role != "sequence"]
        effects = [*effects[:1], *first[:1]] if first else effects
    story = Story(line, effects, missed)
    for index in EARLY:
        said = why_not(lines, index, missed=missed) if index < max(1, story.told) else None
        if said and (last := _unanswerable(lines, story, found, index)):
            earlier = [each for each in effects if each.index < index and each.role != "sequence"]
            earlier.sort(key=lambda each: each.index < 0)
            return Story(line, _by_weight([*earlier[:1], *last]), missed, said)
    is_taken_too = missed and line.victims[:1] == lines.whole.victims[:1]
    return _with_cause(lines, story if is_taken_too else story._replace(effects=_with_capture(line, effects)))


def with_principle(lines: MoveLines, allowed: Story) -> Story | None:
    """A rule of thumb that the move breaks, and then the best of what it allows."""
    least = max((each.weight for each in allowed.effects if each.index < 0), default=0)
    found = [each for each in _by_weight(principles.broken(lines)) if each.weight > least][:1]
    replies = [
        each for each in allowed.effects if each.index >= 0 and each.role != "routine" and each.weight >= TELLING
    ]
    return Story(lines.reply, [*found, *replies[:1]], missed=False) if found else None


def first_attack(lines: MoveLines, *, missed: bool) -> list[Effect]:
    """The first move's weightiest, if it has one, whatever the other line does."""
    return [
        each for each in effects_of(lines, missed=missed, plies=1, is_new=False) if each.role in ("attack", "threat")
    ][:1]


def _unanswerable(lines: MoveLines, story: Story, found: list[Effect], index: int) -> list[Effect]:
    """What a move does that cannot be met in the natural way. That is first of all what it takes or attacks."""
    own = [each for each in found if each.index == index and each.role != "sequence"]
    if story.line.retakes(index + 1):
        return chosen(own, most=2)
    taken = [each for each in own if each.role == "capture"] or _plain_capture(story.line, index)
    blows = [each for each in own if each.role in ("attack", "threat")]
    blows = blows or ([] if index or taken else first_attack(lines, missed=story.missed))
    return [*taken[:1], *chosen(blows, most=2)][:2] or chosen(own, most=2)


def _plain_capture(line: Line, index: int) -> list[Effect]:
    """One that wins nothing but for what happens if it is answered."""
    square = line.victims[index]
    if square is None or line.takes_back(index):
        return []
    name = "takes_pawn" if line.takes(index) == chess.PAWN else "takes_piece"
    return [Ply(line, index).effect(name, 1, man=wording.man_on(line.boards[index], square))]


def _with_cause(lines: MoveLines, story: Story) -> Story:
    """What the mistake did to make the reply possible, where no other fault is told."""
    if story.missed or not 0 < len(story.effects) < 3 or any(each.index for each in story.effects):
        return story
    cause = next(filter(None, (cause_of(lines, each) for each in story.effects)), None)
    return story._replace(effects=[*story.effects, cause]) if cause else story


def mechanism(lines: MoveLines, plies: int, *, missed: bool, on_trust: bool = False) -> Story:
    """The first attack or threat that brings about the captures in the first `plies`.

    `on_trust`, any weighty attack will do: the defender may choose to give up another man.
    """
    line = lines.sides(missed=missed)[0]
    found = list(effects_of(lines, missed=missed, plies=plies - 1, is_new=False))
    causes = [each for each in found if each.plies <= plies and _leads_to_capture(line, each, plies)]
    if not causes and on_trust:
        causes = [each for each in found if each.plies < plies and each.role == "attack" and each.weight >= 1]
    first = min((each.index for each in causes), default=0)
    told = chosen((each for each in causes if each.index == first), most=2)
    return Story(line, _with_capture(line, told), missed)


def _with_capture(line: Line, told: list[Effect]) -> list[Effect]:
    """A first move that keeps what it takes is not told by its attack alone."""
    first = [each for each in told if not each.index]
    if not first or line.retakes(1) or any(each.role in ("capture", "sequence") for each in first):
        return told
    if len(first) > 1 and line.takes(0) == chess.PAWN:
        return told
    taken = [replace(each, weight=0) for each in _plain_capture(line, 0)]
    return [*(each for each in told if not taken or each not in first[1:]), *taken]


def _leads_to_capture(line: Line, effect: Effect, plies: int) -> bool:
    """Whether it is a weighty threat, or is aimed at the queen or at a man that is then taken."""
    board, at = line.boards[effect.index + 1], effect.index + 1
    if effect.role != "attack":
        return effect.role == "threat" and effect.weight >= 1
    aims = [s for s in chess.SquareSet(board.occupied_co[board.turn]) if wording.man_on(board, s) in effect.men]
    return any(board.piece_type_at(s) == chess.QUEEN or line.fate(at, s, plies - at) is not None for s in aims)


def follow_up(lines: MoveLines, plies: int, least: float, *, missed: bool) -> Story:
    """What else comes of the move that wins a pawn in `plies`, or of the next, if it weighs at `least` so much."""
    for effect in effects_of(lines, missed=missed, plies=plies + 2):
        if effect.name == "takes_shelter" and effect.index < plies:
            effect = replace(effect, name="opens_king")
        if effect.weight >= least and effect.index >= plies - 2 and effect.role in ("attack", "threat", "lasting"):
            return Story(lines.sides(missed=missed)[0], [effect], missed)
    return Story(lines.sides(missed=missed)[0], [], missed)


def chosen(effects: Iterable[Effect], most: int = 3) -> list[Effect]:
    """From the weightiest on, those that add something: two to a move at most, and of two moves."""
    told: list[Effect] = []
    for effect in effects:
        if told and (len(told) == most or effect.weight < max(TELLING, told[0].weight / 3)):
            break
        if not told or (_adds_to(told, effect) and not any(_clash(effect, each) for each in told)):
            told.append(effect)
    return told


def _adds_to(told: list[Effect], effect: Effect) -> bool:
    if effect.name in ALONE or (effect.index < 0 and effect.plies > told[0].plies):
        return False
    if told[0].weight >= HEAVY and told[0].index >= 0 and (effect.role == "routine" or effect.name in SLIGHT):
        return False
    if effect.index > 0 and told[0].index < 0 and told[0].weight >= max(1.2, effect.weight):
        return False  # the fault is the lesson
    moves = [each.index for each in told if each.index >= 0]
    if effect.index in moves:
        return moves.count(effect.index) < 2 and (len(told) < 2 or effect.weight >= THIRD or bool(effect.targets))
    if effect.index > 0 and effect.weight < max(LATER, told[0].weight / 2):
        return False
    return (effect.index < 0 or len(set(moves)) < 2) and (len(told) < 2 or effect.weight >= THIRD)


def _clash(one: Effect, other: Effect) -> bool:
    """Whether two effects say much the same, or one comes in the part of the line that the other runs through."""
    first, last = sorted((one, other), key=lambda each: each.index)
    if first.index < 0:
        return False
    if _overlap(first, last) or _overlap(last, first):
        return True
    if first.index < last.index:
        return (
            one.name == other.name and one.role != "attack"
        ) or one.phrase.theme == other.phrase.theme == "queenTrade"
    themes, roles = {one.phrase.theme, other.phrase.theme}, {one.role, other.role}
    if "mateThreat" in themes:  # beside which little else is news
        return "capture" not in roles and ("attack" not in roles or any("pawn" in man for man in one.men | other.men))
    is_all_king = one.phrase.kind == other.phrase.kind == "exposedKing" and "capture" not in roles
    return bool(one.men & other.men) or len(themes) == 1 or is_all_king or {one.name, other.name} in TWINS


def _overlap(run: Effect, other: Effect) -> bool:
    """Whether the first runs on through a move that the second names."""
    return run.role == "sequence" and (other.told > run.index + 1 or other.role == "sequence")


def _by_weight(effects: Iterable[Effect]) -> list[Effect]:
    return sorted(effects, key=lambda effect: -effect.weight)
