"""The slump, the three highlights, and the sections of a report taken together."""

import json
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiltclock
from support import histories
from support.games import DAY, MONDAY_NOON, daily_sessions, game, history_of, simulated
from support.habits import clocked, selection_of
from tiltclock._advice.highlights import rank
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._games.filters import Filters
from tiltclock._games.pools import SETTLING_GAMES
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Batch, Ending, Timing
from tiltclock._report import sections
from tiltclock._report.analysis import Analysis
from tiltclock._sections.overview import ratings
from tiltclock._sections.sessions.listing import session_page
from tiltclock._sections.slump.curve import curve
from tiltclock._sections.slump.section import slump
from tiltclock._sections.slump.simulation import form_spread, losing_streaks
from tiltclock._text.shapes import Highlight
from tiltclock._worker.ops import news
from tiltclock._worker.workspace import Workspace


def rated(sessions):
    """Eight points a game from 1500, after enough draws for the rating to have settled."""
    records, rating = [], 1500
    for record in daily_sessions(["D" * (SETTLING_GAMES + 1), *sessions]):
        step = round(16 * (record.white_score - 0.5))
        records.append(
            record._replace(
                white=record.white._replace(rating=rating + step), black=record.black._replace(rating=rating - step)
            )
        )
        rating += step
    return records


def test_lows_worked_out_by_hand():
    selection = selection_of(rated(["WL"] * 12 + ["WWWLLL", "LLWWWW"]))
    found = finish(slump(selection))
    current, worst, streak = found.lows
    assert (current.value, worst.value, streak.value) == (8, 40, 3)
    assert found.claims[1].evidence.startswith("40 rating points, from 1524 on 14 January 2024 to 1484.")
    assert found.claims[2].evidence.startswith("3 losses in one session, on 14 January 2024.")
    assert {low.kind for low in (current, worst, streak)} == {"normal"}
    assert found.sessions == [13, 13, 13]
    drawn = curve(selection)
    assert (drawn.ratings[-1], drawn.sessions[-1]) == (1516, (36, "15 January 2024: 6 games, +16"))


