"""The positions that can be listed: single mistakes, repeated ones, and where each loss was decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import chess

from tiltclock._advice.practice.drills import own_mistakes, slip_id
from tiltclock._board.opening_names import name_of
from tiltclock._board.phases import Phase, phase_of
from tiltclock._records.moves import sans
from tiltclock._records.record import STANDARD, Record
from tiltclock._review.cache import Findings, Reviewed
from tiltclock._review.defeat import Defeat, cause_of
from tiltclock._review.marks import Slip
from tiltclock._review.move import Look
from tiltclock._sections.mistakes.defeats import Loss, groups_of, losses_among
from tiltclock._sections.mistakes.repeat_words import REPEAT, repeat_id
from tiltclock._sections.mistakes.repeats import Repeat

LOST = "lost"  # a kind, beside REPEAT and the causes. "lost/" and a heading of `groups_of` is one too
_NAMING_PLIES = 12


@dataclass(frozen=True, slots=True)
class Entry:
    id: str  # a drill's, where there is a `look`
    record: Record  # the game, or the latest of them
    colour: chess.Color
    local_s: float
    ply: int
    phase: Phase
    lost: float = 0  # win%
    look: Look | None = None  # the deepest so far
    slip: Slip | None = None
    repeat: Repeat | None = None
    defeat: Defeat | None = None  # in place of a look, for a loss that no one move decided

    @property
    def opening(self) -> str:
        """Its family and the player's side: Sicilian Defense as Black."""
        family = opening_of(self.record).partition(":")[0] or "Another opening"
        return f"{family} as {chess.COLOR_NAMES[self.colour].title()}"


@dataclass(frozen=True, slots=True)
class Catalogue:
    games: Sequence[Reviewed]
    findings: Findings
    repeats: Sequence[Repeat]

    def mistakes(self) -> list[Entry]:
        return [self._slip(game, slip) for game, slip, _ in own_mistakes(self.games, self.findings)]

    def repeated(self) -> list[Entry]:
        return [_repeat(repeat) for repeat in self.repeats if repeat.status == "open"]

    def losses(self, heading: str = "") -> list[Entry]:
        losses = losses_among(self.games)
        return [self._loss(loss) for loss in (groups_of(losses).get(heading, []) if heading else losses)]

    def source(self, kind: str) -> list[Entry]:
        """Where the entries of a kind are. A cause still has to pick its own from among the mistakes: `is_of`."""
        group, _, heading = kind.partition("/")
        return self.repeated() if group == REPEAT else self.losses(heading) if group == LOST else self.mistakes()

    def find(self, ids: Sequence[str]) -> list[Entry]:
        """Those of these that are among the scored games."""
        wanted = {name.rpartition("#")[0] for name in ids}
        games = [game for game in self.games if game.review.record.id in wanted]
        slips = [self._slip(game, slip) for game in games for slip in game.review.slips if slip.colour == game.colour]
        known = {each.id: each for each in (*slips, *map(self._loss, losses_among(games)), *self.repeated())}
        return [known[name] for name in ids if name in known]

    def _slip(self, game: Reviewed, slip: Slip) -> Entry:
        look = slip.look and (self.findings.deep(slip.look.choice) or slip.look)
        place = game.review.record, game.colour, game.local_s, slip.ply, slip.phase
        return Entry(slip_id(game, slip), *place, lost=slip.lost, look=look, slip=slip)

    def _loss(self, loss: Loss) -> Entry:
        game, defeat, record = loss.game, loss.defeat, loss.game.review.record
        if defeat.slip:
            return self._slip(game, defeat.slip)
        board = chess.Board(defeat.fen)
        ply = board.ply() - (chess.Board(record.moves.fen).ply() if record.moves.fen else 0)
        return Entry(f"{record.id}#{LOST}", record, game.colour, game.local_s, ply, phase_of(board), defeat=defeat)


def is_of(kind: str, entry: Entry) -> bool:
    """For an entry from that kind's source. Naming a mistake takes a few milliseconds, the first time."""
    return kind.partition("/")[0] in ("", REPEAT, LOST) or (entry.look is not None and cause_of(entry.look) == kind)


def opening_of(record: Record) -> str:
    """The name that the game's first moves reach, or ""."""
    if record.moves.fen or record.variant != STANDARD:
        return ""
    return _name(sans(record.moves, _NAMING_PLIES))


@lru_cache(maxsize=2000)
def _name(moves: tuple[str, ...]) -> str:
    board = chess.Board()
    try:
        return name_of([board.push_san(san) for san in moves])
    except ValueError:
        return ""


def _repeat(repeat: Repeat) -> Entry:
    habit, look = repeat.habit, repeat.look
    place = habit.book.selection.games.record[habit.rows[-1]], habit.choice.colour, habit.last_s, len(habit.place.path)
    return Entry(repeat_id(habit), *place, Phase.OPENING, look.lost * repeat.games, look, repeat=repeat)
