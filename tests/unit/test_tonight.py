"""Limits, the session under way, and commitments."""

from zoneinfo import ZoneInfo

import pytest

from support.games import DAY, MONDAY_NOON, daily_sessions, game, history_of, session, simulated
from support.habits import clocked, selection_of
from tiltclock._advice.tonight.commitment import format_target, parse_promise, parse_start, progress
from tiltclock._advice.tonight.limit import Limit, describe, format_limit, from_verdict, parse_limit
from tiltclock._advice.tonight.status import status
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._records.record import Ending
from tiltclock._sections.verdict.section import verdict_section

UTC = ZoneInfo("UTC")
TARGET = "base:180,increment:0,move:20,seconds:105"


def after(results, own=None, found=None, wait_s=10, zone=UTC):
    records = session(results)
    return status(history_of(records).timeline, zone, records[-1].end_s + wait_s, own and parse_limit(own), found)


def judged(records, promise, since_s=MONDAY_NOON):
    return finish(progress(history_of(records).timeline, UTC, parse_promise(promise), since_s))


@pytest.mark.parametrize(
    ("limit", "within", "over", "reason"),
    [
        ("games:3", "WW", "WWW", "You have played your 3 games."),
        ("losses:2", "LWD", "LWL", "You have had your 2 losses."),
        ("streak:2", "LDL", "WLL", "You have lost 2 in a row."),
        ("streak:1", "LW", "WL", "You lost your last game."),
        ("minutes:15", "WW", "WWW", "You have had your 15 minutes."),
        ("bedtime:12:15", "WW", "WWW", "It is past 12:15."),
    ],
)
def test_each_limit_turns_into_stop(limit, within, over, reason):
    assert after(within, limit).state == "within"
    assert (after(over, limit).state, after(over, limit).reason) == ("stop", reason)


@pytest.mark.parametrize(("hour", "state"), [(23.4, "within"), (23.5, "stop"), (26, "stop"), (31.5, "within")])
def test_a_bedtime_is_local_and_lasts_past_midnight_even_with_no_session(hour, state):
    now_s = MONDAY_NOON + 3600 * (hour - 12 - 1)
    found = status(
        history_of(session("W")).timeline, ZoneInfo("Europe/Paris"), now_s, parse_limit("bedtime:23:30"), None
    )
    assert found.state == state


def test_a_session_ends_after_an_hour():
    assert after("LL", "games:2", wait_s=3599).state == "stop"
    rested = after("LL", "games:2", wait_s=3600)
    assert (rested.state, rested.is_playing, rested.figures) == ("within", False, [])
    assert rested.age.startswith("Your newest game here ended 60 minutes ago. Chess.com can be slow")


def test_the_figures_of_a_session():
    records = [game("W", MONDAY_NOON - DAY, rating=1500)]
    for record, rating in zip(session("WDLL"), (1508, 1508, 1500, 1492), strict=True):
        records.append(record._replace(white=record.white._replace(rating=rating)))
    found = status(history_of(records).timeline, UTC, MONDAY_NOON + 1500, None, None)
    assert found.state == "no_limit"
    assert [figure.value for figure in found.figures] == ["4", "1½ of 4", "−8", "25", "Lost 2"]


def test_the_players_own_limit_replaces_the_finding_and_is_marked():
    by_finding, by_own = after("WWW", found=Limit(games=3)), after("WWW", "games:5", Limit(games=3))
    assert (by_finding.state, by_finding.rule.label) == ("stop", "Found in your games")
    assert (by_own.state, by_own.rule.label, by_own.reason) == ("within", "Your own limit", "So far: 3 of 5 games.")


@pytest.mark.parametrize(
    ("traits", "limit"),
    [
        ({"late_drop": 0.2}, "games:4"),
        ({"drop_after_two_losses": 0.25}, "streak:2"),
        ({"night_drop": 0.25}, "block:0"),
    ],
)
def test_a_finding_becomes_a_limit(traits, limit):
    verdict = verdict_section(selection_of(simulated(**traits)), "plain")
    assert limit in format_limit(from_verdict(verdict)).split(",")


def test_bad_hours_and_days_say_stop():
    assert after("W", found=parse_limit("block:3,weekday:0")).reason == "It is between 12:00 and 16:00. It is Monday."
    assert after("W", found=parse_limit("block:0,weekday:1")).state == "within"


def test_limits_and_targets_survive_a_link():
    text = "games:5,losses:3,streak:2,minutes:90,block:0,weekday:0,bedtime:00:00"
    assert format_limit(parse_limit(text)) == text
    assert format_target(parse_promise(TARGET)) == TARGET
    assert describe(parse_limit("games:5,bedtime:23:30")) == "Stop after 5 games or at 23:30."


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
def test_a_bad_promise_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_promise(text)


def test_a_start_is_on_the_local_clock():
    assert parse_start("2024-01-01T13:00", ZoneInfo("Europe/Paris")) == MONDAY_NOON
    for text in ("yesterday", "0001-01-01"):
        with pytest.raises(InputError, match="not a start date"):
            parse_start(text, UTC)


def test_only_later_games_are_judged():
    records = daily_sessions(["LLLLLL"] * 50 + ["WW", "WDL", "W"])
    found = judged(records, "games:2", since_s=MONDAY_NOON + 50 * DAY)
    assert (found.claim.answer, found.promise) == (
        "Too early to say.",
        "From 20 February 2024, 12:00. Stop after 2 games.",
    )
    assert found.facts[0].startswith("Sessions in which you kept to it: 2 of 3")
    assert found.facts[1].startswith("Within the limit you scored 4½ of 5 (90%")
    assert found.facts[2].startswith("Past the limit you scored 0 of 1 (0%")
    assert (
        judged(records, "games:2", since_s=MONDAY_NOON + 60 * DAY).claim.evidence == "You have played no games since."
    )


@pytest.mark.parametrize(
    ("sessions", "answer"),
    [
        (["WWLL"] * 20, "You do better when you keep to it."),
        (["LLWW"] * 20, "You do better when you don’t keep to it."),
        (["WLWL"] * 20, "No clear difference so far."),
        (["WL"] * 20, "You are keeping to it."),
        (["WWLL"] * 7, "Too early to say."),
    ],
)
def test_did_it_work(sessions, answer):
    assert judged(daily_sessions(sessions), "games:2").claim.answer == answer


def test_a_clock_target_is_judged_on_games_of_its_time_control_that_got_that_far():
    def played(result, day, left_s, moves=20, **fields):
        return game(result, MONDAY_NOON + day * DAY, moves=clocked([left_s] * moves, [100] * moves), **fields)

    records = [played("L", -1, 10), played("W", 0, 105), played("L", 1, 104.9, ending=Ending.TIME)]
    records += [played("W", 2, 150, moves=19), played("L", 3, 10, base_s=60)]
    evidence = judged(records, TARGET).facts
    assert evidence[0].startswith("Of your last 3 games, 2 got to move 20")
    assert evidence[1].startswith("Games in which you met the target: 1 of 2")
    assert evidence[3].startswith("When you missed it you scored 0 of 1 (0%")
    assert evidence[3].endswith("and lost 1 on time.")
