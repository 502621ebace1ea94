"""Filling a round, one position at a time."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TypedDict, get_args

from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.practice.candidates import THROWN_AWAY, Candidate, any_mistake, games_of, in_game, repeated
from tiltclock._advice.practice.puzzle import Key, read_key
from tiltclock._advice.practice.schedule import Card, due_keys
from tiltclock._base.jobs import Job
from tiltclock._board.notation import position_of
from tiltclock._review.eligibility import Exercise
from tiltclock._review.placed import ReviewedGame
from tiltclock._sections.mistakes.repeat_words import REPEAT

ROUND = 5  # positions
_ORDER: tuple[Exercise, ...] = ("better", "check", "better", "check", "win")
_SAFE_SHARE = 0.4  # of blunder checks
_MOST_REPEATS = 2  # new ones, in today's round


class RoundRequest(TypedDict, total=False):
    """With neither, today's round."""

    ids: list[str]
    kind: str


@dataclass(frozen=True, slots=True)
class Pick:
    key: str | None  # None if there is nothing more to set
    is_ready: bool = False  # or else it needs its deep look, and may then prove unfit
    has_room: bool = True  # for what a scan may yet find
    is_due: bool = False  # so no scan could find a better one


@dataclass(frozen=True, slots=True)
class Picker:
    index: MistakeIndex
    schedule: Mapping[str, Card]
    added: Sequence[str]  # the ids of positions that the player has put in their practice
    today: int
    taken: Sequence[str]  # the round so far
    seed: float  # the same for the whole round

    def pick(self, request: RoundRequest) -> Job[Pick]:
        if "ids" in request:
            return self._next_of(request["ids"])
        if len(self.taken) >= ROUND:
            return Pick(None, has_room=False)
        if "kind" not in request:
            for key in self.due():
                if key not in self.taken and self.index.move(read_key(key).mistake):
                    return Pick(key, is_ready=True, is_due=True)
        return (yield from self._new(request.get("kind")))

    def due(self) -> list[str]:
        """First what the player added and has yet to try. From then on it comes back like any other."""
        keys = (str(Key("better", name)) for name in self.added)
        untried = [key for key in keys if key not in self.schedule and self.index.move(read_key(key).mistake)]
        return untried + due_keys(self.schedule, self.today)

    def first_due(self) -> list[str]:
        """As many as a round holds."""
        return list(islice((key for key in self.due() if self.index.move(read_key(key).mistake)), ROUND))

    def _next_of(self, ids: Sequence[str]) -> Pick:
        """The player chose these, so any that is a mistake is set."""
        for name in ids:
            if (key := str(Key("better", name))) not in self.taken and self.index.move(name):
                deep = self.index.deep(name)
                if deep is None or deep.is_confirmed:
                    return Pick(key, deep is not None)
        return Pick(None, has_room=False)

    def _new(self, kind: str | None) -> Job[Pick]:
        resting = {read_key(key): card for key, card in self.schedule.items() if not card.is_due(self.today)}
        taken = [read_key(key) for key in self.taken]
        # One position from a game in a round, and one of each exercise until that is due.
        used = {(key.game, key.exercise) for key in resting}
        used |= {(key.game, exercise) for key in taken for exercise in get_args(Exercise)}
        seen = {position_of(card.first["fen"]) for card in resting.values()}  # another game may have the same one
        seen |= {position_of(move.fen) for key in taken if (move := self.index.move(key.mistake))}
        for candidate in self._candidates(kind, used):
            yield 0
            if candidate and position_of(candidate[1].move.fen) not in seen:
                return Pick(str(candidate[0]), candidate[1].is_deep)
        return Pick(None)

    def _candidates(self, kind: str | None, used: Container[tuple[str, str]]) -> Iterator[Candidate | None]:
        """This place's exercise and, failing that, any other, from games not used for it. None is a chance to pause."""
        wanted = _ORDER[len(self.taken)]
        if kind in THROWN_AWAY:
            wanted = "win"
        elif kind and wanted == "win":
            wanted = "better"
        repeats = sum(read_key(key).game == REPEAT for key in self.taken)
        if kind == REPEAT or (kind in (None, "opening") and wanted == "better" and repeats < _MOST_REPEATS):
            yield from repeated(self.index)
        scanned = self.index.games
        games = games_of(scanned, kind)
        first: Exercise = "safe" if wanted == "check" and self._is_safe_next(games, kind) else wanted
        choices: tuple[Exercise, ...] = (first, wanted, "better") if kind else (first, wanted, *_ORDER)
        for exercise in dict.fromkeys(choices):
            for game in scanned if exercise == "safe" else games:
                if (game.review.record.id, exercise) not in used:
                    yield None
                    yield from in_game(self.index, game, exercise, kind)
        if kind in (None, "opening"):
            yield from repeated(self.index)
        if kind:
            for game in games:
                if (game.review.record.id, "better") not in used:
                    yield from any_mistake(game, kind)

    def _is_safe_next(self, games: Sequence[ReviewedGame], kind: str | None) -> bool:
        """By lot, so that one answer says nothing of the next, and only where the move could have been a mistake."""
        is_drawn = Random(f"{self.seed} {len(self.taken)}").random() < _SAFE_SHARE
        return is_drawn and any(any(in_game(self.index, game, "check", kind)) for game in games)
