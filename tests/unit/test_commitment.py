"""Commitments, and "Did it work?"."""

from zoneinfo import ZoneInfo

import pytest

from support.games import DAY, MONDAY_NOON, daily_sessions, game, history_of, session
from support.habits import clocked
from tiltclock._advice.tonight.commitment import format_start, format_target, parse_commitment, parse_start
from tiltclock._advice.tonight.outcome import outcome
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._records.record import Ending

UTC = ZoneInfo("UTC")
TARGET = "base:180,increment:0,move:20,seconds:105"


def judged(records, commitment, since_s=MONDAY_NOON):
    return finish(outcome(history_of(records).timeline, UTC, parse_commitment(commitment), since_s))


def around(before, since):
    return judged(daily_sessions(before + since, MONDAY_NOON - DAY * len(before)), "games:2")


def test_a_target_survives_a_link():
    assert format_target(parse_commitment(TARGET)) == TARGET


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("games:0", "games"),
        ("games:2.5", "games"),
        ("bedtime:24:00", "bedtime"),
        ("block:6", "block"),
        ("naps:1", "naps"),
        ("move:20", "base"),
        ("", "no part"),
    ],
)
def test_a_bad_commitment_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_commitment(text)


def test_a_start_with_no_zone_is_on_the_local_clock():
    assert parse_start("2024-01-01T13:00", ZoneInfo("Europe/Paris")) == MONDAY_NOON
    for text in ("yesterday", "0001-01-01"):
        with pytest.raises(InputError, match="not a start date"):
            parse_start(text, UTC)


@pytest.mark.parametrize("zone", ["UTC", "Asia/Tokyo", "America/Los_Angeles"])
def test_a_start_is_the_same_moment_in_every_zone(zone):
    assert parse_start(format_start(MONDAY_NOON + 7), ZoneInfo(zone)) == MONDAY_NOON + 7


def test_the_time_since_is_set_beside_the_time_before():
    found = around(["LLLL", "LW"], ["WW", "WDL", "W"])
    assert found.commitment == "From 1 January 2024, 12:00. Stop after 2 games. Hours are UTC."
    assert [found.keeping, *found.facts] == [
        "Sessions in which you kept to it: 2 of 3, against 1 of 2 before.",
        "You have scored 75% in 6 games since, against 17% in the 6 before.",
    ]
    assert found.caveat.startswith("People commit after bad runs, which end anyway")
    assert around(["W"], []).facts == ["You have played no games since."]
    assert (
        around([], ["W"]).facts[0]
        == "You have scored 100% in 1 game since. There are no earlier games here to compare."
    )


def test_each_session_is_drawn_as_kept_or_broken():
    found = around(["LLL"] * 10 + ["W"] * 60, ["WW", "WDL", "W"])
    assert (found.since.kept, found.since.figure) == ([True, False, True], "2 of 3")
    assert (found.before.kept, found.before.figure) == ([True] * 60, "60 of 70")
    assert found.before.caption == "sessions kept to it (the last 60 are shown)"


def test_games_from_before_a_commitment_use_up_none_of_it():
    records = session("LLLWW")
    found = judged(records, "games:2", since_s=records[2].start_s + 1)
    assert found.keeping == "Sessions in which you kept to it: 1 of 1, against 0 of 1 before."
    assert found.facts[0].startswith("You have scored 100% in 2 games since")


@pytest.mark.parametrize(
    ("before", "since", "answer"),
    [
        (["WLLL"] * 20, ["WW", "WL"] * 10, "You have scored better since."),  # never once broken
        (["WWWL"] * 20, ["LL", "WL"] * 10, "You have scored worse since."),
        (["WLWL"] * 20, ["WL"] * 20, "No clear change in your score."),
        (["WLLL"] * 20, ["WW"] * 7, "You are keeping to it."),
        ([], ["WL"] * 20, "You are keeping to it."),
        ([], ["WL", "WLL"] * 2, "You keep to it some of the time."),
        ([], ["WLL"] * 3, "You have not kept to it yet."),
        (["WL"] * 20, ["WL"] * 2, "Too early to say."),
    ],
)
def test_did_it_work(before, since, answer):
    assert around(before, since).answer == answer


def test_a_clock_target_is_judged_on_games_of_its_time_control_that_got_that_far():
    def played(result, day, left_s, moves=20, **fields):
        return game(result, MONDAY_NOON + day * DAY, moves=clocked([left_s] * moves, [100] * moves), **fields)

    records = [played("L", -1, 10), played("W", 0, 105), played("L", 1, 104.9, ending=Ending.TIME)]
    records += [played("W", 2, 150, moves=19), played("L", 3, 10, base_s=60)]
    found = judged(records, TARGET)
    assert [found.keeping, *found.facts] == [
        "Games in which you met it: 1 of 2, against 0 of 1 before.",
        "Losses that were on time: 1 of 1, against 0 of 1 before.",
        "You have scored 67% in 3 games since, against 0% in the 1 before.",
    ]
