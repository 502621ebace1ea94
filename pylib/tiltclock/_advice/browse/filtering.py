"""Choosing among the entries by kind, opening, phase and date, and what each of those choices can offer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from tiltclock._advice.browse.entries import LOST, Catalogue, Entry, is_of
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import DAY_S
from tiltclock._review.defeat import cause_of
from tiltclock._sections.mistakes.causes import ACROSS, CAUSES, DETAILS
from tiltclock._sections.mistakes.repeat_words import REPEAT
from tiltclock._text.times import date_of, month_of

_WEEK_DAYS = 7
_CAUSES: dict[str, str] = {cause: naming.label for cause, naming in CAUSES.items()}
_KINDS = {
    "": "Any mistake",
    REPEAT: "One that you repeat",
    LOST: "Where a game was lost",
    **_CAUSES,
    **{f"{LOST}/{key}": f"Losses: {label.lower()}" for key, label in (_CAUSES | ACROSS).items()},
    **{f"{LOST}/{key}": f"Losses to a hanging piece: {label.lower()}" for key, label in DETAILS.items()},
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
    def __init__(self, catalogue: Catalogue, filters: MistakeFilter) -> None:
        self.catalogue, self.chosen = catalogue, {name: str(value) for name, value in filters.items()}
        self.last_day = max((game.local_s for game in catalogue.games), default=0) // DAY_S
        self.values: dict[str, Callable[[Entry], Iterable[str]]] = {
            "opening": lambda entry: [entry.opening],
            "phase": lambda entry: [entry.phase.name.title()],
            "date": self._dates,
        }

    def left(self, kind: str, *, ignoring: str = "") -> Job[list[Entry]]:
        tests = [(self.chosen[name], of) for name, of in self.values.items() if self.chosen[name] and name != ignoring]
        source, found = self.catalogue.source(kind), []
        for done, entry in enumerate(source):
            yield done / len(source)
            if all(value in values_of(entry) for value, values_of in tests) and is_of(kind, entry):
                found.append(entry)
        return found

    def _dates(self, entry: Entry) -> Iterable[str]:
        """Counted back from the newest game, since a history may have ended long ago."""
        days_back = self.last_day - entry.local_s // DAY_S
        if days_back == 0:
            yield f"On {date_of(entry.local_s)}"
        if days_back < _WEEK_DAYS:
            yield f"Since {date_of((self.last_day - _WEEK_DAYS + 1) * DAY_S)}"
        yield month_of(entry.local_s)


def matching(catalogue: Catalogue, filters: MistakeFilter) -> Job[list[Entry]]:
    found = yield from _Filtering(catalogue, filters).left(filters["kind"])
    if filters["order"] == "costliest":
        return sorted(found, key=lambda entry: -entry.lost)
    return sorted(found, key=lambda entry: (-entry.local_s, entry.ply))


def facets(catalogue: Catalogue, filters: MistakeFilter) -> Job[Facets]:
    narrowed, kinds = _Filtering(catalogue, filters), Counter[str]()
    for kind in dict.fromkeys(["", REPEAT, LOST, filters["kind"]]):
        if kind not in _CAUSES:
            kinds[kind] = len((yield from narrowed.left(kind)))
    causes = Counter[str]()
    for entry in (yield from narrowed.left("")):
        yield 0
        causes.update([cause_of(entry.look)] if entry.look else [])
    offered = {"kind": [*kinds.items(), *causes.most_common()]}
    for name, values_of in narrowed.values.items():
        left, counts = (yield from narrowed.left(filters["kind"], ignoring=name)), Counter[str]()
        for entry in sorted(left, key=lambda entry: entry.phase if name == "phase" else -entry.local_s):
            yield 0
            counts.update(values_of(entry))
        offered[name] = [("", len(left)), *(counts.most_common() if name == "opening" else counts.items())]
    return Facets(**{name: _labels(name, counts, narrowed.chosen[name]) for name, counts in offered.items()})


def _labels(name: str, counts: Sequence[tuple[str, int]], chosen: str) -> dict[str, str]:
    """What is chosen stays on offer even when nothing is left under it."""
    shown = {value: n for value, n in counts if n or not value}
    shown.setdefault(chosen, 0)
    words = _KINDS if name == "kind" else {"": "Any"}
    return {value: f"{words.get(value, value)} ({n:,})" for value, n in shown.items()}
