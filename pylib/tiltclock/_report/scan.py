"""The registry's sections that rest on an engine. Evaluations keep arriving, so few of them are cached."""

from dataclasses import dataclass

import chess

from tiltclock._advice.agenda import Agenda, games_to_scan
from tiltclock._advice.browse.mistake_table import MistakeTable
from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.mistakes import Mistake
from tiltclock._advice.practice.lesson import lesson
from tiltclock._base.jobs import Job
from tiltclock._board.book import Book, book_games, read_book
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._report.analysis import Analysis, section
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes import repeats as repeated
from tiltclock._sections.mistakes.coverage import latest, latest_rows
from tiltclock._sections.mistakes.defeat_words import Defeats, defeats_section
from tiltclock._sections.mistakes.defeats import losses_among
from tiltclock._sections.openings.explorer import Explorer
from tiltclock._text.shapes import Highlight, Position


@dataclass(slots=True)
class Reach:
    games: int = SCANNED_GAMES  # the newest
    also: frozenset[str] = frozenset()  # older ones, by id


def reach(analysis: Analysis) -> Reach:
    return analysis.player_state.of(Reach)


def evaluations(analysis: Analysis) -> EvaluationCache:
    return analysis.player_state.of(EvaluationCache)


def has_begun(analysis: Analysis) -> bool:
    return bool(evaluations(analysis).entries.texts)


class _LastBook(list[Book]):
    """A refresh, or a download that has passed its newest games, leaves the book's games as they were."""


@section
def book(analysis: Analysis) -> Job[Book]:
    games, last = book_games(analysis.selection), analysis.player_state.of(_LastBook)
    if not (last and [r.id for r in last[0].selection.games.record] == [r.id for r in games.games.record]):
        last[:] = [(yield from read_book(games))]
    return Book(games, last[0].nodes)


@section
def explorer(analysis: Analysis, colour: chess.Color) -> Job[Explorer]:
    yield 0
    return Explorer(analysis.selection, colour)


@section
def repeated_moves(analysis: Analysis) -> Job[list[repeated.RepeatedMove]]:
    return repeated.repeated_moves_in((yield from book(analysis)))


def agenda(analysis: Analysis) -> Job[Agenda]:
    return _agenda(analysis, reach(analysis).games, reach(analysis).also)


@section
def _agenda(analysis: Analysis, wanted: int, also: frozenset[str]) -> Job[Agenda]:
    return Agenda(
        evaluations(analysis), (yield from repeated_moves(analysis)), games_to_scan(analysis.selection, wanted, also)
    )


def reviewed(analysis: Analysis) -> list[ReviewedGame]:
    return latest(analysis.selection, evaluations(analysis))


def repeats(analysis: Analysis) -> Job[list[repeated.RepeatedMistake]]:
    return repeated.repeats((yield from repeated_moves(analysis)), evaluations(analysis))


def defeats(analysis: Analysis) -> Job[Defeats]:
    """Naming each loss takes a few milliseconds, the first time."""
    cache, selection = evaluations(analysis), analysis.selection
    yield from cache.settle()
    losses = losses_among(cache.among(selection.take(latest_rows(selection, cache) & (selection.games.score == 0))))
    for done, loss in enumerate(losses):
        if loss.defeat and loss.defeat.cause:
            yield done / len(losses)
    return defeats_section(losses)


def fix(analysis: Analysis) -> Job[Mistake | None]:
    return (yield from agenda(analysis)).fix().mistake if has_begun(analysis) else None


@section
def mistake_table(analysis: Analysis) -> Job[MistakeTable]:
    yield 0
    return MistakeTable(analysis.selection, evaluations(analysis))


def mistakes(analysis: Analysis) -> Job[MistakeIndex]:
    yield from evaluations(analysis).settle()
    return MistakeIndex(analysis.selection, evaluations(analysis), (yield from repeats(analysis)))


def highlights(analysis: Analysis) -> Job[list[Highlight]]:
    """The position to fix and how the player loses. They lead unranked, so they carry no price."""
    found, claim = [], (yield from defeats(analysis)).claim
    if chosen := (yield from fix(analysis)):
        shown, evaluation = lesson(chosen), chosen.evaluation
        text = " ".join(filter(None, [f"{shown.where}.", shown.history, shown.why, shown.answer]))
        position = Position(evaluation.move.fen, shown.played, evaluation.better)
        found.append(Highlight("fix", shown.move, text, 0.0, "fix", position))
    if claim.kind == "found":
        found.append(Highlight("fix", "how you lose", f"{claim.answer} {claim.evidence}", 0.0, "defeats"))
    return found
