"""Is this slump normal? The player's drops and losing streak beside those of a steady player with their schedule."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tiltclock._arrays import Bools, Floats, Ints
from tiltclock._filters import Selection
from tiltclock._jobs import Job
from tiltclock._localtime import to_local_s
from tiltclock._present import Highlight, Link
from tiltclock._records import SITES, STANDARD, TIME_CLASSES
from tiltclock._story.chance import RUNS, steady_runs
from tiltclock._story.compare import sittings
from tiltclock._story.recent import as_now
from tiltclock._story.words import date_of, examples, months_between
from tiltclock._timeline import Timeline, steps_since
from tiltclock._words import count, signed

ANCHOR = "slump"
SETTLING_GAMES = 20  # a new rating is still finding its level
FEWEST_GAMES, MOST_GAMES = 30, 3000
_RARE = 0.025


@dataclass(frozen=True, slots=True)
class Low:
    """One of the player's lows, with the range that holds 95% of the steady player's."""

    key: str
    label: str
    value: int
    usual_low: int
    usual_high: int
    as_bad: float  # the share of runs that did as badly or worse
    kind: Literal["normal", "rare", "beyond_chance"]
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


def slump(selection: Selection) -> Job[Slump | None]:
    """None without 30 settled rated games in the pool that the player now plays."""
    pool = _current_pool(selection)
    if pool is None:
        return None
    games, rating = pool.games, _rating_after(pool.games)
    opens = np.diff(sittings(games), prepend=-1) != 0
    runs = yield from steady_runs(games, opens, np.random.default_rng(0))
    drop, streak = np.maximum.accumulate(rating) - rating, _streaks(games.score == 0, opens)
    last, bottom, end = len(games) - 1, int(drop.argmax()), int(streak.argmax())

    def fall(to: int) -> str:
        top = to - int(rating[: to + 1][::-1].argmax())
        return f"from {rating[top]:.0f} on {date_of(pool.local_s[top])} to {rating[to]:.0f}"

    def low(key: str, label: str, values: Floats | Ints, at: int, chance: Floats, detail: str) -> Low:
        shown = examples(pool, np.flatnonzero(games.score[: at + 1] == 0)) if values[at] else []
        return _judge(key, label, round(values[at]), chance, detail, shown)

    now = f"{_rating_points(drop[last])}, {fall(last)}" if drop[last] else f"none: {rating[last]:.0f} is your peak"
    worst = f"{_rating_points(drop[bottom])}, {fall(bottom)}"
    in_a_row = f"{count(int(streak[end]), 'loss', 'losses')} in one session, on {date_of(pool.local_s[end])}"
    lows = [
        low("current_drop", "Current drop", drop, last, runs.current_drop, now),
        low("worst_drop", "Worst drop", drop, bottom, runs.worst_drop, worst),
        low("longest_streak", "Longest losing streak", streak, end, runs.longest_streak, in_a_row),
    ]
    name = _pool_name(games)
    basis = (
        f"{count(len(games), f'rated {name} game')}, {months_between(pool.local_s[0], pool.local_s[-1])}, replayed "
        f"{RUNS} times by a player who never gets better or worse, with your opponents and your sessions."
    )
    return Slump(name, len(games), _answer(lows[0]), basis, lows)


def slump_highlights(found: Slump | None) -> list[Highlight]:
    if found is None:
        return []
    now = found.lows[0]
    over = f"{count(found.games, f'{found.pool} game')}"
    if not now.value:
        text = f"You have not been rated higher in your last {over}."
        return [Highlight("know", "you are at your peak", text, 0.0, "summary", ANCHOR)]
    text = (
        f"You are {_rating_points(now.value)} below your peak. Over your {over}, luck alone would leave you "
        f"{now.usual_low} to {now.usual_high} below."
    )
    title = {"normal": "your dip is normal", "rare": "your dip is a deep one", "beyond_chance": "a real slump"}
    return [
        Highlight("watch" if now.kind == "beyond_chance" else "know", title[now.kind], text, 0.0, "summary", ANCHOR)
    ]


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
    return Curve([round(rating) for rating in _rating_after(pool.games).tolist()], sessions)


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


def _streaks(lost: Bools, opens: Bools) -> Ints:
    """Losses in a row in one session, up to and including each game."""
    starts = opens | ~np.roll(lost, 1)
    return np.where(lost, steps_since(starts) + 1, 0)


def _judge(key: str, label: str, value: int, chance: Floats, detail: str, shown: list[Link]) -> Low:
    ordered, tail = np.sort(chance.round()), int(_RARE * RUNS)
    low, high, as_bad = int(ordered[tail]), int(ordered[-1 - tail]), int(np.sum(ordered >= value))
    kind: Literal["normal", "rare", "beyond_chance"] = (
        "normal" if value <= high else "rare" if as_bad else "beyond_chance"
    )
    reading = {
        "normal": "",
        "rare": f" It gets this bad in {as_bad} of {RUNS} replays: rare, but it happens.",
        "beyond_chance": f" None of {RUNS} replays got this bad.",
    }
    text = f"{detail[0].upper()}{detail[1:]}. Luck alone gives {low} to {high}.{reading[kind]}"
    return Low(key, label, value, low, high, as_bad / RUNS, kind, text, shown)


def _answer(now: Low) -> str:
    if not now.value:
        return "No slump: you are at your peak."
    return {
        "normal": "Yes. A dip like this one needs no cause but luck.",
        "rare": "It is a deep one, though luck alone can do it.",
        "beyond_chance": "No. This drop is more than luck explains.",
    }[now.kind]


def _rating_points(size: float) -> str:
    return count(round(size), "rating point")


def _pool_name(games: Timeline) -> str:
    """Blitz, or Lichess chess960 blitz where that needs saying."""
    site = SITES[games.accounts[games.account[0]].partition(":")[0]] if len(games.accounts) > 1 else ""
    variant = games.variants[games.variant[0]].replace(STANDARD, "")
    return " ".join(filter(None, [site, variant, TIME_CLASSES[games.time_class[0]]]))