def test_a_streak_is_judged_against_the_same_schedule():
    short, long = (finish(slump(selection_of(rated(["WL" * pairs] * (200 // pairs))))).lows[2] for pairs in (1, 50))
    assert short.usual_high == 2
    assert long.usual_low >= 5


def test_a_long_losing_streak_is_beyond_chance():
    assert finish(slump(selection_of(rated(["WWLL" * 7] * 30 + ["L" * 25])))).lows[2].kind == "beyond_chance"


def test_a_streak_carries_across_blocks_but_not_sessions():
    lost, opens = np.array([[True], [True], [True], [False], [True]]), np.array([False, False, True, False, False])
    assert losing_streaks(lost, opens, np.array([4.0]))[:, 0].tolist() == [5, 6, 1, 0, 1]


def test_the_range_of_luck_holds_steady_players_from_the_other_simulator():
    lows = [low for seed in range(20) for low in finish(slump(selection_of(simulated(seed, games=600)))).lows]
    assert np.mean([low.usual_low <= low.value <= low.usual_high for low in lows]) >= 0.9
    worst = [low for low in lows if low.key == "worst_drop"]
    middle = np.mean([(low.usual_low + low.usual_high) / 2 for low in worst])
    assert np.mean([low.value for low in worst]) == pytest.approx(middle, rel=0.15)


def test_a_colour_filter_does_not_cut_games_out_of_the_rating():
    records = simulated(games=300)
    assert finish(slump(selection_of(records, colour="white"))).games > 270


def test_no_slump_without_rated_games():
    assert finish(slump(selection_of(daily_sessions(["WL"] * 50, rated=False), rated=None))) is None


def test_sessions_come_worst_first():
    page = session_page(selection_of(rated(["WW", "LLL", "WL", "LWL"])), 0)
    assert [each.when[:5] for each in page.sessions] == ["Wed 3", "Fri 5", "Thu 4", "Mon 1", "Tue 2"]


def test_a_habit_to_fix_leads_whatever_an_opening_is_worth():
    offers = [Highlight("fix", anchor, "", worth, anchor) for anchor, worth in (("openings", 2), ("habits", 1))]
    assert [offer.anchor for offer in rank(offers)] == ["habits", "openings"]


def test_highlights_rank_by_worth_and_study_never_takes_every_place():
    def offer(title, worth, kind="fix", anchor="openings"):
        return Highlight(kind, title, "", worth, anchor)

    facts = [offer("fact", 0, "know", "slump"), offer("habit", 0, "watch", "habits")]
    assert [h.title for h in rank([*facts, offer("c", 1), offer("a", 3), offer("b", 2)])] == ["a", "b", "habit"]


@st.composite
def odd_histories(draw):
    kinds = draw(
        st.lists(
            st.fixed_dictionaries(
                {
                    "rated": st.booleans(),
                    "rating": st.sampled_from([None, 100, 3000]),
                    "timing": st.sampled_from(Timing),
                    "base_s": st.sampled_from([0, 15, 180]),
                    "time_class": st.sampled_from(["blitz", "daily"]),
                    "length": st.sampled_from([-5, 0, 300]),
                    "ending": st.sampled_from([Ending.TIME, Ending.RESIGNATION]),
                    "moves": st.sampled_from([MoveText(), clocked([9.0], []), clocked([9.0] * 25, [9.0] * 25)]),
                }
            ),
            min_size=1,
            max_size=3,
        )
    )
    results, apart_s = draw(st.text("WL", min_size=1, max_size=4)), draw(st.sampled_from([0, 310, DAY]))
    return [
        game(results[n % len(results)], MONDAY_NOON + apart_s * n, **kinds[n % len(kinds)])
        for n in range(draw(st.sampled_from([0, 1, 2, 130])))
    ]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(odd_histories())
def test_any_history_gives_a_story_with_no_holes(records):
    selection = selection_of(records, rated=None)
    story = jsonable(
        [tiltclock.analyse(history_of(records), rated=None).to_dict(), curve(selection), session_page(selection, 0)]
    )
    text = json.dumps(story, allow_nan=False)
    assert " nan" not in text
    assert " inf" not in text


@cache
def real_highlights(name):
    workspace = Workspace()
    workspace.analysis = Analysis(
        histories.history(name, "Asia/Kolkata" if name == "pair-website" else "UTC"), Filters()
    )
    return finish(sections.ranked(workspace.analysis))


@pytest.mark.slow
@pytest.mark.parametrize("name", histories.NAMES)
def test_every_real_history_gets_statements_with_counts_and_no_filler(name):
    found = real_highlights(name)
    assert 1 <= len({highlight.title for highlight in found}) == len(found) <= 3
    assert not [h for h in found if "usual session" in h.title or "seldom" in h.title or "play most" in h.title]
    assert all(any(noun in highlight.text for noun in ("games", "losses", "wins")) for highlight in found)


@pytest.mark.slow
def test_the_club_player_is_told_about_the_clock_they_play_now():
    first = real_highlights("chesscom-club")[0]
    assert (first.kind, first.title) == ("fix", "your 3+0 clock")
    assert first.text.startswith("50 of your last 70 losses were on time. Reach move 20")


@pytest.mark.slow
def test_the_lichess_player_is_told_that_they_chase_losses():
    texts = [highlight.text for highlight in real_highlights("lichess-ndjson")]
    assert any("after 85% of your losses and 46% of your wins" in text for text in texts)


def test_the_page_gets_the_habit_that_leads_the_reports_highlights():
    workspace = Workspace()
    workspace.put("games", Batch(daily_sessions(["LLW"] * 60)))
    workspace.analysis = Analysis(workspace.history, Filters())
    habit = finish(news.habit(workspace))
    assert habit.title == "your first game"
    assert jsonable(habit) == tiltclock.analyse(workspace.history).to_dict()["highlights"][0]
    workspace.analysis = Analysis(workspace.history, Filters(time_class="bullet"))
    assert finish(news.habit(workspace)) is None


@pytest.mark.parametrize(("form_elo", "spread"), [(0, 0.05), (150, 0.2)])
def test_good_and_bad_days_are_measured(form_elo, spread):
    """150 Elo is about 0.2 of score. A steady player's 0.05 is the rating's own error."""
    games = selection_of(simulated(games=6000, form_sd=form_elo)).games
    assert form_spread(games, games.games_before == 0) == pytest.approx(spread, abs=0.03)


def test_a_session_never_adds_up_the_ratings_of_two_pools():
    earlier = [game("W", MONDAY_NOON - DAY), game("W", MONDAY_NOON - DAY + 400, rating=1900, time_class="rapid")]
    mixed = [game("L", rating=1492), game("W", MONDAY_NOON + 400, rating=1907, time_class="rapid")]
    page = session_page(selection_of(earlier + mixed), 0, "newest")
    assert page.sessions[0].summary.endswith("blitz\N{NO-BREAK SPACE}−8, rapid\N{NO-BREAK SPACE}+7")
    assert page.position == "2 sessions"


def test_of_the_filters_only_the_dates_move_the_current_rating():
    records = [game("W", MONDAY_NOON + n * DAY, white=n < 2, rating=1500 + 8 * n) for n in range(4)]

    def rating(**filters):
        (figure,) = ratings(Analysis(history_of(records), Filters(**filters)).selection)
        return figure.value, figure.basis

    assert rating() == rating(colour="white") == rating(colour="black") == ("1524", "+24 since January 2024")
    assert rating(colour="white", until="2024-01-03") == ("1516", "+16 since January 2024")
