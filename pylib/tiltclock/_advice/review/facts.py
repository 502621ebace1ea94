"""What a game's clocks and the player's other games add to its review. Each is said only where it matters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

import chess
import numpy as np

from tiltclock._advice.mistakes import costliest_first
from tiltclock._advice.review.clocks import GameClocks
from tiltclock._base.jobs import Job
from tiltclock._board.book import BOOK_MOVES, REPEATED
from tiltclock._board.notation import position_of
from tiltclock._games.clocks import TROUBLE_SHARE
from tiltclock._games.selection import Selection
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.review import GameReview
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.defeats import HASTY_S
from tiltclock._sections.mistakes.repeat_words import describe_repeat
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._sections.openings.explorer import Explorer
from tiltclock._text.numbers import count, score_percent
from tiltclock._text.times import clock_face, month_of, thought

_PLENTY_S, _PLENTY_SHARE = 60, 0.3  # on the clock
_LATE_GAME, _STREAK = 6, 2
_USUAL_GAMES = 10
_COSTLIEST = 3
_OFTEN, _POOR_SCORE, _FIRST_PLY = 10, 0.4, 4  # for a position with no mistake in it
_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


@dataclass(frozen=True, slots=True)
class GameFact:
    text: str
    ply: int | None = None  # the move that it is about


def clock_facts(review: GameReview, colour: chess.Color, clocks: GameClocks) -> Iterator[GameFact]:
    """For those of the costliest mistakes that were rushed with time in hand, or made with hardly any."""
    base_s = review.record.base_s
    for ply in sorted(each.ply for each in costliest_first(review.errors_of(colour, "mistake"))[:_COSTLIEST]):
        took_s, had_s = clocks.spent_s[ply], clocks.left_s[ply][ply % 2]
        if took_s is None or had_s is None:
            continue
        if round(took_s) < HASTY_S and had_s >= max(_PLENTY_S, _PLENTY_SHARE * base_s):
            yield GameFact(f"Played in {thought(took_s)} with {clock_face(had_s)} left.", ply)
        elif had_s < TROUBLE_SHARE * base_s:
            yield GameFact(f"Played with {thought(had_s)} left.", ply)


def repeat_facts(review: GameReview, colour: chess.Color, repeats: Sequence[RepeatedMistake]) -> Iterator[GameFact]:
    known = {(position_of(each.move.fen), each.move.played): each for each in repeats if each.status != "chosen"}
    for marked in review.errors_of(colour, "inaccuracy"):
        move = marked.evaluation.move
        if repeat := known.get((position_of(move.fen), move.played)):
            yield GameFact(describe_repeat(repeat), marked.ply)


def position_facts(
    game: EvaluatedGame, review: GameReview, colour: chess.Color, explorer: Explorer
) -> Job[list[GameFact]]:
    """The last well-known position in which the player went wrong, or else from which they often do badly."""
    wrong, poor = [], []
    for ply in review.plies_of(colour)[: 0 if game.record.moves.fen else BOOK_MOVES]:
        scores = yield from explorer.scores_from(game.boards[ply])
        if len(scores) < REPEATED:
            break
        fact = GameFact(f"You have been here {len(scores):,} times and score {score_percent(scores.mean())}.", ply)
        if review.marks[ply] in ("inaccuracy", "mistake", "blunder"):
            wrong.append(fact)
        elif len(scores) >= _OFTEN and scores.mean() <= _POOR_SCORE and ply >= _FIRST_PLY:
            poor.append(fact)
    return (wrong or poor)[-1:]


def loss_facts(one: Selection, scored: Selection, cache: EvaluationCache) -> Iterator[GameFact]:
    """`one` holds just this game."""
    if one.games.score[0] == 0:
        yield from filter(None, [_same_cause(one, scored, cache), _in_session(one)])


def usual_accuracy(scored: Selection, cache: EvaluationCache) -> int | None:
    """The median, by the scan alone."""
    games = cache.among(scored, scan_alone=True)
    known = [game.review.accuracy[game.colour] for game in games if game.colour in game.review.accuracy]
    return round(median(known)) if len(known) >= _USUAL_GAMES else None


def _same_cause(one: Selection, scored: Selection, cache: EvaluationCache) -> GameFact | None:
    """Among the month's losses up to this one."""
    review, month = cache.review(one.games.record[0].id), month_of(one.local_s[0])
    if not (review and review.defeat and CAUSES[review.defeat.cause].headline and one.rows[0] in scored.rows):
        return None
    rows = np.flatnonzero((scored.games.score == 0) & (scored.rows <= one.rows[0]))
    months = scored.local_s[rows].astype("datetime64[s]").astype("datetime64[M]")
    losses = [cache.review(record.id) for record in scored.games.record[rows[months == months[-1]]]]
    n = sum(bool(each and each.defeat and each.defeat.cause == review.defeat.cause) for each in losses)
    if n < _STREAK:
        return None
    least, label = "at least " if None in losses else "", CAUSES[review.defeat.cause].label
    nth = f"your {_ORDINALS[n]} such loss" if n in _ORDINALS else f"{n:,} such losses so far"
    return GameFact(f"{label}: {least}{nth} in {month}.")


def _in_session(one: Selection) -> GameFact | None:
    number, losses = int(one.games.games_before[0]) + 1, int(one.games.losses_before[0])
    if losses >= _STREAK:
        return GameFact(f"Game {number} of that session, after {count(losses, 'loss', 'losses')} in a row.")
    return GameFact(f"Game {number} of that session.") if number >= _LATE_GAME else None
