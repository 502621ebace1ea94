"""Daily practice. The shell keeps the round and the answers, and sends them with each call."""

from tiltclock._advice.practice import ahead as coming
from tiltclock._advice.practice import preview as previews
from tiltclock._advice.practice import puzzle as puzzles
from tiltclock._advice.practice import today as todays
from tiltclock._advice.practice.recurrences import Outlines, Recurrence, recurrences
from tiltclock._advice.practice.rounds import Pick, Picker, RoundRequest
from tiltclock._advice.practice.schedule import Answered, days_of, schedule
from tiltclock._advice.practice.turn import Turn
from tiltclock._base.jobs import Job
from tiltclock._engine.search import Task
from tiltclock._report import scan
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def today(
    workspace: Workspace, answers: list[Answered], added: list[str], now: float, scanning: bool
) -> Job[todays.Today]:
    picker = yield from _picker(workspace, answers, added, now, [])
    past, first = (yield from _past(workspace, picker, answers)), (yield from picker.pick({}))
    return todays.today(picker, *past, has_positions=bool(first.key), scanning=scanning)


@operation
def ahead(workspace: Workspace, answers: list[Answered], added: list[str], now: float) -> Job[coming.Ahead]:
    picker = yield from _picker(workspace, answers, added, now, [])
    return (yield from coming.ahead(picker, *(yield from _past(workspace, picker, answers))))


@operation
def pick(
    workspace: Workspace,
    request: RoundRequest,
    taken: list[str],
    answers: list[Answered],
    added: list[str],
    began: float,
) -> Job[Pick]:
    """The next position of a round."""
    return (yield from (yield from _picker(workspace, answers, added, began, taken)).pick(request))


@operation
def preview(
    workspace: Workspace, keys: list[str], answers: list[Answered], added: list[str], now: float
) -> Job[previews.RoundPreview]:
    return previews.preview((yield from _picker(workspace, answers, added, now, keys)))


@operation
def look(workspace: Workspace, key: str) -> Task[None]:
    """Give a position its deep look, unless it has had one."""
    index = yield from scan.mistakes(workspace.analysis)
    if move := index.move(puzzles.read_key(key).mistake):
        yield from index.cache.confirm(move)


@operation
def puzzle(workspace: Workspace, key: str, turn: Turn | None) -> Job[puzzles.Puzzle | None]:
    return puzzles.puzzle_for((yield from scan.mistakes(workspace.analysis)), key, turn)


def _past(workspace: Workspace, picker: Picker, answers: list[Answered]) -> Job[tuple[set[int], list[Recurrence]]]:
    """The days with an answer, and the practised positions that have come up again."""
    firsts = [card.first for card in picker.schedule.values()]
    met = yield from recurrences(picker.index, firsts, workspace.state(Outlines))
    return set(days_of([each["at"] for each in answers], picker.index.selection.zone)), met


def _picker(
    workspace: Workspace, answers: list[Answered], added: list[str], now: float, taken: list[str]
) -> Job[Picker]:
    index = yield from scan.mistakes(workspace.analysis)
    zone, here = index.selection.zone, [each for each in answers if index.has(puzzles.read_key(each["key"]).game)]
    return Picker(index, schedule(here, zone), added, days_of([now], zone)[0], taken, now)
