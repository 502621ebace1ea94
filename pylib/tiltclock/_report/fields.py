"""The report's public fields: the section that each comes from, and how much of it is given."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from tiltclock._base.jobs import Job
from tiltclock._base.jsonable import jsonable
from tiltclock._base.validation import one_of, several
from tiltclock._report import sections
from tiltclock._report.analysis import Analysis
from tiltclock._sections.overview import Overview
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._text.claims import Claim

if TYPE_CHECKING:
    from tiltclock._sections.mistakes.defeat_words import Defeats
    from tiltclock._sections.mistakes.repeats import RepeatedMistake

Json = dict[str, Any]


class Field(NamedTuple):
    section: Callable[[Analysis], Job[Any]]
    publish: Callable[[Any], object] = lambda whole: whole
    needs_engine: bool = False


def chosen_fields(names: str | Iterable[str] | None) -> list[str]:
    return list(FIELDS) if names is None else [one_of("field", name, FIELDS) for name in several(names)]


def write_fields(analysis: Analysis, names: Iterable[str] | None = None) -> Job[Json]:
    """These fields as JSON values, or all of them. Only their sections are worked out."""
    written = {}
    for name in chosen_fields(names):
        field = FIELDS[name]
        written[name] = jsonable(field.publish((yield from field.section(analysis))))
    return written


def _verdict(claim: Claim) -> Json:
    kind = {"found": "finding", "not_found": "no_pattern", "too_few": "too_few"}[claim.kind]
    return {"kind": kind, "headline": claim.answer, "detail": claim.evidence}


def _repeats(found: list[RepeatedMistake]) -> list[Json]:
    """Not those that have been put right, nor gambits played by choice."""
    return [
        {
            "fen": repeat.move.fen,
            "played": repeat.move.played.uci(),
            "better": repeat.evaluation.better,
            "games": repeat.games,
            "lost": repeat.evaluation.lost,
        }
        for repeat in found
        if repeat.status == "open"
    ]


def _defeats(found: Defeats | None) -> Json | None:
    if found is None:
        return None
    return {"games": found.games, "kinds": {cause.key: cause.losses for cause in found.causes}}


FIELDS = {
    **{name: Field(sections.overview, attrgetter(name)) for name in Overview.__dataclass_fields__},
    **{name: Field(sections.verdict, attrgetter(name)) for name in VerdictReport.__dataclass_fields__},
    "verdict": Field(sections.verdict, lambda found: _verdict(found.verdict)),
    "checks": Field(sections.checks),
    "highlights": Field(sections.highlights, needs_engine=True),
    "repeats": Field(sections.repeats, _repeats, needs_engine=True),
    "defeats": Field(sections.defeats, _defeats, needs_engine=True),
    "habits": Field(sections.habits),
    "clock": Field(sections.clocks),
    "slump": Field(sections.slump),
    "activity": Field(sections.activity),
    "openings": Field(sections.openings),
    "conversion": Field(sections.conversion),
}
