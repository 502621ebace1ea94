"""Whether blunders come more often late in a session, or after a loss."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._board.engine import BLUNDER
from tiltclock._board.reviews import Reviewed
from tiltclock._sections.mistakes.losses import MIN_GAMES_TO_COMPARE
from tiltclock._stats.intervals import Z95, Estimate, critical_z, newcombe
from tiltclock._stats.spread import MIN_GAMES, rate_per_move
from tiltclock._text.numbers import MISSING, count
from tiltclock._text.shapes import Table

EARLY_GAMES = 3
_COMPARISONS = 2


@dataclass(frozen=True, slots=True)
class Blunders:
    conclusions: list[str]
    table: Table
    method: str = (
        "Blunder rates have 95% Wilson intervals, stretched because one game's moves are alike, and widened for the "
        f"{_COMPARISONS} comparisons before a difference is claimed. They are not adjusted for time class or opponent."
    )


def blunders(games: Sequence[Reviewed]) -> Blunders:
    early = [game for game in games if 0 <= game.games_before < EARLY_GAMES]
    late = [game for game in games if game.games_before >= EARLY_GAMES]
    otherwise = [game for game in games if game.losses_before == 0]
    after_loss = [game for game in games if game.losses_before > 0]
    groups = {
        f"Games 1–{EARLY_GAMES} of a session": early,
        f"Game {EARLY_GAMES + 1} on": late,
        "Not after a loss": otherwise,
        "After a loss": after_loss,
    }
    return Blunders(
        [_compare("late in a session", late, early), _compare("after a loss", after_loss, otherwise)],
        Table(
            "Your blunders per 100 moves, with the likely range",
            ["When", "Games", "Blunders"],
            [[label, f"{len(group):,}", _figure(group)] for label, group in groups.items()],
        ),
    )


def _compare(when: str, group: list[Reviewed], others: list[Reviewed]) -> str:
    if min(len(group), len(others)) < MIN_GAMES_TO_COMPARE:
        return (
            f"Too few games to say whether you blunder more {when}: {count(len(group), 'such game')} and "
            f"{count(len(others), 'other')}, where it takes {MIN_GAMES_TO_COMPARE} of each."
        )
    z = critical_z(_COMPARISONS)
    gap = newcombe(_rate(group, z), _rate(others, z))
    if gap.low <= 0 <= gap.high:
        return f"No clear sign that you blunder more {when}."
    return f"You blunder {'more' if gap.value > 0 else 'less'} {when}: {_figure(group)} against {_figure(others)}."


def _rate(games: list[Reviewed], z: float = Z95) -> Estimate:
    return rate_per_move([(_blunders_in(game), game.review.moves[game.colour]) for game in games], z)


def _blunders_in(game: Reviewed) -> int:
    return sum(slip.colour == game.colour and slip.lost >= BLUNDER for slip in game.review.slips)


def _figure(games: list[Reviewed]) -> str:
    if len(games) < MIN_GAMES:
        return MISSING
    rate = _rate(games)
    return f"{100 * rate.value:.1f} ({100 * rate.low:.1f}–{100 * rate.high:.1f})"
