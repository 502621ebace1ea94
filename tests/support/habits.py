"""Simulated players with known habits and clocks, and the claims that the story makes about them."""

from dataclasses import dataclass
from functools import cache
from math import exp, log
from random import Random

from support.games import DAY, MONDAY_NOON, game, history_of
from tiltclock._base.jobs import finish
from tiltclock._games.filters import Filters
from tiltclock._games.recent import controls
from tiltclock._games.selection import select
from tiltclock._records.moves import MoveText, pack
from tiltclock._records.record import Ending, Side
from tiltclock._report.simulate import ELO_PER_UNIT_SCORE
from tiltclock._sections.clock.assessment import MOST_READ
from tiltclock._sections.clock.section import clock
from tiltclock._sections.habits.section import habits
from tiltclock._sections.slump.section import slump


@dataclass(frozen=True)
class Habits:
    """The defaults describe a 3+0 player with no habit. Drops are fractions of score; factors multiply."""

    games: int = 3000
    quit_after_win: float = 0.17
    quit_after_loss: float = 0.17
    pause_after_loss: float = 1.0
    quick_drop: float = 0.0  # within 30 seconds of a loss
    rematch_drop: float = 0.0  # after a loss
    first_drop: float = 0.0
    marathon_drop: float = 0.0
    break_gain: float = 0.0  # after a loss
    think: float = 1.0  # time a move, against the opponents'
    think_after_loss: float = 1.0
    resign_after_loss: float = 1.0  # the length of games that follow a loss
    flag_share: float = 0.25  # of losses; opponents lose a quarter of theirs on time
    late_opponent_edge: float = 0.0  # Elo, from game 5
    form_sd: float = 0.0  # Elo, drawn anew for each session
    mood_sd: float = 0.0  # log of the time a move, drawn anew for each session
    collapse: float = 0.0  # Elo lost for the last tenth of the games


def simulate_habits(player, seed):
    """Rated games as Chess.com lists them. Those that the clock section reads have clocks, but no legal moves."""
    rng = Random(seed)
    records, rating, now, quits = [], 1500.0, MONDAY_NOON, True
    for index in range(player.games):
        if quits:
            now = began = now + DAY * rng.uniform(0.5, 2)
            played, last, pause = 0, None, 0.0
            form, mood = rng.gauss(0, player.form_sd), exp(rng.gauss(0, player.mood_sd))
        after_loss = last == 0
        is_rematch = played > 0 and pause <= 60 and rng.random() < 0.2
        drop = player.first_drop * (played == 0) + player.marathon_drop * (now - began >= 5400)
        drop += after_loss * (player.quick_drop * (pause <= 30) + player.rematch_drop * is_rematch)
        drop -= after_loss * player.break_gain * (pause >= 300)
        strength = 1500 + form - ELO_PER_UNIT_SCORE * drop - player.collapse * (index >= 0.9 * player.games)
        opponent = rating + rng.gauss(0, 60) + player.late_opponent_edge * (played >= 4)
        luck = rng.random() - _expected(strength - opponent)
        score = 0.5 if abs(luck) < 0.025 else float(luck < 0)
        step = 16 * (score - _expected(rating - opponent))
        rating += step
        white = rng.random() < 0.5
        record = game(
            {1: "W", 0.5: "D", 0: "L"}[score], now, rng.randrange(150, 350), white=white, rating=round(rating)
        )
        if not is_rematch:
            rival = f"Rival{index}"
        record = record._replace(**{"black" if white else "white": Side(rival, round(opponent - step))})
        if score != 0.5 and rng.random() < (0.25 if score else player.flag_share):
            record = record._replace(ending=Ending.TIME)
        if index >= player.games - MOST_READ:
            think = mood * player.think * (player.think_after_loss if after_loss else 1)
            length = rng.uniform(15, 55) * (player.resign_after_loss if after_loss else 1)
            own, other = _clock(rng, length, think), _clock(rng, length, mood)
            record = record._replace(moves=clocked(*((own, other) if white else (other, own))))
        records.append(record)
        pause = min(3000, round(rng.lognormvariate(log(40), 1.6) * (player.pause_after_loss if score == 0 else 1)))
        now, played, last = record.end_s + pause, played + 1, score
        quits = rng.random() < player.quit_after_loss + score * (player.quit_after_win - player.quit_after_loss)
    return records


def _expected(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def _clock(rng, moves, think):
    """Each move takes a few hundredths of what is left."""
    mean_share, left_s = 0.025 * think * rng.lognormvariate(0, 0.3), [180]
    for _ in range(round(moves)):
        left_s.append(left_s[-1] * rng.random() ** mean_share)
    return left_s[1:]


def clocked(white_s, black_s):
    """Move text with these clocks after each side's moves. The moves themselves are not legal."""
    in_order = [*(left for pair in zip(white_s, black_s, strict=False) for left in pair), *white_s[len(black_s) :]]
    return MoveText("".join([_move_with(round(10 * left_s)) for left_s in in_order]))


@cache
def _move_with(tenths):
    return pack(f"Ke2 {{[%clk 0:{tenths // 600:02}:{tenths % 600 / 10:04.1f}]}} ")


def selection_of(records, timezone="UTC", **filters):
    return select(history_of(records), Filters(**filters), timezone)


def claims_found(records):
    """Every claim in habits, the clock and the slump, as key → direction."""
    selection = selection_of(records)
    claims = [*habits(selection).claims]
    for control in controls(selection.games):
        claims += finish(clock(selection, control)).claims
    beyond_chance = {low.key: 1 for low in finish(slump(selection)).lows if low.kind == "beyond_chance"}
    return {claim.key: claim.direction for claim in claims if claim.direction} | beyond_chance


NO_HABIT = {
    "Flat": Habits(),
    "Flat, 300 games": Habits(games=300),
    "Few long sessions": Habits(games=1000, quit_after_win=0.02, quit_after_loss=0.02, form_sd=60, mood_sd=0.25),
    "Opponents 90 points stronger from game 5": Habits(late_opponent_edge=90),
    "Form varies by 110 points and pace by 25% a session": Habits(form_sd=110, mood_sd=0.25),
}

# The player, and the claim and direction that should be found.
PLANTED = {
    "Quits after 25% of wins and 10% of losses": (Habits(quit_after_win=0.25, quit_after_loss=0.1), "play_on", 1),
    "The reverse": (Habits(quit_after_win=0.1, quit_after_loss=0.25), "play_on", -1),
    "Pauses half as long after a loss": (Habits(pause_after_loss=0.5), "requeue", 1),
    "15 pp worse straight after a loss": (Habits(quick_drop=0.15), "quick_games", -1),
    "25 pp worse in rematches after a loss": (Habits(rematch_drop=0.25), "rematch_after_loss", -1),
    "12 pp worse in first games": (Habits(first_drop=0.12), "first_games", -1),
    "12 pp worse past 90 minutes": (
        Habits(marathon_drop=0.12, quit_after_win=0.08, quit_after_loss=0.08),
        "marathons",
        -1,
    ),
    "25 pp better after a break": (Habits(break_gain=0.25), "breaks", 1),
    "Moves 20% faster after a loss": (Habits(think_after_loss=0.8), "pace_after_loss", -1),
    "Resigns 20% sooner after a loss": (Habits(resign_after_loss=0.8), "resign_after_loss", -1),
    "Thinks 40% longer than opponents": (Habits(think=1.4), "time_left", -1),
    "65% of losses on time, against 25%": (Habits(flag_share=0.65), "flags", 1),
    "Falls 250 points in strength": (Habits(collapse=250), "current_drop", 1),
}
