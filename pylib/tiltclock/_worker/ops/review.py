"""Reviewing games, and everything that follows from the reviews."""

from typing import Any

from tiltclock._advice.practice import drills as drilling
from tiltclock._advice.practice.pgn import study_pgn
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._board.engine import Output
from tiltclock._board.review import Area
from tiltclock._board.reviews import Reviewed, Reviews, Step, describe_skips
from tiltclock._sections.mistakes.blunders import blunders
from tiltclock._sections.mistakes.highlights import highlights
from tiltclock._sections.mistakes.kinds import kinds
from tiltclock._sections.mistakes.losses import losses
from tiltclock._text.shapes import Highlight
from tiltclock._worker.workspace import Workspace


def queue(workspace: Workspace, wanted: int) -> Job[dict[str, object]]:
    found = yield from workspace.state(Reviews).queue(workspace.report.selection.games, wanted)
    return {"ids": found.ids, "more": found.more, "skipped": describe_skips(found.skipped)}


def step(workspace: Workspace, game: str, outputs: list[Output] | None = None) -> Step:
    return workspace.state(Reviews).step(game, outputs)


def restore(workspace: Workspace, kept: list[Any]) -> Job[list[str]]:
    return workspace.state(Reviews).restore(workspace.report.selection.everything, kept)


def results(workspace: Workspace) -> dict[str, object]:
    games = reviewed(workspace)
    return {
        "games": len(games),
        "losses": losses(games),
        "kinds": kinds(games),
        "blunders": blunders(games),
        "drills": len(drilling.drills(games)),
    }


def review_highlights(workspace: Workspace) -> list[Highlight]:
    return highlights(reviewed(workspace))


def drills(workspace: Workspace, area: Area | None = None) -> list[str]:
    return [drill.id for drill in drilling.drills(reviewed(workspace), area)]


def exercise(workspace: Workspace, drill: str) -> drilling.Exercise:
    return drilling.exercise(_drill(workspace, drill))


def attempt(workspace: Workspace, drill: str, move: str, outputs: list[Output] | None = None) -> drilling.Attempt:
    return drilling.attempt(_drill(workspace, drill).slip, move, outputs)


def pgn(workspace: Workspace, area: Area | None = None) -> Job[str]:
    return study_pgn(drilling.drills(reviewed(workspace), area))


def reviewed(workspace: Workspace) -> list[Reviewed]:
    """The reviews of the games that the filters leave."""
    return workspace.state(Reviews).among(workspace.report.selection.games)


def _drill(workspace: Workspace, drill_id: str) -> drilling.Drill:
    for drill in drilling.drills(reviewed(workspace)):
        if drill.id == drill_id:
            return drill
    raise InputError("That position is not among the games that the filters leave.", "stale_drill")
