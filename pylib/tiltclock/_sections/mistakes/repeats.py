"""The same bad move in the same position, game after game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import chess
import numpy as np

from tiltclock._base.arrays import Ints
from tiltclock._board.book import REPEATED, Book, Place
from tiltclock._board.opening_names import name_at
from tiltclock._games.pairing import surplus
from tiltclock._review.cache import Findings
from tiltclock._review.move import Choice, Look
from tiltclock._review.thresholds import INACCURACY
from tiltclock._stats.evidence import direction
from tiltclock._stats.intervals import wilson

# Engines differ by a point or two on a quiet move, so one that only just loses an inaccuracy's worth is let be.
REPEAT_LOSS = INACCURACY + 2

RepeatStatus = Literal["open", "fixed", "chosen"]


@dataclass(frozen=True)
class Habit:
    """A move that the player has made in the same position in several games."""

    book: Book
    place: Place
    choice: Choice

    @property
    def rows(self) -> Ints:
        return self.place.moves[self.choice.played]

    @property
    def last_s(self) -> float:
        return float(self.book.selection.local_s[self.rows[-1]])

    @cached_property
    def latest(self) -> Choice:
        """What the player did the last time that they were here."""
        return Choice(self.place.fen, max(self.place.moves, key=lambda move: self.place.moves[move][-1]))

    @cached_property
    def is_gambit(self) -> bool:
        """Whether the move makes a named gambit, with which the player scores no worse than the pairings predict."""
        name = name_at(self.choice.after()) or ""
        if "gambit" not in name.lower() or "Trap" in name:
            return False
        games = self.book.selection.games.take(self.rows)
        predicted = float(np.mean(games.score - surplus(games)))
        return direction(wilson(float(games.score.sum()), len(games)).less(predicted)) >= 0


@dataclass(frozen=True, slots=True)
class Repeat:
    habit: Habit
    look: Look
    status: RepeatStatus

    @property
    def games(self) -> int:
        return len(self.habit.rows)


def habits_in(book: Book) -> list[Habit]:
    return [
        Habit(book, place, Choice(place.fen, move))
        for place in book.places.values()
        if place.own_turn
        for move, rows in place.moves.items()
        if len(rows) >= REPEATED
    ]


def suspects(habits: list[Habit], findings: Findings) -> list[tuple[Habit, Look]]:
    """Those that lose something by the deepest look so far, costliest first."""
    looked = [(habit, look) for habit in habits if (look := findings.looks.get(habit.choice))]
    bad = [(habit, look) for habit, look in looked if look.lost >= INACCURACY]
    return sorted(bad, key=lambda pair: -pair[1].lost * len(pair[0].rows))


def unconfirmed(habit: Habit, findings: Findings) -> Choice | None:
    """The next move that needs a deep look before this habit can be judged: its own, then any that replaced it."""
    look = findings.deep(habit.choice)
    if look is None:
        return habit.choice
    is_settled = look.lost < REPEAT_LOSS or look.better == habit.latest.played.uci() or findings.deep(habit.latest)
    return None if is_settled else habit.latest


def repeats(habits: list[Habit], findings: Findings) -> list[Repeat]:
    """Those that a deep look confirms, costliest first: by the win% lost, times the games."""
    return [
        Repeat(habit, look, _status(habit, look, findings))
        for habit, look in suspects(habits, findings)
        if look.lost >= REPEAT_LOSS and unconfirmed(habit, findings) is None
    ]


def _status(habit: Habit, look: Look, findings: Findings) -> RepeatStatus:
    if habit.is_gambit:
        return "chosen"
    instead = findings.deep(habit.latest)
    is_right = habit.latest.played == chess.Move.from_uci(look.better) or (instead and instead.lost < INACCURACY)
    return "fixed" if is_right else "open"
