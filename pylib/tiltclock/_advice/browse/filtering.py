"""Choosing among the mistakes by kind, opening, phase and date, and what each of those choices can offer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

import chess

from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.mistakes import DEFEAT, Mistake
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import DAY_S
from tiltclock._board.opening_names import opening_of
from tiltclock._sections.mistakes.causes import ACROSS, CAUSES, DETAILS
from tiltclock._sections.mistakes.repeat_words import REPEAT
from tiltclock._text.times import date_of, month_of

_WEEK_DAYS = 7
_CAUSES: dict[str, str] = {cause: naming.label for cause, naming in CAUSES.items()}
_KINDS = {
    "": "Any mistake",
    REPEAT: "One that you repeat",
    DEFEAT: "Where a game was lost",
    **_CAUSES,
    **{f"{DEFEAT}/{key}": f"Losses: {label.lower()}" for key, label in (_CAUSES | ACROSS).items()},
    **{f"{DEFEAT}/{key}": f"Losses to a hanging piece: {label.lower()}" for key, label in DETAILS.items()},
}


class MistakeFilter(TypedDict):
    """An empty choice lets everything through."""

    kind: str
    opening: str
    phase: str
    date: str
    order: Literal["newest", "costliest"]


@dataclass(frozen=True, slots=True)
class Facets:
    """For each choice, its values and their labels. A label counts what the other choices leave."""

    kind: dict[str, str]
    opening: dict[str, str]
    phase: dict[str, str]
    date: dict[str, str]


class _Filtering:
    def __init__(self, index: MistakeIndex, filters: MistakeFilter) -> None:
        self.index, self.chosen = index, {name: str(value) for name, value in filters.items()}
        self.last_day = max((game.local_s for game in index.games), default=0) // DAY_S
        self.values: dict[str, Callable[[Mistake], Iterable[str]]] = {
            "opening": lambda mistake: [_opening(mistake)],
            "phase": lambda mistake: [mistake.phase.name.title()],
            "date": self._dates,
        }

    def left(self, kind: str, *, ignoring: str = "") -> Job[list[Mistake]]:
        tests = [(self.chosen[name], of) for name, of in self.values.items() if self.chosen[name] and name != ignoring]
        source, found = source_of(self.index, kind), []
        for done, mistake in enumerate(source):
            yield done / len(source)
            if all(value in values_of(mistake) for value, values_of in tests) and _is_of(kind, mistake):
                found.append(mistake)
        return found

    def _dates(self, mistake: Mistake) -> Iterable[str]:
        """Counted back from the newest game, since a history may have ended long ago."""
        days_back = self.last_day - mistake.local_s // DAY_S
        if days_back == 0:
            yield f"On {date_of(mistake.local_s)}"
        if days_back < _WEEK_DAYS:
            yield f"Since {date_of((self.last_day - _WEEK_DAYS + 1) * DAY_S)}"
        yield month_of(mistake.local_s)


def source_of(index: MistakeIndex, kind: str) -> list[Mistake]:
    """A kind is REPEAT, DEFEAT with or without a heading of `groups_of` ("lost/mate"), or else a mistake's own."""
    group, _, heading = kind.partition("/")
    return index.open_repeats() if group == REPEAT else index.losses(heading) if group == DEFEAT else index.mistakes()


def is_still_of(index: MistakeIndex, kind: str, mistake: Mistake) -> bool:
    """A deep look may have found another reason, or another deciding move."""
    if kind.partition("/")[0] == DEFEAT:
        return any(each.id == mistake.id for each in source_of(index, kind))
    return _is_of(kind, mistake)


def matching(index: MistakeIndex, filters: MistakeFilter) -> Job[list[Mistake]]:
    found = yield from _Filtering(index, filters).left(filters["kind"])
    if filters["order"] == "costliest":
        return sorted(found, key=lambda mistake: -mistake.cost)
    return sorted(found, key=lambda mistake: (-mistake.local_s, mistake.ply))


def facets(index: MistakeIndex, filters: MistakeFilter) -> Job[Facets]:
    narrowed, kinds = _Filtering(index, filters), Counter[str]()
    for kind in dict.fromkeys(["", REPEAT, DEFEAT, filters["kind"]]):
        if kind not in _CAUSES:
            kinds[kind] = len((yield from narrowed.left(kind)))
    causes = Counter[str]()
    for mistake in (yield from narrowed.left("")):
        yield 0
        causes.update([mistake.evaluation.kind])
    offered = {"kind": [*kinds.items(), *causes.most_common()]}
    for name, values_of in narrowed.values.items():
        left, counts = (yield from narrowed.left(filters["kind"], ignoring=name)), Counter[str]()
        for mistake in sorted(left, key=lambda mistake: mistake.phase if name == "phase" else -mistake.local_s):
            yield 0
            counts.update(values_of(mistake))
        offered[name] = [("", len(left)), *(counts.most_common() if name == "opening" else counts.items())]
    return Facets(**{name: _labels(name, counts, narrowed.chosen[name]) for name, counts in offered.items()})


def _is_of(kind: str, mistake: Mistake) -> bool:
    """For one from that kind's source. A mistake with no reason is listed only as a loss or a repeat."""
    if not kind:
        return mistake.evaluation.kind != "none"
    return kind.partition("/")[0] in (REPEAT, DEFEAT) or mistake.evaluation.kind == kind


def _opening(mistake: Mistake) -> str:
    """Its family and the player's side: Sicilian Defense as Black."""
    family = opening_of(mistake.record).partition(":")[0] if mistake.record else ""
    return f"{family or 'Another opening'} as {chess.COLOR_NAMES[mistake.colour].title()}"


def _labels(name: str, counts: Sequence[tuple[str, int]], chosen: str) -> dict[str, str]:
    """What is chosen stays on offer even when nothing is left under it."""
    shown = {value: n for value, n in counts if n or not value}
    shown.setdefault(chosen, 0)
    words = _KINDS if name == "kind" else {"": "Any"}
    return {value: f"{words.get(value, value)} ({n:,})" for value, n in shown.items()}
