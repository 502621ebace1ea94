"""The kinds of mistake that keep coming back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiltclock._board.motifs import Motif
from tiltclock._board.reviews import Reviewed
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Link, Table

RECURRING = 3  # games
_QUESTION = "Which mistake keeps coming back?"


class Naming(NamedTuple):
    plural: str
    sentence: str  # about one move
    theme: str  # of Lichess's puzzles
    puzzles: str


NAMES: dict[Motif, Naming] = {
    "hanging_piece": Naming("hanging pieces", "It left a piece to be taken.", "hangingPiece", "Hanging piece"),
    "missed_capture": Naming("missed captures", "It missed a winning capture.", "hangingPiece", "Hanging piece"),
    "fork": Naming("forks, missed or allowed", "It overlooked a fork.", "fork", "Fork"),
    "missed_mate": Naming("missed mates", "It missed a forced mate.", "mateIn2", "Mate in two"),
    "allowed_mate": Naming("allowed mates", "It allowed a forced mate.", "defensiveMove", "Defensive"),
}


@dataclass(frozen=True, slots=True)
class Kinds:
    commonest: Motif | None  # if it recurs
    claim: Claim
    table: Table


def kinds(games: Sequence[Reviewed]) -> Kinds:
    """Counted in games, since a piece that both sides overlook for five moves is one oversight and not five."""
    own = {kind: _games_with(games, kind, own=True) for kind in NAMES}
    ranked = sorted(NAMES, key=lambda kind: -own[kind])
    table = Table(
        f"Games with each kind of mistake, out of {len(games):,}",
        ["Kind", "You", "Your opponents"],
        [[NAMES[k].plural.capitalize(), f"{own[k]:,}", f"{_games_with(games, k, own=False):,}"] for k in ranked],
    )
    top = ranked[0]
    if own[top] < RECURRING:
        sentence = f"No one kind of mistake keeps coming back in {count(len(games), 'game')}."
        return Kinds(None, Claim("kinds", _QUESTION, "not_found", sentence, ""), table)
    sentence = f"Your commonest kind of mistake: {NAMES[top].plural}, in {own[top]:,} of {count(len(games), 'game')}."
    return Kinds(top, Claim("kinds", _QUESTION, "found", sentence, ""), table)


def puzzles(theme: str, name: str) -> Link:
    return Link(f"{name} puzzles on Lichess", f"https://lichess.org/training/{theme}")


def _games_with(games: Sequence[Reviewed], kind: Motif, *, own: bool) -> int:
    return sum(
        any(slip.kind == kind and (slip.colour == game.colour) == own for slip in game.review.slips) for game in games
    )
