from datetime import UTC, date, datetime

import pytest

from support.games import DAY, FIRST_SCREEN, MONDAY_NOON, game, history_of, session
from tiltclock import analyse


def report(records, **options):
    return analyse(history_of(records), method="plain", **options).to_dict(FIRST_SCREEN)


def counts(result, view):
    return [group["games"] for group in result["views"][view]["groups"]]


def test_filters_choose_games_but_leave_sessions_and_streaks_alone():
    records = [*session("WWWLL", time_class="bullet"), game("W", MONDAY_NOON + 1600)]
    result = report(records, time_class="blitz")
    assert (result["games"], result["baseline"], result["skipped"]) == (1, 1.0, {"time_class": 5})
    assert counts(result, "session") == [0, 0, 0, 0, 0, 1, 0, 0]
    assert counts(result, "losses") == [0, 0, 1, 0]


MIXED = [
    game("W"),
    game("L", MONDAY_NOON + DAY, white=False),
    game("D", MONDAY_NOON + 2 * DAY, rated=False),
    game("D", MONDAY_NOON + 3 * DAY, variant="chess960"),
    game("L", MONDAY_NOON + 4 * DAY, time_class="daily"),
]


@pytest.mark.parametrize(
    ("options", "games", "baseline", "skipped"),
    [
        ({}, 2, 0.5, {"unrated": 1, "variant": 1}),
        ({"colour": "black"}, 1, 0.0, {"unrated": 1, "variant": 1, "colour": 1}),
        ({"rated": False}, 1, 0.5, {"rated": 2, "variant": 1}),
        ({"rated": None, "variant": None}, 4, 0.5, {}),
        ({"until": "2024-01-01"}, 1, 1.0, {"unrated": 1, "variant": 1, "date": 1}),
        ({"since": date(2024, 1, 2), "variant": ["standard", "chess960"]}, 2, 0.25, {"unrated": 1, "date": 1}),
        ({"variant": "King of the Hill"}, 0, None, {"variant": 4}),
    ],
)
def test_every_game_is_scored_or_counted_by_reason(options, games, baseline, skipped):
    result = report(MIXED, **options)
    assert (result["games"], result["baseline"], result["skipped"]) == (games, baseline, {"daily": 1, **skipped})


def test_hours_follow_daylight_saving_on_the_day_that_it_changes():
    # New York went from UTC-5 to UTC-4 at 07:00 UTC on 10 March 2024.
    instants = [(9, 8), (10, 4), (10, 8), (11, 8)]  # local: Sat 03:30, Sat 23:30, Sun 04:30, Mon 04:30
    records = [game(start=datetime(2024, 3, day, hour, 30, tzinfo=UTC).timestamp()) for day, hour in instants]
    result = report(records, timezone="America/New_York")
    assert counts(result, "hour") == [1, 2, 0, 0, 0, 1]
    assert counts(result, "weekday") == [1, 0, 0, 0, 0, 2, 1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"timezone": "Mars/Olympus"}, "time zone"),
        ({"timezone": "../etc"}, "time zone"),
        ({"timezone": "Europe"}, "time zone"),
        ({"time_class": "fast"}, "time class"),
        ({"colour": "red"}, "colour"),
        ({"since": "yesterday"}, "not a date"),
        ({"since": "2024-02-01", "until": "2024-01-01"}, "backwards"),
    ],
)
def test_a_senseless_filter_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        report(MIXED, **options)
