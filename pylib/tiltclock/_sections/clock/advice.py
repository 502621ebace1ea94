"""Clock advice outside the clock section. It is about the time control that the player now plays most, and no other."""

from tiltclock._base.jobs import Job
from tiltclock._games.recent import controls, recent
from tiltclock._games.selection import Selection
from tiltclock._sections.clock.assessment import assess_clock
from tiltclock._sections.clock.flags import count_flags
from tiltclock._sections.clock.games import ControlGames, games_of
from tiltclock._sections.clock.target import ClockTarget
from tiltclock._sections.clock.trouble import count_trouble
from tiltclock._stats.evidence import worth
from tiltclock._stats.intervals import Estimate
from tiltclock._text.numbers import of_last
from tiltclock._text.shapes import Highlight

ANCHOR = "clock"
_POINTS_PER_FLAG = 0.5  # a game that is saved from the flag is as likely lost as won
_FEWEST_LOSSES = 20
_MANY_FLAGS = 0.25  # of losses


def current_target(selection: Selection) -> Job[ClockTarget | None]:
    played = _current(selection)
    return (yield from assess_clock(played)).target if played else None


def clock_highlights(selection: Selection) -> Job[list[Highlight]]:
    played = _current(selection)
    if played is None:
        return []
    assessment, flags = (yield from assess_clock(played)), count_flags(played, played.lately)
    balance, trouble, title = assessment.balance, assessment.trouble, f"your {played.control.label} clock"
    share_of_play = float(played.control.covers(selection.games)[recent(selection.games.start_s)].mean())

    def flags_worth(gap: Estimate) -> float:
        """One side's flags beyond the other side's share of them, per 100 recent games in any time control."""
        decided = (flags.losses if gap.value > 0 else flags.wins) / int(played.lately.sum())
        return _POINTS_PER_FLAG * worth(gap, decided * share_of_play)

    if balance.direction > 0 and balance.gap:
        share = of_last(flags.lost_on_time, flags.losses, "loss", "losses")
        text = f"{share} were on time. {assessment.advice}"
        return [Highlight("fix", title, text, flags_worth(balance.gap), ANCHOR)]
    if trouble.direction > 0 and trouble.gap:
        stake = worth(trouble.gap, share_of_play) * max(0.0, count_trouble(*assessment.lately).cost)
        text = f"{trouble.evidence} {assessment.advice}"
        return [Highlight("fix" if stake else "watch", "more time trouble", text, stake, ANCHOR)]
    if balance.direction and balance.gap:
        return [Highlight("keep", title, balance.evidence, flags_worth(balance.gap), ANCHOR)]
    # When neither side clearly flags more, the clock is worth a word only if it decides many games.
    if flags.losses < _FEWEST_LOSSES or flags.lost_on_time < _MANY_FLAGS * flags.losses:
        return []
    return [Highlight("know", f"flags decide many {played.control.label} games", balance.evidence, 0, ANCHOR)]


def _current(selection: Selection) -> ControlGames | None:
    current = controls(selection.games)[:1]
    return games_of(selection, current[0]) if current else None
