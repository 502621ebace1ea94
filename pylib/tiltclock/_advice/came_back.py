"""Whether an old mistake came back in the games that are news."""

from collections.abc import Container, Sequence

from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.move import PlayedMove
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.defeat_words import commonest_cause
from tiltclock._sections.mistakes.defeats import by_cause, losses_among
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._text.numbers import count


def old_mistake(index: MistakeIndex, new: Selection) -> str:
    """A repeated move whose position came up or else, once the losses are scanned, the usual way of losing."""
    ids = {record.id for record in new.games.record}
    for repeat in index.repeats:
        if repeat.status != "chosen" and (said := _met_again(repeat, ids, index.cache)):
            return said
    lost = new.games.record[new.games.score == 0]
    if not (ids and all(record.id in index.cache.scanned for record in lost)):
        return ""
    earlier = [game for game in losses_among(index.games) if game.review.record.start_s < new.games.start_s[0]]
    return _usual_way(earlier, losses_among(index.cache.among(new)))


def _met_again(repeat: RepeatedMistake, ids: Container[str], cache: EvaluationCache) -> str:
    records, old = repeat.book.selection.games.record, repeat.move
    played = [move for move, rows in repeat.node.moves.items() if any(records[row].id in ids for row in rows)]
    if old.played in played:
        return f"{old.name} came back: you have now played that mistake {repeat.games:,} times."
    for move in (PlayedMove(old.fen, each) for each in played):
        if move.played.uci() == repeat.evaluation.better or ((found := cache.deep(move)) and not found.mark):
            return f"You found {move.name}, where you used to play {old.name}."
    return ""


def _usual_way(earlier: Sequence[ReviewedGame], losses: Sequence[ReviewedGame]) -> str:
    if not (cause := commonest_cause(earlier)):
        return ""
    usual = f"Your commonest way to lose ({CAUSES[cause].label.lower()})"
    if times := by_cause(losses).get(cause):
        return f"{usual} came back in {count(times, 'game')}."
    return f"{usual} decided none of these games."
