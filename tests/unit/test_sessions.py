"""When and how long the player plays, the calendar, and the list of sessions."""

from datetime import date

import numpy as np

from support.games import DAY, MONDAY_NOON, daily_sessions, game, session
from support.habits import selection_of
from tiltclock._records.record import Ending
from tiltclock._sections.sessions.activity import activity
from tiltclock._sections.sessions.calendar import Day, months_played
from tiltclock._sections.sessions.listing import session_page, worst_sessions


def test_the_map_is_in_local_time():
    found = activity(selection_of(session("WLW", MONDAY_NOON + 8 * 3600), "Asia/Kolkata"))
    assert found.games_by_hour[1][1] == 3 == np.sum(found.games_by_hour)
    assert found.text == "You play most from 01:00 to 04:00 Kolkata time: 3 of 3 games. Your busiest day is Tuesday."


def test_sessions_come_newest_first_a_page_at_a_time_with_all_their_games():
    records = daily_sessions(["W"] * 11) + session("LD", MONDAY_NOON + 11 * DAY)
    records.append(game("W", MONDAY_NOON + 11 * DAY + 620, rated=False, ending=Ending.TIME))
    first, second = (session_page(selection_of(records), page, "newest") for page in (0, 1))
    assert (first.pages, second.position) == (2, "10 to 12 of 12 sessions")
    newest = first.sessions[0]
    assert newest.when == "Fri 12 January 2024, 12:00 UTC"
    assert newest.summary == "3 games · 1 won, 1 drawn, 1 lost · 15 minutes · rating\N{NO-BREAK SPACE}unchanged"
    assert [line.result for line in newest.games] == ["Lost by resignation", "Drew", "Won on time"]
    assert newest.games[2].id == records[-1].id


def test_the_busiest_hours_run_on_past_midnight():
    found = activity(selection_of(session("W" * 30, MONDAY_NOON + 11 * 3600)))
    assert found.busiest_hours == [23, 0, 1]
    assert "from 23:00 to 02:00 UTC: 30 of 30 games" in found.text


def test_sessions_are_measured_whole_and_every_one_is_in_a_column():
    records = daily_sessions(["W", "WL", "WLL", "WLL", "L" * 15])
    records.append(game("W", MONDAY_NOON + 310, rated=False))
    found = activity(selection_of(records))
    assert (
        found.length_text == "Your usual session is 3 games and 15 minutes. Your longest was 15 games, in 77 minutes."
    )
    assert {bar.label: bar.value for bar in found.lengths if bar.value} == {"1+": 2, "3+": 2, "15+": 1}
    short = activity(selection_of(daily_sessions(["W", "WL", "WL"])))
    assert [(bar.label, bar.text) for bar in short.lengths[:2]] == [("1", "1 session"), ("2", "2 sessions")]


def test_a_session_lies_on_the_local_day_on_which_it_began():
    january_31 = MONDAY_NOON + 30 * DAY
    late = session("LLWL", january_31 + 11 * 3600 + 3000)  # from 23:50 UTC
    (month,) = months_played(selection_of(session("WD", january_31) + late))
    assert (month.name, month.first_weekday, len(month.days)) == ("January 2024", 0, 31)
    assert month.days == [None] * 30 + [Day("2024-01-31", -1, "31 January 2024: 2 won, 1 drawn, 3 lost")]
    february, january = months_played(selection_of(session("WD", january_31) + late, "Europe/Paris"))
    assert (february.first_weekday, len(february.days), february.days[0].net, january.days[30].net) == (3, 29, -2, 1)


def test_the_list_can_begin_at_a_day():
    page = session_page(selection_of(daily_sessions(["W", "L", "D"])), 0, "newest", date(2024, 1, 2))
    assert [each.when[:5] for each in page.sessions] == ["Tue 2", "Mon 1"]


def test_only_a_losing_session_is_among_the_worst():
    worst = worst_sessions(selection_of(daily_sessions(["WW", "LWL", "WL", "LLL"])))
    assert [[line.score for line in each.games] for each in worst] == [[0, 0, 0], [0, 1, 0]]
