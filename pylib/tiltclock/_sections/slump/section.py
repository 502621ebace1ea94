"""The slump in words, and the rating curve behind it."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Floats
from tiltclock._base.jobs import Job
from tiltclock._games.examples import examples
from tiltclock._games.pairing import rating_after
from tiltclock._games.pools import pool_name
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import only_daily, worst_first
from tiltclock._sections.slump.drawdowns import FORM_RUNS, LUCK_RUNS, Drawdown, current_pool, measure, peak_before
from tiltclock._text.claims import Claim
from tiltclock._text.numbers import count
from tiltclock._text.shapes import Highlight
from tiltclock._text.times import date_of, month_of, months_between

ANCHOR = "slump"
HOW_SURE = (
    "“Luck alone” is the most that 39 replays in 40 reach. A low counts as more than luck only when it is worse "
    f"than all of {FORM_RUNS} replays in which form also varies from session to session, as much as yours does. "
    "People tend to look when things go badly, which makes a rare dip less surprising than it seems. "
    "A drop beyond luck says that your results changed, not why."
)
_LABELS = {"current_drop": "Current drop", "worst_drop": "Worst drop", "longest_streak": "Longest losing streak"}
_TITLES = {"normal": "your dip is normal", "rare": "your dip is a deep one", "beyond_chance": "a real slump"}


@dataclass(frozen=True, slots=True)
class Slump:
    pool: str
    games: int
    answer: str
    basis: str
    lows: list[Drawdown]
    claims: list[Claim]  # one for each low
    sessions: list[int | None]  # and the session that it names


def slump(selection: Selection) -> Job[Slump | None]:
    """None without 30 settled rated games in the pool that the player now plays, and for daily games."""
    pool = current_pool(selection)
    if pool is None or only_daily(pool.games):
        return None
    games, measured = pool.games, (yield from measure(pool.games))
    lows, name = [each.low for each in measured], pool_name(games, 0)
    basis = (
        f"{count(len(games), f'rated {name} game')}, {months_between(pool.local_s[0], pool.local_s[-1])}, replayed "
        f"{LUCK_RUNS} times by a player who never gets better or worse, with your opponents and your sessions."
    )
    claims, sessions = [_claim(pool, *each) for each in measured], [_session_of(pool, *each[:2]) for each in measured]
    return Slump(name, len(games), _answer(lows[0]), basis, lows, claims, sessions)


def slump_highlights(selection: Selection, found: Slump | None) -> list[Highlight]:
    pool = current_pool(selection)
    if found is None or pool is None:
        return []
    now, rating = found.lows[0], rating_after(pool.games)
    peak = f"your {found.pool} peak of {month_of(pool.local_s[peak_before(rating, found.games - 1)])}"
    below = f"You are {_rating_points(now.value)} below {peak}"
    luck = f"Over {count(found.games, 'game')}, luck alone can cost {now.usual_high}."
    gain = rating[-1] - rating[0]
    since = (
        f"from {rating[0]:.0f} to {rating[-1]:.0f} in {count(found.games, 'game')} since {month_of(pool.local_s[0])}"
    )
    if not now.value:
        title, text = "you are at your peak", f"Your {found.pool} rating has gone {since}."
    elif now.kind == "normal" and gain > found.lows[1].usual_high:
        title, text = "you have come a long way", f"Your {found.pool} rating has climbed {since}."
    else:
        title, text = _TITLES[now.kind], f"{below}. {luck}"
    return [Highlight("watch" if now.kind == "beyond_chance" else "know", title, text, 0.0, ANCHOR)]


def _fall(pool: Selection, rating: Floats, game: int) -> str:
    top = peak_before(rating, game)
    if top == game:
        return f"None: {rating[game]:.0f} is your peak."
    size = _rating_points(rating[top] - rating[game])
    return f"{size}, from {rating[top]:.0f} on {date_of(pool.local_s[top])} to {rating[game]:.0f}."


def _claim(pool: Selection, low: Drawdown, game: int, as_bad: int) -> Claim:
    if low.key == "longest_streak" and not low.value:
        detail = "None: you lost no game."
    elif low.key == "longest_streak":
        detail = f"{count(low.value, 'loss', 'losses')} in one session, on {date_of(pool.local_s[game])}."
    else:
        detail = _fall(pool, rating_after(pool.games), game)
    text = f"{detail} Luck alone can reach {low.usual_high}."
    if low.kind != "normal":
        text += f" With your usual good and bad days added, {as_bad or 'none'} of {FORM_RUNS} replays got this bad."
    shown = examples(pool, np.flatnonzero(pool.games.score[: game + 1] == 0)) if low.value else []
    if low.kind == "beyond_chance":
        return Claim(low.key, _LABELS[low.key], "found", "More than luck explains.", text, examples=shown)
    return Claim(low.key, _LABELS[low.key], "not_found", "Luck can explain it.", text, examples=shown)


def _answer(now: Drawdown) -> str:
    if not now.value:
        return "No slump: you are at your peak."
    return {
        "normal": "Your dip is normal: it needs no cause but luck.",
        "rare": "Your dip is a deep one, though luck and a few bad days can do it.",
        "beyond_chance": "Your drop is more than luck explains.",
    }[now.kind]


def _rating_points(size: float) -> str:
    return count(round(size), "rating point")


def _session_of(pool: Selection, low: Drawdown, game: int) -> int | None:
    """The session of a streak, or the worst one of a drop."""
    games = pool.games
    first = game if low.key == "longest_streak" else peak_before(rating_after(games), game) + 1
    during = games.take(np.arange(first, game + 1, dtype=np.intp))
    sessions = sorted(set(during.session[during.session >= 0].tolist()))
    return worst_first(during, sessions)[0] if low.value and sessions else None
