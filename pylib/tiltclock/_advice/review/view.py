"""One game as the page draws it, with whatever the engine knows of it so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import chess

from tiltclock._advice.analysis.lines import Score, score_of
from tiltclock._advice.analysis.pgn import AnnotatedMove
from tiltclock._advice.browse.decided import chances
from tiltclock._advice.review.annotated import main_line
from tiltclock._advice.review.clocks import clocks_of
from tiltclock._advice.review.comments import MoveComment, comment_on
from tiltclock._advice.review.facts import GameFact, clock_facts
from tiltclock._advice.review.moments import key_moments
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._advice.review.story import story
from tiltclock._base.jobs import Job
from tiltclock._board.notation import numbered
from tiltclock._board.opening_names import opening_of, plies_in_book
from tiltclock._board.phases import Phase, phases_of
from tiltclock._board.replay import Colour, colour_name
from tiltclock._games.examples import RESULTS
from tiltclock._games.recent import Control
from tiltclock._records.record import SITES, Record
from tiltclock._review.accuracy import game_accuracy
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import Mark
from tiltclock._sections.sessions.listing import HOW
from tiltclock._text.numbers import MISSING
from tiltclock._text.shapes import Link
from tiltclock._text.times import thought

_COUNTED: tuple[Mark, ...] = ("great", "best", "book", "inaccuracy", "mistake", "blunder")
_PHASE_PLIES = 6  # fewer say nothing of a phase


@dataclass(frozen=True, slots=True)
class MoveView:
    name: str  # "5...Nxd5"
    is_own: bool
    spent_s: float | None
    spent: str
    comment: MoveComment | None


@dataclass(frozen=True, slots=True)
class SideBySide:
    """Pairs have the player's figure first."""

    label: str
    values: tuple[int | None, int | None]


@dataclass(frozen=True, slots=True)
class ReviewView:
    story: str
    start_score: Score
    chances: list[float]  # the player's in each position, in win%
    accuracy: SideBySide
    phases: list[SideBySide]  # accuracy
    marks: list[SideBySide]
    moments: list[int]  # plies
    facts: list[GameFact]
    usual_accuracy: int | None = None


@dataclass(frozen=True, slots=True)
class GamePlayer:
    name: str
    rating: int | None


@dataclass(frozen=True, slots=True)
class GameView:
    result: str  # "Lost by mate", or "" with none
    about: list[str]
    colour: Colour
    players: tuple[GamePlayer, GamePlayer]  # the player first
    link: Link | None
    tags: dict[str, str]
    preface: str  # the comment that its PGN begins with
    start: str | None  # a FEN, unless the moves cannot be shown
    start_clock_s: float | None
    main_line: list[AnnotatedMove]
    moves: list[MoveView]
    book: GameFact | None  # where the game left it
    problem: str | None
    steps: list[str]  # what the engine can do next: see `FullReview.steps`
    review: ReviewView | None = None
    neighbours: list[str | None] = field(default_factory=lambda: [None, None])  # the older game's id, and the newer's


def view(opened: OpenedGame, repeats: Sequence[GameFact] = ()) -> Job[GameView]:
    """`repeats` are the facts about mistakes that other games have too."""
    record, colour, boards = opened.record, opened.colour, opened.boards
    clocks, steps = clocks_of(record, len(opened.moves)), opened.steps()
    comments: list[MoveComment | None] = [None] * len(opened.moves)
    known, review = None, None
    if reviewed := opened.reviewed():
        game, review = reviewed
        for ply in range(len(comments)):
            comments[ply] = comment_on(game, review, ply, colour)
            yield ply / len(comments)
        known = ReviewView(
            story=story(game, review, colour, is_whole=opened.is_whole),
            start_score=score_of(review.centipawns[0]),
            chances=chances(review, colour),
            accuracy=_accuracy("Accuracy", review.accuracy, colour),
            phases=_by_phase(game, review, colour),
            marks=[
                SideBySide(mark, (_count(review, colour, mark), _count(review, not colour, mark))) for mark in _COUNTED
            ],
            moments=key_moments(review, colour, [fact.ply for fact in repeats if fact.ply is not None]),
            facts=[*repeats, *clock_facts(review, colour, clocks)],
        )
    score = record.white_score if colour else 1 - record.white_score
    control = Control(record.base_s, record.increment_s).label if record.base_s else ""
    return GameView(
        result=RESULTS[score] + HOW[record.ending] if opened.has_result else "",
        about=list(filter(None, [control, opening_of(record)])),
        colour=colour_name(colour),
        players=(_player(record, colour), _player(record, not colour)),
        link=_link(record),
        tags=opened.tags,
        preface=_preface(opened, known),
        start=boards[0].fen() if boards else None,
        start_clock_s=clocks.left_s[0][0] if len(set(clocks.left_s[0])) == 1 else None,
        main_line=main_line(opened, clocks, review, comments),
        moves=[
            MoveView(numbered(board, move), board.turn == colour, took, "" if took is None else thought(took), comment)
            for board, move, took, comment in zip(boards, opened.moves, clocks.spent_s, comments, strict=False)
        ],
        book=_left_book(opened),
        problem=opened.problem,
        steps=steps,
        review=known,
    )


def _player(record: Record, colour: chess.Color) -> GamePlayer:
    side = record.white if colour else record.black
    return GamePlayer(side.name or colour_name(colour).title(), side.rating)


def _preface(opened: OpenedGame, known: ReviewView | None) -> str:
    said = [opened.problem]
    if known:
        white, black = (
            MISSING if each is None else each for each in known.accuracy.values[:: 1 if opened.colour else -1]
        )
        said += [known.story, f"Accuracy: White {white}, Black {black}."]
    return " ".join(filter(None, said))


def _link(record: Record) -> Link | None:
    return Link(f"Open on {SITES[record.site]}", record.url) if record.url else None


def _left_book(opened: OpenedGame) -> GameFact | None:
    ply = plies_in_book(opened.boards)
    if not 0 < ply < len(opened.moves):
        return None
    who = "you" if opened.boards[ply].turn == opened.colour else "your opponent"
    return GameFact(f"This is where {who} left the book.", ply)


def _accuracy(label: str, by_colour: dict[chess.Color, float], colour: chess.Color) -> SideBySide:
    own, other = (round(by_colour[side]) if side in by_colour else None for side in (colour, not colour))
    return SideBySide(label, (own, other))


def _by_phase(game: EvaluatedGame, review: GameReview, colour: chess.Color) -> list[SideBySide]:
    phases, found = phases_of(game.boards[:-1]), []
    for phase in Phase:
        if (length := phases.count(phase)) >= _PHASE_PLIES:
            first = phases.index(phase)
            accuracy = game_accuracy(review.centipawns[first : first + length + 1], game.boards[first].turn)
            found.append(_accuracy(phase.name.title(), accuracy, colour))
    return found if len(set(phases)) > 1 else []


def _count(review: GameReview, colour: chess.Color, mark: Mark) -> int:
    return sum(review.marks[ply] == mark for ply in review.plies_of(colour))
