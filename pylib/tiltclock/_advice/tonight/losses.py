"""What to do instead of the next game: the move that decided each of tonight's losses."""

from dataclasses import dataclass

from tiltclock._advice.mistakes import from_game, key_mistake
from tiltclock._advice.practice.lesson import Lesson, lesson
from tiltclock._advice.tonight.session import CurrentSession
from tiltclock._engine.search import Task
from tiltclock._games.examples import rival_of
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline
from tiltclock._review.cache import EvaluationCache
from tiltclock._text.numbers import count

_STAND_INS = 3  # earlier losses, for a night with none to show

_ENDINGS = {
    "onTime": "You ran out of time in a position that was not lost.",
    "resignedLevel": "You resigned a position that was not lost.",
    "unfinished": "The game ended in a position that was not lost.",
}


@dataclass(frozen=True, slots=True)
class LostGame:
    id: str
    label: str


@dataclass(frozen=True, slots=True)
class LostGames:
    games: list[LostGame]  # newest first
    note: str


@dataclass(frozen=True, slots=True)
class Decider:
    text: str
    lesson: Lesson | None


def lost_games(session: CurrentSession, everything: Timeline) -> LostGames:
    shown, lost = _with_moves(session.listed), int(sum(session.games.score == 0))
    if len(shown):
        left_out = lost - len(shown)
        note = f"Not shown, for lack of standard moves to look at: {count(left_out, 'loss', 'losses')}."
        return LostGames(_newest_first(shown), note if left_out else "")
    earlier = _newest_first(_with_moves(everything))[:_STAND_INS]
    if not earlier:
        return LostGames([], "There is no loss of yours here to put on a board.")
    why = "There are no moves here from tonight’s losses" if lost else "You have no loss tonight"
    return LostGames(earlier, f"{why}, so here is what came before.")


def look_into(game: Selection, cache: EvaluationCache) -> Task[None]:
    """Search this one lost game, and its mistakes in turn until a deep look confirms one."""
    if cache.needs_scan(record := game.games.record[0], is_loss=True):
        yield from cache.scan(record, is_loss=True)
    while (found := cache.among(game)) and (first := key_mistake(found[0])) and not first.evaluation.is_deep:
        yield from cache.confirm(first.evaluation.move)


def decider(game: Selection, cache: EvaluationCache) -> Decider:
    """What `look_into` found."""
    for reviewed in cache.among(game):
        defeat, first = reviewed.defeat, key_mistake(reviewed)
        how = _ENDINGS.get(defeat.cause if defeat else "", "No one move decided this game.")
        if first and (mistake := from_game(reviewed, first)).is_confirmed:
            is_turn = first == reviewed.review.turning_point
            which = "This is where it turned." if is_turn else "This mistake cost you most."
            text = "This move decided the game." if defeat and defeat.blunder else f"{how} {which}"
            return Decider(text, lesson(mistake))
        return Decider(f"{how} Stockfish finds no clear mistake to put right.", None)
    return Decider("This game is too short to look into, or its moves are incomplete.", None)


def _with_moves(games: Timeline) -> Timeline:
    lost = games.take(games.score == 0)
    return lost.take(standard_with_moves(lost))


def _newest_first(games: Timeline) -> list[LostGame]:
    return [
        LostGame(record.id, f"Against {rival_of(record, white)}")
        for record, white in zip(games.record[::-1], games.white[::-1], strict=True)
    ]
