"""Simulated players with known truths, for the tests, the calibration benchmark and the sample player."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.localtime import DAY_S
from tiltclock._records.moves import MoveText
from tiltclock._records.record import STANDARD, Ending, Record, Side, Timing

ELO_PER_UNIT_SCORE = 700  # 7 Elo per percentage point
FIRST_DAY_S = 1_672_531_200  # 1 January 2023
_K = 16
DRAW_RATE = 0.05
_ENDINGS = (Ending.RESIGNATION, Ending.RESIGNATION, Ending.MATE, Ending.TIME)


@dataclass(frozen=True, slots=True)
class Player:
    """The defaults describe a flat player. Drops are fractions of score; hours are UTC; "late" is from game 5."""

    games: int = 3000
    name: str = "Simulated"
    quit_after_win: float = 0.17
    quit_after_loss: float = 0.17
    late_drop: float = 0.0
    drop_after_two_losses: float = 0.0
    night_drop: float = 0.0  # from 00:00 to 04:00
    late_opponent_edge: float = 0.0  # Elo
    form_sd: float = 0.0  # Elo, drawn anew for each session
    early_gain: float = 0.0  # Elo gained over the first third of the games, which are played in the morning


def simulate(player: Player, rng: np.random.Generator) -> list[Record]:
    """Rated 3+0 games as Chess.com lists them, with ratings after the game."""
    n = player.games
    draws = zip(
        rng.normal(0, 60, n).tolist(),
        rng.uniform(150, 350, n).round().tolist(),
        rng.uniform(5, 120, n).round().tolist(),
        rng.random((n, 4)).tolist(),
        strict=True,
    )
    records = []
    rating, day_s, now_s, form, played, losses, quits = 1500.0, FIRST_DAY_S, 0.0, 0.0, 0, 0, True
    for index, (edge, length_s, pause_s, (luck, colour, how, leave)) in enumerate(draws):
        learnt = min(1.0, 3 * index / n)
        if quits:
            hour = 9.5 if player.early_gain and learnt < 1 else 21.5
            day_s += DAY_S * int(rng.integers(1, 3))
            now_s = max(now_s + 7200, day_s + round(3600 * rng.normal(hour, 3)))
            form, played, losses = rng.normal(0, player.form_sd), 0, 0
        late = played >= 4
        drop = player.late_drop * late + player.drop_after_two_losses * (losses >= 2)
        drop += player.night_drop * (now_s % DAY_S < 4 * 3600)
        strength = 1500 + player.early_gain * learnt + form - ELO_PER_UNIT_SCORE * drop
        opponent = rating + edge + player.late_opponent_edge * late
        win_below = _expected(strength - opponent) - DRAW_RATE / 2
        score = 1.0 if luck < win_below else 0.5 if luck < win_below + DRAW_RATE else 0.0
        step = _K * (score - _expected(rating - opponent))
        rating += step
        own, other = Side(player.name, round(rating)), Side(f"Opponent{index}", round(opponent - step))
        white, black, white_score = (own, other, score) if colour < 0.5 else (other, own, 1 - score)
        records.append(
            Record(
                id=f"simulated:{index}",
                site="chesscom",
                white=white,
                black=black,
                white_score=white_score,
                ending=Ending.OTHER if score == 0.5 else _ENDINGS[int(how * len(_ENDINGS))],
                start_s=now_s,
                end_s=now_s + length_s,
                timing=Timing.EXACT,
                time_class="blitz",
                base_s=180,
                increment_s=0,
                variant=STANDARD,
                rated=True,
                opening="",
                moves=MoveText(),
            )
        )
        now_s += length_s + pause_s
        played, losses = played + 1, losses + 1 if score == 0 else 0
        quits = leave < player.quit_after_loss + score * (player.quit_after_win - player.quit_after_loss)
    return records


def _expected(lead: float) -> float:
    return 1 / (1 + 10 ** (-lead / 400))
