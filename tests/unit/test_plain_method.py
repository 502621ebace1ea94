import pytest

from support import histories
from support.games import DAY, FIRST_SCREEN, MONDAY_NOON, daily_sessions, game, history_of, session, simulated
from tiltclock import analyse
from tiltclock._records.record import Ending


def report(records):
    return analyse(history_of(records), method="plain").to_dict(FIRST_SCREEN)


def weekly(results, weekday):
    """One game a week, so that only the weekday view has anything to compare."""
    return [game(result, MONDAY_NOON + (7 * week + weekday) * DAY) for week, result in enumerate(results)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chesscom-club", "chesscom-large"])
def test_real_histories_match_the_independent_tally(name):
    histories.assert_matches_expected(analyse(histories.history(name), method="plain").to_dict(FIRST_SCREEN), name)


@pytest.mark.parametrize(("games", "has_interval"), [(19, False), (20, True)])
def test_an_interval_takes_20_games(games, has_interval):
    view = report(weekly("W" * games, 0))["views"]["weekday"]
    monday, tuesday = view["groups"][:2]
    assert (monday["low"] is not None, monday["score"]) == (has_interval, 1.0)
    assert (view["charts"][-1]["markers"][0]["interval"] is not None) == has_interval
    assert (tuesday["games"], tuesday["score"], tuesday["mean_opponent_rating"]) == (0, None, None)


@pytest.mark.parametrize(("games", "found"), [(29, False), (30, True)])
def test_a_verdict_takes_30_games(games, found):
    bad_fridays = report(weekly("WL" * 300, 0) + weekly("L" * games, 4))["views"]["weekday"]["finding"]
    assert (bad_fridays and bad_fridays["label"]) == ("Friday" if found else None)
    bad_second_games = report(daily_sessions(["WL"] * games + ["W"] * 100))["views"]["session"]["finding"]
    assert (bad_second_games and bad_second_games["stop_after"]) == (1 if found else None)


def test_stop_after_3_not_1():
    result = report(daily_sessions(["WWWLLL"] * 40))
    finding = result["views"]["session"]["finding"]
    assert (finding["stop_after"], finding["gap"]) == (3, -1.0)
    assert result["verdict"]["headline"].startswith("Stop after game 3")


def test_a_rule_needs_a_drop_but_a_day_may_be_better():
    assert report(daily_sessions(["LLLWWW"] * 40))["views"]["session"]["finding"] is None
    finding = report(weekly("WL" * 300, 0) + weekly("W" * 40, 5))["views"]["weekday"]["finding"]
    assert (finding["label"], finding["gap"]) == ("Saturday", pytest.approx(1 - 340 / 640))


@pytest.mark.parametrize(("lost_per_100", "found"), [(4, False), (5, True)])
def test_a_certain_drop_under_5_points_is_no_finding(lost_per_100, found):
    sessions = (["WL"] * lost_per_100 + ["WW"] * (100 - lost_per_100)) * 10
    view = report(daily_sessions(sessions))["views"]["session"]
    assert view["charts"][0]["markers"][1]["widened"][1] < 1
    assert (view["finding"] is not None) == found


def test_the_level_is_widened_by_the_comparisons_actually_made():
    # One rule by game, one by losses, one hour block and seven weekdays.
    views = report(daily_sessions(["WL", "LW"] * 70))["views"]
    assert all("10 comparisons" in view["note"] and "99.50%" in view["note"] for view in views.values())


def test_few_games_are_called_so():
    verdict = report(session("WLWL"))["verdict"]
    assert verdict["kind"] != "no_pattern"
    assert verdict["headline"] == "No sign of tilt so far."
    assert verdict["detail"] == (
        "After a loss you score 100%, otherwise 33%. "
        "With only 1 game after a loss, it is too soon to tell that from chance."
    )


def test_a_group_tallies_results_opponents_and_how_losses_ended():
    games = [
        ("W", 1508, 1400, Ending.TIME),
        ("L", 1500, 1600, Ending.TIME),
        ("L", 1491, 1500, Ending.MATE),
        ("D", 1492, 1700, Ending.OTHER),
    ]
    records = [
        game(result, MONDAY_NOON + day * DAY, rating=own, opponent_rating=other, ending=ending, white=day % 2 == 0)
        for day, (result, own, other, ending) in enumerate(games)
    ]
    row = report(records)["views"]["session"]["table"]["rows"][0]
    assert row == ["Game 1", "4", "1 / 1 / 2", "37.5%", "–", "1550", "−16", "1 (50%)", "1 (50%)", "0", "0"]


@pytest.mark.slow
def test_flat_players_rarely_get_a_verdict_and_a_late_drop_is_found():
    runs = range(100)
    flat = [report(simulated(seed))["views"].values() for seed in runs]
    assert sum(any(view["finding"] for view in views) for views in flat) <= 5
    late = [report(simulated(seed, late_drop=0.08))["views"]["session"]["finding"] for seed in runs]
    assert sum(finding is not None for finding in late) >= 80
