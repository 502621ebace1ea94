"""The one position to fix: a mistake that the player repeats or, failing that, one that lost a recent game."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tiltclock._advice.practice.drills import Drill, from_repeat, from_slip, own_mistakes
from tiltclock._review.cache import Findings, Reviewed
from tiltclock._review.move import Choice, Look
from tiltclock._review.thresholds import MISTAKE
from tiltclock._sections.mistakes.defeats import losses_among
from tiltclock._sections.mistakes.repeats import Habit, repeats, suspects, unconfirmed

_MOST_TRIED = 12  # single mistakes that get a deep look for the sake of the first board
_LONGEST_THEME, _LONGEST_EXCHANGE = 7, 4  # plies


def best_repeat(habits: list[Habit], findings: Findings) -> tuple[Drill, Look] | None:
    for repeat in repeats(habits, findings):
        if repeat.status == "open" and repeat.look.lost >= MISTAKE and is_plain(repeat.look):
            return from_repeat(repeat), repeat.look
    return None


def repeats_to_confirm(habits: list[Habit], findings: Findings, least_loss: float) -> list[Choice]:
    doubtful = (habit for habit, look in suspects(habits, findings) if look.lost >= least_loss)
    return [choice for habit in doubtful if (choice := unconfirmed(habit, findings))]


def best_single(
    games: Sequence[Reviewed], findings: Findings, *, last_resort: bool
) -> tuple[Drill, Look] | Choice | None:
    """The first candidate that a deep look bears out, or the move that has to be looked at before that is known.

    As a last resort, once every game has been scanned, any mistake will do.
    """
    fallback = None
    for drill in islice(_candidates(games, findings, last_resort), _MOST_TRIED):
        if findings.deep(drill.choice) is None:
            return drill.choice
        if look := drill.confirmed(findings):
            if is_plain(look):
                return drill, look
            fallback = fallback or (drill, look)
    return fallback if last_resort else None


def _candidates(games: Sequence[Reviewed], findings: Findings, last_resort: bool) -> Iterator[Drill]:
    for loss in losses_among(games):
        if (slip := loss.defeat.slip) and slip.look and is_plain(slip.look):
            yield from_slip(loss.game, slip, slip.look)
    if last_resort:
        yield from (from_slip(*mistake) for mistake in own_mistakes(games, findings))


def is_plain(look: Look) -> bool:
    """Whether a player can see the point at once."""
    kind, plies = look.reason.kind, look.reason.plies
    return kind != "none" and plies <= (_LONGEST_EXCHANGE if kind == "material" else _LONGEST_THEME)
