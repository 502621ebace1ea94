"""The positions that could be set, by the deepest look so far."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.mistakes import costliest_first, move_id
from tiltclock._advice.practice.puzzle import Key
from tiltclock._review.eligibility import (
    Exercise,
    can_be_put_right,
    is_fair_to_check,
    is_fair_to_improve,
    misses_short_mate,
    safe_moves,
    win_to_replay,
)
from tiltclock._review.marks import AREAS
from tiltclock._review.move import MoveEvaluation
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes.defeats import groups_of

THROWN_AWAY = ("thrownAway", "any/winning")  # the kinds that are practised by winning again

Candidate = tuple[Key, MoveEvaluation]


def repeated(index: MistakeIndex) -> Iterator[Candidate]:
    for mistake in index.open_repeats():
        if is_fair_to_improve(mistake.evaluation, repeated=True):
            yield Key("better", mistake.id), mistake.evaluation


def in_game(index: MistakeIndex, game: ReviewedGame, exercise: Exercise, kind: str | None) -> Iterator[Candidate]:
    """`kind` is an area, or a heading under which losses are counted."""
    for evaluation in _fair(index, game, exercise, kind):
        yield Key(exercise, move_id(game.review.record, evaluation.move.ply)), evaluation


def any_mistake(game: ReviewedGame, kind: str) -> Iterator[Candidate]:
    """For a player who asked for this kind, once the fair ones have run out."""
    for evaluation in filter(can_be_put_right, _mistakes(game, kind)):
        yield Key("better", move_id(game.review.record, evaluation.move.ply)), evaluation


def games_of(games: Sequence[ReviewedGame], kind: str | None) -> Sequence[ReviewedGame]:
    return games if kind is None or kind in AREAS else groups_of(games).get(kind, [])


def _fair(index: MistakeIndex, game: ReviewedGame, exercise: Exercise, kind: str | None) -> Iterator[MoveEvaluation]:
    review = game.review
    if exercise == "safe":
        yield from safe_moves(index.cache.evaluated(review.record), game.colour)
    elif exercise == "win":
        if review.threw_away(game.colour):
            yield from filter(None, [win_to_replay(index.cache.evaluated(review.record), game.colour)])
    elif exercise == "check":
        yield from filter(is_fair_to_check, _mistakes(game, kind))
    else:
        if kind in (None, "tactics", "missedChance"):  # only a game's first missed mate is set
            own = (each.evaluation for each in review.errors if each.colour == game.colour)
            yield from islice(filter(misses_short_mate, own), 1)
        yield from filter(is_fair_to_improve, _mistakes(game, kind))


def _mistakes(game: ReviewedGame, kind: str | None) -> list[MoveEvaluation]:
    if kind and kind not in AREAS and game.defeat and game.defeat.blunder:
        return [game.defeat.blunder.evaluation]
    found = costliest_first(game.review.errors_of(game.colour, "mistake"))
    return [each.evaluation for each in found if kind not in AREAS or each.area == kind]
