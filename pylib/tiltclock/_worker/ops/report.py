"""Making the report."""

from typing import Any

import numpy as np

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._games.timeline import DAILY, Timeline
from tiltclock._records.record import LIVE_TIME_CLASSES, SITES, TIME_CLASSES
from tiltclock._records.skipped import describe_skipped
from tiltclock._report.report import analyse
from tiltclock._text.numbers import count
from tiltclock._worker.workspace import Workspace


def first_screen(workspace: Workspace, options: dict[str, Any]) -> dict[str, Any]:
    """Analyse the games so far with `analyse`'s options. Later calls ask about this report."""
    history = workspace.history
    games = history.timeline
    if not len(games):
        raise InputError(
            f"There are no finished games to analyse. {describe_skipped(history.skipped) or ''}", "no_games"
        )
    if np.all(games.time_class == DAILY):
        raise InputError(
            f"There are only daily games here ({count(len(games), 'game')}). They are played over days, so there is "
            "no sitting to stop. Play some bullet, blitz or rapid and come back.",
            "only_daily",
        )
    workspace.report = analyse(history, **options)
    return {**workspace.report.first_screen(), "choices": _choices(games)}


def whole(workspace: Workspace) -> Job[dict[str, Any]]:
    return workspace.report.whole()


def _choices(games: Timeline) -> dict[str, Any]:
    """What the filters can offer for these games."""
    played = np.bincount(games.time_class, minlength=len(TIME_CLASSES))
    accounts = [(key, *key.split(":", 1)) for key in games.accounts]
    return {
        "time_classes": [name for name, n in zip(LIVE_TIME_CLASSES, played, strict=False) if n],
        "variants": sorted(games.variants),
        "accounts": [{"key": key, "label": f"{name} ({SITES[site]})"} for key, site, name in accounts],
    }
