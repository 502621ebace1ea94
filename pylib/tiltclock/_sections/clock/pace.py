"""Whether the player moves faster, or resigns sooner, after a loss or late in a session."""

from collections.abc import Sequence

import numpy as np

from tiltclock._base.arrays import Bools, Floats
from tiltclock._games.clocks import MoveTimes
from tiltclock._games.examples import examples
from tiltclock._games.recent import Control
from tiltclock._records.record import Ending
from tiltclock._sections.clock.games import ControlGames
from tiltclock._stats.sessions import contrast
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import count, span

PACE_MOVES = 15  # early enough for the pace to be chosen, not forced by the clock
LATE_GAME = 5
MIN_CHANGE = 0.1


def pace_s(times: MoveTimes, control: Control) -> float:
    """Seconds a move over moves 2 to 15; NaN without the clock after moves 1 and 15."""
    if len(times.own_s) < PACE_MOVES:
        return np.nan
    first, last = times.own_s[0], times.own_s[PACE_MOVES - 1]
    return np.nan if first is None or last is None else (first - last) / (PACE_MOVES - 1) + control.increment_s


def pace_claims(played: ControlGames, times: Sequence[MoveTimes]) -> list[Claim]:
    games = played.games
    pace = np.array([pace_s(game, played.control) for game in times])
    moves = np.array([game.moves or np.nan for game in times])
    resigned_at = np.where((games.score == 0) & (games.ending == Ending.RESIGNATION), moves, np.nan)
    moments = [
        ("after_loss", "after a loss", games.losses_before > 0),
        ("late", f"from game {LATE_GAME} of a session", games.games_before >= LATE_GAME - 1),
    ]
    return [
        *(_moving(played, pace, *moment) for moment in moments),
        *(_resigning(played, resigned_at, *moment) for moment in moments),
    ]


def _moving(played: ControlGames, pace: Floats, key: str, when: str, inside: Bools) -> Claim:
    question = Question(
        f"pace_{key}",
        f"Do you move faster {when}?",
        f"You move more slowly {when}.",
        f"You move faster {when}.",
        f"No sign that you move faster {when}.",
    )
    return _compare(
        played, question, pace, inside, when, f"Up to move {PACE_MOVES} you take {{:.1f}} seconds a move", "seconds"
    )


def _resigning(played: ControlGames, resigned_at: Floats, key: str, when: str, inside: Bools) -> Claim:
    question = Question(
        f"resign_{key}",
        f"Do you resign sooner {when}?",
        f"You resign later {when}.",
        f"You resign sooner {when}.",
        f"No sign that you resign sooner {when}.",
    )
    return _compare(played, question, resigned_at, inside, when, "On average you resign after {:.1f} moves", "moves")


def _compare(
    played: ControlGames, question: Question, values: Floats, inside: Bools, when: str, opening: str, unit: str
) -> Claim:
    known = ~np.isnan(values) & (played.games.session >= 0)
    inside, outside = known & inside, known & ~inside
    found = contrast(values, inside, outside, played.session_id, played.z)
    if found is None:
        return unanswered(question, f"Games to compare: {inside.sum():,} {when} and {outside.sum():,} otherwise.")
    evidence = f"{opening.format(found.inside)} {when}, and {found.outside:.1f} otherwise."
    sure = (
        f"From {count(found.inside_games, 'game')} and {found.outside_games:,}. "
        f"The true difference could be {span(found.gap.low, found.gap.high)} {unit}."
    )
    typical = inside & ((values - found.outside) * found.gap.value > 0)
    return answer(question, found.gap, MIN_CHANGE * found.outside, evidence, examples(played.selection, typical), sure)
