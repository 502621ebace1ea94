"""Making the report."""

from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

import numpy as np

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job, finish
from tiltclock._games.filters import Filters
from tiltclock._games.timeline import Timeline, only_daily
from tiltclock._records.record import LIVE_TIME_CLASSES, SITES, TIME_CLASSES
from tiltclock._records.skipped import describe_skipped
from tiltclock._report import sections
from tiltclock._report.analysis import Analysis
from tiltclock._report.caveats import caveats
from tiltclock._report.fields import write_fields
from tiltclock._report.partial import PartialReport, partial_report
from tiltclock._sections.overview import Overview
from tiltclock._sections.verdict.methods import DEFAULT_METHOD
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


class Options(TypedDict):
    """`analyse`'s arguments."""

    timezone: str
    method: NotRequired[str]
    time_class: NotRequired[list[str] | None]
    since: NotRequired[str | None]
    until: NotRequired[str | None]
    colour: NotRequired[str | None]
    rated: NotRequired[bool | None]
    variant: NotRequired[str | None]
    account: NotRequired[list[str] | None]


@dataclass(frozen=True, slots=True)
class AccountChoice:
    key: str
    label: str


@dataclass(frozen=True, slots=True)
class Choices:
    """What the filters can offer for these games."""

    time_classes: list[str]
    variants: list[str]
    accounts: list[AccountChoice]


@dataclass(frozen=True, slots=True)
class FirstScreen:
    """The part of the report that nothing else may delay."""

    overview: Overview
    stop: VerdictReport
    choices: Choices
    caveats: list[str]  # what must go wherever the verdict is shown alone
    only_daily: bool  # there are then no sessions, so nothing for Stop or Tonight


@operation
def first_screen(workspace: Workspace, options: Options) -> FirstScreen:
    """Analyse the games so far. Later calls ask about this report."""
    history = workspace.history
    games = history.timeline
    if history.missing and not len(games):
        raise InputError("No games have arrived yet.", "incomplete")
    if not len(games):
        raise InputError(
            f"There are no finished games to analyse. {describe_skipped(history.skipped) or ''}", "no_games"
        )
    analysis = workspace.analysis = _analyse(workspace, options)
    overview, verdict = finish(sections.overview(analysis)), finish(sections.verdict(analysis))
    return FirstScreen(overview, verdict, _choices(games), caveats(history, verdict), only_daily(games))


@operation
def partial(workspace: Workspace, options: Options) -> Job[PartialReport]:
    """Describe the games that have arrived, while more are on their way."""
    workspace.analysis = _analyse(workspace, options)  # the scan need not wait for a verdict
    return partial_report(workspace.analysis)


@operation
def whole(workspace: Workspace) -> Job[dict[str, object]]:
    return write_fields(workspace.analysis)


def _analyse(workspace: Workspace, options: Options) -> Analysis:
    filters: dict[str, Any] = {name: value for name, value in options.items() if name not in ("timezone", "method")}
    return Analysis(workspace.history, Filters(**filters), options["timezone"], options.get("method", DEFAULT_METHOD))


def _choices(games: Timeline) -> Choices:
    played = np.bincount(games.time_class, minlength=len(TIME_CLASSES))
    accounts = [(key, *key.split(":", 1)) for key in games.accounts]
    return Choices(
        time_classes=[name for name, n in zip(LIVE_TIME_CLASSES, played, strict=False) if n],
        variants=sorted(games.variants),
        accounts=[AccountChoice(key, f"{name} ({SITES[site]})") for key, site, name in accounts],
    )
