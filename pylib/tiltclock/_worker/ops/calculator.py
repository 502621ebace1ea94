"""The study calculator, which needs no games."""

from tiltclock._sections.calculator.ratings import OwnRating, Rating, look_up_ratings, own_rating, ratings_in
from tiltclock._sections.calculator.section import Calculation, calculate
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def score(workspace: Workspace, fields: dict[str, str]) -> Calculation:
    return calculate(fields)


@operation
def rating(workspace: Workspace) -> OwnRating | None:
    return own_rating(workspace.analysis.selection)


@operation
def history_ratings(workspace: Workspace) -> list[Rating]:
    return ratings_in(workspace.history.timeline)


@operation
def site_ratings(workspace: Workspace, site: str, name: str) -> list[Rating]:
    return look_up_ratings(site, name)
