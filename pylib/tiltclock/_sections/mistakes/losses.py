"""Where the points go: win% lost per game in each area, beside the opponents in the same games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tiltclock._board.engine import BLUNDER, INACCURACY, QUICK_NODES
from tiltclock._board.findings import Reviewed
from tiltclock._board.slips import AREAS, Area
from tiltclock._games.clocks import TROUBLE_SHARE
from tiltclock._games.peers import MISMATCH
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import Estimate, critical_z
from tiltclock._stats.sessions import mean
from tiltclock._text.claims import Claim, Question, answer
from tiltclock._text.numbers import count, percent, signed

FEWEST_REVIEWED = 5  # for any figure
LABELS: dict[Area, str] = {"opening": "Opening", "tactics": "Tactics", "endgame": "Endgame", "time": "Time trouble"}
WHERE: dict[Area, str] = {
    "opening": "in the opening",
    "tactics": "to tactics",
    "endgame": "in the endgame",
    "time": "in time trouble",
}


@dataclass(frozen=True, slots=True)
class AreaLoss:
    area: Area
    label: str
    own: Estimate
    opponents: Estimate
    own_text: str
    opponents_text: str
    claim: Claim  # its gap is own minus opponents, game by game, widened for the four areas


@dataclass(frozen=True, slots=True)
class Losses:
    areas: list[AreaLoss]  # empty with too few games
    comparison: str
    caption: str
    method: str


def losses(reviewed: Sequence[Reviewed]) -> Losses:
    """Only games between peers count: a far stronger opponent loses less everywhere."""
    games = [game for game in reviewed if not game.mismatched]
    areas = [_area_loss(games, area) for area in AREAS] if len(games) >= FEWEST_REVIEWED else []
    caption = (
        f"Winning chances thrown away per game, in win%, over {count(len(games), 'game')}, with the likely range. "
        "Chances can be won back and lost again, so they may add up to more than 100."
    )
    if unclocked := sum(not game.review.record.moves.has_clocks for game in games):
        caption += f" In {count(unclocked, 'game')} without clock times, only a loss on time counts as time trouble."
    return Losses(areas, _comparison(areas, len(games)), caption, _method(areas))


def _area_loss(games: Sequence[Reviewed], area: Area) -> AreaLoss:
    mine = np.array([game.review.lost(game.colour, area) for game in games])
    theirs = np.array([game.review.lost(not game.colour, area) for game in games])
    each, where = np.arange(len(games), dtype=np.intp), WHERE[area]
    own, opponents = (_not_below_zero(mean(side, each)) for side in (mine, theirs))
    question = Question(
        area,
        f"Do you lose more than your opponents {where}?",
        f"You lose clearly more than your opponents {where}.",
        f"You lose clearly less than your opponents {where}.",
        f"No clear difference from your opponents {where}.",
    )
    evidence = (
        f"You lose {_figure(own)} win% a game {where} and your opponents {_figure(opponents)}, "
        f"over {count(own.games, 'game')}."
    )
    claim = Claim(area, question.text, "too_few", "Too few games to tell.", evidence)
    if len(games) >= MIN_GAMES:
        claim = answer(question, mean(mine - theirs, each, critical_z(len(AREAS))), 0, evidence)
    return AreaLoss(area, LABELS[area], own, opponents, _figure(own), _figure(opponents), claim)


def _not_below_zero(loss: Estimate) -> Estimate:
    return replace(loss, low=max(0.0, loss.low))


def _figure(loss: Estimate) -> str:
    return f"{loss.value:.0f} ({loss.low:.0f}–{loss.high:.0f})"


def _comparison(areas: list[AreaLoss], games: int) -> str:
    if games < MIN_GAMES:
        return f"It takes {MIN_GAMES} games to compare you with your opponents; you have {games}."
    clear = [area.claim.answer for area in areas if area.claim.direction]
    return " ".join(clear) or "In no area are you clearly better or worse than your opponents."


def _method(areas: list[AreaLoss]) -> str:
    gaps = "; ".join(
        f"{a.label.lower()} {signed(gap.low)} to {signed(gap.high)}" for a in areas if (gap := a.claim.gap)
    )
    return (
        f"Stockfish looks at each position for {QUICK_NODES:,} nodes, in games against opponents within {MISMATCH} "
        "rating points. Evaluations in a Lichess export are used as they are. Moves that "
        f"lose under {INACCURACY} are ignored, and {BLUNDER} is a blunder. Each move counts once: as time trouble with "
        f"under {percent(TROUBLE_SHARE)} of the starting clock left; otherwise as tactics if it turns on a "
        "capture or a mate or was played in the middlegame; otherwise by its phase. A loss on time adds the chances "
        "that were left on the board. Ranges are 95% t intervals over games. "
        + (f"Your loss minus your opponents', widened for four comparisons: {gaps}." if gaps else "")
    )
