"""Accuracy, blunders and conversion over time."""

import numpy as np

from support.engine import analysis_of, scanned, scripted
from support.games import DAY, MONDAY_NOON, daily_sessions, game
from support.progress import Learner, history
from support.workspace import on_the_page
from tiltclock._records.moves import MoveText
from tiltclock._sections.trends.wording import trends_section
from tiltclock._worker.ops import progress


def blunders(records, values=None):
    selection = analysis_of(records).selection
    (trend,) = trends_section(selection, {"blunders": np.ones(len(records)) if values is None else values}).trends
    return trend


def test_months_are_drawn_and_a_thin_one_leaves_a_gap():
    days = [(0, 10), (31, 4), (60, 10), (91, 12)]  # from the first of January, February, March and April
    records = [one for day, n in days for one in daily_sessions(["W"] * n, MONDAY_NOON + day * DAY)]
    points = blunders(records, np.repeat([3.0, 9, 2, 1], [n for _, n in days])).points
    assert [(each.title, each.x - points[0].x, each.text) for each in points] == [
        ("January 2024", 0, "3.0 a game over 10 games"),
        ("March 2024", 2, "2.0 a game over 10 games"),
        ("April 2024", 3, "1.0 a game over 12 games"),
    ]


def test_a_shorter_span_is_drawn_by_week_and_then_in_runs():
    weeks, runs = blunders(daily_sessions(["WL"] * 21)), blunders(daily_sessions(["WLWLW"] * 4))
    assert [each.title for each in weeks.points] == [f"Week of {day} January 2024" for day in (1, 8, 15)]
    assert [each.title for each in runs.points] == ["1 January to 2 January 2024", "3 January to 4 January 2024"]
    assert runs.caption == "In runs of games. Too few to judge."


def verdicts(player, runs):
    rng = np.random.default_rng(4)
    for _ in range(runs):
        selection, by_game = history(player, rng)
        newest = np.arange(len(selection.games))[-2 * player.games :]
        yield trends_section(selection.take(newest), {"blunders": by_game["blunders"][newest]}).trends[0]


def test_swings_in_form_are_seldom_called_a_change_and_a_real_one_is():
    unchanged = list(verdicts(Learner(games=150, form_errors=0.5), 100))
    assert sum(each.verdict != 0 for each in unchanged) <= 5
    assert all(("→" in each.figure) == bool(each.verdict) for each in unchanged)
    assert sum(each.verdict == 1 for each in verdicts(Learner(games=150, errors=0.5), 10)) >= 8


def test_they_are_measured_on_the_scanned_games_of_one_time_class():
    moves = MoveText("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6")
    records = [game("WWWD"[day % 4], MONDAY_NOON + day * DAY, white=True, moves=moves) for day in range(20)]
    records.append(game("L", MONDAY_NOON + 30 * DAY, white=True, moves=moves, time_class="rapid"))
    found = progress.trends(on_the_page(scanned(records, scripted(records[0], {2: 600, 7: 0}))))
    assert found.basis == "20 blitz games, January 2024"
    assert [trend.figure for trend in found.trends[1:]] == ["1.0", "75%"]
    assert progress.trends(on_the_page(analysis_of(records))).trends == []
