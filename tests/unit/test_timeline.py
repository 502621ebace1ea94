from math import nan

import pytest

from support.games import DAY, MONDAY_NOON, game, history_of, session
from tiltclock._games.table import Gap
from tiltclock._records.readers.chesscom import month_span_s

T = MONDAY_NOON


def timeline(records, gaps=()):
    return history_of(records, gaps).timeline


@pytest.mark.parametrize(("gap_s", "sessions"), [(3599, [0, 0]), (3600, [0, 1])])
def test_a_gap_of_exactly_an_hour_starts_a_session(gap_s, sessions):
    assert timeline([game(length=300), game(start=T + 300 + gap_s)]).session.tolist() == sessions


def test_the_gap_runs_from_the_latest_end_so_far():
    long, inside_it, after_it = game(length=7200), game(start=T + 60), game(start=T + 7300)
    assert timeline([after_it, inside_it, long]).games_before.tolist() == [0, 1, 2]


def test_a_daily_game_belongs_to_no_session_and_joins_none():
    games = timeline([game(), game("L", T + 10, 5 * DAY, time_class="daily"), game(start=T + DAY)])
    assert games.session.tolist() == [0, -1, 1]


def test_a_draw_or_a_win_ends_a_streak():
    assert timeline(session("LLDLLLLWL")).losses_before.tolist() == [0, 1, 2, 0, 1, 2, 3, 4, 0]


def test_a_new_session_ends_a_streak():
    assert timeline(session("LL") + session("LW", T + DAY)).losses_before.tolist() == [0, 1, 0, 1]


def test_rating_change_is_the_step_from_the_pools_previous_rated_game():
    fields = [
        {"rating": 1500},
        {"rating": 900, "time_class": "bullet"},
        {"rating": 1500, "rated": False},
        {"rating": 1100, "variant": "chess960"},
        {"rating": 1508, "white": False},
        {"result": "L", "rating": 893, "time_class": "bullet"},
    ]
    games = timeline([game(start=T + 400 * index, **own) for index, own in enumerate(fields)])
    assert games.rating_change.tolist() == pytest.approx([nan, nan, nan, nan, 8, -7], nan_ok=True)


def test_no_rating_change_is_derived_across_a_missing_month():
    records = [
        game(result, T + days * DAY, rating=rating)
        for result, days, rating in [("W", 0, 1500), ("W", 1, 1508), ("W", 70, 1600), ("L", 71, 1595)]
    ]
    games = timeline(records, [Gap("chesscom:subject", *month_span_s("2024/02"))])
    assert games.rating_change.tolist() == pytest.approx([nan, 8, nan, -5], nan_ok=True)
