"""Filling a round, one position at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypedDict, get_args

from tiltclock._advice.practice.candidates import THROWN_AWAY, Candidate, games_of, in_game, is_fit, repeated
from tiltclock._advice.practice.puzzle import Exercise, Key, read_key
from tiltclock._advice.practice.schedule import Card, due_keys
from tiltclock._advice.practice.stock import Stock
from tiltclock._base.jobs import Job
from tiltclock._board.notation import position_of
from tiltclock._review.cache import Reviewed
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


@dataclass(frozen=True, slots=True)
class Picker:
    stock: Stock
    schedule: Mapping[str, Card]
    today: int
    taken: Sequence[str]  # the round so far
    seed: float  # the same for the whole round

    def pick(self, request: RoundRequest) -> Job[Pick]:
        if "ids" in request:
            return self._next_of(request["ids"])
        if len(self.taken) >= ROUND:
            return Pick(None, has_room=False)
        if "kind" not in request:
            for key in due_keys(self.schedule, self.today):
                if key not in self.taken and (drill := self.stock.drill(read_key(key).drill)):
                    return Pick(key, bool(self.stock.findings.deep(drill.choice)))
        return (yield from self._new(request.get("kind")))

    def _next_of(self, ids: Sequence[str]) -> Pick:
        """The player chose these, so any that is a mistake is set."""
        for drill_id in ids:
            if (key := str(Key("better", drill_id))) not in self.taken and (drill := self.stock.drill(drill_id)):
                is_ready = bool(self.stock.findings.deep(drill.choice))
                if not is_ready or drill.confirmed(self.stock.findings):
                    return Pick(key, is_ready)
        return Pick(None, has_room=False)

    def _new(self, kind: str | None) -> Job[Pick]:
        resting = {read_key(key): card for key, card in self.schedule.items() if not card.is_due(self.today)}
        taken = [read_key(key) for key in self.taken]
        # One position from a game in a round, and one of each exercise until that is due.
        used = {(key.game, key.exercise) for key in resting}
        used |= {(key.game, exercise) for key in taken for exercise in get_args(Exercise)}
        seen = {position_of(card.first["fen"]) for card in resting.values()}  # another game may have the same one
        seen |= {position_of(drill.choice.fen) for key in taken if (drill := self.stock.drill(key.drill))}
        for candidate in self._candidates(kind):
            yield 0
            if candidate is None or (
                candidate.key.game != REPEAT and (candidate.key.game, candidate.key.exercise) in used
            ):
                continue
            if (drill := self.stock.drill(candidate.key.drill)) and position_of(drill.choice.fen) not in seen:
                look = self.stock.findings.deep(drill.choice)
                if look is None or is_fit(candidate, look):
                    return Pick(str(candidate.key), look is not None)
        return Pick(None)

    def _candidates(self, kind: str | None) -> Iterator[Candidate | None]:
        """This place's exercise and, failing that, any other. None is a chance to pause."""
        wanted = _ORDER[len(self.taken)]
        if kind in THROWN_AWAY:
            wanted = "win"
        elif kind and wanted == "win":
            wanted = "better"
        repeats = sum(read_key(key).game == REPEAT for key in self.taken)
        if kind == REPEAT or (kind in (None, "opening") and wanted == "better" and repeats < _MOST_REPEATS):
            yield from repeated(self.stock)
        scanned = self.stock.findings.among(self.stock.selection)
        games = games_of(scanned, kind)
        first: Exercise = "safe" if wanted == "check" and self._is_safe_next(games, kind) else wanted
        choices: tuple[Exercise, ...] = (first, wanted, "better") if kind else (first, wanted, *_ORDER)
        for exercise in dict.fromkeys(choices):
            for game in scanned if exercise == "safe" else games:
                yield None
                yield from in_game(self.stock, game, exercise, kind, strict=True)
        if kind in (None, "opening"):
            yield from repeated(self.stock)
        for game in games if kind else ():
            yield from in_game(self.stock, game, "better", kind, strict=False)

    def _is_safe_next(self, games: Sequence[Reviewed], kind: str | None) -> bool:
        """By lot, so that one answer says nothing of the next, and only where the move could have been a mistake."""
        is_drawn = Random(f"{self.seed} {len(self.taken)}").random() < _SAFE_SHARE
        return is_drawn and any(any(in_game(self.stock, game, "check", kind, strict=True)) for game in games)
