"""Is this slump normal? The player's drops and losing streak beside those of a steady player with their schedule."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tiltclock._base.arrays import Bools, Floats, Ints
from tiltclock._base.jobs import Job
from tiltclock._base.localtime import to_local_s
from tiltclock._games.examples import examples
from tiltclock._games.recent import as_now
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline, sittings
from tiltclock._records.record import SITES, STANDARD, TIME_CLASSES
from tiltclock._sections.slump.chance import form_spread, losing_streaks, steady_runs
from tiltclock._text.numbers import count, signed
from tiltclock._text.shapes import Highlight, Link
from tiltclock._text.times import date_of, month_of, months_between

ANCHOR = "slump"
SETTLING_GAMES = 20  # a new rating is still finding its level
FEWEST_GAMES, MOST_GAMES = 30, 3000
LUCK_RUNS = 199
FORM_RUNS = 999  # doing worse than all of them clears the bar of even the largest family of claims
HOW_SURE = (
    "“Luck alone” is the range that holds 95% of the replays. A low counts as more than luck only when it is worse "
    f"than all of {FORM_RUNS} replays in which form also varies from session to session, as much as yours does. "
    "People tend to look when things go badly, which makes a rare dip less surprising than it seems. "
    "A drop beyond luck says that your results changed, not why."
)
_RARE = 0.025
_LABELS = {"current_drop": "Current drop", "worst_drop": "Worst drop", "longest_streak": "Longest losing streak"}
_TITLES = {"normal": "your dip is normal", "rare": "your dip is a deep one", "beyond_chance": "a real slump"}

Rarity = Literal["normal", "rare", "beyond_chance"]


@dataclass(frozen=True, slots=True)
class Low:
    """One of the player's lows, with the range that holds 95% of the steady player's."""

    key: str
    label: str
    value: int
    usual_low: int
    usual_high: int
    kind: Rarity
    text: str
    examples: list[Link]


@dataclass(frozen=True, slots=True)
class Slump:
    pool: str
    games: int
    answer: str
    basis: str
    lows: list[Low]


@dataclass(frozen=True, slots=True)
class Curve:
    ratings: list[int]  # after each game
    sessions: list[tuple[int, str]]  # where each ends in `ratings`, and its description
    text: str


def slump(selection: Selection) -> Job[Slump | None]:
    """None without 30 settled rated games in the pool that the player now plays."""
    pool = _current_pool(selection)
    if pool is None:
        return None
    games, rating = pool.games, _rating_after(pool.games)
    lost, opens = games.score == 0, np.diff(sittings(games), prepend=-1) != 0
    drop, streak = np.maximum.accumulate(rating) - rating, losing_streaks(lost[:, None], opens)[:, 0]
    last, bottom, end = len(games) - 1, int(drop.argmax()), int(streak.argmax())
    values = np.array([drop[last], drop[bottom], streak[end]]).round()
    usual, as_bad = yield from _replays(games, opens, values)
    in_a_row = f"{count(int(streak[end]), 'loss', 'losses')} in one session, on {date_of(pool.local_s[end])}."
    details = [(last, _fall(pool, rating, last)), (bottom, _fall(pool, rating, bottom)), (end, in_a_row)]
    lows = [
        _judge(key, int(value), span, int(n), detail, examples(pool, np.flatnonzero(lost[: at + 1])) if value else [])
        for key, value, span, n, (at, detail) in zip(_LABELS, values, usual, as_bad, details, strict=True)
    ]
    name = _pool_name(games)
    basis = (
        f"{count(len(games), f'rated {name} game')}, {months_between(pool.local_s[0], pool.local_s[-1])}, replayed "
        f"{LUCK_RUNS} times by a player who never gets better or worse, with your opponents and your sessions."
    )
    return Slump(name, len(games), _answer(lows[0]), basis, lows)


def slump_highlights(selection: Selection, found: Slump | None) -> list[Highlight]:
    pool = _current_pool(selection)
    if found is None or pool is None:
        return []
    now, rating = found.lows[0], _rating_after(pool.games)
    peak = f"your {found.pool} peak of {month_of(pool.local_s[_peak_before(rating, found.games - 1)])}"
    below = f"You are {_rating_points(now.value)} below {peak}"
    luck = (
        f"Over your {count(found.games, 'game')}, luck alone would leave you {now.usual_low} to {now.usual_high} below."
    )
    gain = rating[-1] - rating[0]
    since = (
        f"from {rating[0]:.0f} to {rating[-1]:.0f} in {count(found.games, 'game')} since {month_of(pool.local_s[0])}"
    )
    near_peak = f"It is {now.value} below its peak, a dip that luck alone can explain."
    if not now.value:
        title, text = "you are at your peak", f"Your {found.pool} rating has gone {since}."
    elif now.kind == "normal" and gain > found.lows[1].usual_high:
        title, text = "you have come a long way", f"Your {found.pool} rating has climbed {since}. {near_peak}"
    else:
        title, text = _TITLES[now.kind], f"{below}. {luck}"
    return [Highlight("watch" if now.kind == "beyond_chance" else "know", title, text, 0.0, "summary", ANCHOR)]


def curve(selection: Selection) -> Curve | None:
    """The ratings that `slump` judges."""
    pool = _current_pool(selection)
    if pool is None:
        return None
    ends = np.flatnonzero(np.diff(sittings(pool.games), append=-1)).tolist()
    sessions = []
    for first, last in zip([0, *(end + 1 for end in ends)], ends, strict=False):
        change = signed(float(np.nansum(pool.games.rating_change[first : last + 1])))
        sessions.append((last, f"{date_of(pool.local_s[first])}: {count(last + 1 - first, 'game')}, {change}"))
    ratings = [round(rating) for rating in _rating_after(pool.games).tolist()]
    text = (
        f"Your rating over {count(len(ratings), 'game')} in {count(len(sessions), 'session')}: from {ratings[0]} to "
        f"{ratings[-1]}, with a low of {min(ratings)} and a high of {max(ratings)}."
    )
    return Curve(ratings, sessions, text)


def _current_pool(selection: Selection) -> Selection | None:
    """A rating moves with every game of its pool, so of the filters only the dates apply."""
    scored, everything = selection.games, selection.everything
    pools = scored.pool[as_now(scored) & scored.rated]
    if not len(pools):
        return None
    rated = everything.rated & ~np.isnan(everything.rating) & (everything.pool == np.bincount(pools).argmax())
    rows = np.flatnonzero(rated)[SETTLING_GAMES:]
    rows = rows[(rows >= selection.rows[0]) & (rows <= selection.rows[-1])][-MOST_GAMES:]
    games = everything.take(rows)
    if np.count_nonzero(np.nan_to_num(games.rating_change)) < FEWEST_GAMES:
        return None
    return Selection(games, to_local_s(games.start_s, selection.zone), everything, rows, selection.zone, {})


def _rating_after(games: Timeline) -> Floats:
    return games.rating + np.where(games.listed_after, 0, np.nan_to_num(games.rating_change))


def _peak_before(rating: Floats, game: int) -> int:
    """The latest game, up to this one, after which the rating was at its highest."""
    return game - int(rating[game::-1].argmax())


def _fall(pool: Selection, rating: Floats, game: int) -> str:
    top = _peak_before(rating, game)
    if top == game:
        return f"None: {rating[game]:.0f} is your peak."
    size = _rating_points(rating[top] - rating[game])
    return f"{size}, from {rating[top]:.0f} on {date_of(pool.local_s[top])} to {rating[game]:.0f}."


def _replays(games: Timeline, opens: Bools, values: Floats) -> Job[tuple[Floats, Ints]]:
    """The range that luck alone gives for each low, and how many replays with good and bad days do as badly.

    Those are made only when a low lies outside its range.
    """
    rng, tail = np.random.default_rng(0), int(_RARE * LUCK_RUNS)
    usual = np.sort((yield from steady_runs(games, opens, LUCK_RUNS, rng)).round())[:, [tail, -1 - tail]]
    if np.all(values <= usual[:, 1]):
        return usual, np.full(len(values), FORM_RUNS)
    runs = yield from steady_runs(games, opens, FORM_RUNS, rng, form_spread(games, opens))
    return usual, np.sum(runs.round() >= values[:, None], axis=1)


def _judge(key: str, value: int, usual: Floats, as_bad: int, detail: str, shown: list[Link]) -> Low:
    low, high = int(usual[0]), int(usual[1])
    kind: Rarity = "normal" if value <= high else "rare" if as_bad else "beyond_chance"
    text = f"{detail} Luck alone gives {low} to {high}."
    if kind != "normal":
        text += f" With your usual good and bad days added, {as_bad or 'none'} of {FORM_RUNS} replays got this bad."
    return Low(key, _LABELS[key], value, low, high, kind, text, shown)


def _answer(now: Low) -> str:
    if not now.value:
        return "No slump: you are at your peak."
    return {
        "normal": "Yes. A dip like this one needs no cause but luck.",
        "rare": "It is a deep one, though luck and a few bad days can do it.",
        "beyond_chance": "No. This drop is more than luck explains.",
    }[now.kind]


def _rating_points(size: float) -> str:
    return count(round(size), "rating point")


def _pool_name(games: Timeline) -> str:
    """Blitz, or Lichess chess960 blitz where that needs saying."""
    site = SITES[games.accounts[games.account[0]].partition(":")[0]] if len(games.accounts) > 1 else ""
    variant = games.variants[games.variant[0]].replace(STANDARD, "")
    return " ".join(filter(None, [site, variant, TIME_CLASSES[games.time_class[0]]]))
