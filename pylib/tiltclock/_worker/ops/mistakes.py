"""What the scan has found so far, and practising it."""

from tiltclock._advice.came_back import old_mistake
from tiltclock._advice.fix_words import FixStory, fix_story
from tiltclock._advice.news import new_games
from tiltclock._advice.practice.attempt import Attempt, judge, read_try, unsure
from tiltclock._advice.practice.turn import Turn
from tiltclock._base.jobs import Job
from tiltclock._engine.search import Task, Update
from tiltclock._report import scan
from tiltclock._sections.mistakes.defeat_words import Defeats
from tiltclock._sections.mistakes.repeat_words import Repeats, repeats_section
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def fix(workspace: Workspace) -> Job[FixStory | None]:
    return fix_story((yield from scan.agenda(workspace.analysis)), workspace.analysis.selection)


@operation
def old(workspace: Workspace, seen_s: float | None, now_s: float) -> Job[str]:
    """Whether an old mistake came back in the games of `news.games`."""
    index = yield from scan.mistakes(workspace.analysis)
    return old_mistake(index, new_games(index.selection, seen_s, now_s)[1])


@operation
def defeats(workspace: Workspace) -> Job[Defeats]:
    return scan.defeats(workspace.analysis)


@operation
def repeats(workspace: Workspace) -> Job[Repeats]:
    analysis = workspace.analysis
    book, agenda = (yield from scan.book(analysis)), (yield from scan.agenda(analysis))
    return repeats_section((yield from scan.repeats(analysis)), book, finished=agenda.repeats_are_known())


@operation
def attempt(workspace: Workspace, turn: Turn, move: str) -> Task[Attempt]:
    tried = read_try(turn, move)
    yield Update(unsure(tried))
    return (yield from judge(tried))
