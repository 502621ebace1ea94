"""Clock advice outside the clock section. It is about the time control that the player now plays most, and no other."""

from tiltclock._base.jobs import Job
from tiltclock._games.clocks import read_times
from tiltclock._games.recent import controls, recent
from tiltclock._games.selection import Selection
from tiltclock._sections.clock.flags import Flags, balance, count_flags, trend
from tiltclock._sections.clock.games import ControlGames, games_of
from tiltclock._sections.clock.target import ClockTarget, target
from tiltclock._stats.evidence import MIN_GAMES, worth
from tiltclock._stats.intervals import Estimate
from tiltclock._text.numbers import percent
from tiltclock._text.rates import rate
from tiltclock._text.shapes import Highlight

ANCHOR = "clock"
_POINTS_PER_FLAG = 0.5  # a game that is saved from the flag is as likely lost as won
_FEWEST_LOSSES = 20
_MANY_FLAGS = 0.25  # of losses


def current_target(selection: Selection) -> Job[ClockTarget | None]:
    played = _current(selection)
    return (yield from _advice(played))[1] if played else None


def clock_highlights(selection: Selection) -> Job[list[Highlight]]:
    played = _current(selection)
    if played is None:
        return []
    claim, flags = balance(played), count_flags(played, played.lately)
    if not (claim.direction and claim.gap):
        return _many_flags(played, flags)
    title, stake = f"your {played.control.label} clock", _worth(selection, played, flags, claim.gap)
    if claim.direction < 0:
        won = _on_time(flags.won_on_time, flags.wins, "wins")
        text = f"{won}, but only {flags.lost_on_time} of {flags.losses} losses."
        return [Highlight("keep", title, text, stake, "summary", ANCHOR)]
    lost, (advice, _) = _on_time(flags.lost_on_time, flags.losses, "losses"), (yield from _advice(played))
    text = f"{lost}{_before(played)}. Only {flags.won_on_time} of {flags.wins} wins were. {advice}"
    return [Highlight("fix", title, text, stake, "summary", ANCHOR)]


def _current(selection: Selection) -> ControlGames | None:
    current = controls(selection.games)[:1]
    return games_of(selection, current[0]) if current else None


def _advice(played: ControlGames) -> Job[tuple[str, ClockTarget | None]]:
    times = yield from read_times(played.games.take(played.lately))
    return target(played.control, times, balance(played).direction > 0)


def _many_flags(played: ControlGames, flags: Flags) -> list[Highlight]:
    """When neither side clearly flags more, the clock is worth a word only if it decides many games."""
    if flags.losses < _FEWEST_LOSSES or flags.lost_on_time < _MANY_FLAGS * flags.losses:
        return []
    text = f"{_on_time(flags.lost_on_time, flags.losses, 'losses')}, and {flags.won_on_time} of {flags.wins} wins."
    return [Highlight("know", f"flags decide many {played.control.label} games", text, 0.0, "summary", ANCHOR)]


def _worth(selection: Selection, played: ControlGames, flags: Flags, gap: Estimate) -> float:
    """One side's flags beyond the other side's share of them, per 100 recent games in any time control."""
    decided = (flags.losses if gap.value > 0 else flags.wins) / played.lately.sum()
    share_of_play = played.control.covers(selection.games)[recent(selection.games.start_s)].mean()
    return _POINTS_PER_FLAG * worth(gap, float(decided * share_of_play))


def _on_time(hits: int, total: int, noun: str) -> str:
    return f"{rate(hits, total, 'your last {} ' + noun)} were on time"


def _before(played: ControlGames) -> str:
    earlier = count_flags(played, ~played.lately)
    if earlier.losses < MIN_GAMES:
        return ""
    opening = {1: "up from", 0: "against", -1: "down from"}[trend(played).direction]
    return f", {opening} {percent(earlier.lost_on_time / earlier.losses)} of the {earlier.losses:,} before"
