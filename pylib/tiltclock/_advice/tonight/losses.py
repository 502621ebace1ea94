"""What to do instead of the next game: the move that decided each of tonight's losses."""

from collections.abc import Iterator
from dataclasses import dataclass

from tiltclock._advice.practice.drills import Drill, from_slip
from tiltclock._advice.practice.lesson import Lesson, lesson
from tiltclock._advice.tonight.session import CurrentSession
from tiltclock._engine.search import Task
from tiltclock._games.examples import rival_of
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline
from tiltclock._review.cache import Findings, Reviewed
from tiltclock._text.numbers import count

_STAND_INS = 3  # earlier losses, for a night with none to show
_MOST_TRIED = 3  # mistakes in one game that get a deep look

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


def look_into(game: Selection, findings: Findings) -> Task[None]:
    """Search this one lost game, and its mistakes in turn until a deep look confirms one."""
    record = game.games.record[0]
    if not findings.has(record):
        yield from findings.scan(record, bool(game.games.white[0]))
    for reviewed in findings.among(game):
        for drill, _ in _suspects(reviewed):
            yield from findings.confirm(drill.choice)
            if drill.confirmed(findings):
                return


def decider(game: Selection, findings: Findings) -> Decider:
    """What `look_into` found."""
    for reviewed in findings.among(game):
        defeat = reviewed.review.defeat
        how = _ENDINGS.get(defeat.cause if defeat else "", "No one move decided this game.")
        for drill, decided in _suspects(reviewed):
            if look := drill.confirmed(findings):
                text = "This move decided the game." if decided else f"{how} This mistake cost you most."
                return Decider(text, lesson(drill, look))
        return Decider(f"{how} Stockfish finds no clear mistake to put right.", None)
    return Decider("This game is too short to look into, or its moves are incomplete.", None)


def _suspects(game: Reviewed) -> Iterator[tuple[Drill, bool]]:
    """The deciding move, marked, and then the player's other mistakes, costliest first."""
    deciding = game.review.defeat.slip if game.review.defeat else None
    own = [slip for slip in game.review.slips if slip.colour == game.colour and slip.look]
    for slip in sorted(own, key=lambda slip: (slip is not deciding, -slip.lost))[:_MOST_TRIED]:
        if slip.look:
            yield from_slip(game, slip, slip.look), slip is deciding


def _with_moves(games: Timeline) -> Timeline:
    lost = games.take(games.score == 0)
    return lost.take(standard_with_moves(lost))


def _newest_first(games: Timeline) -> list[LostGame]:
    return [
        LostGame(record.id, f"Against {rival_of(record, white)}")
        for record, white in zip(games.record[::-1], games.white[::-1], strict=True)
    ]
