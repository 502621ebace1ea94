"""The key moments of one game. A move is one only when a deep look has confirmed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import chess

from tiltclock._advice.practice.drills import move_id
from tiltclock._advice.practice.frames import arrow
from tiltclock._advice.practice.lesson import assessment, explanation
from tiltclock._board.notation import numbered
from tiltclock._engine.search import moves_of
from tiltclock._review.analysis import GameSearch
from tiltclock._review.cache import Findings
from tiltclock._review.marks import Slip
from tiltclock._review.move import Choice, Look
from tiltclock._review.review import Review
from tiltclock._review.thresholds import BLUNDER, MISTAKE
from tiltclock._sections.mistakes.repeat_words import describe_repeat, repeat_id
from tiltclock._sections.mistakes.repeats import Repeat
from tiltclock._text.shapes import Arrow


@dataclass(frozen=True, slots=True)
class Moment:
    ply: int
    own: bool  # the player's mistake, rather than their chance
    mark: str  # "??", "?" or "?!"
    title: str
    text: str
    before: list[Arrow]  # on the board before the move,
    after: list[Arrow]  # and after it
    mistake: str | None  # its id, if it can be practised


def suspects(review: Review, colour: chess.Color) -> list[tuple[Slip, Choice]]:
    """The player's mistakes and the opponent's blunders, by the quick look. Costliest first."""
    slips = sorted(review.slips, key=lambda slip: -slip.lost)
    return [(slip, slip.look.choice) for slip in slips if slip.look and slip.lost >= _floor(slip, colour)]


def moments(
    game: GameSearch, review: Review, colour: chess.Color, findings: Findings, repeats: Sequence[Repeat]
) -> list[Moment]:
    found = {moment.ply: moment for moment in _repeated(game, colour, repeats)}
    decisive = review.defeat and review.defeat.slip
    for slip, choice in suspects(review, colour):
        look = findings.deep(choice)
        if look and look.better and look.lost >= _floor(slip, colour):
            if slip.colour != colour:
                found[slip.ply] = _chance(game, slip.ply, look)
            elif slip.ply not in found or slip is decisive:
                note = "This decided the game." if slip is decisive else ""
                found[slip.ply] = _mistake(slip.ply, look, note, move_id(review.record, slip.ply))
    return [found[ply] for ply in sorted(found)]


def _floor(slip: Slip, colour: chess.Color) -> int:
    return MISTAKE if slip.colour == colour else BLUNDER


def _repeated(game: GameSearch, colour: chess.Color, repeats: Sequence[Repeat]) -> Iterator[Moment]:
    for repeat in repeats:
        choice = repeat.habit.choice
        if repeat.status != "chosen" and choice.colour == colour:
            for ply, move in enumerate(game.moves):
                if move == choice.played and choice.fen.startswith(game.boards[ply].epd()):
                    yield _mistake(ply, repeat.look, describe_repeat(repeat), repeat_id(repeat.habit))


def _mistake(ply: int, look: Look, note: str, drill: str) -> Moment:
    board, played, best = look.choice.before(), look.choice.played, moves_of(look.before)[0]
    mark = "??" if look.lost >= BLUNDER else "?" if look.lost >= MISTAKE else "?!"
    told = look.reason.missed or look.reason.kind == "none"  # such a reason names the better move itself
    text = " ".join(filter(None, [explanation(look), "" if told else f"Better was {numbered(board, best)}.", note]))
    return Moment(
        *(ply, True, mark, f"{numbered(board, played)}{mark}", text),
        before=[arrow(played, "bad"), arrow(best, "good")],
        after=[] if told else [arrow(reply, "threat") for reply in moves_of(look.after)[:1]],
        mistake=drill,
    )


def _chance(game: GameSearch, ply: int, look: Look) -> Moment:
    board, played, replies = look.choice.before(), look.choice.played, moves_of(look.after)[:1]
    was, now = (assessment(side.cp, not board.turn) for side in (look.before, look.after))
    said = [f"Your opponent’s slip takes you from {was} to {now}." if was != now else "Your opponent slips."]
    for reply in replies:
        move = numbered(look.choice.after(), reply)
        said.append(f"You found {move}." if game.moves[ply + 1 : ply + 2] == replies else f"The best reply is {move}.")
    return Moment(
        *(ply, False, "??", f"{numbered(board, played)}??", " ".join(said)),
        before=[arrow(played, "bad")],
        after=[arrow(reply, "good") for reply in replies],
        mistake=None,
    )
