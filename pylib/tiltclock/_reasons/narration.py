"""A story's sentences and arrows."""

from dataclasses import replace
from itertools import groupby

from tiltclock._reasons import phrases, wording
from tiltclock._reasons.effects.ply import Effect, phrase
from tiltclock._reasons.reason import arrow_of
from tiltclock._reasons.story import Story
from tiltclock._text.shapes import Arrow


def narrate(story: Story, opening: str = "", told: int = 0) -> str:
    """`opening` is a key of `phrases.OPENINGS`, unless an earlier sentence has `told` some plies."""
    line, side = story.line, wording.side(story.line)
    said = [each.phrase.words.format(side=side, **each.facts) for each in story.effects if each.index < 0]
    unguarded = next((each.facts["man"] for each in story.effects if each.name == "unguards"), None)
    in_order = sorted((each for each in story.effects if each.index >= 0), key=lambda each: each.index)
    for index, group in groupby(in_order, lambda each: each.index):
        effects = [_after(in_order, each) for each in group]
        end, start = max(each.told for each in effects), index
        if told > index:
            template = phrases.ALSO
        elif told or said:
            template = phrases.AFTER if told < index else phrases.THEN if told else phrases.NOW
        else:
            is_longer = opening == "better" and end > 1
            template, start = phrases.OPENINGS[("leads" if index else "trades") if is_longer else opening], 0
        moves = {"moves": line.san(end, start), "between": line.san(index, told), "rest": line.san(end, 1)}
        does = phrase(effects, missed=story.missed)
        if unguarded and not index and does.partition("your ")[2].startswith(unguarded):
            does = does.replace(f"your {unguarded}", "it", 1)
        said.append(template.format(first=line.san(1), does=does, **moves))
        told = max(told, end)
    return " ".join(filter(None, [*said, story.why_not and story.why_not.text]))


def _after(effects: list[Effect], effect: Effect) -> Effect:
    """A pin is named once."""
    earlier = (each for each in effects if each.index < effect.index and each.phrase.kind == "pin")
    is_named = effect.name == "attacks_pinned" and any(each.facts == effect.facts for each in earlier)
    return replace(effect, name="attacks_again") if is_named else effect


def arrows_of(story: Story) -> tuple[tuple[Arrow, ...], int]:
    """For all that is said of the weightiest move, and after how many plies they belong."""
    index = next((each.index for each in story.effects if each.index >= 0), None)
    if index is None:
        return tuple(map(arrow_of, story.line.moves[: min(1, story.plies)])), 0
    found = [each for effect in story.effects if effect.index == index for each in effect.arrows(story.line)]
    return (tuple(dict.fromkeys(found)), index + 1) if found else ((arrow_of(story.line.moves[index]),), index)
