"""What the scan has found so far, and practising it."""

from dataclasses import dataclass

import chess

from tiltclock._advice.practice import attempt as attempts
from tiltclock._advice.practice import lesson as lessons
from tiltclock._advice.practice.drills import own_mistakes, slip_id
from tiltclock._advice.practice.moments import Moment, moments
from tiltclock._advice.practice.pgn import study_pgn
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._board.engine import Output
from tiltclock._board.look import Choice
from tiltclock._board.slips import Area
from tiltclock._report import scan
from tiltclock._sections.mistakes.blunders import Blunders, blunders
from tiltclock._sections.mistakes.defeat_words import Defeats
from tiltclock._sections.mistakes.defeats import groups_of, losses_among
from tiltclock._sections.mistakes.losses import Losses, losses
from tiltclock._sections.mistakes.repeat_words import Repeats, repeats_section
from tiltclock._worker.operations import operation
from tiltclock._worker.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Comparisons:
    losses: Losses
    blunders: Blunders


@operation
def fix(workspace: Workspace, shown: str | None) -> Job[lessons.Lesson | None]:
    """The position to fix. The one that is `shown` stays for as long as the filters leave it."""
    if shown and (kept := (yield from lesson(workspace, shown))):
        return kept
    found = yield from scan.fix(workspace.analysis)
    return lessons.lesson(*found) if found else None


@operation
def defeats(workspace: Workspace) -> Job[Defeats]:
    return scan.defeats(workspace.analysis)


@operation
def positions(workspace: Workspace, heading: str) -> list[Moment]:
    return moments(groups_of(losses_among(scan.reviewed(workspace.analysis))).get(heading, []))


@operation
def repeats(workspace: Workspace) -> Job[Repeats]:
    analysis = workspace.analysis
    book, agenda = (yield from scan.book(analysis)), (yield from scan.agenda(analysis))
    return repeats_section((yield from scan.repeats(analysis)), book, finished=agenda.repeats_are_known())


@operation
def comparisons(workspace: Workspace) -> Comparisons:
    games = scan.reviewed(workspace.analysis)
    return Comparisons(losses(games), blunders(games))


@operation
def drills(workspace: Workspace, area: Area | None = None) -> list[str]:
    found = own_mistakes(scan.reviewed(workspace.analysis), scan.findings(workspace.analysis), area)
    return [slip_id(game, slip) for game, slip, _ in found]


@operation
def lesson(workspace: Workspace, drill: str) -> Job[lessons.Lesson | None]:
    """None unless a deep look has confirmed the mistake: see `scan.confirm`."""
    confirmed = yield from scan.confirmed(workspace.analysis, [drill])
    return lessons.lesson(*confirmed[0]) if confirmed else None


@operation
def attempt(
    workspace: Workspace, fen: str, played: str, move: str, outputs: list[Output] | None = None
) -> attempts.Attempt:
    look = scan.findings(workspace.analysis).deep(Choice(fen, chess.Move.from_uci(played)))
    if look is None:
        raise InputError("That position is no longer among the games on the page.", "stale_drill")
    return attempts.attempt(look, move, outputs)


@operation
def pgn(workspace: Workspace, ids: list[str]) -> Job[str]:
    return (yield from study_pgn((yield from scan.confirmed(workspace.analysis, ids))))
