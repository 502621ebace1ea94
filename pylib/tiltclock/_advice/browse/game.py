"""One game, move by move, with whatever the engine knows of it so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import chess

from tiltclock._advice.browse.moments import Moment, key_moves, moments
from tiltclock._base.errors import UnusableGame
from tiltclock._board.notation import in_words, numbered
from tiltclock._board.opening_names import opening_of
from tiltclock._board.replay import Colour, colour_name, positions
from tiltclock._engine.search import turn_in
from tiltclock._games.clocks import move_times, spent_s
from tiltclock._games.examples import rival_of
from tiltclock._games.selection import Selection
from tiltclock._records.moves import plies
from tiltclock._records.record import SITES, STANDARD, Record, Side
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import assessment, win_percent
from tiltclock._sections.mistakes.repeats import RepeatedMistake
from tiltclock._sections.sessions.listing import describe
from tiltclock._text.shapes import Frame, Link
from tiltclock._text.times import clock_face, date_of, thought

_REPLAYABLE = (STANDARD, "chess960", "fromposition", "oddschess", "kingofthehill", "threecheck")
_NOT_SCANNED = {
    "cut_off": "Some moves are missing from this game, so it is not scanned.",
    "too_short": "This game is too short to scan.",
    "unreadable": "This game has an illegal move or position, so it is not scanned.",
}


@dataclass(frozen=True, slots=True)
class Step:
    """A position, and the move that led to it. Pairs have the player's figure first."""

    frame: Frame  # its label is the move
    description: str
    spent: str = ""
    clocks_s: tuple[float, float] | None = None
    clocks: tuple[str, str] = ("", "")
    chances: float | None = None  # the player's, in win%
    assessment: str = ""


@dataclass(frozen=True, slots=True)
class ViewedGame:
    title: str
    about: str
    players: tuple[str, str]
    colour: Colour
    link: Link | None
    steps: list[Step]  # from the starting position; empty if the moves cannot be shown
    moments: list[Moment]
    note: str | None
    is_done: bool  # the engine has nothing to add


def can_scan(record: Record) -> bool:
    return record.variant == STANDARD and bool(record.moves.packed)


def view(one: Selection, cache: EvaluationCache, repeats: Sequence[RepeatedMistake]) -> ViewedGame:
    """`one` holds just this game."""
    record, colour, (line,) = one.games.record[0], bool(one.games.white[0]), describe(one.games, one.zone).games
    steps, note = _steps(record)
    steps, found, is_done = _timed(steps, record, colour), [], not can_scan(record) or record.id in cache.unusable
    if review := cache.review(record.id):
        played = [step.frame.last_move for step in steps[1:]]
        steps, found = _judged(steps, review, colour), moments(review, played, colour, repeats)
        is_done = all(marked.evaluation.is_deep for marked in key_moves(review, colour))
    own, other = (record.white, record.black) if colour else (record.black, record.white)
    return ViewedGame(
        title=f"{line.result} against {rival_of(record, colour)}",
        about=" · ".join(filter(None, [date_of(one.local_s[0]), line.control, opening_of(record)])),
        players=(_named(own), _named(other)),
        colour=colour_name(colour),
        link=Link(f"Open on {SITES[_site_of(record.url)]}", record.url) if record.url else None,
        steps=steps,
        moments=found,
        note=note or _NOT_SCANNED.get(cache.unusable.get(record.id, "")),
        is_done=is_done,
    )


def _site_of(url: str) -> str:
    return "lichess" if url.startswith("https://lichess.org/") else "chesscom"


def _named(side: Side) -> str:
    name = side.name or "Anonymous"
    return f"{name} ({side.rating})" if side.rating else name


def _steps(record: Record) -> tuple[list[Step], str | None]:
    if not record.moves.packed:
        return [], "This game came without its moves."
    if record.variant not in _REPLAYABLE:
        return [], "The moves of this variant cannot be shown here."
    steps: list[Step] = []
    try:
        for board in positions(record):
            frame = Frame(board.fen(), None, "Start")
            if steps:
                move = board.pop()
                frame = replace(frame, last_move=move.uci(), label=numbered(board, move))
                board.push(move)
            steps.append(Step(frame, in_words(board)))
    except UnusableGame:
        return steps, "This game has an illegal move or position. It is shown as far as it can be played."
    return steps, None if can_scan(record) else "Only standard chess is scanned."


def _timed(steps: list[Step], record: Record, colour: chess.Color) -> list[Step]:
    """A berserk or a gift of time leaves the clocks true, but not the time spent."""
    left_s = [ply.clock_s for ply in plies(record.moves)][: len(steps) - 1]
    if not steps or len(left_s) < 2 or record.time_class == "daily":
        return steps
    trusted = record.base_s and not move_times(record, colour).problem
    took_s = [spent_s(left_s[first::2], record.base_s, record.increment_s) for first in (0, 1)]
    now_s: list[float | None] = [record.base_s, record.base_s] if trusted else left_s[:2]  # the first mover's first
    own, timed = int(colour != turn_in(steps[0].frame.fen)), []
    for ply, step in enumerate(steps, -1):
        if ply >= 0:
            now_s[ply % 2] = left_s[ply]
        took = took_s[ply % 2][ply // 2] if trusted and ply >= 2 else None
        shown = step if took is None else replace(step, spent=f"It took {thought(took)}.")
        mine, theirs = now_s[own], now_s[1 - own]
        if mine is not None and theirs is not None:
            shown = replace(shown, clocks_s=(mine, theirs), clocks=(clock_face(mine), clock_face(theirs)))
        timed.append(shown)
    return timed


def _judged(steps: list[Step], review: GameReview, colour: chess.Color) -> list[Step]:
    return [
        replace(step, chances=round(win_percent(cp, colour), 1), assessment=f"You are {assessment(cp, colour)}.")
        for step, cp in zip(steps, review.centipawns, strict=True)
    ]
