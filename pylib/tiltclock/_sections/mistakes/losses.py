"""Where the points go: win% lost per game in each area, beside the opponents in the same games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tiltclock._board.engine import BLUNDER, CHEAP_NODES, DEEP_NODES, INACCURACY, MISTAKE
from tiltclock._board.review import AREAS, Area
from tiltclock._board.reviews import Reviewed
from tiltclock._games.clocks import TROUBLE_SHARE
from tiltclock._stats.intervals import Estimate, critical_z
from tiltclock._stats.spread import MIN_GAMES, mean_per_game
from tiltclock._text.numbers import count, percent, signed

MIN_GAMES_TO_COMPARE = 30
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
    excess: Estimate  # own minus opponents, game by game, widened for the four areas
    finding: Literal["better", "worse"] | None
    own_text: str
    opponents_text: str

    @property
    def evidence(self) -> str:
        return (
            f"You lose {self.own_text} win% a game {WHERE[self.area]} and your opponents {self.opponents_text}, "
            f"over {count(self.own.games, 'game')}."
        )


@dataclass(frozen=True, slots=True)
class Losses:
    areas: list[AreaLoss]  # empty with too few games
    headline: str
    comparison: str
    caption: str
    method: str


def losses(games: Sequence[Reviewed]) -> Losses:
    areas = [_area_loss(games, area) for area in AREAS] if len(games) >= MIN_GAMES else []
    caption = (
        f"Winning chances thrown away per game, in win%, over {count(len(games), 'game')}, with the likely range. "
        "Chances can be won back and lost again, so they may add up to more than 100."
    )
    if unclocked := sum(not game.review.has_clocks for game in games):
        caption += f" In {count(unclocked, 'game')} without clock times, only a loss on time counts as time trouble."
    return Losses(areas, _headline(areas), _comparison(areas, len(games)), caption, _method(areas))


def _area_loss(games: Sequence[Reviewed], area: Area) -> AreaLoss:
    pairs = [(game.review.lost(game.colour, area), game.review.lost(not game.colour, area)) for game in games]
    own, opponents = (_not_below_zero(mean_per_game(side)) for side in zip(*pairs, strict=True))
    excess = mean_per_game([mine - theirs for mine, theirs in pairs], critical_z(len(AREAS)))
    finding: Literal["better", "worse"] | None = None
    if len(games) >= MIN_GAMES_TO_COMPARE and not excess.low <= 0 <= excess.high:
        finding = "worse" if excess.value > 0 else "better"
    return AreaLoss(area, LABELS[area], own, opponents, excess, finding, _figure(own), _figure(opponents))


def _not_below_zero(loss: Estimate) -> Estimate:
    return replace(loss, low=max(0.0, loss.low))


def _figure(loss: Estimate) -> str:
    return f"{loss.value:.0f} ({loss.low:.0f}–{loss.high:.0f})"


def _headline(areas: list[AreaLoss]) -> str:
    if not areas:
        return f"It takes {MIN_GAMES} reviewed games to begin to see."
    largest = max(areas, key=lambda area: area.own.value)
    return f"So far you lose most {WHERE[largest.area]}." if largest.own.value else "Stockfish found nothing to fault."


def _comparison(areas: list[AreaLoss], games: int) -> str:
    if games < MIN_GAMES_TO_COMPARE:
        return f"It takes {MIN_GAMES_TO_COMPARE} games to compare you with your opponents; you have {games}."
    clear = [
        f"You lose clearly {'more' if area.finding == 'worse' else 'less'} than your opponents {WHERE[area.area]}."
        for area in areas
        if area.finding
    ]
    return " ".join(clear) or "In no area are you clearly better or worse than your opponents."


def _method(areas: list[AreaLoss]) -> str:
    gaps = "; ".join(f"{a.label.lower()} {signed(a.excess.low)} to {signed(a.excess.high)}" for a in areas)
    return (
        f"Stockfish looks at each position for {CHEAP_NODES:,} nodes, then for {DEEP_NODES:,} around any move "
        f"that seems to lose {MISTAKE} win% or more. Evaluations in a Lichess export are used as they are. Moves that "
        f"lose under {INACCURACY} are ignored, and {BLUNDER} is a blunder. Each move counts once: as time trouble with "
        f"under {percent(TROUBLE_SHARE)} of the starting clock left; otherwise as tactics if it is of a named kind "
        "or was played in the middlegame; otherwise by its phase. A loss on time adds the chances that were left on "
        "the board. Ranges are 95% t intervals over games. "
        + (f"Your loss minus your opponents', widened for four comparisons: {gaps}." if gaps else "")
    )
