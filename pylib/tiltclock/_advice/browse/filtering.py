"""Choosing among the mistakes by kind, opening, phase and date, and what each of those choices can offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

import numpy as np

from tiltclock._advice.browse.mistake_table import LOSS, OWN, REPEATED, MistakeTable, Rows
from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.mistakes import DEFEAT, Mistake, from_defeat, game_of
from tiltclock._base.arrays import Bools, Floats
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import DAY_S, day_number
from tiltclock._board.phases import Phase
from tiltclock._sections.mistakes.causes import ACROSS, CAUSES, DETAILS
from tiltclock._sections.mistakes.defeats import headings_of
from tiltclock._sections.mistakes.repeat_words import REPEAT
from tiltclock._text.times import date_of, month_of

_WEEK_DAYS = 7
_PHASES = {phase.name.title(): phase.value for phase in Phase}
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
    """Each choice as a mask of the table's rows."""

    def __init__(self, index: MistakeIndex, table: MistakeTable, rows: Rows, filters: MistakeFilter) -> None:
        self.rows, self.names = rows, table.names
        self._counted = index.counted[rows["game"]]
        self.dates = _dates(rows["local_s"], table.last_s)
        nothing = np.zeros(len(rows), np.bool_)
        self._masks = {
            "opening": rows["opening"] == self.names.get(filters["opening"], -1),
            "phase": rows["phase"] == _PHASES.get(filters["phase"], -1),
            "date": self.dates.get(filters["date"], nothing),
        }
        self.chosen = {name: str(value) for name, value in filters.items()}

    def left(self, kind: str, *, ignoring: str = "") -> Bools:
        found = self._of_kind(kind)
        for name, mask in self._masks.items():
            if self.chosen[name] and name != ignoring:
                found &= mask
        return found

    def commonest(self, column: str, rows: Bools) -> list[tuple[str, int]]:
        counts = np.bincount(self.rows[column][rows], minlength=len(self.names)).tolist()
        return sorted(zip(self.names, counts, strict=True), key=lambda pair: (-pair[1], pair[0]))

    def _of_kind(self, kind: str) -> Bools:
        """REPEAT, DEFEAT with or without a heading of `groups_of` ("lost/mate"), or else a mistake's own kind.

        A mistake with no reason is listed only as a loss or a repeat.
        """
        (group, _, heading), listing = kind.partition("/"), self.rows["listing"]
        found: Bools = listing == {REPEAT: REPEATED, DEFEAT: LOSS}.get(group, OWN)
        if group == DEFEAT:
            found &= self._counted
            if heading:
                found[found] = [heading in headings for headings in self.rows["headings"][found]]
        elif group != REPEAT:
            found &= (self.rows["kind"] == self.names.get(kind or "none", -1)) == bool(kind)
        return found


def is_still_of(index: MistakeIndex, kind: str, mistake: Mistake) -> bool:
    """A deep look may have found another reason, or another deciding move."""
    group, _, heading = kind.partition("/")
    if group == DEFEAT:
        losses = [(game, game.defeat) for game in index.reviewed([game_of(mistake.id)]) if game.defeat]
        return any(from_defeat(*loss).id == mistake.id and heading in ("", *headings_of(loss[1])) for loss in losses)
    return group == REPEAT or (mistake.evaluation.kind == kind if kind else mistake.evaluation.kind != "none")


def matching(index: MistakeIndex, table: MistakeTable, filters: MistakeFilter) -> Job[list[str]]:
    """Their ids."""
    narrowed = _Filtering(index, table, (yield from table.rows(index.open_repeats())), filters)
    left = np.flatnonzero(narrowed.left(filters["kind"]))
    keys = [narrowed.rows["ply"][left], -narrowed.rows["local_s"][left]]
    keys += [-narrowed.rows["cost"][left]] * (filters["order"] == "costliest")
    return list(narrowed.rows["id"][left[np.lexsort(keys)]])


def facets(index: MistakeIndex, table: MistakeTable, filters: MistakeFilter) -> Job[Facets]:
    narrowed = _Filtering(index, table, (yield from table.rows(index.open_repeats())), filters)
    lists = [kind for kind in dict.fromkeys(["", REPEAT, DEFEAT, filters["kind"]]) if kind not in _CAUSES]
    kinds = [(kind, _count(narrowed.left(kind))) for kind in lists]
    opening, phase, date = (narrowed.left(filters["kind"], ignoring=name) for name in ("opening", "phase", "date"))
    phases = [(name, _count(phase & (narrowed.rows["phase"] == value))) for name, value in _PHASES.items()]
    offered = {
        "kind": [*kinds, *(each for each in narrowed.commonest("kind", narrowed.left("")) if each[0])],
        "opening": [("", _count(opening)), *(each for each in narrowed.commonest("opening", opening) if each[0])],
        "phase": [("", _count(phase)), *phases],
        "date": [("", _count(date)), *((name, _count(date & mask)) for name, mask in narrowed.dates.items())],
    }
    return Facets(**{name: _labels(name, counts, narrowed.chosen[name]) for name, counts in offered.items()})


def _count(mask: Bools) -> int:
    return int(np.count_nonzero(mask))


def _dates(local_s: Floats, last_s: float) -> dict[str, Bools]:
    """Counted back from the newest game, since a history may have ended long ago."""
    last_day, days = last_s // DAY_S, day_number(local_s)
    months = days.astype("datetime64[D]").astype("datetime64[M]").astype(np.int64)
    rows = np.unique(months, return_index=True)[1][::-1]
    return {
        f"On {date_of(last_s)}": days == last_day,
        f"Since {date_of((last_day - _WEEK_DAYS + 1) * DAY_S)}": days > last_day - _WEEK_DAYS,
        **{month_of(local_s[row]): months == months[row] for row in rows},
    }


def _labels(name: str, counts: Sequence[tuple[str, int]], chosen: str) -> dict[str, str]:
    """What is chosen stays on offer even when nothing is left under it."""
    shown = {value: n for value, n in counts if n or not value}
    shown.setdefault(chosen, 0)
    words = _KINDS if name == "kind" else {"": "Any"}
    return {value: f"{words.get(value, value)} ({n:,})" for value, n in shown.items()}
