"""Choosing a method and running it on a selection."""

from tiltclock._base.arrays import Ints
from tiltclock._base.validation import one_of
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.adjusted import judge_adjusted
from tiltclock._sections.verdict.outcome import Judgement
from tiltclock._sections.verdict.plain import judge_plain
from tiltclock._sections.verdict.regression import Regression
from tiltclock._sections.verdict.stretches import has_ratings, lay_out

METHODS = ("adjusted", "plain")
DEFAULT_METHOD = "adjusted"


def can_adjust(games: Timeline) -> bool:
    """At least half of the games must list both ratings."""
    return 2 * int(has_ratings(games).sum()) >= len(games)


def usable_method(games: Timeline, wanted: str) -> str:
    one_of("method", wanted, METHODS, "bad_filter")
    return wanted if can_adjust(games) else "plain"


def groups_of(selection: Selection) -> dict[str, Ints]:
    return {view.name: view.group_of(selection) for view in VIEWS}


def judge(selection: Selection, method: str) -> Judgement:
    games, groups = selection.games, groups_of(selection)
    if method == "plain" or not len(games):
        return judge_plain(games.score, groups)
    return judge_adjusted(games.score, groups, Regression(lay_out(games), games.score))
