"""Games won and lost on time. These need no move times."""

from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import DAY_S
from tiltclock._games.examples import examples
from tiltclock._records.record import STANDARD, Record
from tiltclock._sections.clock.games import ControlGames
from tiltclock._stats.evidence import MIN_GAP
from tiltclock._stats.sessions import contrast
from tiltclock._text.claims import Claim, Question, answer, unanswered
from tiltclock._text.numbers import count, gap_range, of_last, percent, rate
from tiltclock._text.shapes import Link, Table

WINNING_LEAD = 3  # pawns
_MOST_PERIODS = 12
_MOST_REPLAYED = 100

_BALANCE = Question(
    "flags",
    "Who runs out of time?",
    "You run out of time more than your opponents do.",
    "Your opponents run out of time more than you do.",
    "No sign that you run out of time more than your opponents.",
)
_TREND = Question(
    "flag_trend",
    "Are more of your losses on time than before?",
    "More of your losses are on time than before.",
    "Fewer of your losses are on time than before.",
    "No sign of a change in your losses on time.",
)


@dataclass(frozen=True, slots=True)
class Flags:
    losses: int
    lost_on_time: int
    wins: int
    won_on_time: int


@dataclass(frozen=True, slots=True)
class Swindles:
    """Games in which the side that ran out of time was well ahead in material."""

    lost_ahead: int
    won_behind: int
    text: str
    examples: list[Link]


def count_flags(played: ControlGames, which: Bools) -> Flags:
    is_loss, is_win = which & played.is_loss, which & played.is_win
    groups = is_loss, is_loss & played.on_time, is_win, is_win & played.on_time
    return Flags(*(int(np.sum(group)) for group in groups))


def balance(played: ControlGames) -> Claim:
    """The share of the player's recent losses that were on time, against the same share of their opponents' losses."""
    is_loss, is_win = played.lately & played.is_loss, played.lately & played.is_win
    if not (is_loss | is_win).any() and not played.games.ending_stated[played.lately].all():
        return unanswered(_BALANCE, "These games do not say how they ended.")
    evidence = _decided_on_time(count_flags(played, played.lately))
    found = contrast(played.on_time.astype(np.float64), is_loss, is_win, played.session_id, played.z)
    if found is None:
        return unanswered(_BALANCE, evidence)
    sure = (
        f"That is {percent(found.inside)} against {percent(found.outside)}. "
        f"The true gap could be {gap_range(found.gap.low, found.gap.high)}."
    )
    shown = examples(played.selection, played.on_time & (is_loss if found.gap.value > 0 else is_win))
    return answer(_BALANCE, found.gap, MIN_GAP, evidence, shown, sure)


def _decided_on_time(flags: Flags) -> str:
    of_losses, of_wins = (
        of_last(flags.lost_on_time, flags.losses, "loss", "losses"),
        of_last(flags.won_on_time, flags.wins, "win"),
    )
    if flags.losses and flags.wins:
        return f"The clock decided {of_losses}, and {flags.won_on_time:,} of {count(flags.wins, 'win')}."
    if flags.losses or flags.wins:
        return f"The clock decided {of_losses if flags.losses else of_wins}."
    return "There is no win or loss here to go on."


def trend(played: ControlGames) -> Claim:
    now, before = played.is_loss & played.lately, played.is_loss & ~played.lately
    found = contrast(played.on_time.astype(np.float64), now, before, played.session_id, played.z)
    if found is None:
        return unanswered(_TREND, f"Losses to compare: {now.sum():,} recent and {before.sum():,} earlier.")
    evidence = f"{percent(found.inside)} of your recent losses were on time, and {percent(found.outside)} before."
    shown = examples(played.selection, now & played.on_time)
    return answer(_TREND, found.gap, MIN_GAP, evidence, shown, played.describe_change(found, "losses"))


def by_period(played: ControlGames) -> Table:
    """By year, or by month for under a year of games."""
    local_s = played.selection.local_s
    unit, pattern = ("year", "%Y") if local_s[-1] - local_s[0] > 330 * DAY_S else ("month", "%B %Y")
    rows, start = [], 0
    for period, games in groupby(f"{datetime.fromtimestamp(s, UTC):{pattern}}" for s in local_s.tolist()):
        n = len(list(games))
        position = np.arange(len(local_s)) - start
        flags = count_flags(played, (position >= 0) & (position < n))
        rows.append([period, f"{n:,}", rate(flags.lost_on_time, flags.losses), rate(flags.won_on_time, flags.wins)])
        start += n
    columns = [unit.capitalize(), "Games", "Losses on time", "Wins on time"]
    return Table(f"{played.control.label} games decided on time, by {unit}", columns, rows[-_MOST_PERIODS:])


def swindles(played: ControlGames) -> Job[Swindles | None]:
    """Replay the latest games that were decided on time. None when not one has moves to replay."""
    games = played.games
    on_time = played.lately & played.on_time & (played.is_loss | played.is_win)
    flagged = np.flatnonzero(on_time)[-_MOST_REPLAYED:].tolist()
    lead = np.full(len(games), np.nan)
    for done, row in enumerate(flagged):
        lead[row] = _final_lead(games.record[row], bool(games.white[row]))
        yield done / len(flagged)
    replayed = ~np.isnan(lead)
    if not replayed.any():
        return None
    is_loss, is_win = replayed & (games.score == 0), replayed & (games.score == 1)
    lost_ahead, won_behind = is_loss & (lead >= WINNING_LEAD), is_win & (lead <= -WINNING_LEAD)
    sentences = []
    if is_loss.any():
        share = f"{lost_ahead.sum()} of {count(int(is_loss.sum()), 'recent loss', 'recent losses')}"
        sentences.append(f"You were a piece or more up in {share} on time.")
    if is_win.any():
        share = f"{won_behind.sum()} of {count(int(is_win.sum()), 'recent win')}"
        sentences.append(f"You were a piece or more down in {share} on time.")
    if failed := len(flagged) - int(replayed.sum()):
        sentences.append(f"{count(failed, 'more game')} could not be replayed.")
    text = " ".join(sentences)
    return Swindles(int(lost_ahead.sum()), int(won_behind.sum()), text, examples(played.selection, lost_ahead))


def _final_lead(record: Record, white: bool) -> float:
    if not record.moves.packed or record.variant not in (STANDARD, "chess960"):
        return np.nan
    from tiltclock._board.replay import material_lead, replay  # the page fetches python-chess when it is first imported

    try:
        board = replay(record)
    except UnusableGame:
        return np.nan
    return material_lead(board, white) if board.move_stack else np.nan
