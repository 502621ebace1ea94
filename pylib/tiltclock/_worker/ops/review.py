"""Reviewing games, and everything that follows from the reviews."""

from dataclasses import dataclass

from tiltclock._advice.practice import drills as drilling
from tiltclock._advice.practice.pgn import study_pgn
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._board.engine import Output
from tiltclock._board.review import Area
from tiltclock._board.reviews import Kept, Reviews, Step, describe_skips
from tiltclock._report.sections import reviewed
from tiltclock._sections.mistakes.blunders import Blunders, blunders
from tiltclock._sections.mistakes.kinds import Kinds, kinds
from tiltclock._sections.mistakes.losses import Losses, losses
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Queued:
    ids: list[str]
    more: bool
    skipped: str | None


@dataclass(frozen=True, slots=True)
class Results:
    games: int
    losses: Losses
    kinds: Kinds
    blunders: Blunders
    drills: int


@operation
def queue(workspace: Workspace, wanted: int) -> Job[Queued]:
    found = yield from _reviews(workspace).queue(workspace.analysis.selection.games, wanted)
    return Queued(found.ids, found.more, describe_skips(found.skipped))


@operation
def step(workspace: Workspace, game: str, outputs: list[Output] | None = None) -> Step:
    return _reviews(workspace).step(game, outputs)


@operation
def restore(workspace: Workspace, kept: list[Kept]) -> Job[list[str]]:
    return _reviews(workspace).restore(workspace.analysis.selection.everything, kept)


@operation
def results(workspace: Workspace) -> Results:
    games = reviewed(workspace.analysis)
    return Results(len(games), losses(games), kinds(games), blunders(games), len(drilling.drills(games)))


@operation
def drills(workspace: Workspace, area: Area | None = None) -> list[str]:
    return [drill.id for drill in drilling.drills(reviewed(workspace.analysis), area)]


@operation
def exercise(workspace: Workspace, drill: str) -> drilling.Exercise:
    return drilling.exercise(_drill(workspace, drill))


@operation
def attempt(workspace: Workspace, drill: str, move: str, outputs: list[Output] | None = None) -> drilling.Attempt:
    return drilling.attempt(_drill(workspace, drill).slip, move, outputs)


@operation
def pgn(workspace: Workspace, area: Area | None = None) -> Job[str]:
    return study_pgn(drilling.drills(reviewed(workspace.analysis), area))


def _drill(workspace: Workspace, drill_id: str) -> drilling.Drill:
    for drill in drilling.drills(reviewed(workspace.analysis)):
        if drill.id == drill_id:
            return drill
    raise InputError("That position is not among the games that the filters leave.", "stale_drill")


def _reviews(workspace: Workspace) -> Reviews:
    reviews = workspace.reviews = workspace.reviews or Reviews()
    return reviews
