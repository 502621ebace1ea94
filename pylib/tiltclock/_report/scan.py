"""The registry's sections that rest on an engine. More findings may arrive at any time, so few of them are cached."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._advice.agenda import Agenda, games_to_scan
from tiltclock._advice.practice.drills import Drill, from_repeat, from_slip
from tiltclock._advice.practice.lesson import lesson
from tiltclock._base.jobs import Job
from tiltclock._board.book import Book, book_games, read_book
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._report.analysis import Analysis, section
from tiltclock._review.cache import Findings, Reviewed
from tiltclock._review.move import Look
from tiltclock._sections.mistakes import repeats as repeated
from tiltclock._sections.mistakes.defeat_words import Defeats, defeats_section
from tiltclock._sections.mistakes.defeats import losses_among
from tiltclock._sections.mistakes.repeat_words import repeat_id
from tiltclock._text.shapes import Highlight, Position


@dataclass(slots=True)
class Reach:
    games: int = SCANNED_GAMES  # the newest
    also: frozenset[str] = frozenset()  # older ones, by id


def reach(analysis: Analysis) -> Reach:
    return analysis.player_state.of(Reach)


def findings(analysis: Analysis) -> Findings:
    return analysis.player_state.of(Findings)


def has_begun(analysis: Analysis) -> bool:
    return bool(findings(analysis).entries)


class _LastBook(list[Book]):
    """A refresh, or a download that has passed its newest games, leaves the book's games as they were."""


@section
def book(analysis: Analysis) -> Job[Book]:
    games, last = book_games(analysis.selection), analysis.player_state.of(_LastBook)
    if not (last and [r.id for r in last[0].selection.games.record] == [r.id for r in games.games.record]):
        last[:] = [(yield from read_book(games))]
    return Book(games, last[0].places)


@section
def habits(analysis: Analysis) -> Job[list[repeated.Habit]]:
    return repeated.habits_in((yield from book(analysis)))


def agenda(analysis: Analysis) -> Job[Agenda]:
    return _agenda(analysis, reach(analysis).games, reach(analysis).also)


@section
def _agenda(analysis: Analysis, wanted: int, also: frozenset[str]) -> Job[Agenda]:
    return Agenda(findings(analysis), (yield from habits(analysis)), games_to_scan(analysis.selection, wanted, also))


def reviewed(analysis: Analysis) -> list[Reviewed]:
    return findings(analysis).among(analysis.selection)


def repeats(analysis: Analysis) -> Job[list[repeated.Repeat]]:
    return repeated.repeats((yield from habits(analysis)), findings(analysis))


def defeats(analysis: Analysis) -> Job[Defeats]:
    """Naming each loss takes a few milliseconds, the first time."""
    losses = losses_among(reviewed(analysis))
    for done, loss in enumerate(losses):
        if loss.defeat.cause:
            yield done / len(losses)
    return defeats_section(losses)


def fix(analysis: Analysis) -> Job[tuple[Drill, Look] | None]:
    found = (yield from agenda(analysis)).fix() if has_begun(analysis) else []
    return None if isinstance(found, list) else found


def drills(analysis: Analysis, ids: Sequence[str]) -> Job[list[Drill]]:
    """Those of these mistakes that are among the scored games."""
    found = {repeat_id(each.habit): each for each in (yield from repeats(analysis))}
    games = {game.review.record.id: game for game in reviewed(analysis)}
    chosen = []
    for drill_id in ids:
        game_id, _, ply = drill_id.rpartition("#")
        if drill_id in found:
            chosen.append(from_repeat(found[drill_id]))
        elif game := games.get(game_id):
            chosen += [from_slip(game, s, s.look) for s in game.review.slips if s.look and str(s.ply) == ply]
    return chosen


def confirmed(analysis: Analysis, ids: Sequence[str]) -> Job[list[tuple[Drill, Look]]]:
    found = yield from drills(analysis, ids)
    return [(drill, look) for drill in found if (look := drill.confirmed(findings(analysis)))]


def highlights(analysis: Analysis) -> Job[list[Highlight]]:
    """The position to fix and how the player loses. They lead Summary unranked, so they carry no price."""
    found, claim = [], (yield from defeats(analysis)).claim
    if chosen := (yield from fix(analysis)):
        shown, look = lesson(*chosen), chosen[1]
        text = " ".join(filter(None, [f"{shown.where}.", shown.history, shown.why, shown.answer]))
        position = Position(look.choice.fen, shown.played, look.better)
        found.append(Highlight("fix", shown.move, text, 0.0, "summary", "fix", position))
    if claim.kind == "found":
        found.append(Highlight("fix", "how you lose", f"{claim.answer} {claim.evidence}", 0.0, "improve", "defeats"))
    return found
