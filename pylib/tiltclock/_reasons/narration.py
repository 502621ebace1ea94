"""A story's sentences and arrows."""

from collections.abc import Sequence
from itertools import groupby

import chess

from tiltclock._reasons import phrases, wording
from tiltclock._reasons.effects.ply import Effect
from tiltclock._reasons.reason import arrow, arrow_of
from tiltclock._reasons.static_exchange import worth
from tiltclock._reasons.story import Story
from tiltclock._text.shapes import Arrow

ORDER = ("capture", "attack", "lasting", "routine", "threat", "sequence")  # of the roles, within a sentence


def narrate(story: Story, opening: str = "", told: int = 0) -> str:
    """`opening` is a key of `phrases.OPENINGS`, unless an earlier sentence has `told` some plies."""
    line, side = story.line, wording.side(story.line)
    said = [each.phrase.words.format(side=side, **each.facts) for each in story.effects if each.index < 0]
    in_order = sorted((each for each in story.effects if each.index >= 0), key=lambda each: each.index)
    for index, group in groupby(in_order, lambda each: each.index):
        effects = list(group)
        end, start = max(each.told for each in effects), index
        if told > index:
            template = phrases.ALSO
        elif told or said:
            template = phrases.AFTER if told < index else phrases.THEN if told else phrases.NOW
        else:
            is_longer = opening == "better" and end > 1
            template, start = phrases.OPENINGS[("leads" if index else "trades") if is_longer else opening], 0
        moves = {"moves": line.san(end, start), "between": line.san(index, told), "rest": line.san(end, 1)}
        said.append(template.format(first=line.san(1), does=phrase(effects, missed=story.missed), **moves))
        told = max(told, end)
    return " ".join(filter(None, [*said, story.why_not]))


def phrase(effects: Sequence[Effect], *, missed: bool) -> str:
    """What one move does: takes the pawn on b7 and attacks the rook on a8."""
    your, own = ("the", "your") if missed else ("your", "the")
    in_order = sorted(effects, key=lambda each: ORDER.index(each.role))
    said = [each.phrase.words.format(your=your, own=own, **each.facts) for each in in_order]
    return (", and " if any(" and " in each or "," in each for each in said) else " and ").join(said)


def arrows_of(story: Story) -> tuple[tuple[Arrow, ...], int]:
    """For the weightiest effect of a move, and after how many plies they belong."""
    effect = next((effect for effect in story.effects if effect.index >= 0), None)
    if not effect:
        return tuple(map(arrow_of, story.line.moves[: min(1, story.plies)])), 0
    move, board = story.line.moves[effect.index], story.line.boards[effect.index + 1]
    if not effect.targets:
        return (arrow_of(move),), effect.index
    is_pin = effect.name.startswith("pins")
    starts = (move.to_square if is_pin else _attacker(board, move.to_square, each) for each in effect.targets)
    return tuple(map(arrow, starts, effect.targets)), effect.index + 1


def _attacker(board: chess.Board, mover: chess.Square, target: chess.Square) -> chess.Square:
    """The man that has just moved, unless only another attacks the target."""
    attackers = board.attackers(not board.turn, target)
    return mover if mover in attackers else min(attackers, key=lambda square: worth(board, square), default=mover)
